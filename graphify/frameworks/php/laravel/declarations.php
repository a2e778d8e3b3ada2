//-
<?php
use Illuminate\Contracts\Foundation\Application;
use Illuminate\Support\Collection;

function app($abstract = null): Application {}
function resolve($name) {}
function auth($guard = null): \Illuminate\Contracts\Auth\Guard {}
function broadcast($event) {}
function dispatch($job) {}
function dispatch_sync($job) {}
function event($event) {}
// So that a call of one is not taken for a missed call of some method.
function abort() {} function asset() {} function back() {} function cache() {} function config() {}
function env() {} function now() {} function old() {} function redirect() {} function report() {}
function route() {} function session() {} function trans() {} function url() {}
function request(): \Illuminate\Http\Request {}
function response(): \Illuminate\Contracts\Routing\ResponseFactory {}
function view($view = null, $data = []): \Illuminate\View\View {}
/**
 * @template T
 * @param T[] $value
 * @return Collection<mixed, T>
 */
function collect($value = []) {}
/**
 * @template T
 * @param T $value
 * @return T
 */
function optional($value) {}
/**
 * @template T
 * @param T $value
 * @param callable(T): mixed $callback
 * @return T
 */
function tap($value, $callback = null) {}
//-
<?php
namespace Illuminate\Support;

/**
 * Whatever holds values calls their type T. A docblock may give a key's type before it.
 * @template K
 * @template T
 */
interface Enumerable {
    /** @return T */
    function __element();
    /** @return T */
    function offsetGet($key);
    /** @return T[] */
    function all();
    /** @return T[] */
    function toArray();
    /**
     * @param callable(T): mixed $callback
     * @return T
     */
    function first($callback = null);
    /**
     * @param callable(T): mixed $callback
     * @return T
     */
    function last($callback = null);
    /** @return T */
    function find($key);
    /** @return T */
    function firstOrFail();
    /** @return T */
    function firstWhere($key);
    /** @return T */
    function get($key);
    /** @return T */
    function pop();
    /** @return T */
    function shift();
    /** @return T */
    function sole();
    /** @return T|static */
    function random();
    /**
     * @template R
     * @param callable(T): R $callback
     * @return Collection<mixed, R>
     */
    function map($callback);
    /**
     * @template R
     * @param callable(T): R[] $callback
     * @return Collection<mixed, R>
     */
    function flatMap($callback);
    /**
     * @param callable(T): mixed $by
     * @return Collection<mixed, static>
     */
    function groupBy($by);
    /** @return Collection<mixed, static> */
    function chunk($size);
    /**
     * @template R
     * @param R[] $items
     * @return static|Collection<mixed, R>
     */
    function concat($items);
    /**
     * @template R
     * @param R[] $items
     * @return static|Collection<mixed, R>
     */
    function merge($items);
    /** @param callable(T): mixed $callback */
    function each($callback): static;
    /** @param callable(T): mixed $callback */
    function filter($callback = null): static;
    /** @param callable(T): mixed $by */
    function keyBy($by): static;
    /** @param callable(T): mixed $callback */
    function reject($callback): static;
    /** @param callable(T): mixed $by */
    function sortBy($by): static;
    /** @param callable(T): mixed $by */
    function sortByDesc($by): static;
    /** @param callable(T, T): mixed $callback */
    function sort($callback = null): static;
    /** @param callable(T): mixed $by */
    function unique($by = null): static;
    /** @param callable(T): mixed $callback */
    function contains($callback);
    /** @param callable(T): mixed $callback */
    function every($callback);
    /** @param callable(T): mixed $callback */
    function mapWithKeys($callback);
    /** @param callable(mixed, T): mixed $callback */
    function reduce($callback, $initial = null);
    /** @param callable(T): mixed $callback */
    function sum($callback = null);
    /** @param callable(T): mixed $callback */
    function transform($callback);
    function diff($items): static;
    function except($keys): static;
    function only($keys): static;
    function push(...$values): static;
    function reverse(): static;
    function shuffle(): static;
    function skip($count): static;
    function slice($offset): static;
    function take($limit): static;
    function values(): static;
    function where($key): static;
    function whereIn($key, $values): static;
    function whereNotIn($key, $values): static;
    function whereNotNull($key): static;
    function whereNull($key): static;
    function pluck($value): Collection;
}
/**
 * @template K
 * @template T
 * @implements Enumerable<K, T>
 * @property T $contains
 * @property T $each
 * @property T $every
 * @property T $filter
 * @property T $flatMap
 * @property T $groupBy
 * @property T $keyBy
 * @property T $map
 * @property T $reject
 * @property T $sortBy
 * @property T $sum
 */
