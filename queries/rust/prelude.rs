// Just enough of the standard library to carry types through containers, iterators and pointers.
// Whatever comes from outside the repository is looked up here by its last name. References are
// left out, and a trait's associated type is written as its argument.

use Option::{None, Some};
use Result::{Err, Ok};

// Methods that any type may have from `#[derive]`.
trait Derived {
    fn clone(self) -> Self;
    fn to_owned(self) -> Self;
    fn default() -> Self;
    fn to_string(self) -> String;
}

trait AsRef<T> { fn as_ref(self) -> T; }
trait AsMut<T> { fn as_mut(self) -> T; }
trait Borrow<T> { fn borrow(self) -> T; }
trait BorrowMut<T> { fn borrow_mut(self) -> T; }
trait Into<T> { fn into(self) -> T; }
trait TryInto<T> { fn try_into(self) -> Result<T>; }
trait Deref<T> { fn deref(self) -> T; fn deref_mut(self) -> T; }
type DerefMut<T> = Deref<T>;
trait Future<T> { fn awaited(self) -> T; }
trait Stream<T> { fn next(self) -> Option<T>; }
type BoxFuture<T> = Future<T>;
type JoinHandle<T> = Task<T>;
trait Task<T>: Future<Result<T>> { fn join(self) -> Result<T>; }

fn drop(value: _);
fn replace<T>(place: T, value: T) -> T;
fn take<T>(place: T) -> T;
fn min<T>(a: T, b: T) -> T;
fn max<T>(a: T, b: T) -> T;
fn once<T>(value: T) -> Iterator<T>;
fn repeat<T>(value: T) -> Iterator<T>;
fn from_fn<T>(next: fn() -> Option<T>) -> Iterator<T>;
fn successors<T>(first: Option<T>, next: fn(T)) -> Iterator<T>;
fn channel<T>() -> (Sender<T>, Receiver<T>);

enum Option<T> { None, Some(T) }
impl<T> Option<T> {
    fn tried(self) -> T;
    fn unwrap(self) -> T;
    fn expect(self, why: str) -> T;
    fn unwrap_or(self, other: T) -> T;
    fn unwrap_or_else(self, other: fn()) -> T;
    fn unwrap_or_default(self) -> T;
    fn unwrap_unchecked(self) -> T;
    fn insert(self, value: T) -> T;
    fn get_or_insert(self, value: T) -> T;
    fn get_or_insert_with(self, value: fn()) -> T;
    fn as_ref(self) -> Self;
    fn as_mut(self) -> Self;
    fn as_deref(self) -> Self;
    fn as_deref_mut(self) -> Self;
    fn cloned(self) -> Self;
    fn copied(self) -> Self;
    fn take(self) -> Self;
    fn replace(self, value: T) -> Self;
    fn or(self, other: Self) -> Self;
    fn or_else(self, other: fn()) -> Self;
    fn filter(self, test: fn(T)) -> Self;
    fn inspect(self, look: fn(T)) -> Self;
    fn is_some_and(self, test: fn(T)) -> bool;
    fn is_none_or(self, test: fn(T)) -> bool;
    fn flatten(self) -> T;
    fn transpose(self) -> Result<Option<T::Item>>;
    fn xor(self, other: Self) -> Self;
    fn and<U>(self, other: U) -> U;
    fn take_if(self, test: fn(T)) -> Self;
    fn get_or_insert_default(self) -> T;
    fn zip<U>(self, other: Option<U>) -> Option<(T, U)>;
    fn map<U>(self, change: fn(T) -> U) -> Option<U>;
    fn map_or<U>(self, other: _, change: fn(T) -> U) -> U;
    fn map_or_else<U>(self, other: fn(), change: fn(T) -> U) -> U;
    fn and_then<U>(self, change: fn(T) -> U) -> U;
    fn ok_or<E>(self, error: E) -> Result<T, E>;
    fn ok_or_else<E>(self, error: fn() -> E) -> Result<T, E>;
    fn context(self, why: str) -> Result<T>;
    fn with_context(self, why: fn()) -> Result<T>;
    fn iter(self) -> Iterator<T>;
    fn iter_mut(self) -> Iterator<T>;
}
impl<T> IntoIterator<T> for Option<T> {}

