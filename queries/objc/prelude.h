// A little of Foundation: enough to follow an object out of `alloc` and out of a collection.

@interface NSObject
+ (instancetype)alloc;
+ (instancetype)allocWithZone:(id)zone;
+ (instancetype)new;
- (instancetype)init;
- (instancetype)self;
- (instancetype)copy;
- (instancetype)retain;
- (instancetype)autorelease;
- (ClassOf<instancetype>)class;
@end

@interface NSString : NSObject
@end
@interface NSMutableString : NSString
@end

// `objectEnumerated` stands for what `for … in` yields.
@interface NSArray<T> : NSObject
- (T)objectEnumerated;
- (T)objectAtIndex:(int)index;
- (T)firstObject;
- (T)lastObject;
@end
@interface NSMutableArray<T> : NSArray<T *>
@end

@interface NSSet<T> : NSObject
- (T)objectEnumerated;
- (T)anyObject;
- (NSArray<T> *)allObjects;
@end
@interface NSMutableSet<T> : NSSet<T *>
@end

@interface NSDictionary<K, V> : NSObject
- (K)objectEnumerated;
- (V)objectForKey:(id)key;
- (NSArray<K> *)allKeys;
- (NSArray<V> *)allValues;
@end
@interface NSMutableDictionary<K, V> : NSDictionary<K *, V *>
- (void)setObject:(V)object forKey:(K)key;
- (void)removeObjectForKey:(K)key;
@end