class Collection {}
/**
 * @template K
 * @template T
 * @implements Enumerable<K, T>
 */
class LazyCollection {}

class ServiceProvider {
    protected \Illuminate\Contracts\Foundation\Application $app;
    function register() {}
    function boot() {}
    function provides() {}
}

namespace Illuminate\Contracts\Pagination;
/**
 * @template K
 * @template T
 * @extends \Illuminate\Support\Enumerable<K, T>
 */
interface Paginator {
    /** @return T[] */
    function items();
    /** @return \Illuminate\Database\Eloquent\Collection<mixed, T> */
    function getCollection();
    function appends($key): static;
    function withQueryString(): static;
}
/**
 * @template K
 * @template T
 * @extends Paginator<K, T>
 */
interface LengthAwarePaginator {}

namespace Illuminate\Pagination;
/**
 * @template K
 * @template T
 * @implements \Illuminate\Contracts\Pagination\LengthAwarePaginator<K, T>
 */
class LengthAwarePaginator {}

namespace Illuminate\Contracts\Database\Eloquent;
/** @template T */
interface Builder {}
interface CastsAttributes { function get(); function set(); }

namespace Illuminate\Database\Eloquent;
use Illuminate\Pagination\LengthAwarePaginator;
use Illuminate\Support\LazyCollection;

/**
 * @template K
 * @template T
 * @extends \Illuminate\Support\Collection<K, T>
 */
class Collection {
    function fresh(): static {}
    function load($relations): static {}
    function loadCount($relations): static {}
    function loadMissing($relations): static {}
}

/**
 * The many methods that give the query back are left to a rule.
 * @template T
 * @implements \Illuminate\Contracts\Database\Eloquent\Builder<T>
 */
class Builder {
    /** @return Collection<mixed, T> */
    function get() {}
    /** @return Collection<mixed, T> */
    function findMany($ids) {}
    /** @return LazyCollection<mixed, T> */
    function cursor() {}
    /** @return LazyCollection<mixed, T> */
    function lazy() {}
    /** @return LengthAwarePaginator<mixed, T> */
    function paginate() {}
    /** @return LengthAwarePaginator<mixed, T> */
    function simplePaginate() {}
    /** @return LengthAwarePaginator<mixed, T> */
    function cursorPaginate() {}
    /** @param callable(Collection<mixed, T>): mixed $callback */
    function chunk($count, $callback) {}
    /** @param callable(Collection<mixed, T>): mixed $callback */
    function chunkById($count, $callback) {}
    /** @param callable(T): mixed $callback */
    function each($callback) {}
    /** @return T */
    function create($attributes = []) {}
    /** @return T */
    function find($id) {}
    /** @return T */
    function findOrFail($id) {}
    /** @return T */
    function findOrNew($id) {}
    /** @return T */
    function first() {}
    /** @return T */
    function firstOrCreate($attributes = []) {}
    /** @return T */
    function firstOrFail() {}
    /** @return T */
    function firstOrNew($attributes = []) {}
    /** @return T */
    function firstWhere($column) {}
    /** @return T */
    function forceCreate($attributes) {}
    /** @return T */
    function getModel() {}
    /** @return T */
    function make($attributes = []) {}
    /** @return T */
    function sole() {}
    /** @return T */
    function updateOrCreate($attributes) {}
    function pluck($column): \Illuminate\Support\Collection {}
    function avg() {} function count() {} function delete() {} function exists() {}
    function insert() {} function max() {} function min() {} function sum() {}
    function update() {} function upsert() {} function value() {}
}