enum Result<T, E> { Ok(T), Err(E) }
impl<T, E> Result<T, E> {
    fn tried(self) -> T;
    fn unwrap(self) -> T;
    fn expect(self, why: str) -> T;
    fn unwrap_or(self, other: T) -> T;
    fn unwrap_or_else(self, other: fn(E)) -> T;
    fn unwrap_or_default(self) -> T;
    fn unwrap_err(self) -> E;
    fn expect_err(self, why: str) -> E;
    fn ok(self) -> Option<T>;
    fn err(self) -> Option<E>;
    fn as_ref(self) -> Self;
    fn as_mut(self) -> Self;
    fn inspect(self, look: fn(T)) -> Self;
    fn inspect_err(self, look: fn(E)) -> Self;
    fn is_ok_and(self, test: fn(T)) -> bool;
    fn is_err_and(self, test: fn(E)) -> bool;
    fn as_deref(self) -> Self;
    fn cloned(self) -> Self;
    fn copied(self) -> Self;
    fn transpose(self) -> Option<Result<T::Item, E>>;
    fn and<U>(self, other: U) -> U;
    fn iter(self) -> Iterator<T>;
    fn or(self, other: _) -> Result<T>;
    fn or_else(self, other: fn(E)) -> Result<T>;
    fn map<U>(self, change: fn(T) -> U) -> Result<U, E>;
    fn map_err<F>(self, change: fn(E) -> F) -> Result<T, F>;
    fn map_or<U>(self, other: _, change: fn(T) -> U) -> U;
    fn map_or_else<U>(self, other: fn(E), change: fn(T) -> U) -> U;
    fn and_then<U>(self, change: fn(T) -> U) -> U;
    fn context(self, why: str) -> Result<T>;
    fn with_context(self, why: fn()) -> Result<T>;
}
impl<T, E> IntoIterator<T> for Result<T, E> {}

enum Poll<T> { Ready(T), Pending }
impl<T> Poll<T> {
    fn readied(self) -> T;
    fn tried(self) -> Poll<T::Item>;
    fn map<U>(self, change: fn(T) -> U) -> Poll<U>;
}

