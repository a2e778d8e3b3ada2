"""The parts and properties that captures of several kinds take."""

from graphify.syntax.schema.entries import TEXT, Choice, Part, Property

NAME = (
    Part("name", "The name.", "python: class «Oven»: pass"),
    Part(
        "piece",
        "A piece of the name. The pieces are joined in source order.",
        "objc: void f() { [oven «heat»:food for:minutes]; }",
    ),
    Property("name", "The name, where no node spells it.", "python: size = «12»", value=TEXT),
    Property("prefix", "Goes before a captured name.", "php: <?php «$oven->door»;", value=TEXT),
    Property("suffix", "Goes after each `@piece`.", "ruby: «oven.size» = 1", value=TEXT),
    Property(
        "trim",
        "Is taken off both ends of a captured name.",
        "ruby: attr_reader «:size»",
        value=TEXT,
    ),
)
HAS_NAME = "@name or @piece or name"

SCHEME = Property(
    "scheme",
    "Goes before the `@module`, to tell the language's `locate` how it is loaded.",
    'javascript: «require("./oven")»',
    value=TEXT,
)
NO_EDGE = Property("no_edge", "Makes no call or import edge.", "cpp: «using namespace geo;»")
DEFERRED = Property(
    "deferred",
    "Does not run when the file is loaded, so it closes no import cycle.",
    'ruby: «autoload :Oven, "oven"»',
)
NONVIRTUAL = Property(
    "nonvirtual",
    "As data or a property, it neither overrides nor is overridden.",
    "kotlin: class Oven(«private val size: Int»)",
)
READONLY = Property(
    "readonly",
    "As data or a property, it cannot be assigned, so `+=` only reads it.",
    "kotlin: class Oven(«val trays: MutableList<Tray>»)",
)
# Of a binding or parameter that is a symbol.
DATA = (
    Property("public", "Is public, where the default is private.", "java: enum Heat { «LOW» }"),
    Property("private", "Is no part of the public interface.", "kotlin: «private val size = 1»"),
    NONVIRTUAL,
    READONLY,
)
LAST = Property("last", "With no `@value`, it stands for its last child.", "c: int n = («a, b»);")
UNWRAP_SINGLE = Property(
    "unwrap_single", "With one item, it is just that item.", "go: func f() { «oven» := g() }"
)
ITEMS = (
    Part("item", "One of its items.", "python: «a» if hot else b"),
    Part(
        "items",
        "A node whose children are its items. With neither part, its own children are.",
        "java: List«<Oven>» ovens;",
    ),
)

_OPERATORS = (
    Choice("", "None. It cancels an earlier pattern's.", "cpp: void f() { «this->size»; }"),
    Choice("element", "What iterating yields.", "python: for «oven» in ovens: pass"),
    Choice("index", "What a subscript yields.", "kotlin: val oven = «ovens[i]»"),
    Choice("range", "A range over the value, or a slice of it.", "rust: fn f() { «ovens[1..]»; }"),
    Choice("await", "The result of a future.", "python: «await oven»"),
    Choice("sum", "A sum or a concatenation.", "kotlin: val size = «width + height»"),
    Choice("minus", "A difference.", "csharp: var span = «end - start»;"),
    Choice("divide", "A quotient.", 'python: «root / "oven"»'),
    Choice("enter", "What a context manager gives.", "python: with «lock() as held»: pass"),
    Choice("pair", "A key and a value of a mapping.", "python: {«**options»}"),
    Choice("sent", "What a generator is sent.", "python: def f(): oven = «yield»"),
    Choice("arrow", "The target of a smart pointer.", "cpp: void f() { «oven->size»; }"),
    Choice("star", "What a pointer or iterator refers to.", "cpp: auto oven = «*it»;"),
    Choice("key", "A key of a map.", "go: var m = map[P]int{«{»1, 2}: 3}"),
    Choice("receive", "What a channel delivers.", "go: var oven = «<-ovens»"),
    Choice("broadcast", "Each element of a broadcast's argument.", "julia: heat.«(ovens)»"),
    Choice("delegated", "The value of a delegated property.", "kotlin: val oven «by lazy { 1 }»"),
    Choice("try", "The success value of a result.", "rust: fn f() { «open()?»; }"),
    Choice("ready", "The value of a finished poll.", "rust: fn f() { «ready!(poll())»; }"),
    Choice("dereference", "What a reference or smart pointer holds.", "rust: fn f() { «*oven»; }"),
    Choice("target", "The `Deref::Target` of `self`.", "rust: fn f(&self) { «**self»; }"),
    Choice(
        "gathered",
        "An iterator of results, as a result of a collection.",
        "rust: fn f() { «all.collect»::<Option<_>>(); }",
    ),
    Choice("row", "A row of a `MultiArrayList`.", "zig: const s = rows.items(.«size»);"),
    Choice("child", "The element type of a slice type.", "zig: var all: []a.«Oven» = undefined;"),
)
OP = Property(
    "op",
    "An operator of the policy's `operators`, applied to the value or to a member's object.",
    "python: for «oven» in ovens: pass",
    value=_OPERATORS,
)
