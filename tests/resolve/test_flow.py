"""Value flow: what reaches a call through parameters, fields, results and containers."""

from collections import Counter

from resolver import check, resolve

from graphify.resolve.flow.solve.network import MOST_VALUES

OVENS = """
        #- ovens.py
        class Oven:
            def heat(self): ...
            @property
            def size(self): ...
        class Kiln:
            def heat(self): ...
        class Decoy:
            def heat(self): ...
        def start(): ...
        def stop(): ...
        def idle(): ...
        #- app.py
        from ovens import Decoy, Kiln, Oven, idle, start, stop
"""


def python(text):
    check(OVENS + text)


def test_an_injected_collaborator_is_followed_through_a_field():
    python("""
        class Bakery:
            def __init__(self, oven):
                self.oven = oven
            def bake(self):
                self.oven.heat()
                # ^ calls ovens.py:Oven.heat; flow ovens.py:Oven.heat; confidence INFERRED
                return self.oven.size
                # ^ reads ovens.py:Oven.size, app.py:Bakery.oven; implicit ovens.py:Oven.size
        class Pottery:
            def __init__(self, oven):
                self.oven = oven
            def fire(self):
                self.oven.heat()
                # ^ calls ovens.py:Kiln.heat
        Bakery(Oven()), Pottery(oven=Kiln()), Decoy()
    """)


def test_a_call_stays_unresolved_only_while_it_may_mean_a_namesake():
    check("""
        #- app.py
        class Oven:
            def heat(self): ...
            def clean(self): ...
        class Plugin:
            def heat(self): ...
        def run(oven):
            oven.heat()
            # ^ calls app.py:Oven.heat; unresolved heat
            oven.clean()
            # ^ calls app.py:Oven.clean; unresolved nothing
        run(Oven())
    """)


def test_a_function_that_returns_its_argument_keeps_its_callers_apart():
    python("""
        def checked(value):
            return value
        def run():
            checked(Oven()).heat()
            # ^ calls app.py:checked, ovens.py:Oven, ovens.py:Oven.heat
            checked(Kiln())
    """)


def test_containers_that_start_out_alike_stay_apart():
    python("""
        def run():
            ovens = []
            kilns = []
            ovens.append(Oven())
            kilns.append(Kiln())
            for each in sorted(ovens):
                each.heat()
                # ^ calls ovens.py:Oven.heat
    """)


def test_keys_positions_and_labels_are_told_apart():
    python("""
        def by_key(parts):
            parts["oven"].heat()
            # ^ calls ovens.py:Oven.heat
            for name in parts:
                name.heat()
                # ^ calls nothing
            for name, part in parts.items():
                part.heat()
                # ^ calls ovens.py:Oven.heat, ovens.py:Kiln.heat
        def by_position(pair):
            oven, kiln = pair
            kiln.heat()
            # ^ calls ovens.py:Kiln.heat
        def by_label(**options):
            options.get("done")()
            # ^ calls ovens.py:stop
        by_key({"oven": Oven(), "kiln": Kiln()})
        by_position((Oven(), Kiln()))
        by_label(begin=start, done=stop)
    """)


def test_arguments_pass_through_a_forwarder_and_a_partial():
    python("""
        from functools import partial
        def finish(first, second, last=None):
            second()
            # ^ calls ovens.py:stop
            last()
            # ^ calls ovens.py:idle
        def forward(*args, **kwargs):
            finish(*args, **kwargs)
        def later(action):
            action(stop, last=idle)
        later(partial(forward, start))
    """)


def test_a_registry_is_filled_by_a_decorator():
    python("""
        HANDLERS = {}
        def handles(kind):
            def register(function):
                HANDLERS[kind] = function
                return function
            return register
        @handles("a")
        def on_a(): ...
        def unused(): ...
        def dispatch(kind):
            HANDLERS[kind]()
            # ^ calls app.py:on_a
    """)


def test_a_wrapper_calls_what_it_decorates():
    python("""
        def logged(function):
            def wrapper(*args):
                return function(*args)
                # ^ calls app.py:bake
            return wrapper
        @logged
        # ^ implicit app.py:logged
        def bake(): ...
        def run():
            bake()
            # ^ calls app.py:bake
    """)