trait IntoIterator<T> { type Item = T; fn into_iter(self) -> Iterator<T>; }
trait Iterator<T>: IntoIterator<T> {
    fn next(self) -> Option<T>;
    fn next_back(self) -> Option<T>;
    fn next_if(self, test: fn(T)) -> Option<T>;
    fn peek(self) -> Option<T>;
    fn nth(self, index: usize) -> Option<T>;
    fn last(self) -> Option<T>;
    fn min(self) -> Option<T>;
    fn max(self) -> Option<T>;
    fn min_by(self, order: fn(T, T)) -> Option<T>;
    fn max_by(self, order: fn(T, T)) -> Option<T>;
    fn min_by_key(self, key: fn(T)) -> Option<T>;
    fn max_by_key(self, key: fn(T)) -> Option<T>;
    fn reduce(self, join: fn(T, T)) -> Option<T>;
    fn find(self, test: fn(T)) -> Option<T>;
    fn rfind(self, test: fn(T)) -> Option<T>;
    fn find_map<U>(self, change: fn(T) -> U) -> U;
    fn position(self, test: fn(T)) -> Option<usize>;
    fn rposition(self, test: fn(T)) -> Option<usize>;
    fn any(self, test: fn(T)) -> bool;
    fn all(self, test: fn(T)) -> bool;
    fn for_each(self, visit: fn(T));
    fn try_for_each(self, visit: fn(T));
    fn fold<B>(self, first: B, join: fn(B, T)) -> B;
    fn try_fold<B, R>(self, first: B, join: fn(B, T) -> R) -> R;
    fn by_ref(self) -> Self;
    fn rev(self) -> Iterator<T>;
    fn cloned(self) -> Iterator<T>;
    fn copied(self) -> Iterator<T>;
    fn peekable(self) -> Iterator<T>;
    fn fuse(self) -> Iterator<T>;
    fn cycle(self) -> Iterator<T>;
    fn skip(self, count: usize) -> Iterator<T>;
    fn take(self, count: usize) -> Iterator<T>;
    fn step_by(self, count: usize) -> Iterator<T>;
    fn chain(self, more: _) -> Iterator<T>;
    fn filter(self, test: fn(T)) -> Iterator<T>;
    fn inspect(self, look: fn(T)) -> Iterator<T>;
    fn skip_while(self, test: fn(T)) -> Iterator<T>;
    fn take_while(self, test: fn(T)) -> Iterator<T>;
    fn enumerate(self) -> Iterator<(usize, T)>;
    fn zip<U>(self, other: IntoIterator<U>) -> Iterator<(T, U)>;
    fn map<U>(self, change: fn(T) -> U) -> Iterator<U>;
    fn map_while<U>(self, change: fn(T) -> Option<U>) -> Iterator<U>;
    fn filter_map<U>(self, change: fn(T) -> Option<U>) -> Iterator<U>;
    fn flat_map<U>(self, change: fn(T) -> IntoIterator<U>) -> Iterator<U>;
    fn flatten(self) -> Iterator<T::Item>;
    fn scan<S, U>(self, first: S, change: fn(S, T) -> Option<U>) -> Iterator<U>;
    fn rfold<B>(self, first: B, join: fn(B, T)) -> B;
    fn nth_back(self, index: usize) -> Option<T>;
    fn peek_mut(self) -> Option<T>;
    fn sorted(self) -> Iterator<T>;
    fn sorted_by(self, order: fn(T, T)) -> Iterator<T>;
    fn sorted_by_key(self, key: fn(T)) -> Iterator<T>;
    fn unique(self) -> Iterator<T>;
    fn collect_vec(self) -> Vec<T>;
    fn partition(self, test: fn(T)) -> (Vec<T>, Vec<T>);
    fn gathered(self) -> Gathered<T::Item>;
    fn collect<B: Vec<T>>(self) -> B;
}
trait Gathered<T> { fn collect(self) -> Result<Vec<T>>; }
type DoubleEndedIterator<T> = Iterator<T>;
type ExactSizeIterator<T> = Iterator<T>;
type Iter<T> = Iterator<T>;
type IterMut<T> = Iterator<T>;
type IntoIter<T> = Iterator<T>;
type Drain<T> = Iterator<T>;
type Peekable<I> = I;
type Rev<I> = I;
type Fuse<I> = I;
type Cloned<I> = I;
type Copied<I> = I;
type Skip<I> = I;
trait Enumerate<I> { fn next(self) -> Option<(usize, I::Item)>; }
type ValuesMut<K, V> = Iterator<V>;
type Values<K, V> = Iterator<V>;
type Keys<K, V> = Iterator<K>;
trait Range<T>: Iterator<T> {}

struct Slice<T>;
impl<T> IntoIterator<T> for Slice<T> {}
impl<T> Slice<T> {
    fn index(self) -> T;
    fn ranged(self) -> Slice<T>;
    fn get(self, index: usize) -> Option<T>;
    fn get_mut(self, index: usize) -> Option<T>;
    fn get_unchecked(self, index: usize) -> T;
    fn get_unchecked_mut(self, index: usize) -> T;
    fn first(self) -> Option<T>;
    fn first_mut(self) -> Option<T>;
    fn last(self) -> Option<T>;
    fn last_mut(self) -> Option<T>;
    fn len(self) -> usize;
    fn is_empty(self) -> bool;
    fn iter(self) -> Iterator<T>;
    fn iter_mut(self) -> Iterator<T>;
    fn as_ref(self) -> Self;
    fn as_slice(self) -> Self;
    fn as_mut_slice(self) -> Self;
    fn as_ptr(self) -> RawPointer<T>;
    fn as_mut_ptr(self) -> RawPointer<T>;
    fn to_vec(self) -> Vec<T>;
    fn windows(self, size: usize) -> Iterator<Self>;
    fn chunks(self, size: usize) -> Iterator<Self>;
    fn chunks_mut(self, size: usize) -> Iterator<Self>;
    fn chunks_exact(self, size: usize) -> Iterator<Self>;
    fn chunks_exact_mut(self, size: usize) -> Iterator<Self>;
    fn split_first_mut(self) -> Option<(T, Self)>;
    fn split_last_mut(self) -> Option<(T, Self)>;
    fn sort_by_cached_key(self, key: fn(T));
    fn into_vec(self) -> Vec<T>;
    fn par_iter(self) -> Iterator<T>;
    fn par_iter_mut(self) -> Iterator<T>;
    fn split_at(self, index: usize) -> (Self, Self);
    fn split_at_mut(self, index: usize) -> (Self, Self);
    fn split_first(self) -> Option<(T, Self)>;
    fn split_last(self) -> Option<(T, Self)>;
    fn sort_by(self, order: fn(T, T));
    fn sort_unstable_by(self, order: fn(T, T));
    fn sort_by_key(self, key: fn(T));
    fn sort_unstable_by_key(self, key: fn(T));
    fn binary_search_by(self, order: fn(T));
    fn binary_search_by_key(self, wanted: _, key: fn(T));
    fn partition_point(self, test: fn(T)) -> usize;
}

