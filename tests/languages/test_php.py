from resolver import check


def test_names_follow_namespaces_and_use():
    check(r"""
        #- lib.php
        <?php
        namespace Lib\Net { class Client { static function open() {} } function ping() {} }
        namespace Lib\Disk { class Client { static function open() {} } class View {} }
        namespace { class Client { static function open() {} } function view() {} }
        #- app.php
        <?php
        namespace App;
        use Lib\Net\{Client as Remote, function ping};
        // ^ imports lib.php
        use Lib\Disk;
        use Lib\Disk\View;
        use Vendor\Client;
        function local() {}
        function run() {
            Remote::OPEN(); ping();
            // ^ calls lib.php:Net.Client.open, lib.php:ping
            Disk\Client::open();
            // ^ calls lib.php:Disk.Client.open
            Client::open();
            // ^ calls nothing
            view(); namespace\local();
            // ^ calls lib.php:view, app.php:local
            new \Lib\Net\Client;
            // ^ calls lib.php:Net.Client
        }
        #- other.php
        <?php
        namespace Other;
        Client::open();
        // ^ calls nothing
    """)


def test_self_static_and_parent():
    check("""
        #- a.php
        <?php
        class Base {
            function __construct() {}
            static function make(): static { return new static(); }
            // ^ calls a.php:Base.__construct
            function save() {}
        }
        class Post extends Base {
            const SAVE = 1;
            private $save;
            function __construct() { parent::__construct(); }
            // ^ calls a.php:Base.__construct
            function save() { parent::save(); }
            // ^ calls a.php:Base.save; overrides a.php:Base.save
            function copy() { self::make()->save(); }
            // ^ calls a.php:Base.make, a.php:Post.save
        }
        $class = Post::class;
        new $class();
        // ^ calls a.php:Post.__construct
    """)


def test_traits_with_conflicts_and_aliases():
    check("""
        #- a.php
        <?php
        trait Loud { function say() {} function wave() {} }
        trait Quiet { function say() {} }
        class Person {
            use Loud, Quiet {
            // ^ mixes_in a.php:Loud, a.php:Quiet
                Loud::say insteadof Quiet;
                Quiet::say as whisper;
                wave as protected greet;
            }
            function talk() {
                $this->say();
                // ^ calls a.php:Loud.say
                $this->whisper();
                // ^ calls a.php:Quiet.say
                $this->greet();
                // ^ calls a.php:Loud.wave
            }
        }
    """)


def test_properties_and_variables():
    check("""
        #- a.php
        <?php
        class Card { function pay() {} function __invoke() {} }
        class Bank { function pay() {} }
        enum Size { case Small; function pay() {} }
        $outer = new Bank;
        class Till {
            private ?Card $typed = null;
            private $assigned;
            private array $list = [];
            function __construct(private readonly Card $promoted, Bank $bank) {
                $this->assigned = $bank;
                $this->list[] = $bank;
            }
            function run(Card $given) {
                $this->typed?->pay(); $this->promoted->pay();
                // ^ calls a.php:Card.pay
                $this->assigned->pay();
                // ^ calls a.php:Bank.pay
                foreach ($this->list as $key => $each) { $each->pay(); }
                // ^ calls a.php:Bank.pay
                $later = function () use ($given) { $given(); };
                // ^ calls a.php:Card.__invoke
                $outer->pay();
                // ^ calls nothing
                Size::Small->pay();
                // ^ calls a.php:Size.pay
            }
            function swap(Card $given) {
                $given = new Bank();
                $given->pay();
                // ^ calls a.php:Bank.pay
            }
        }
    """)


def test_instanceof_narrows():
    check("""
        #- a.php
        <?php
        class Card { function pay() {} }
        class Bank { function pay() {} }
        class Till {
            private Card|Bank $lastUsed;
            function run($any) {
                if ($this->lastUsed instanceof Bank) { $this->lastUsed->pay(); }
                // ^ calls a.php:Bank.pay
                $any->pay();
                // ^ calls nothing; unresolved pay
                if (!$any instanceof Card) { throw new Exception(); }
                $any->pay();
                // ^ calls a.php:Card.pay
            }
        }
    """)


