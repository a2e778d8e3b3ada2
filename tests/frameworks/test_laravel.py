from resolver import check

POSTAGE = r"""
        #- app/Postage.php
        <?php
        namespace App;
        interface Rates { function quote(); }
        class Postage implements Rates { function quote() {} }
        class Insurance implements Rates { function quote() {} }
        class Provider extends \Illuminate\Support\ServiceProvider {
            public array $singletons = ['cover' => Insurance::class];
            function register() {
          # ^ entry lifecycle method
                $this->app->bind(Rates::class, Postage::class);
                $this->app->singleton('post', fn ($app) => $app->make(Postage::class));
                (new \Other\Box)->bind('post', Insurance::class);
            }
        }"""


def test_the_container_gives_what_is_bound():
    check(
        POSTAGE
        + r"""
        #- app/run.php
        <?php
        namespace App;
        use Illuminate\Support\Facades\App;
        function run() {
            app(Postage::class)->quote();
          # ^ calls app/Postage.php:Postage.quote
            resolve('post')->quote();
          # ^ calls app/Postage.php:Postage.quote
            App::make('cover')->quote();
          # ^ calls app/Postage.php:Insurance.quote
            app()->make(Rates::class)->quote();
          # ^ calls app/Postage.php:Rates.quote, app/Postage.php:Postage.quote
            app('other')->quote();
          # ^ calls nothing; unresolved quote
        }
        #- tests/PostTest.php
        <?php
        app()->bind('post', \App\Insurance::class);
    """
    )


def test_a_facade_forwards():
    check(
        POSTAGE
        + r"""
        #- app/Facades.php
        <?php
        namespace App;
        use Illuminate\Support\Facades\Facade;
        /** @method static int quote() */
        class Post extends Facade { static function getFacadeAccessor() { return 'post'; } }
        /** @see \App\Insurance */
        class Cover extends Facade { static function getFacadeAccessor() { return 'other'; } }
        class Plain { static function getFacadeAccessor() { return Postage::class; } }
        function run() {
            Post::quote();
          # ^ calls app/Postage.php:Postage.quote
            Cover::quote();
          # ^ calls app/Postage.php:Insurance.quote
            \Stamps::quote();
          # ^ calls app/Postage.php:Postage.quote
            Plain::quote();
          # ^ calls nothing
        }
        #- config/app.php
        <?php
        return ['aliases' => Facade::defaultAliases()->merge([
            'Stamps' => App\Post::class,
        ])->toArray()];
    """
    )


def test_jobs_and_commands():
    check(r"""
        #- a.php
        <?php
        use Illuminate\Support\Facades\{Artisan, Bus};
        class Refit implements \Illuminate\Contracts\Queue\ShouldQueue {
            use \Illuminate\Foundation\Bus\Dispatchable;
            function __construct() {}
            function handle() {}
          # ^ entry job
        }
        class Paint { function handle() {} }
        class Moor extends \Illuminate\Console\Command {
            protected $signature = 'boats:moor {name : The name of the boat}';
            function handle() {}
          # ^ entry command
        }
        function queue($job) { dispatch($job); }
        function inspect($job) { dispatch(new Paint); }
        function run(Refit $refit, Paint $paint) {
            queue(new Refit);
          # ^ framework a.php:Refit.handle
            inspect(new Refit);
          # ^ framework nothing
            Refit::dispatch(1)->onQueue('slow');
          # ^ calls a.php:Refit.__construct, a.php:Refit.handle
            dispatch($refit->onQueue('slow'));
          # ^ calls a.php:Refit.handle
            Bus::chain([$refit, $paint]);
          # ^ calls a.php:Refit.handle, a.php:Paint.handle
            Paint::dispatch();
          # ^ calls nothing
            Artisan::call('boats:moor Ada --now');
          # ^ calls a.php:Moor.handle
            Artisan::call('boats:sink');
          # ^ calls nothing
        }
    """)