struct Vec<T>;
impl<T> IntoIterator<T> for Vec<T> {}
impl<T> Vec<T> {
    fn new() -> Self;
    fn with_capacity(size: usize) -> Self;
    fn from<U>(items: IntoIterator<U>) -> Vec<U>;
    fn from_iter<U>(items: IntoIterator<U>) -> Vec<U>;
    fn deref(self) -> Slice<T>;
    fn index(self) -> T;
    fn ranged(self) -> Slice<T>;
    fn len(self) -> usize;
    fn is_empty(self) -> bool;
    fn push(self, item: T);
    fn clear(self);
    fn pop(self) -> Option<T>;
    fn remove(self, index: usize) -> T;
    fn swap_remove(self, index: usize) -> T;
    fn drain(self, range: _) -> Iterator<T>;
    fn split_off(self, index: usize) -> Self;
    fn into_boxed_slice(self) -> Slice<T>;
    fn retain(self, test: fn(T));
    fn retain_mut(self, test: fn(T));
    fn dedup_by(self, same: fn(T, T));
    fn dedup_by_key(self, key: fn(T));
}

type ArrayVec<T> = Vec<T>;
trait SmallVec<A> { fn deref(self) -> Vec<A::Item>; }

struct VecDeque<T>;
impl<T> IntoIterator<T> for VecDeque<T> {}
impl<T> VecDeque<T> {
    fn new() -> Self;
    fn deref(self) -> Vec<T>;
    fn front(self) -> Option<T>;
    fn front_mut(self) -> Option<T>;
    fn back(self) -> Option<T>;
    fn back_mut(self) -> Option<T>;
    fn pop_front(self) -> Option<T>;
    fn pop_back(self) -> Option<T>;
    fn remove(self, index: usize) -> Option<T>;
}
type LinkedList<T> = VecDeque<T>;

trait Set<T>: IntoIterator<T> {
    fn new() -> Self;
    fn iter(self) -> Iterator<T>;
    fn drain(self) -> Iterator<T>;
    fn get(self, like: T) -> Option<T>;
    fn take(self, like: T) -> Option<T>;
    fn first(self) -> Option<T>;
    fn last(self) -> Option<T>;
    fn peek(self) -> Option<T>;
    fn pop(self) -> Option<T>;
    fn retain(self, test: fn(T));
    fn union(self, other: Self) -> Iterator<T>;
    fn difference(self, other: Self) -> Iterator<T>;
    fn intersection(self, other: Self) -> Iterator<T>;
}
trait HashSet<T>: Set<T> {}
trait BTreeSet<T>: Set<T> {}
trait BinaryHeap<T>: Set<T> {}
type IndexSet<T> = HashSet<T>;
type FxHashSet<T> = HashSet<T>;

