//-
package lombok;

@interface Data {} @interface Value {} @interface Getter {} @interface Setter {} @interface With {}
@interface Builder {} @interface Singular {} @interface Delegate {}
@interface AllArgsConstructor {} @interface NoArgsConstructor {}
@interface RequiredArgsConstructor {}

// The builder of a T that the source does not write. M is the function that it ends by calling.
class $Builder<T, M> {}

//-
package lombok.experimental;

@interface Accessors {} @interface Delegate {} @interface SuperBuilder {} @interface Wither {}