def test_a_class_is_a_value_too():
    python("""
        class Factory:
            made = Oven
            def make(self):
                return self.made()
                # ^ calls ovens.py:Oven, ovens.py:Kiln
        class KilnFactory(Factory):
            made = Kiln
        def make(kind):
            kind().heat()
            # ^ calls ovens.py:Kiln, ovens.py:Kiln.heat
        make(Kiln)
    """)


def test_a_failed_type_test_rules_a_type_out():
    python("""
        def run(thing):
            if isinstance(thing, Oven):
                return
            thing.heat()
            # ^ calls ovens.py:Kiln.heat
        run(Oven()), run(Kiln())
    """)


def test_getattr_with_a_literal_name_or_prefix():
    python("""
        class Shell:
            def do_quit(self): ...
            def do_help(self): ...
            def undo(self): ...
            def run(self, verb, settings):
                getattr(self, "do_" + verb)()
                # ^ calls app.py:Shell.do_quit, app.py:Shell.do_help
                getattr(settings, "ON_EXIT", stop)()
                # ^ calls ovens.py:stop
                getattr(self, verb)()
                # ^ calls nothing
    """)


def test_a_mixin_reaches_what_its_hosts_have():
    check("""
        #- app.py
        class Timed:
            def run(self):
                self.work()
                # ^ calls app.py:Job.work, app.py:Base.work
            def close(self):
                super().close()
                # ^ calls app.py:Base.close
        class Base:
            def work(self): ...
            def close(self): ...
        class Job(Timed):
            def work(self): ...
        class Task(Timed, Base): ...
        class Decoy:
            def work(self): ...
            def close(self): ...
    """)


def test_overrides_give_way_to_their_base_and_get_its_arguments():
    check("""
        #- app.py
        class Field:
            def clean(self, row): ...
        class Text(Field):
            def clean(self, row):
                row.strip_cells()
                # ^ calls app.py:Row.strip_cells
        class Date(Field):
            def clean(self, row): ...
        class Row:
            def strip_cells(self): ...
        def load(field):
            field.clean(Row())
            # ^ calls app.py:Field.clean, app.py:Row
        load(Text()), load(Date())
    """)


def calls_with(count):
    names = [f"f{number}" for number in range(count)]
    text = "def run(action): action()\n" + "".join(f"def {x}(): ...\nrun({x})\n" for x in names)
    edges = resolve({"a.py": text})["a.py"].edges
    return [edge.confidence for edge in edges if edge.source == "a.py:run"]


def test_a_few_targets_are_stated_many_are_possible_and_the_rest_are_not_listed():
    assert calls_with(4) == ["INFERRED"] * 4
    assert calls_with(5) == ["AMBIGUOUS"] * 5
    assert calls_with(MOST_VALUES + 1) == []


def test_a_candidate_with_no_room_for_the_arguments_is_only_possible():
    check("""
        #- app.py
        def on_error(error, request): ...
        def on_request(request): ...
        def fail(handler):
            handler(1, 2)
            # ^ calls app.py:on_error; may call app.py:on_request
        fail(on_error), fail(on_request)
    """)


def test_a_double_that_tests_pass_in_is_no_target_of_other_code():
    check("""
        #- app.py
        class Mailer:
            def send(self): ...
        def notify(mailer):
            mailer.send()
            # ^ calls app.py:Mailer.send; may call nothing
        #- tests/test_app.py
        from app import Mailer, notify
        class FakeMailer:
            def send(self): ...
        def helper(mailer):
            mailer.send()
            # ^ calls tests/test_app.py:FakeMailer.send
        notify(FakeMailer()), notify(Mailer()), helper(FakeMailer())
    """)


def test_a_name_alone_is_a_guess_and_only_if_it_is_telling():
    check("""
        #- app.py
        class Store:
            def save(self): ...
            def save_all(self): ...
            def append(self, row): ...
        def run(thing):
            thing.save_all()
            # ^ calls nothing; may call app.py:Store.save_all; unresolved save_all
            thing.save(), thing.rows.append(1), thing.save_all(1, 2)
            # ^ calls nothing; may call nothing
    """)