class Model {
    /** @return Builder<static> */
    static function query() {}
    /** @return Builder<static> */
    function newQuery() {}
    /** @return Collection<mixed, static> */
    static function all() {}
    function fill($attributes): static {}
    function forceFill($attributes): static {}
    function fresh(): static {}
    function load($relations): static {}
    function loadCount($relations): static {}
    function loadMissing($relations): static {}
    function makeHidden($attributes): static {}
    function makeVisible($attributes): static {}
    function newInstance(): static {}
    function refresh(): static {}
    function replicate(): static {}
    function setRelation($relation, $value): static {}
    function unsetRelation($relation): static {}
    function unsetRelations(): static {}
    function update($attributes = []) {}
    static function observe($classes) {}
    static function boot() {} static function booted() {} static function booting() {}
    function casts() {} function newCollection() {} function newEloquentBuilder() {}
    function getRouteKeyName() {} function resolveRouteBinding() {} function prunable() {}
    static function destroy() {} function delete() {} function forceDelete() {} function is() {}
    function getAttribute() {} function getAttributes() {} function getConnection() {}
    function getChanges() {} function getKey() {} function getMorphClass() {} function getTable() {} function only() {}
    function push() {} function restore() {} function save() {} function setAttribute() {}
    function toArray() {} function toJson() {} function touch() {}
    function belongsTo(): Relations\BelongsTo {}
    function belongsToMany(): Relations\BelongsToMany {}
    function hasMany(): Relations\HasMany {}
    function hasManyThrough(): Relations\HasManyThrough {}
    function hasOne(): Relations\HasOne {}
    function hasOneThrough(): Relations\HasOneThrough {}
    function morphedByMany(): Relations\MorphToMany {}
    function morphMany(): Relations\MorphMany {}
    function morphOne(): Relations\MorphOne {}
    function morphTo(): Relations\MorphTo {}
    function morphToMany(): Relations\MorphToMany {}
}
interface Scope { function apply(); }

namespace Illuminate\Database\Eloquent\Relations;
/**
 * @template T
 * @implements \Illuminate\Contracts\Database\Eloquent\Builder<T>
 */
class Relation {
    /** @return T */
    function getRelated() {}
    /** @return T */
    function save($model) {}
    /** @return \Illuminate\Database\Eloquent\Builder<T> */
    function getQuery() {}
    /** @return HasOne<T> */
    function one() {}
}
/** @template T
 * @extends Relation<T> */
class BelongsTo {}
/** @template T
 * @extends Relation<T> */
class BelongsToMany {}
/** @template T
 * @extends Relation<T> */
class HasMany {}
/** @template T
 * @extends Relation<T> */
class HasManyThrough {}
/** @template T
 * @extends Relation<T> */
class HasOne {}
/** @template T
 * @extends Relation<T> */
class HasOneThrough {}
/** @template T
 * @extends Relation<T> */
class MorphMany {}
/** @template T
 * @extends Relation<T> */
class MorphOne {}
/** @template T
 * @extends BelongsTo<T> */
class MorphTo {}
/** @template T
 * @extends BelongsToMany<T> */
class MorphToMany {}
class Pivot extends \Illuminate\Database\Eloquent\Model {}
class MorphPivot extends Pivot {}

namespace Illuminate\Database\Eloquent\Attributes;
class CollectedBy {} class ObservedBy {} class Scope {} class UseEloquentBuilder {}
class UseFactory {} class UsePolicy {}

namespace Illuminate\Database\Eloquent\Casts;
class Attribute { static function make(): static {} static function get(): static {} static function set(): static {} }

namespace Illuminate\Database\Eloquent\Factories;
trait HasFactory { static function factory() {} static function newFactory() {} }
/** @template T */
class Factory {
    function definition() {}
    function configure() {}
    static function new(): static {}
    static function times($count): static {}
    function count($count): static {}
    function for($factory): static {}
    function has($factory): static {}
    function hasAttached($factory): static {}
    function recycle($model): static {}
    function sequence(...$sequence): static {}
    function state($state): static {}
    /** @param callable(T): mixed $callback */
    function afterCreating($callback): static {}
    /** @param callable(T): mixed $callback */
    function afterMaking($callback): static {}
    /** @return T */
    function create() {}
    /** @return T */
    function createOne() {}
    /** @return T */
    function createQuietly() {}
    /** @return T */
    function make() {}
    /** @return \Illuminate\Database\Eloquent\Collection<mixed, T> */
    function createMany() {}
}

namespace Illuminate\Database;
class Seeder { function run() {} function call($class) {} function callOnce($class) {} }

namespace Illuminate\Database\Migrations;
class Migration { function up() {} function down() {} }
//-
<?php
namespace Illuminate\Contracts\Container;
interface Container {
    function get($id);
    function make($abstract);
    function makeWith($abstract);
    function alias($abstract, $alias);
    function instance($abstract, $instance);
    function bind(); function bindIf(); function scoped(); function singleton(); function singletonIf();
}

