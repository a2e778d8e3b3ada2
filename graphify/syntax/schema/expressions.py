"""Captures for expressions and types, for the arguments of calls, and for references."""

from graphify.syntax.schema.entries import (
    TEXT,
    Capture,
    Choice,
    Part,
    Property,
    Section,
    all_taken_by,
)
from graphify.syntax.schema.shared import (
    DEFERRED,
    HAS_NAME,
    ITEMS,
    LAST,
    NAME,
    NO_EDGE,
    OP,
    SCHEME,
    UNWRAP_SINGLE,
)

_AS_TYPE = Property("as_type", "Names a type, wherever it stands.", "ruby: «Oven»")
_AS_CALLEE = Property(
    "as_callee", "Names a function, wherever it stands.", "java: Runnable r = «oven::heat»;"
)
_CALLS_IF_FUNCTION = Property(
    "calls_if_function", "Reading it is a call, if it names a function.", "ruby: «heat»"
)
_NO_READ = Property("no_read", "Reads no variable of its name.", "typescript: let oven: «Oven»")
_OR_BARE = Property(
    "or_bare",
    "If its object has no such member, the dialect may look the name up in the scope around it.",
    "java: int n = switch (heat) { case «LOW» -> 1; };",
)
_OBJECT = Part("object", "What it is applied to: the receiver or owner.", "python: «oven».door")
_VALUE = Part("value", "Its operand. Otherwise its first child is.", "lua: x = hot and «oven»")
_POSTFIX = Property(
    "postfix",
    "The grammar leaves `a`, `.b` and `(c)` side by side, so this part is the node before it. "
    "Any `@value`, `@type` or `@item` in such a chain stands for all of it.",
    "dart: var door = oven«.door»;",
    dialect="dart",
    value=(
        Choice("object", "What precedes it is its `@object`.", "dart: var d = oven«.door»;"),
        Choice("callee", "What precedes it is its `@callee`.", "dart: var d = open«()»;"),
        Choice("value", "What precedes it is its `@value`.", "dart: var d = door«!»;"),
    ),
)
_MEMBER = (
    *NAME,
    _OBJECT,
    Property("static", "Its `@object` is a type or a namespace.", "rust: fn f() { «Oven::new»; }"),
    Property("of_self", "Its object is `self`, which is not written.", "ruby: «@size»"),
    Property("of_super", "Its object is `super`, which no part spells.", "ruby: «super»"),
    _AS_TYPE,
    _POSTFIX,
)

_CALL = (
    Part("callee", "What is called. Otherwise it is the name, on any object.", "python: «heat»()"),
    *_MEMBER,
    Part("arguments", "The node whose children are its arguments.", "python: heat«(oven)»"),
    Part("first_argument", "An argument before those.", "elixir: «oven» |> heat(1)"),
    Part("operand", "An argument after those.", "kotlin: val pair = oven to «door»"),
    Part("trailing", "A block after the parentheses.", "kotlin: ovens.map «{ it.size }»"),
    Part(
        "type_arguments",
        "The node whose children are its type arguments.",
        "typescript: make«<Oven>»()",
    ),
    Part("item", "One of its type arguments.", "dart: var oven = make<«Oven»>();"),
    Part("result", "The type of its result.", "zig: const oven = allocator.create(«Oven»);"),
    NO_EDGE,
    Property("maybe_call", "Is a call only if it names a function.", "ruby: «oven.heat»"),
    Property("unless_variable", "Is no call if a local variable has its text.", "ruby: «new»"),
    Property("enclosing_name", "Its name is that of the method around it.", "ruby: «super»"),
    Property(
        "initialises",
        "Initialises the named field or base.",
        "cpp: struct Oven { Oven() : «door(1)» {} };",
    ),
    Property(
        "implicit",
        "Is not written as a call. An `@expr.call` is then an `@implicit` that has a value.",
        "cpp: void f() { Oven «oven»; }",
    ),
    Property(
        "of_variable",
        "Constructs the type of the variable `@callee`.",
        "systemverilog: module m; initial oven = «new»; endmodule",
    ),
)