def test_an_event_calls_its_listeners():
    check(r"""
        #- a.php
        <?php
        namespace App;
        use Illuminate\Support\Facades\Event;
        class Docked { use \Illuminate\Foundation\Events\Dispatchable; }
        class Sank {}
        class Log { function handle($event) {} function write($event) {} }
        class Events extends \Illuminate\Foundation\Support\Providers\EventServiceProvider {
            protected $listen = [Docked::class => [Log::class]];
            function boot() { Event::listen('tide.turned', [Log::class, 'write']); }
        }
        function run(Sank $sank) {
            Docked::dispatch();
          # ^ calls a.php:Log.handle
            event($sank);
          # ^ calls b.php:Rescue.handle
            Event::dispatch('tide.turned');
          # ^ calls a.php:Log.write
        }
        #- b.php
        <?php
        namespace App\Listeners;
        class Rescue {
            function handle(\App\Sank $event) {}
          # ^ entry listener
            function report(\App\Sank $event) {}
          # ^ entry nothing
        }
    """)


def test_a_subscriber_and_classes_in_strings():
    check(r"""
        #- a.php
        <?php
        namespace App;
        class Docked {}
        class Log {
            function subscribe($events) { $events->listen('App\Docked', 'App\\Log@write'); }
            function write() {}
            function handle() {}
        }
        function run(Docked $docked) {
            \Event::dispatch($docked);
          # ^ calls a.php:Log.write
            app('App\Log')->handle();
          # ^ calls a.php:Log.handle
        }
    """)


def test_mail_and_notifications():
    check(r"""
        #- a.php
        <?php
        use Illuminate\Support\Facades\{Mail, Notification};
        class Bill extends \Illuminate\Mail\Mailable { function build() {} function total() {} }
        class Storm extends \Illuminate\Notifications\Notification {
            function via($user) {} function toMail($user) {} function total() {}
        }
        class User { use \Illuminate\Notifications\Notifiable; }
        function run(User $user, Bill $bill, Storm $storm) {
            Mail::to($user)->queue($bill->subject('a'));
          # ^ calls a.php:Bill.build
            $user->notify($storm);
          # ^ calls a.php:Storm.via, a.php:Storm.toMail
            Notification::send([$user], $storm);
          # ^ calls a.php:Storm.via, a.php:Storm.toMail
        }
    """)


def test_an_ability_calls_its_policy_and_the_user_is_the_configured_model():
    check(r"""
        #- a.php
        <?php
        namespace App\Policies;
        class BoatPolicy { function viewAny() {} }
        class RaftPolicy { function viewAny() {} }
        namespace App;
        class Boat {}
        class Sailor extends \Illuminate\Foundation\Auth\User { function greet() {} }
        function run() {
            auth()->user()->can('view-any', Boat::class);
          # ^ calls a.php:BoatPolicy.viewAny
            \Auth::user()->greet();
          # ^ calls a.php:Sailor.greet
        }
        #- config/auth.php
        <?php
        return ['providers' => ['users' => ['model' => App\Sailor::class]]];
    """)


def test_entry_points():
    check(r"""
        #- a.php
        <?php
        namespace App\Http\Controllers;
        class BoatController {
            function show() {}
          # ^ entry handler
            private function load() {}
          # ^ entry nothing
        }
        namespace App;
        class Berths {
            function index() {}
          # ^ entry handler
            function count() {}
          # ^ entry nothing
        }
        \Route::get('/berths', [Berths::class, 'index']);
        class Guard {
            function handle($request, \Closure $next) {}
          # ^ entry handler
        }
        class StoreBoat extends \Illuminate\Foundation\Http\FormRequest {
            function rules() {}
          # ^ entry lifecycle method
        }
        class Boats extends \Illuminate\Database\Seeder { function run() {} }
        class All extends \Illuminate\Database\Seeder {
            function run() { $this->call([Boats::class]); }
          # ^ entry lifecycle method; calls a.php:Boats.run
        }
        #- migration.php
        <?php
        return new class extends \Illuminate\Database\Migrations\Migration {
            function up() {}
          # ^ entry lifecycle method
        };
    """)
