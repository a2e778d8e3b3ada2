"""PHP's properties, constants and globals, and the methods that run with no call written."""

from resolver import check, reader_of, split_files

from graphify.resolve import Resolver


def test_a_property_a_constant_and_a_method_of_one_name_are_three():
    check("""
        #- a.php
        <?php
        class Oven {
            function size() {}
            const SIZE = 1;
            // ^ defines constant Oven.SIZE
            public int $size = self::SIZE;
            // ^ defines field Oven.size; reads a.php:Oven.SIZE
            function heat($size, $other) {
                $this->size += $size;
                // ^ writes a.php:Oven.size#field; reads nothing
                $this->size();
                // ^ calls a.php:Oven.size; reads nothing
                [$this->size, $size] = [$this?->size, 1];
                // ^ writes a.php:Oven.size#field; reads a.php:Oven.size#field
                $this->maxHeat = 1;
                // ^ defines field Oven.maxHeat; writes a.php:Oven.maxHeat
                $other->maxHeat++;
                // ^ writes nothing; loses maxHeat
                unset($this->maxHeat);
                // ^ writes a.php:Oven.maxHeat
            }
        }
    """)


def test_static_members_are_inherited_and_overridden():
    check("""
        #- a.php
        <?php
        enum Heat { case Low; const BEST = self::Low; }
        // ^ defines enum Heat, variant Heat.Low, constant Heat.BEST; reads a.php:Heat.Low
        class Oven {
            const MOST = 1;
            protected static array $all = [];
            private $door;
            static function make() {}
        }
        class Kiln extends Oven {
            const MOST = 2;
            // ^ overrides a.php:Oven.MOST
            private $door;
            // ^ overrides nothing
            static function make() {}
            // ^ overrides a.php:Oven.make
            function heat(Oven $oven) {
                static::$all[1][2] = parent::MOST;
                // ^ writes a.php:Oven.all; reads a.php:Oven.MOST; defines nothing
                return $oven::MOST + Heat::Low->value;
                // ^ reads a.php:Oven.MOST, a.php:Heat.Low; references a.php:Heat
            }
        }
    """)


def test_a_named_argument_sets_a_promoted_property():
    check("""
        #- a.php
        <?php
        class Oven {
            public $door;
            function __construct(public int $maxHeat, $door) {
            // ^ defines constructor Oven.__construct, field Oven.maxHeat
                echo $maxHeat;
                // ^ reads nothing
            }
        }
        function make() { return new Oven(maxHeat: 1, door: 2); }
        // ^ writes a.php:Oven.maxHeat
    """)


def test_a_constant_is_its_namespaces_or_else_global():
    check(r"""
        #- a.php
        <?php
        namespace Kitchen;
        const MOST = 1;
        function boot() { define('PI', 3); }
        // ^ defines function boot, constant PI
        #- b.php
        <?php
        const MOST = 2;
        class Stdin {}
        #- c.php
        <?php
        namespace Shop;
        use const Kitchen\MOST as LIMIT;
        // ^ names a.php:MOST
        function run() {
            echo LIMIT, PI;
            // ^ reads a.php:MOST, a.php:PI
            echo MOST;
            // ^ reads b.php:MOST
            echo pi(), STDIN;
            // ^ reads nothing; references nothing
        }
    """)


def test_a_function_sees_a_global_only_if_it_says_so():
    check("""
        #- a.php
        <?php
        namespace App;
        class Db { function query() {} }
        $db = new Db();
        // ^ defines variable db
        foreach ($db as $row) {}
        // ^ defines nothing; reads a.php:db
        #- b.php
        <?php
        function run() {
            global $db;
            $db->query();
            // ^ reads a.php:db; calls a.php:Db.query
        }
        #- c.php
        <?php
        function close() {
            global $db;
            $db = null;
            // ^ writes a.php:db; defines nothing
        }
        function other() {
            echo $db;
            // ^ reads nothing
            $GLOBALS['db'] = 1;
            // ^ writes a.php:db
        }
    """)


def test_a_property_with_hooks_has_code():
    check("""
        #- a.php
        <?php
        interface Sized { public int $area { get; } }
        class Oven implements Sized {
            public $side;
            public int $area { get => $this->side; set { $this->area = $value; } }
            // ^ defines property Oven.area; reads a.php:Oven.side; overrides a.php:Sized.area
            function grow() { $this->area = 1; }
            // ^ writes a.php:Oven.area; implicit a.php:Oven.area; defines method Oven.grow
        }
    """)


def test_magic_methods_run_for_properties_that_are_out_of_reach():
    check("""
        #- a.php
        <?php
        class Bag implements Countable {
            public $open;
            private $hidden;
            function __get($name) { return $this->hidden; }
            // ^ reads a.php:Bag.hidden; implicit nothing
            function __set($name, $value) {}
            function __isset($name) {}
        }
        class Record extends Model { function __get($name) {} }
        #- b.php
        <?php
        function fill(Bag $bag, Record $record) {
            $bag->colour = $bag->open;
            // ^ implicit a.php:Bag.__set; reads a.php:Bag.open
            $bag->hidden;
            // ^ implicit a.php:Bag.__get; reads nothing; loses hidden
            isset($bag->colour, $bag->open);
            // ^ implicit a.php:Bag.__isset; reads a.php:Bag.open
            unset($bag->colour);
            // ^ implicit nothing
            $record->exists;
            // ^ implicit nothing
        }
    """)


def test_subscripts_loops_and_conversions_are_implicit_calls():
    check("""
        #- a.php
        <?php
        class Rack implements ArrayAccess, IteratorAggregate {
            function offsetGet($key) {}
            function offsetSet($key, $value) {}
            function offsetExists($key) {}
            function offsetUnset($key) {}
            function getIterator() {}
            function next() {}
            function __toString() {}
            function __invoke() {}
            function __clone() {}
        }
        class Steps implements Iterator { function current() {} function next() {} }
        function stack(Rack $rack, Steps $steps, array $plain) {
            $rack[] = $plain[0];
            // ^ implicit a.php:Rack.offsetSet
            $rack['a'] .= 'b';
            // ^ implicit a.php:Rack.offsetGet, a.php:Rack.offsetSet
            if (isset($rack[1])) unset($rack[1]);
            // ^ implicit a.php:Rack.offsetExists, a.php:Rack.offsetUnset
            foreach ($rack as $tray) {}
            // ^ implicit a.php:Rack.getIterator
            foreach ($steps as $step) {}
            // ^ implicit a.php:Steps.current, a.php:Steps.next
            $rack("{$rack}");
            // ^ implicit a.php:Rack.__invoke, a.php:Rack.__toString
            clone $rack;
            // ^ implicit a.php:Rack.__clone
        }
    """)


def test_signatures_hold_no_value_and_visibility_decides_what_is_public():
    files = split_files("""
        #- a.php
        <?php
        define('TOKEN', 'secret');
        class Oven {
            private const KEY = 'secret';
            public private(set) string $name = 'secret';
            function __construct(protected $door = 'secret') {}
        }
    """)
    symbols = Resolver(reader_of(files)).resolve("a.php").symbols
    data = [each for each in symbols if each.kind in ("field", "constant")]
    assert {each.name: (each.signature, each.public) for each in data} == {
        "TOKEN": ("define('TOKEN'", True),
        "KEY": ("private const KEY", False),
        "name": ("public private(set) string $name", True),
        "door": ("protected $door", False),
    }