_FORMS = (
    Capture(
        "expr.name",
        "A simple name. With no name given, the node spells it.",
        "python: «oven»",
        (
            *NAME,
            Part("arity", "Its type arguments, where their number matters.", "csharp: Box«<A>» b;"),
            Property(
                "in_string",
                "Is the text of a string, of which only the start is the name.",
                'kotlin: val text = "$«size cm»"',
                dialect="kotlin",
            ),
            _AS_TYPE,
            _AS_CALLEE,
            _CALLS_IF_FUNCTION,
            _NO_READ,
        ),
    ),
    Capture(
        "expr.path",
        "A qualified name in one node, which is split at `.`, `::` and `\\`.",
        "java: import «kitchen.Oven»;",
        (*NAME, _AS_TYPE, Property("absolute", "Starts at the globals.", "lua: x = «_G.oven»")),
    ),
    Capture(
        "expr.member",
        "A member access.",
        "python: «oven.door»",
        (*_MEMBER, OP, _OR_BARE, _AS_CALLEE, _CALLS_IF_FUNCTION, _NO_READ),
        (HAS_NAME,),
    ),
    Capture(
        "expr.qualified",
        "A qualified name that nests to the right. With no `@object`, it starts at the globals.",
        "cpp: int n = «geo::Box::size»;",
        (_OBJECT, Part("value", "The rest of the name.", "cpp: int n = geo::«Box::size»;")),
        ("@value",),
    ),
    Capture(
        "expr.chain",
        "Its children, each applied to those before: names, operations, tuples of type arguments.",
        "swift: var i: «Box<Int>.Index»",
    ),
    Capture("expr.super", "`super`.", "javascript: «super».heat()"),
    Capture("expr.root", "The global namespace.", "scala: val n = «_root_».a"),
    Capture("expr.null", "No object. It drops out of unions.", "python: «None»"),
    Capture("expr.unknown", "Nothing is known. It cancels a form.", "swift: «defer { heat() }»"),
    Capture(
        "expr.doc_comment",
        "A comment that gives a type, for `documented_types` to read.",
        "javascript: «/** @type {Oven} */» (value)",
    ),
    Capture(
        "expr.self",
        "`self` or `this`.",
        "javascript: «this».size",
        (Part("label", "Whose `this` is meant.", "kotlin: val o = this@«Oven»"), _AS_TYPE),
    ),
    Capture(
        "expr.arguments",
        "All the arguments of the nearest function that has `rebinds_self`.",
        "javascript: function heat() { return «arguments»; }",
    ),
    Capture(
        "expr.call",
        "A call.",
        "python: «heat(oven)»",
        _CALL,
        (f"@callee or @object or {HAS_NAME} or postfix or enclosing_name",),
    ),
    Capture(
        "expr.new",
        "A construction. With no `@callee` and no name, it is of the type around it.",
        "java: Oven oven = «new Oven()»;",
        _CALL,
    ),
    Capture(
        "expr.module",
        "Loads a module.",
        'javascript: «require("./oven")»',
        (
            Part("module", "Its specifier. Otherwise the node is.", 'javascript: require(«"./a"»)'),
            SCHEME,
            NO_EDGE,
            DEFERRED,
            Property(
                "container",
                "The standard type that holds the module.",
                'javascript: «import("./oven")»',
                value=TEXT,
            ),
        ),
    ),
    Capture(
        "expr.inner",
        "A wrapper, which stands for its operand.",
        "python: «(oven)»",
        (
            _VALUE,
            LAST,
            _AS_CALLEE,
            _POSTFIX,
            Part("key", "Its key in a collection, for frameworks.", 'go: var m = M{«"a"»: b}'),
        ),
    ),
    Capture(
        "expr.operation",
        "An operator, applied to its operand.",
        "python: «await oven»",
        (_VALUE, OP, Part("item", "A key.", "ruby: ovens[«:small»]")),
    ),
    Capture(
        "expr.index",
        "A subscript. As a type, it is a generic.",
        "python: «ovens[0]»",
        (_OBJECT, Part("item", "A key.", "python: ovens[«0»]"), _POSTFIX),
        ("@object or postfix",),
    ),
    Capture(
        "expr.literal",
        "A value of the named standard type, or that type. With no name given, the node spells it.",
        "python: «12»",
        (
            *NAME,
            Property("forward_reference", "As a type, its text is parsed.", 'python: x: «"Oven"»'),
            Property("has_text", "Its text is kept, if it is like a name.", 'python: f(«"oven"»)'),
            Part(
                "spelling", "What spells that text, if not the node.", "csharp: f(nameof(«Size»));"
            ),
        ),
    ),
    Capture(
        "expr.collection",
        "A literal of the named standard container, or of the policy's `sequence_type`.",
        "python: «[oven, stove]»",
        (
            *NAME,
            *ITEMS,
            Property("pairs", "Its items are keys with values.", "python: «{a: b}»"),
            Property(
                "types_items", "Its expected type reaches its items.", "typescript: f(«[{}]»)"
            ),
        ),
    ),
    Capture(
        "expr.container",
        "The type of such a container. Its items are the type arguments.",
        "java: «Oven[]» ovens;",
        (
            *NAME,
            *ITEMS,
            Part("dimensions", "It nests once for each `[` here.", "java: Oven«[][]» ovens;"),
            Property("instance", "Is a value of that type.", "java: Object o = «new Oven[2]»;"),
        ),
    ),
    Capture("expr.tuple", "A tuple, or its type.", "python: «(a, b)»", (*ITEMS, UNWRAP_SINGLE)),
    Capture("expr.union", "Any one of its items.", "python: «a if hot else b»", ITEMS),
    Capture(
        "expr.cast",
        "A value of a type.",
        "java: Object o = «(Oven) thing»;",
        (
            Part("type", "The type.", "java: Object o = («Oven») thing;"),
            Part("value", "What is cast.", "java: Object o = (Oven) «thing»;"),
        ),
        ("@type",),
    ),
    Capture(
        "expr.generic",
        "A type or function with its items as type arguments.",
        "java: «List<Oven>» ovens;",
        (_OBJECT, *ITEMS, _POSTFIX),
        ("@object or postfix",),
    ),
    Capture("expr.typeof", "The type of its operand.", "python: «type(oven)»", (_VALUE, _POSTFIX)),
    Capture(
        "expr.projection",
        "The type of the named member of the type `@object`.",
        'typescript: let door: «Oven["door"]»',
        (*NAME, _OBJECT),
        ("@object", HAS_NAME),
    ),
    Capture(
        "expr.function_type",
        "A function type.",
        "rust: type Step = «fn(Oven) -> Door»;",
        (
            Part("item", "A parameter's type.", "typescript: let f: («oven: Oven») => Door"),
            Part("items", "The node whose children are those.", "rust: type F = fn«(Oven)»;"),
            Part("type", "The result type.", "rust: type Step = fn(Oven) -> «Door»;"),
            Part("receiver", "The type of its `this`.", "kotlin: val f: «Oven».() -> Unit = g"),
        ),
    ),
    Capture(
        "expr.expected",
        "The type that its place asks for: that of a parameter, or else of the function's result.",
        "csharp: Oven Make() => «new»();",
        (Part("of", "The call that it is an argument of.", "csharp: «Heat(new())»;"), OP),
    ),
)