def test_attribute_hooks_descriptors_and_cached_properties():
    check("""
        #- app.py
        from functools import cached_property
        class shared:
            def __init__(self, getter): self.getter = getter
            def __get__(self, instance, owner):
                return self.getter(owner)
                # ^ calls app.py:Model.table
        class Model:
            title: str
            kind = "row"
            def __getattr__(self, name): ...
            def __setattr__(self, name, value): ...
            @cached_property
            def rows(self): ...
            @shared
            def table(self): ...
        class Plain:
            title: str
        def run(model: Model, plain: Plain):
            model.title, model.colour
            # ^ implicit app.py:Model.__getattr__; reads app.py:Model.title
            model.kind, plain.title, plain.colour
            # ^ implicit nothing
            model.title = "a"
            # ^ implicit app.py:Model.__setattr__
            model.rows
            # ^ reads app.py:Model.rows; calls nothing; may call app.py:Model.rows
        class Lazy:
            size = shared(len)
        def measure(lazy: Lazy):
            lazy.size
            # ^ implicit app.py:shared.__get__; reads app.py:Lazy.size
    """)


def test_javascript_this_is_the_object_that_a_function_is_given_to():
    check("""
        #- response.js
        const res = Object.create(require('http').ServerResponse.prototype)
        res.get = function () {}
        res.send = function () { this.get() }
        // ^ calls response.js:res.get
        for (const verb of verbs) res[verb] = function () { this.send() }
        // ^ calls response.js:res.send
        function Client() { this.on('error', onError) }
        Client.prototype.close = function () {}
        function Server() {}
        Server.prototype.close = function () {}
        function onError() { this.close() }
        // ^ calls response.js:Client.close
    """)


def test_javascript_call_apply_bind_and_arguments_keep_their_positions():
    check("""
        #- app.js
        function first() {}
        function second() {}
        function viaCall(a, b) { b() }
        // ^ calls app.js:second
        function viaBind(a, b) { a() }
        // ^ calls app.js:first
        function viaApply(a, b) { a() }
        // ^ calls app.js:first
        function forward() { viaApply.apply(null, arguments) }
        viaCall.call(null, first, second)
        viaBind.bind(null, first)(second)
        forward(first, second)
    """)


def test_a_callback_in_props_is_called_by_the_component():
    check("""
        #- plain.jsx
        export function Plain({ onSave }) { return onSave() }
        // ^ calls app.tsx:save
        #- typed.tsx
        interface Props { onSave: () => void; onQuit: () => void }
        export function Typed(props: Props) { props.onQuit() }
        // ^ calls app.tsx:quit
        #- app.tsx
        import { Plain } from './plain'
        import { Typed } from './typed'
        function save() {}
        function quit() {}
        export const App = () => <>
          <Plain onSave={save} onQuit={quit} /><Typed onSave={save} onQuit={quit} />
        </>
    """)


def test_ruby():
    check("""
        #- app.rb
        class Oven; def heat; end; end
        class Kiln; def heat; end; end
        class Bakery
          attr_accessor :spare
          def initialize(ovens) = @ovens = ovens
          def bake = @ovens.each { |oven| oven.heat }
          # ^ calls app.rb:Oven.heat
          def rescue_it = spare.heat
          # ^ calls app.rb:Kiln.heat
          def pick(parts) = parts[:kiln].heat
          # ^ calls app.rb:Kiln.heat
        end
        bakery = Bakery.new([Oven.new])
        bakery.spare = Kiln.new
        bakery.pick({oven: Oven.new, kiln: Kiln.new})
    """)


def test_lua():
    check("""
        #- app.lua
        local function jump() end
        local function duck() end
        local function quit() end
        local keys = { space = jump, down = duck }
        local function press(key) keys[key]() end
        -- ^ calls app.lua:jump, app.lua:duck
        local function later(options) options.done() end
        -- ^ calls app.lua:quit
        later({ done = quit, begin = jump })
    """)