namespace Illuminate\Container;
class Container implements \Illuminate\Contracts\Container\Container { static function getInstance(): static {} }

namespace Illuminate\Contracts\Foundation;
interface Application extends \Illuminate\Contracts\Container\Container {}

namespace Illuminate\Foundation;
class Application extends \Illuminate\Container\Container implements \Illuminate\Contracts\Foundation\Application {}

namespace Illuminate\Contracts\Auth;
interface Guard { function user(); function guard(): static; }

namespace Illuminate\Contracts\Auth\Access;
interface Gate {
    function allows(); function any(); function authorize(); function check(); function denies(); function inspect();
    function define(); function policy(); function forUser(): static;
}

namespace Illuminate\Foundation\Auth\Access;
trait Authorizable { function can() {} function cannot() {} function cant() {} function canAny() {} }
trait AuthorizesRequests { function authorize() {} }

namespace Illuminate\Foundation\Auth;
class User extends \Illuminate\Database\Eloquent\Model { use Access\Authorizable; }

namespace Illuminate\Contracts\Broadcasting;
interface ShouldBroadcast { function broadcastAs(); function broadcastOn(); function broadcastWhen(); function broadcastWith(); }
interface ShouldBroadcastNow extends ShouldBroadcast {}

namespace Illuminate\Contracts\Bus;
interface Dispatcher {
    function batch(); function chain(); function dispatch(); function dispatchAfterResponse();
    function dispatchNow(); function dispatchSync();
}

namespace Illuminate\Contracts\Queue;
interface Queue { function later(); function laterOn(); function push(); function pushOn(); }
interface ShouldQueue {}

namespace Illuminate\Foundation\Bus;
trait Dispatchable {
    static function dispatch(): PendingDispatch {} static function dispatchAfterResponse() {}
    static function dispatchIf() {} static function dispatchNow() {}
    static function dispatchSync() {} static function dispatchUnless() {}
    static function withChain($chain) {}
}
trait DispatchesJobs { function dispatch($job) {} function dispatchSync($job) {} }
class PendingDispatch { function chain($chain) {} }

namespace Illuminate\Foundation\Queue;
trait Queueable { use \Illuminate\Foundation\Bus\Dispatchable; }

namespace Illuminate\Contracts\Events;
interface Dispatcher { function dispatch(); function until(); function listen(); function subscribe(); }

namespace Illuminate\Events;
class Dispatcher implements \Illuminate\Contracts\Events\Dispatcher {}

namespace Illuminate\Foundation\Events;
trait Dispatchable {
    static function broadcast() {} static function dispatch() {} static function dispatchIf() {}
    static function dispatchUnless() {}
}

namespace Illuminate\Foundation\Support\Providers;
class AuthServiceProvider extends \Illuminate\Support\ServiceProvider {}
class EventServiceProvider extends \Illuminate\Support\ServiceProvider { function shouldDiscoverEvents() {} }
class RouteServiceProvider extends \Illuminate\Support\ServiceProvider { function map() {} }

namespace Illuminate\Contracts\Mail;
interface Mailer {
    function bcc(): static; function cc(): static; function locale(): static; function mailer(): static; function to(): static;
    function later(); function queue(); function send(); function sendNow();
}

namespace Illuminate\Mail;
class Mailer implements \Illuminate\Contracts\Mail\Mailer {}
class Mailable {
    function markdown(): static {} function text(): static {} function view(): static {} function with(): static {}
    function attach(): static {} function bcc(): static {} function cc(): static {} function from(): static {}
    function locale(): static {} function onQueue(): static {} function replyTo(): static {}
    function subject(): static {} function to(): static {}
}

namespace Illuminate\Mail\Mailables;
class Content {}

namespace Illuminate\Notifications;
class Notification { function delay(): static {} function locale(): static {} }
trait Notifiable { function notify() {} function notifyNow() {} }
class AnonymousNotifiable { use Notifiable; function route(): static {} }
class ChannelManager { function send() {} function sendNow() {} function route(): AnonymousNotifiable {} }

namespace Illuminate\Notifications\Messages;
class MailMessage {
    function markdown(): static {} function view(): static {}
    function action(): static {} function error(): static {} function from(): static {}
    function greeting(): static {} function line(): static {} function subject(): static {}
}

namespace Illuminate\Console;
class Command { function handle() {} function __invoke() {} function call() {} function callSilent() {} function callSilently() {} }