EXPRESSIONS = Section(
    "Expressions and types",
    "Types use the same forms as values. A node with no form is unknown. If patterns give a node "
    "different forms, the last one wins, and the parts of the others are dropped.",
    (
        *_FORMS,
        Capture(
            "expr",
            "Amends an expression of any form.",
            "kotlin: «heat(oven)»",
            all_taken_by(_FORMS),
        ),
    ),
)

REFERENCES = Section(
    "Arguments and references",
    "Calls and types become references by themselves. So does every other name and member that no "
    "capture takes for the name of something: it is read, unless it is a `@write`.",
    (
        Capture(
            "argument",
            "An argument that is named, spread or wrapped.",
            "python: heat(«size=1»)",
            (*NAME, _VALUE, LAST, Property("spread", "Stands for any number.", "python: f(«*a»)")),
        ),
        Capture(
            "write",
            "A name or member that is set, or a tuple of them. An `@assignment` needs none.",
            "python: «oven.size» += 1",
        ),
        Capture(
            "write.key",
            "A literal's key: a field that is set, or in a map a value that is read.",
            "go: var oven = Oven{«Size»: 1}",
            (Part("object", "Stands for the literal.", "go: var oven = Oven«{»Size: 1}"),),
            ("@object",),
            dialect="go",
        ),
        Capture(
            "store",
            "A member, element or variable that is given a value, or a call that gives one, for "
            "value flow. With a name and no `@object`, it is the object whose member is set.",
            "python: «oven.door» = door",
            (
                *NAME,
                Part("value", "What is stored.", "python: oven.door = «door»"),
                Part(
                    "object",
                    "Its member of that name is the value. A final `*` matches any ending.",
                    'python: getattr(«oven», "door")',
                ),
                Property(
                    "by_position",
                    "The value's place among its siblings picks a field.",
                    "c: struct ops disk = «{» open, close };",
                ),
            ),
            ("@value or @object",),
        ),
        Capture(
            "decorator",
            "A decorator, annotation or attribute, of a parameter or the next named definition.",
            "python: «@cached»\ndef heat(): ...",
            (
                Part("of", "What holds that name.", "python: @cached\n«def heat(): ...»"),
                Part("value", "Its expression.", "python: @«cached»\ndef heat(): ..."),
                Part("callee", "Or else its type.", "java: @«Hot»(1) class Oven {}"),
                Part("arguments", "Their parent.", "java: @Hot«(1)» class Oven {}"),
                Part("operand", "Or else an argument.", "swift: @Hot(«1») class Oven {}"),
                Property(
                    "applied",
                    "It is called with the definition, which is its `@of`.",
                    "python: «@cached»\ndef heat(): ...",
                ),
            ),
            ("@of",),
        ),
        Capture(
            "connection",
            "An `@expr.member` that joins a port to a signal. One is read, and the other written.",
            "verilog: module m; oven o («.heat(h)»); endmodule",
            (Part("value", "The signal.", "verilog: module m; oven o (.heat(«h»)); endmodule"),),
            dialect="verilog",
        ),
        Capture(
            "implicit",
            "Runs the named method, or those that the policy's `implicit_methods` list for it. "
            "Of two matches with the same node and `@object`, the later one's properties count.",
            "python: «oven + door»",
            (
                *NAME,
                Part("object", "The receiver.", "python: «oven» + door"),
                Part("operand", "An argument.", "python: oven + «door»"),
            ),
            ("@object", HAS_NAME),
        ),
        Capture(
            "use",
            "A value that is lowered for what it refers to.",
            "java: Object o = «(Oven) thing»;",
        ),
        Capture("use.none", "No name in it is read.", "rust: fn f() { «'all»: loop {} }"),
        Capture(
            "use.format",
            "A format string, in which `{NAME}` reads that name.",
            'rust: fn f() { println!(«"{MOST}"»); }',
            dialect="rust",
        ),
        Capture(
            "use.operator",
            "An operation, whose operands are the arguments of a static or free function.",
            "swift: let sum = «oven + door»",
            dialect="swift",
        ),
        Capture(
            "use.cases",
            "A statement whose patterns read an enum's cases.",
            "swift: «if case .low = heat {}»",
            dialect="swift",
        ),
        Capture("use.type", "Any other use of a type.", "java: void f() throws «Burnt» {}"),
        Capture(
            "unevaluated", "Looks like calls, and makes none.", "elixir: «%Oven{size: n}» = oven"
        ),
        Capture(
            "unevaluated.not",
            "A part of such code that does run.",
            "elixir: fn n when «is_hot(n)» -> n end",
        ),
        Capture(
            "contextual",
            "A lambda or object literal whose parameters get their types from its place.",
            "javascript: oven.onHot = «(event) => {}»",
            (
                Part("type", "The type that it must have.", "typescript: x = {} satisfies «Oven»"),
                Part("same_as", "A value of that type.", "javascript: «oven.onHot» = () => {}"),
                Part("container", "A value with such elements.", "javascript: «all»[i] = () => {}"),
            ),
            ("@type or @same_as or @container",),
        ),
    ),
)
