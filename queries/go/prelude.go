// Just enough of the standard library to carry types through containers.
// Whatever is imported from outside the repository is looked up here by its last name.

type (
	bool    struct{}
	string  struct{}
	int     struct{}
	int32   struct{}
	int64   struct{}
	uint    struct{}
	uint8   struct{}
	uint32  struct{}
	uint64  struct{}
	float64 struct{}
	byte    = uint8
	rune    = int32
)

type slice[T any] struct {
	atIndex T
}

func (slice[T]) nextPair() (int, T)

type mapping[K, V any] struct {
	atIndex V
	anyKey  K
}

func (mapping[K, V]) nextPair() (K, V)

type channel[T any] struct {
	nextReceived T
}

func (channel[T]) nextPair() (T, bool)

type Seq[T any] struct{}

func (Seq[T]) nextPair() (T, bool)

type Seq2[K, V any] struct{}

func (Seq2[K, V]) nextPair() (K, V)

type Pointer[T any] struct{}

func (Pointer[T]) Load() T
func (Pointer[T]) Swap(value T) T

func cap()
func clear()
func close()
func copy()
func delete()
func len()
func panic()
func print()
func println()
func recover()
func append[S any](items S, more ...any) S
func new[T any](value T) T
func min[T any](first T, others ...any) T
func max[T any](first T, others ...any) T

func Clone[S any](items S) S
func Clip[S any](items S) S
func CompactFunc[S any](items S, same any) S
func DeleteFunc[S any](items S, test any) S
func MaxFunc[T any](items []T, compare any) T
func MinFunc[T any](items []T, compare any) T
func Backward[T any](items []T) Seq2[int, T]
func Keys[K, V any](items map[K]V) Seq[K]
func Values[T any](items mapping[any, T]) Seq[T]
func Collect[T any](items Seq[T]) []T
func Sorted[T any](items Seq[T]) []T
func SortedFunc[T any](items Seq[T], compare any) []T
func OnceValue[T any](compute func() T) func() T
func AsType[T any](err error) (T, bool)

// The methods that an interface requires by embedding one of these.
type error interface{ Error() string }
type Stringer interface{ String() string }
type Closer interface{ Close() error }
type ReadCloser interface {
	Read(into []byte) (int, error)
	Closer
}
type WriteCloser interface {
	Write(from []byte) (int, error)
	Closer
}
