// Just enough of the standard library to carry types through allocators and containers.
// Whatever comes from outside the repository is looked up here by its last name.

const Slice = struct {
    comptime T: type,
    item: T,
    ptr: @This(),
    const Child = T;
};

const Allocator = struct {
    fn create(comptime T: type) T {}
    fn alloc(comptime T: type, count: usize) []T {}
    fn dupe(comptime T: type, items: []T) []T {}
};
const allocator: Allocator = undefined;
const page_allocator: Allocator = undefined;
const c_allocator: Allocator = undefined;
const smp_allocator: Allocator = undefined;

const ArenaAllocator = struct {
    fn init() ArenaAllocator {}
    fn allocator() Allocator {}
};
const FixedBufferAllocator = ArenaAllocator;
fn DebugAllocator() type {
    return ArenaAllocator;
}
const GeneralPurposeAllocator = DebugAllocator;

fn MemoryPool(comptime T: type) type {
    return struct {
        fn init() @This() {}
        fn create() T {}
    };
}

fn ArrayList(comptime T: type) type {
    return struct {
        items: []T,
        const empty: @This() = undefined;
        fn init() @This() {}
        fn initCapacity() @This() {}
        fn clone() @This() {}
        fn addOne() T {}
        fn addOneAssumeCapacity() T {}
        fn get() T {}
        fn at() T {}
        fn getLast() T {}
        fn getLastOrNull() T {}
        fn pop() T {}
        fn popOrNull() T {}
        fn peek() T {}
        fn remove() T {}
        fn removeOrNull() T {}
        fn orderedRemove() T {}
        fn swapRemove() T {}
        fn slice() []T {}
        fn constSlice() []T {}
        fn toOwnedSlice() []T {}
    };
}
const ArrayListUnmanaged = ArrayList;
const Managed = ArrayList;
const BoundedArray = ArrayList;
const SegmentedList = ArrayList;
const PriorityQueue = ArrayList;

fn MultiArrayList(comptime T: type) type {
    return struct {
        const Slice = @This();
        fn get() T {}
        fn pop() T {}
        fn slice() @This() {}
    };
}

fn Cursor(comptime T: type) type {
    return struct {
        fn next() T {}
    };
}

fn Pair(comptime K: type, comptime V: type) type {
    return struct { key: K, value: V, key_ptr: K, value_ptr: V };
}

fn HashMap(comptime K: type, comptime V: type) type {
    return struct {
        const empty: @This() = undefined;
        fn init() @This() {}
        fn get() V {}
        fn getPtr() V {}
        fn getEntry() Pair(K, V) {}
        fn getOrPut() Pair(K, V) {}
        fn getOrPutValue() Pair(K, V) {}
        fn getOrPutAssumeCapacity() Pair(K, V) {}
        fn fetchPut() Pair(K, V) {}
        fn fetchRemove() Pair(K, V) {}
        fn fetchSwapRemove() Pair(K, V) {}
        fn keys() []K {}
        fn values() []V {}
        fn iterator() Cursor(Pair(K, V)) {}
        fn keyIterator() Cursor(K) {}
        fn valueIterator() Cursor(V) {}
    };
}
const HashMapUnmanaged = HashMap;
const AutoHashMap = HashMap;
const AutoHashMapUnmanaged = HashMap;
const ArrayHashMap = HashMap;
const ArrayHashMapUnmanaged = HashMap;
const AutoArrayHashMap = HashMap;
const AutoArrayHashMapUnmanaged = HashMap;
const EnumMap = HashMap;
const EnumArray = HashMap;

fn StringHashMap(comptime V: type) type {
    return HashMap(u8, V);
}
const StringHashMapUnmanaged = StringHashMap;
const StringArrayHashMap = StringHashMap;
const StringArrayHashMapUnmanaged = StringHashMap;

fn StaticStringMap(comptime V: type) type {
    return struct {
        fn initComptime() @This() {}
        fn get() V {}
    };
}
const StaticStringMapWithEql = StaticStringMap;

fn zeroes(comptime T: type) T {}
fn zeroInit(comptime T: type) T {}
fn stringToEnum(comptime T: type) T {}
fn intToEnum(comptime T: type) T {}
fn bytesAsValue(comptime T: type) T {}
fn bytesToValue(comptime T: type) T {}
fn bytesAsSlice(comptime T: type) []T {}