trait Mapping<K, V>: IntoIterator<(K, V)> {
    fn new() -> Self;
    fn with_capacity(size: usize) -> Self;
    fn index(self) -> V;
    fn get(self, key: K) -> Option<V>;
    fn get_mut(self, key: K) -> Option<V>;
    fn insert(self, key: K, value: V) -> Option<V>;
    fn remove(self, key: K) -> Option<V>;
    fn shift_remove(self, key: K) -> Option<V>;
    fn swap_remove(self, key: K) -> Option<V>;
    fn remove_entry(self, key: K) -> Option<(K, V)>;
    fn get_key_value(self, key: K) -> Option<(K, V)>;
    fn get_index(self, index: usize) -> Option<(K, V)>;
    fn first_key_value(self) -> Option<(K, V)>;
    fn last_key_value(self) -> Option<(K, V)>;
    fn pop_first(self) -> Option<(K, V)>;
    fn pop_last(self) -> Option<(K, V)>;
    fn len(self) -> usize;
    fn is_empty(self) -> bool;
    fn contains_key(self, key: K) -> bool;
    fn entry(self, key: K) -> Entry<K, V>;
    fn iter(self) -> Iterator<(K, V)>;
    fn iter_mut(self) -> Iterator<(K, V)>;
    fn drain(self) -> Iterator<(K, V)>;
    fn range(self, range: _) -> Iterator<(K, V)>;
    fn keys(self) -> Iterator<K>;
    fn into_keys(self) -> Iterator<K>;
    fn values(self) -> Iterator<V>;
    fn values_mut(self) -> Iterator<V>;
    fn into_values(self) -> Iterator<V>;
    fn retain(self, test: fn(K, V));
}
trait HashMap<K, V>: Mapping<K, V> {}
trait BTreeMap<K, V>: Mapping<K, V> {}
type IndexMap<K, V> = HashMap<K, V>;
type FxHashMap<K, V> = HashMap<K, V>;

enum Entry<K, V> { Occupied(Entry<K, V>), Vacant(Entry<K, V>) }
type OccupiedEntry<K, V> = Entry<K, V>;
type VacantEntry<K, V> = Entry<K, V>;
impl<K, V> Entry<K, V> {
    fn key(self) -> K;
    fn remove(self) -> V;
    fn shift_remove(self) -> V;
    fn swap_remove(self) -> V;
    fn or_insert(self, value: V) -> V;
    fn or_insert_with(self, value: fn()) -> V;
    fn or_default(self) -> V;
    fn and_modify(self, change: fn(V)) -> Self;
    fn get(self) -> V;
    fn get_mut(self) -> V;
    fn into_mut(self) -> V;
    fn insert(self, value: V) -> V;
}

// Pointers and cells

