//-
package jakarta.annotation;
@interface PostConstruct {} @interface PreDestroy {} @interface Resource {}

//-
package jakarta.inject;
@interface Inject {} @interface Named {}
interface Provider<T> { T get(); }

//-
package jakarta.persistence;
@interface PostLoad {} @interface PostPersist {} @interface PostRemove {} @interface PostUpdate {}
@interface PrePersist {} @interface PreRemove {} @interface PreUpdate {}
interface EntityManager {
    <T> T find(Class<T> type, Object... key) {} <T> T getReference(Class<T> type, Object key) {}
    <T> T merge(T entity) {}
    <T> TypedQuery<T> createQuery(String text, Class<T> type) {}
    <T> TypedQuery<T> createNamedQuery(String name, Class<T> type) {}
}
interface TypedQuery<T> {
    T getSingleResult() {} List<T> getResultList() {} Stream<T> getResultStream() {}
    TypedQuery<T> setParameter(Object... x) {}
    TypedQuery<T> setFirstResult(int n) {} TypedQuery<T> setMaxResults(int n) {}
}

//-
package javax.annotation;
@interface PostConstruct {} @interface PreDestroy {} @interface Resource {}

//-
package javax.inject;
@interface Inject {} @interface Named {}
interface Provider<T> { T get(); }

//-
package javax.persistence;
@interface PostLoad {} @interface PostPersist {} @interface PostRemove {} @interface PostUpdate {}
@interface PrePersist {} @interface PreRemove {} @interface PreUpdate {}
interface EntityManager {
    <T> T find(Class<T> type, Object... key) {} <T> T getReference(Class<T> type, Object key) {}
    <T> T merge(T entity) {}
    <T> TypedQuery<T> createQuery(String text, Class<T> type) {}
    <T> TypedQuery<T> createNamedQuery(String name, Class<T> type) {}
}
interface TypedQuery<T> {
    T getSingleResult() {} List<T> getResultList() {} Stream<T> getResultStream() {}
    TypedQuery<T> setParameter(Object... x) {}
    TypedQuery<T> setFirstResult(int n) {} TypedQuery<T> setMaxResults(int n) {}
}
