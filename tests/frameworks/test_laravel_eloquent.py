from resolver import check

MODELS = r"""
        #- app/Models.php
        <?php
        namespace App\Models;
        use Illuminate\Database\Eloquent\{Builder, Model};
        use Illuminate\Database\Eloquent\Attributes\Scope;
        use Illuminate\Database\Eloquent\Casts\Attribute;
        use Illuminate\Database\Eloquent\Factories\HasFactory;
        use Illuminate\Database\Eloquent\Relations\{BelongsTo, HasMany};
        trait Owned { function owner(): BelongsTo { return $this->belongsTo(Sailor::class); } }
        /** @method static Builder afloat() */
        class Boat extends Model {
            use HasFactory, Owned;
            function crew(): HasMany { return $this->hasMany(Sailor::class)->orderBy('age'); }
            function scopeAfloat($query) { return $query; }
            #[Scope] protected function fast(Builder $query) {}
            function getFullNameAttribute() {}
            function setFullNameAttribute($name) {}
            protected function homePort(): Attribute { return Attribute::make(get: fn () => 1); }
            function moor() {}
        }
        class Sailor extends Model {
            function boat() { return $this->belongsTo('App\Models\Boat'); }
            function scopeAboard(Builder $query) {}
            function greet() {}
        }
        class Raft extends Model {
            function scopeAfloat($query) {}
            function moor() {}
            function greet() {}
        }
"""


def with_models(body):
    check(
        MODELS
        + r"""        #- app/Census.php
        <?php
        use App\Models\{Boat, Sailor};
        use Illuminate\Database\Eloquent\{Builder, Collection};"""
        + body
    )


def test_a_query_gives_its_model():
    with_models("""
        function all(): Builder { return Boat::query(); }
        function fleet(): Collection { return all()->get(); }
        /** @param Collection<Boat> $short
         *  @param Collection<array-key, Boat> $long */
        function run($short, $long) {
            Boat::find(1)->moor();
          # ^ calls app/Models.php:Boat.moor
            Boat::where('a', 1)->orderBy('b')->firstOrFail()->fresh()->moor();
          # ^ calls app/Models.php:Boat.moor
            foreach (Boat::whereName('a')->paginate() as $boat) $boat->moor();
          # ^ calls app/Models.php:Boat.moor
            Boat::all()->filter()->each(fn ($each) => $each->moor());
          # ^ calls app/Models.php:Boat.moor
            fleet()->first()->moor();
          # ^ calls app/Census.php:fleet, app/Models.php:Boat.moor
            $short->first()->moor();
          # ^ calls app/Models.php:Boat.moor
            foreach ($long as $one) $one->moor();
          # ^ calls app/Models.php:Boat.moor
            collect([new Sailor])->last()->greet();
          # ^ calls app/Models.php:Sailor, app/Models.php:Sailor.greet
        }
    """)


def test_a_relation_as_a_method_and_as_a_property():
    with_models("""
        function run(Boat $boat, Sailor $sailor, $any) {
            $boat->crew()->where('a', 1)->first()->greet();
          # ^ calls app/Models.php:Boat.crew, app/Models.php:Sailor.greet
            foreach ($boat->crew as $hand) $hand->greet();
          # ^ calls app/Models.php:Boat.crew, app/Models.php:Sailor.greet
            $sailor->boat->moor();
          # ^ calls app/Models.php:Sailor.boat, app/Models.php:Boat.moor
            $boat->owner->greet();
          # ^ calls app/Models.php:Owned.owner, app/Models.php:Sailor.greet
            $boat->moor;
          # ^ calls nothing
            $any->crew;
          # ^ calls nothing; may call app/Models.php:Boat.crew
            $sailor->crew;
          # ^ calls nothing; may call nothing
        }
    """)


def test_a_scope_in_each_form():
    with_models("""
        function run(Boat $boat, Builder $any) {
            Boat::afloat()->fast()
          # ^ calls app/Models.php:Boat.scopeAfloat, app/Models.php:Boat.fast
                ->first()->moor();
              # ^ calls app/Models.php:Boat.moor
            Boat::fast()->scopes(['afloat']);
          # ^ calls app/Models.php:Boat.scopeAfloat, app/Models.php:Boat.fast
            $boat->crew()->aboard();
          # ^ calls app/Models.php:Boat.crew, app/Models.php:Sailor.scopeAboard
            Boat::where(fn (Builder $query) => $query->afloat());
          # ^ calls app/Models.php:Boat.scopeAfloat
            Boat::whereHas('crew', function (Builder $query) { $query->aboard(); });
          # ^ calls app/Models.php:Boat.crew, app/Models.php:Sailor.scopeAboard
            $boat->load(['crew' => fn ($query) => $query->aboard()]);
          # ^ calls app/Models.php:Boat.crew, app/Models.php:Sailor.scopeAboard
            $any->aboard();
          # ^ calls nothing; may call app/Models.php:Sailor.scopeAboard
            $any->scopes('aboard');
          # ^ calls nothing; may call app/Models.php:Sailor.scopeAboard
            Sailor::afloat();
          # ^ calls nothing; may call nothing
        }
    """)