namespace Illuminate\Console\Scheduling;
class Schedule { function command() {} function job() {} }

namespace Illuminate\Contracts\Console;
interface Kernel { function call(); function queue(); function command(); }

namespace Illuminate\Foundation\Console;
class Kernel implements \Illuminate\Contracts\Console\Kernel { function commands() {} function schedule() {} }

namespace Illuminate\Foundation\Exceptions;
class Handler { function register() {} function render() {} function report() {} function unauthenticated() {} }

namespace Illuminate\Foundation\Testing;
class TestCase extends \PHPUnit\Framework\TestCase {
    protected \Illuminate\Foundation\Application $app;
    function artisan() {} function seed() {} function view() {}
}

namespace Illuminate\Http;
class Request { function user() {} }

namespace Illuminate\Foundation\Http;
class FormRequest extends \Illuminate\Http\Request {
    function after() {} function attributes() {} function authorize() {} function failedValidation() {}
    function messages() {} function passedValidation() {} function prepareForValidation() {}
    function rules() {} function withValidator() {}
}

namespace Illuminate\Http\Resources\Json;
class JsonResource { function toArray() {} function with() {} }
class ResourceCollection extends JsonResource {}

namespace Illuminate\Contracts\Validation;
interface Rule { function message(); function passes(); }
interface ValidationRule { function validate(); }

namespace Illuminate\Routing;
class Controller {}
class Router {
    function any() {} function delete() {} function get() {} function patch() {} function post() {}
    function put() {} function view() {}
}

namespace Illuminate\Contracts\Routing;
interface ResponseFactory { function view(); }

namespace Illuminate\Contracts\View;
interface Factory { function composer(); function share(); function first(): View; function make(): View; }
interface View { function with(): static; }

namespace Illuminate\View;
class Factory implements \Illuminate\Contracts\View\Factory {}
// `view()` with no arguments gives the factory.
class View extends Factory implements \Illuminate\Contracts\View\View {}
class Component { function render() {} function shouldRender() {} function view() {} }
// What Blade's directives are translated to: see languages/blade/directives.py.
class Directive {
    static function includeView($locals, $view, $data) {}
    static function includeWhen($locals, $condition, $view, $data) {}
    static function includeEach($view, $items, $name, $empty) {}
    static function includeComponent($view, $data) {}
    static function includeTag($name, $data) {}
    static function customDirective($name) {}
}

namespace Illuminate\View\Compilers;
class BladeCompiler { function directive() {} function if() {} }

namespace Illuminate\Support\Facades;
class Facade { static function getFacadeAccessor() {} }
class Cache extends Facade {
    /**
     * @template T
     * @param callable(): T $callback
     * @return T
     */
    static function remember($key, $ttl, $callback) {}
    /**
     * @template T
     * @param callable(): T $callback
     * @return T
     */
    static function rememberForever($key, $callback) {}
}
class DB extends Facade {
    /**
     * @template T
     * @param callable(): T $callback
     * @return T
     */
    static function transaction($callback) {}
}
/** @mixin \Illuminate\Foundation\Application */
class App extends Facade {}
/** @mixin \Illuminate\Contracts\Console\Kernel */
class Artisan extends Facade {}
/** @mixin \Illuminate\Contracts\Auth\Guard */
class Auth extends Facade {}
/** @mixin \Illuminate\View\Compilers\BladeCompiler */
class Blade extends Facade {}
/** @mixin \Illuminate\Contracts\Bus\Dispatcher */
class Bus extends Facade {}
/** @mixin \Illuminate\Events\Dispatcher */
class Event extends Facade {}
/** @mixin \Illuminate\Contracts\Auth\Access\Gate */
class Gate extends Facade {}
/** @mixin \Illuminate\Mail\Mailer */
class Mail extends Facade {}
/** @mixin \Illuminate\Notifications\ChannelManager */
class Notification extends Facade {}
/** @mixin \Illuminate\Contracts\Queue\Queue */
class Queue extends Facade {}
/** @mixin \Illuminate\Contracts\Routing\ResponseFactory */
class Response extends Facade {}
/** @mixin \Illuminate\Routing\Router */
class Route extends Facade {}
/** @mixin \Illuminate\Console\Scheduling\Schedule */
class Schedule extends Facade {}
/** @mixin \Illuminate\View\Factory */
class View extends Facade {}