trait Pointer<T>: Deref<T> {
    fn as_ref(self) -> T;
    fn as_mut(self) -> T;
}
trait Box<T>: Pointer<T> {
    fn new<U>(value: U) -> Box<U>;
    fn pin<U>(value: U) -> Pin<U>;
    fn leak<U>(boxed: Box<U>) -> U;
    fn from_raw<U>(pointer: RawPointer<U>) -> Box<U>;
    fn into_raw<U>(boxed: Box<U>) -> RawPointer<U>;
}
trait Shared<T>: Pointer<T> {
    fn new<U>(value: U) -> Arc<U>;
    fn downgrade<U>(shared: Shared<U>) -> Weak<U>;
    fn make_mut<U>(shared: Shared<U>) -> U;
    fn try_unwrap<U>(shared: Shared<U>) -> Result<U>;
}
trait Rc<T>: Shared<T> {}
trait Arc<T>: Shared<T> {}
trait Weak<T> { fn upgrade(self) -> Option<Arc<T>>; }
trait Pin<T>: Deref<T> {
    fn new<U>(value: U) -> Pin<U>;
    fn new_unchecked<U>(value: U) -> Pin<U>;
    fn as_ref(self) -> Self;
    fn as_mut(self) -> Self;
    fn get_ref(self) -> T;
    fn get_mut(self) -> T;
    fn get_unchecked_mut(self) -> T;
}
enum Cow<T> { Borrowed(T), Owned(T) }
impl<T> Pointer<T> for Cow<T> {
    fn into_owned(self) -> T;
    fn to_mut(self) -> T;
}
trait RawPointer<T> {
    fn pointee(self) -> T;
    fn read(self) -> T;
    fn add(self, count: usize) -> Self;
    fn offset(self, count: isize) -> Self;
    fn as_ref(self) -> Option<T>;
    fn as_mut(self) -> Option<T>;
}
trait NonNull<T> {
    fn as_ptr(self) -> RawPointer<T>;
    fn as_ref(self) -> T;
    fn as_mut(self) -> T;
}
type Ref<T> = Deref<T>;
type RefMut<T> = Deref<T>;
type MutexGuard<T> = Deref<T>;
type RwLockReadGuard<T> = Deref<T>;
type RwLockWriteGuard<T> = Deref<T>;
type Lazy<T> = Deref<T>;
type LazyLock<T> = Deref<T>;
type LazyCell<T> = Deref<T>;
type AssertUnwindSafe<T> = Deref<T>;
trait ManuallyDrop<T>: Deref<T> { fn new<U>(value: U) -> ManuallyDrop<U>; }
trait Cell<T> {
    fn new<U>(value: U) -> Cell<U>;
    fn get(self) -> T;
    fn take(self) -> T;
    fn replace(self, value: T) -> T;
}
trait UnsafeCell<T> { fn get(self) -> RawPointer<T>; }
trait RefCell<T> {
    fn new<U>(value: U) -> RefCell<U>;
    fn borrow(self) -> Ref<T>;
    fn borrow_mut(self) -> Ref<T>;
    fn get_mut(self) -> T;
    fn take(self) -> T;
    fn replace(self, value: T) -> T;
    fn into_inner(self) -> T;
}
trait OnceCell<T> {
    fn get(self) -> Option<T>;
    fn get_mut(self) -> Option<T>;
    fn get_or_init(self, make: fn()) -> T;
    fn get_or_try_init(self, make: fn()) -> Result<T>;
}
type OnceLock<T> = OnceCell<T>;

// The standard locks give a Result, and those of popular crates the guard itself.
// Its element is what the pattern `Ok(guard)` binds.
trait Locked<T>: Deref<T> + IntoIterator<Deref<T>> {
    fn pointee(self) -> T;
    fn ok(self) -> Option<Deref<T>>;
    fn tried(self) -> Deref<T>;
    fn unwrap(self) -> Deref<T>;
    fn expect(self, why: str) -> Deref<T>;
    fn unwrap_or_else(self, other: fn()) -> Deref<T>;
    fn map_err(self, change: fn()) -> Self;
}
trait Mutex<T> {
    fn new<U>(value: U) -> Mutex<U>;
    fn lock(self) -> Locked<T>;
    fn try_lock(self) -> Locked<T>;
    fn read(self) -> Locked<T>;
    fn write(self) -> Locked<T>;
    fn get_mut(self) -> Locked<T>;
    fn into_inner(self) -> Locked<T>;
}
type RwLock<T> = Mutex<T>;
trait Sender<T> {}
trait Receiver<T>: IntoIterator<T> {
    fn recv(self) -> Result<T>;
    fn try_recv(self) -> Result<T>;
    fn iter(self) -> Iterator<T>;
}

// Text and numbers

