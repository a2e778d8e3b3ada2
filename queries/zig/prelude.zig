// Just enough of the standard library to carry types through allocators and containers.
// Whatever comes from outside the repository is looked up here by its last name.

const Slice = struct {
    comptime T: type,
    item: T,
    ptr: @This(),
    const Child = T;
};

const Allocator = struct {
    fn create(self: Allocator, comptime T: type) T {}
    fn alloc(self: Allocator, comptime T: type, count: usize) []T {}
    fn dupe(self: Allocator, comptime T: type, items: []T) []T {}
};
const allocator: Allocator = undefined;
const page_allocator: Allocator = undefined;
const c_allocator: Allocator = undefined;
const smp_allocator: Allocator = undefined;

const ArenaAllocator = struct {
    fn init() ArenaAllocator {}
    fn allocator(self: ArenaAllocator) Allocator {}
};
const FixedBufferAllocator = ArenaAllocator;
fn DebugAllocator() type {
    return ArenaAllocator;
}
const GeneralPurposeAllocator = DebugAllocator;

fn MemoryPool(comptime T: type) type {
    return struct {
        fn init() @This() {}
        fn create(self: @This()) T {}
    };
}

fn ArrayList(comptime T: type) type {
    return struct {
        items: []T,
        const empty: @This() = undefined;
        fn init() @This() {}
        fn initCapacity() @This() {}
        fn clone(self: @This()) @This() {}
        fn addOne(self: @This()) T {}
        fn addOneAssumeCapacity(self: @This()) T {}
        fn get(self: @This()) T {}
        fn at(self: @This()) T {}
        fn getLast(self: @This()) T {}
        fn getLastOrNull(self: @This()) T {}
        fn pop(self: @This()) T {}
        fn popOrNull(self: @This()) T {}
        fn peek(self: @This()) T {}
        fn remove(self: @This()) T {}
        fn removeOrNull(self: @This()) T {}
        fn orderedRemove(self: @This()) T {}
        fn swapRemove(self: @This()) T {}
        fn slice(self: @This()) []T {}
        fn constSlice(self: @This()) []T {}
        fn toOwnedSlice(self: @This()) []T {}
    };
}
const ArrayListUnmanaged = ArrayList;
const Managed = ArrayList;
const BoundedArray = ArrayList;
const SegmentedList = ArrayList;
const PriorityQueue = ArrayList;

fn MultiArrayList(comptime T: type) type {
    return struct {
        fn get(self: @This()) T {}
        fn pop(self: @This()) T {}
        fn slice(self: @This()) @This() {}
    };
}

fn Cursor(comptime T: type) type {
    return struct {
        fn next(self: @This()) T {}
    };
}

fn Pair(comptime K: type, comptime V: type) type {
    return struct { key: K, value: V, key_ptr: K, value_ptr: V };
}

fn HashMap(comptime K: type, comptime V: type) type {
    return struct {
        const empty: @This() = undefined;
        fn init() @This() {}
        fn get(self: @This()) V {}
        fn getPtr(self: @This()) V {}
        fn getEntry(self: @This()) Pair(K, V) {}
        fn getOrPut(self: @This()) Pair(K, V) {}
        fn getOrPutValue(self: @This()) Pair(K, V) {}
        fn getOrPutAssumeCapacity(self: @This()) Pair(K, V) {}
        fn fetchPut(self: @This()) Pair(K, V) {}
        fn fetchRemove(self: @This()) Pair(K, V) {}
        fn fetchSwapRemove(self: @This()) Pair(K, V) {}
        fn keys(self: @This()) []K {}
        fn values(self: @This()) []V {}
        fn iterator(self: @This()) Cursor(Pair(K, V)) {}
        fn keyIterator(self: @This()) Cursor(K) {}
        fn valueIterator(self: @This()) Cursor(V) {}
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
        fn get(self: @This()) V {}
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
