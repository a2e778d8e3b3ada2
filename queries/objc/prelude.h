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

// Classes that projects often extend with categories, which their subclasses then have too.
@interface NSBundle : NSObject @end
@interface NSData : NSObject @end
@interface NSDate : NSObject @end
@interface NSError : NSObject @end
@interface NSURL : NSObject @end
@interface NSURLRequest : NSObject @end
@interface NSValue : NSObject @end
@interface NSAttributedString : NSObject @end
@interface UIColor : NSObject @end
@interface UIImage : NSObject @end
@interface UIResponder : NSObject @end
@interface NSResponder : NSObject @end
@interface NSMutableData : NSData @end
@interface NSMutableURLRequest : NSURLRequest @end
@interface NSNumber : NSValue @end
@interface NSMutableAttributedString : NSAttributedString @end
@interface UIView : UIResponder @end
@interface UIViewController : UIResponder @end
@interface UIControl : UIView @end
@interface UIImageView : UIView @end
@interface UILabel : UIView @end
@interface UIScrollView : UIView @end
@interface UITableViewCell : UIView @end
@interface UIWindow : UIView @end
@interface UIButton : UIControl @end
@interface UITextField : UIControl @end
@interface UICollectionView : UIScrollView @end
@interface UITableView : UIScrollView @end
@interface UITextView : UIScrollView @end
@interface UINavigationController : UIViewController @end
@interface UITabBarController : UIViewController @end
@interface UITableViewController : UIViewController @end
@interface NSView : NSResponder @end
@interface NSViewController : NSResponder @end