def test_php():
    check("""
        #- app.php
        <?php
        class Oven { function heat() {} }
        class Kiln { function heat() {} }
        class Bakery {
            private $oven;
            function __construct($oven) { $this->oven = $oven; }
            function bake() { $this->oven->heat(); }
            // ^ calls app.php:Oven.heat
        }
        new Bakery(new Oven());
    """)


def test_c_tables_of_function_pointers():
    check("""
        #- disk.c
        struct ops { int (*open)(void); int (*close)(void); };
        struct clock { int (*open)(void); };
        typedef int (*hook)(void);
        static int disk_open(void) { return 0; }
        static int disk_close(void) { return 0; }
        static int tape_open(void) { return 0; }
        static int clock_open(void) { return 0; }
        static struct ops disk = { disk_open, disk_close };
        static struct ops tape = { .open = tape_open };
        static hook hooks[] = { disk_close, clock_open };
        void set(struct clock *clock) { clock->open = &clock_open; }
        int use(struct ops *ops) { return ops->open(); }
        // ^ calls disk.c:disk_open, disk.c:tape_open
        int tick(struct clock *clock) { hook open = clock->open; return open(); }
        // ^ calls disk.c:clock_open
        int run(int at) { return hooks[at](); }
        // ^ calls disk.c:disk_close, disk.c:clock_open
    """)


def test_go_function_fields_maps_and_results():
    check("""
        #- main.go
        package main
        type Crawler struct { Fetch func() }
        type Mirror struct { Fetch func() }
        func disk() {}
        func archive() {}
        var byName = map[string]func(){"archive": archive}
        func pick() func() { return disk }
        func visit(c Crawler) { c.Fetch() }
        // ^ calls main.go:disk
        func all() { for _, each := range byName { each() } }
        // ^ calls main.go:archive
        func main() { _ = Crawler{Fetch: pick()}; _ = Mirror{Fetch: archive} }
    """)


def test_functions_in_other_typed_languages():
    check("""
        #- lib.rs
        fn start() {}
        fn stop() {}
        fn run(first: fn(), last: fn()) { last() }
        // ^ calls lib.rs:stop
        fn main() { run(start, stop) }
        #- a.kt
        fun start() {}
        fun stop() {}
        fun run(first: () -> Unit, last: () -> Unit) { last() }
        // ^ calls a.kt:stop
        fun main() { run(::start, ::stop) }
    """)


def test_too_many_objects_of_one_hierarchy_count_as_its_base():
    kinds = [f"Kind{number}" for number in range(MOST_VALUES + 1)]
    made = "".join(f"        class {each}(Node): ...\n        show({each}())\n" for each in kinds)
    check(
        """
        #- app.py
        class Node:
            def text(self): ...
        class Decoy:
            def text(self): ...
        def show(node):
            node.text()
            # ^ calls app.py:Node.text
"""
        + made
    )


def test_a_template_method_reaches_every_subclass_and_a_prefix_every_visitor():
    numbers = range(MOST_VALUES + 1)
    text = "class Base:\n    def run(self): self.step()\n"
    text += "    def visit(self, kind): getattr(self, 'visit_' + kind)()\n"
    text += "".join(f"    def visit_{number}(self): ...\n" for number in numbers)
    text += "".join(f"class Sub{number}(Base):\n    def step(self): ...\n" for number in range(9))
    edges = [each for each in resolve({"a.py": text})["a.py"].edges if each.relation == "calls"]
    found = Counter((each.source, each.confidence) for each in edges)
    assert found == {
        ("a.py:Base.run", "INFERRED"): 9,
        ("a.py:Base.visit", "AMBIGUOUS"): len(numbers),
    }


def test_javascript_accessors_that_define_property_adds():
    check("""
        #- app.js
        function Oven() {}
        Oven.prototype.measure = function () {}
        Object.defineProperties(Oven.prototype, {
          size: { get: function () { return this.measure() }, set: function (size) {} },
          // ^ calls app.js:Oven.measure
        })
        function Kiln() { this.size = 1 }
        function run(oven, kiln) {
          oven.size
          // ^ implicit app.js:size.get; reads nothing
          oven.size = 2
          // ^ implicit app.js:size.set
          kiln.size
          // ^ implicit nothing
        }
        run(new Oven(), new Kiln())
    """)
