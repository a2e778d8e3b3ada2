//-
package org.springframework.data.domain;
interface Slice<T> extends Iterable<T> {
    List<T> getContent() {} List<T> toList() {} Stream<T> stream() {} Stream<T> get() {}
    <U> Page<U> map(Function<T, U> f) {}
}
interface Page<T> extends Slice<T> {}
interface AbstractAggregateRoot<A> { <T> T registerEvent(T event) {} }

//-
package org.springframework.data.repository;
import org.springframework.data.domain.Page;
interface Repository<T, ID> {}
interface CrudRepository<T, ID> extends Repository<T, ID> {
    T save(T entity) {} List<T> saveAll(Iterable<T> entities) {}
    Optional<T> findById(ID id) {} List<T> findAll() {} List<T> findAllById(Iterable<ID> ids) {}
    // Kotlin's extension
    T findByIdOrNull(ID id) {}
}
interface ListCrudRepository<T, ID> extends CrudRepository<T, ID> {}
// A page has the methods of a list that matter here, so one overload stands for all.
interface PagingAndSortingRepository<T, ID> extends CrudRepository<T, ID> {
    Page<T> findAll(Object order, Object... more) {}
}
interface ListPagingAndSortingRepository<T, ID> extends PagingAndSortingRepository<T, ID> {}

//-
package org.springframework.data.repository.reactive;
import org.springframework.data.repository.Repository;
import reactor.core.publisher.*;
interface ReactiveCrudRepository<T, ID> extends Repository<T, ID> {
    Mono<T> save(T entity) {} Flux<T> saveAll(Object entities) {}
    Mono<T> findById(Object id) {} Flux<T> findAll(Object... order) {} Flux<T> findAllById(Object ids) {}
}

//-
package org.springframework.data.repository.kotlin;
import org.springframework.data.repository.Repository;
interface CoroutineCrudRepository<T, ID> extends Repository<T, ID> {
    T save(T entity) {} T findById(ID id) {}
}

//-
package org.springframework.data.jpa.repository;
import org.springframework.data.domain.Page;
import org.springframework.data.repository.PagingAndSortingRepository;
interface JpaRepository<T, ID> extends PagingAndSortingRepository<T, ID> {
    T saveAndFlush(T entity) {} List<T> saveAllAndFlush(Iterable<T> entities) {}
    T getOne(ID id) {} T getById(ID id) {} T getReferenceById(ID id) {}
}
interface JpaSpecificationExecutor<T> {
    Optional<T> findOne(Object test) {} Page<T> findAll(Object test, Object... more) {}
}

//-
package org.springframework.data.mongodb.repository;
import org.springframework.data.repository.PagingAndSortingRepository;
import org.springframework.data.repository.reactive.ReactiveCrudRepository;
interface MongoRepository<T, ID> extends PagingAndSortingRepository<T, ID> {}
interface ReactiveMongoRepository<T, ID> extends ReactiveCrudRepository<T, ID> {}

//-
package org.springframework.data.elasticsearch.repository;
import org.springframework.data.repository.PagingAndSortingRepository;
interface ElasticsearchRepository<T, ID> extends PagingAndSortingRepository<T, ID> {}

//-
package org.springframework.data.r2dbc.repository;
import org.springframework.data.repository.reactive.ReactiveCrudRepository;
interface R2dbcRepository<T, ID> extends ReactiveCrudRepository<T, ID> {}

//-
package reactor.core.publisher;
interface Mono<T> {
    T block(Object... timeout) {} <R> Mono<R> map(Function<T, R> f) {}
    <R> Mono<R> flatMap(Function<T, Mono<R>> f) {} Mono<T> filter(Predicate<T> test) {}
    Mono<T> doOnNext(Consumer<T> action) {} Mono<T> switchIfEmpty(Object other) {}
    Object subscribe(Consumer<T> action, Object... more) {}
}
interface Flux<T> {
    <R> Flux<R> map(Function<T, R> f) {} <R> Flux<R> flatMap(Function<T, Mono<R>> f) {}
    Flux<T> filter(Predicate<T> test) {} Flux<T> doOnNext(Consumer<T> action) {}
    Mono<List<T>> collectList() {} Object subscribe(Consumer<T> action, Object... more) {}
}