def test_docblocks():
    check("""
        #- a.php
        <?php
        class Card { function pay() {} }
        class Bank { function pay() {} }
        /** @template T */
        class Box {
            /** @return T|null */
            function get() {}
        }
        /**
         * @extends Box<Card>
         * @property-read Bank $bank
         * @method Bank branch(int $id)
         */
        class Wallet extends Box {
            /** @var array<string, list<Card>> */
            public array $cards;
            /**
             * @template T of object
             * @param class-string<T> $class
             * @return T
             */
            function make(string $class) {}
        }
        /** @param Bank[] $banks All of them */
        function run(Wallet $wallet, array $banks) {
            $wallet->get()->pay();
            // ^ calls a.php:Box.get, a.php:Card.pay
            $wallet->bank->pay();
            // ^ calls a.php:Bank.pay
            $wallet->branch(1)->pay();
            // ^ calls a.php:Bank.pay
            $wallet->cards['a'][0]->pay();
            // ^ calls a.php:Card.pay
            $wallet->make(Bank::class)->pay();
            // ^ calls a.php:Wallet.make, a.php:Bank.pay
            array_map(fn ($bank) => $bank->pay(), $banks);
            // ^ calls a.php:Bank.pay
            /** @var Card $found */
            $found = find();
            $found->pay();
            // ^ calls a.php:Card.pay
            foreach (all() as $each) {
                /** @var Bank $each */
                $each->pay();
                // ^ calls a.php:Bank.pay
            }
        }
    """)


def test_functions_named_without_a_call():
    check("""
        #- a.php
        <?php
        function tidy() {}
        class Job {
            function step() {}
            function run() {
                on([$this, 'step']);
                // ^ references a.php:Job.step; calls nothing
                on(tidy(...), $this->step(...));
                // ^ references a.php:tidy, a.php:Job.step; calls nothing
                on(TIDY);
                // ^ references nothing
            }
        }
    """)


def test_require():
    check("""
        #- lib/a.php
        #- web/b.php
        #- web/lib/a.php
        #- web/index.php
        <?php
        require_once __DIR__ . '/../lib/a.php';
        // ^ imports lib/a.php
        require(dirname(__DIR__) . "/lib/a.php");
        // ^ imports lib/a.php
        include 'b.php';
        // ^ imports web/b.php
        include dirname(__FILE__) . '/lib/a.php';
        // ^ imports web/lib/a.php
        include $folder . '/b.php';
        // ^ imports nothing
    """)


def test_an_override_takes_the_types_that_it_leaves_out():
    check("""
        #- a.php
        <?php
        class Card { function pay() {} }
        class Bank { function pay() {} }
        interface Handler {
            /**
             * @param Card $card
             * @return Bank
             */
            function handle($card);
        }
        class Till extends Card implements Handler {
            /** {@inheritdoc} */
            function handle($given) { return $given->pay(); }
            // ^ calls a.php:Card.pay
            function pay() { $this->handle(1)->pay(); }
            // ^ calls a.php:Till.handle, a.php:Bank.pay
            function plain(parent $card) { $card->pay(); }
            // ^ calls a.php:Card.pay
        }
    """)


def test_what_every_enum_has():
    check("""
        #- a.php
        <?php
        enum Size: int { case Small = 1; function label() {} }
        class Shirt { function label() {} }
        Size::from(1)->label();
        // ^ calls a.php:Size.label
        foreach (Size::cases() as $size) { $size->label(); }
        // ^ calls a.php:Size.label
    """)


def test_of_two_functions_the_required_one_is_meant():
    check("""
        #- old/text.php
        <?php function tidy() {}
        #- new/text.php
        <?php function tidy() {}
        #- index.php
        <?php require __DIR__ . '/new/text.php';
        tidy();
        // ^ calls new/text.php:tidy
    """)


def test_docblocks_for_lists_and_collections():
    check("""
        #- a.php
        <?php
        class Card { function pay() {} }
        class Bank { function pay() {} }
        /**
         * @param array{0: Bank, 1: Card} $pair
         * @param Collection<int, Bank> $banks
         */
        function run($pair, $banks, $any) {
            [$bank, $card] = $pair;
            $card->pay();
            // ^ calls a.php:Card.pay
            $pair[0]->pay();
            // ^ calls a.php:Bank.pay
            foreach ($banks as $each) { $each->pay(); }
            // ^ calls a.php:Bank.pay
            uasort($banks, fn($a, $b) => $b->pay());
            // ^ calls a.php:Bank.pay
            /** @var $old Card */
            $old = $any;
            $old->pay();
            // ^ calls a.php:Card.pay
        }
    """)


def test_an_override_returns_the_elements_that_its_interface_names():
    check("""
        #- a.php
        <?php
        class Card { function pay() {} }
        class Bank { function pay() {} }
        interface Source extends \\Countable {
            /** @return Card[] */
            function all();
        }
        class Merged implements Source {
            function all(): array { return $this->parts ? array_merge(...$parts) : []; }
            function run() { foreach ($this->all() as $each) { $each->pay(); } }
            // ^ calls a.php:Merged.all, a.php:Card.pay
        }
    """)


def test_a_mixin_supplies_what_a_class_lacks():
    check("""
        #- a.php
        <?php
        class Oven { function heat() {} function open() {} }
        class Kiln { function heat() {} }
        /** @mixin Oven */
        class Proxy { function open() {} }
        function bake(Proxy $proxy) {
            $proxy->heat();
          # ^ calls a.php:Oven.heat; confidence INFERRED
            $proxy->open();
          # ^ calls a.php:Proxy.open
        }
    """)