def test_a_relation_that_a_query_names():
    with_models("""
        function run() {
            Sailor::with('boat.owner:id,name');
          # ^ framework app/Models.php:Sailor.boat, app/Models.php:Owned.owner
            Boat::query()->withCount([
                'crew as hands',
              # ^ calls app/Models.php:Boat.crew
                'moor',
              # ^ calls nothing
            ]);
        }
    """)


def test_accessors_and_mutators():
    with_models("""
        function run(Boat $boat) {
            echo $boat->full_name;
          # ^ calls app/Models.php:Boat.getFullNameAttribute
            $boat->full_name = 'a';
          # ^ calls app/Models.php:Boat.setFullNameAttribute
            Boat::create(['full_name' => 'a']);
          # ^ calls app/Models.php:Boat.setFullNameAttribute
            echo $boat->home_port;
          # ^ calls app/Models.php:Boat.homePort
            $boat->home_port = 'a';
          # ^ calls nothing
        }
    """)


def test_what_callbacks_are_given_and_give():
    with_models(r"""
        function run() {
            Boat::saving(function ($boat) { $boat->moor(); });
          # ^ calls app/Models.php:Boat.moor
            Boat::addGlobalScope('a', fn ($query) => $query->afloat());
          # ^ calls app/Models.php:Boat.scopeAfloat
            Boat::chunk(9, fn ($boats) => $boats->each->moor());
          # ^ calls app/Models.php:Boat.moor
            Sailor::all()->pluck('boat')->first()->moor();
          # ^ calls app/Models.php:Sailor.boat, app/Models.php:Boat.moor
            Cache::remember('a', 1, fn () => Sailor::first())->greet();
          # ^ calls app/Models.php:Sailor.greet
            Other::saving(function ($boat) { $boat->moor(); });
          # ^ calls nothing
        }
    """)


def test_a_factory():
    with_models(r"""
        function run() {
            Boat::factory()->sunk()->create()->moor();
          # ^ calls f.php:sunk, f.php:definition, app/Models.php:Boat.moor
            Boat::factory()->count(3)->make()->first()->moor();
          # ^ calls f.php:definition, app/Models.php:Boat.moor
        }
        #- f.php
        <?php
        namespace Database\Factories;
        class BoatFactory extends \Illuminate\Database\Eloquent\Factories\Factory {
            function definition() {}
            function sunk(): static { return $this->state([]); }
        }
    """)


def test_a_custom_builder_a_cast_and_a_column():
    check(r"""
        #- a.php
        <?php
        use Illuminate\Database\Eloquent\{Builder, Model};
        enum Rig { case Sloop; function sails() {} }
        class Boats extends Builder { function sunk(): self { return $this->where('a', 1); } }
        class Boat extends Model {
            protected $casts = ['rig' => Rig::class];
            function newEloquentBuilder($query) { return new Boats($query); }
            function moor() { $this->berth = 1; }
            function scopeOld($query) { $query->sunk(); }
          # ^ calls a.php:Boats.sunk
        }
        class Raft extends Model {
            static function query(): Boats { return parent::query(); }
            function moor() {}
        }
        function run() {
            Raft::query()->first()->moor();
          # ^ calls a.php:Raft.query, a.php:Raft.moor
            Boat::sunk()->latest()->first()->rig->sails();
          # ^ calls a.php:Boats.sunk, a.php:Rig.sails
            Boat::query()->sunk()->where('berth', 1);
          # ^ calls a.php:Boats.sunk; reads a.php:Boat.berth
        }
    """)


def test_a_look_alike_is_no_model():
    check(r"""
        #- a.php
        <?php
        use Illuminate\Support\Str;
        use Other\Model;
        class Boat extends Model { function scopeAfloat($query) {} function getNameAttribute() {} }
        function run(Boat $boat) {
            Boat::afloat($boat->name);
          # ^ calls nothing; may call nothing
        }
    """)
