// A little of the standard library, and of the libraries that copy its names. It is enough to
// follow a value into and out of a pointer or a container.

template <class T> struct __pointer { T __target; };

template <class T> struct __holder {
  T operator->();
  T operator*();
  T operator[](int);
};
template <class T> struct unique_ptr : __holder<T> { __pointer<T> get(); __pointer<T> release(); };
template <class T> struct shared_ptr : __holder<T> { __pointer<T> get(); };
template <class T> struct weak_ptr { shared_ptr<T> lock(); };
template <class T> struct optional : __holder<T> { T value(); T value_or(T); T emplace(...); };
template <class T> struct reference_wrapper { T get(); };
template <class T> struct future { T get(); };
template <class T> struct atomic { T operator->(); T load(...); T exchange(...); };
template <class T> using auto_ptr = unique_ptr<T>;
template <class T> using intrusive_ptr = shared_ptr<T>;
template <class T> using scoped_ptr = unique_ptr<T>;
template <class T> using shared_future = future<T>;
template <class T> using QSharedPointer = shared_ptr<T>;
template <class T> using QScopedPointer = unique_ptr<T>;
template <class T> using QPointer = shared_ptr<T>;
template <class T> using expected = optional<T>;
template <class T> using StatusOr = optional<T>;
template <class F> using function = F;
template <class F> using move_only_function = F;
template <class T> using decay_t = T;
template <class T> using remove_cv_t = T;
template <class T> using remove_reference_t = T;
template <class B, class T> using enable_if_t = T;
template <class T> struct enable_shared_from_this {
  shared_ptr<T> shared_from_this();
  weak_ptr<T> weak_from_this();
};

template <class A, class B> struct pair { A first; B second; };

template <class T> struct __range {
  using iterator = __holder<T>;
  using const_iterator = __holder<T>;
  using reverse_iterator = __holder<T>;
  using const_reverse_iterator = __holder<T>;
  using value_type = T;
  using reference = T;
  using const_reference = T;
  __holder<T> begin();
  __holder<T> end();
  __holder<T> cbegin();
  __holder<T> cend();
  __holder<T> rbegin();
  __holder<T> rend();
  __holder<T> erase(...);
  __holder<T> find(...);
  __holder<T> lower_bound(...);
  __holder<T> upper_bound(...);
};
template <class T> struct vector : __range<T> {
  T operator[](int);
  T at(int);
  T front();
  T back();
  T top();
  T emplace_back(...);
  T emplace_front(...);
  __pointer<T> data();
  __holder<T> insert(...);
};
template <class T> struct set : __range<T> {
  pair<__holder<T>, bool> insert(...);
  pair<__holder<T>, bool> emplace(...);
};
template <class K, class V> struct map : set<pair<K, V>> {
  using key_type = K;
  using mapped_type = V;
  V operator[](K);
  V at(K);
  pair<__holder<pair<K, V>>, bool> try_emplace(...);
};
template <class T> using array = vector<T>;
template <class T> using deque = vector<T>;
template <class T> using forward_list = vector<T>;
template <class T> using initializer_list = vector<T>;
template <class T> using list = vector<T>;
template <class T> using priority_queue = vector<T>;
template <class T> using queue = vector<T>;
template <class T> using span = vector<T>;
template <class T> using stack = vector<T>;
template <class T> using InlinedVector = vector<T>;
template <class T> using QList = vector<T>;
template <class T> using QVector = vector<T>;
template <class T> using Span = vector<T>;
template <class T> using multiset = set<T>;
template <class T> using unordered_set = set<T>;
template <class T> using flat_hash_set = set<T>;
template <class K, class V> using multimap = map<K, V>;
template <class K, class V> using unordered_map = map<K, V>;
template <class K, class V> using unordered_multimap = map<K, V>;
template <class K, class V> using flat_hash_map = map<K, V>;

template <class T> unique_ptr<T> make_unique(...);
template <class T> shared_ptr<T> make_shared(...);
template <class T> shared_ptr<T> static_pointer_cast(...);
template <class T> shared_ptr<T> dynamic_pointer_cast(...);
template <class T> optional<T> make_optional(T);
template <class A, class B> pair<A, B> make_pair(A, B);
template <class T> T move(T);
template <class T> T forward(T);
template <class T> T exchange(T, ...);
template <class T> T as_const(T);
template <class T> T declval();
template <class T> T any_cast(...);
template <class T> T get(...);
template <class T> __pointer<T> get_if(...);
template <class T> T min(T, ...);
template <class T> T max(T, ...);
template <class T> void for_each(__holder<T>, __holder<T>, function<void(T)>);
template <class T> bool any_of(__holder<T>, __holder<T>, function<bool(T)>);
template <class T> bool all_of(__holder<T>, __holder<T>, function<bool(T)>);
template <class T> void sort(__holder<T>, __holder<T>, function<bool(T, T)>);
template <class I> I next(I, ...);
template <class I> I prev(I, ...);
template <class I> I find(I, ...);
template <class I> I find_if(I, ...);
template <class I> I lower_bound(I, ...);
template <class I> I upper_bound(I, ...);
template <class I> I min_element(I, ...);
template <class I> I max_element(I, ...);