struct str;
impl str {
    fn ranged(self) -> str;
    fn len(self) -> usize;
    fn is_empty(self) -> bool;
    fn trim(self) -> str;
    fn as_bytes(self) -> Slice<u8>;
    fn bytes(self) -> Iterator<u8>;
    fn chars(self) -> Iterator<char>;
    fn char_indices(self) -> Iterator<(usize, char)>;
    fn lines(self) -> Iterator<str>;
    fn split(self, by: _) -> Iterator<str>;
    fn splitn(self, count: usize, by: _) -> Iterator<str>;
    fn rsplit(self, by: _) -> Iterator<str>;
    fn rsplitn(self, count: usize, by: _) -> Iterator<str>;
    fn split_whitespace(self) -> Iterator<str>;
    fn split_once(self, by: _) -> Option<(str, str)>;
    fn rsplit_once(self, by: _) -> Option<(str, str)>;
    fn split_at(self, index: usize) -> (str, str);
    fn strip_prefix(self, text: _) -> Option<str>;
    fn strip_suffix(self, text: _) -> Option<str>;
    fn get(self, range: _) -> Option<str>;
    fn trim_start(self) -> str;
    fn trim_end(self) -> str;
    fn trim_matches(self, text: _) -> str;
    fn trim_start_matches(self, text: _) -> str;
    fn trim_end_matches(self, text: _) -> str;
    fn replace(self, old: _, new: str) -> String;
    fn to_lowercase(self) -> String;
    fn to_uppercase(self) -> String;
    fn parse<T>(self) -> Result<T>;
}
struct String;
impl String {
    fn new() -> String;
    fn with_capacity(size: usize) -> String;
    fn deref(self) -> str;
    fn as_str(self) -> str;
    fn len(self) -> usize;
    fn is_empty(self) -> bool;
    fn push(self, letter: char);
    fn push_str(self, text: str);
}
trait Formatter {
    fn debug_struct(self, name: str) -> DebugStruct;
    fn debug_tuple(self, name: str) -> DebugStruct;
    fn debug_list(self) -> DebugStruct;
    fn debug_set(self) -> DebugStruct;
    fn debug_map(self) -> DebugStruct;
}
trait DebugStruct {
    fn field(self) -> Self;
    fn entries(self) -> Self;
}
struct Path;
impl Path {
    fn join(self, more: _) -> PathBuf;
    fn parent(self) -> Option<Path>;
    fn to_path_buf(self) -> PathBuf;
    fn exists(self); fn is_dir(self); fn is_file(self); fn metadata(self); fn file_name(self);
}
struct PathBuf;
impl PathBuf { fn deref(self) -> Path; fn as_path(self) -> Path; fn push(self); }
struct bool;
impl bool {
    fn then<T>(self, make: fn() -> T) -> Option<T>;
    fn then_some<T>(self, value: T) -> Option<T>;
}

trait Number {
    fn checked_add(self) -> Option<Self>; fn checked_sub(self) -> Option<Self>;
    fn checked_mul(self) -> Option<Self>; fn checked_div(self) -> Option<Self>;
    fn saturating_add(self) -> Self; fn saturating_sub(self) -> Self;
    fn wrapping_add(self) -> Self; fn wrapping_sub(self) -> Self; fn wrapping_mul(self) -> Self;
    fn pow(self) -> Self; fn abs(self) -> Self; fn min(self) -> Self; fn max(self) -> Self;
}
trait u8: Number {}
trait u16: Number {}
trait u32: Number {}
trait u64: Number {}
trait usize: Number {}
trait i8: Number {}
trait i16: Number {}
trait i32: Number {}
trait i64: Number {}
trait isize: Number {}

// A type's own methods come before those of any trait that a project implements for it.
impl str {
    fn contains(self); fn find(self); fn rfind(self); fn starts_with(self); fn ends_with(self);
    fn as_ptr(self); fn is_char_boundary(self); fn repeat(self);
}
impl String {
    fn as_bytes(self); fn clear(self); fn truncate(self); fn insert(self); fn remove(self);
    fn pop(self); fn reserve(self); fn capacity(self); fn into_bytes(self);
}
impl<T> Slice<T> {
    fn contains(self); fn starts_with(self); fn ends_with(self); fn split(self); fn swap(self);
    fn reverse(self); fn sort(self); fn fill(self); fn join(self); fn concat(self);
    fn copy_from_slice(self);
}
impl<T> Vec<T> {
    fn insert(self); fn append(self); fn truncate(self); fn reserve(self); fn resize(self);
    fn capacity(self); fn extend_from_slice(self); fn shrink_to_fit(self); fn dedup(self);
}
impl<T> Option<T> {
    fn is_some(self); fn is_none(self);
}
impl<T, E> Result<T, E> {
    fn is_ok(self); fn is_err(self);
}

macro_rules! assert {}
macro_rules! assert_eq {}
macro_rules! assert_ne {}
macro_rules! debug_assert {}
macro_rules! eprintln {}
macro_rules! format {}
macro_rules! matches {}
macro_rules! panic {}
macro_rules! print {}
macro_rules! println {}
macro_rules! unreachable {}
macro_rules! vec {}
macro_rules! write {}
macro_rules! writeln {}
