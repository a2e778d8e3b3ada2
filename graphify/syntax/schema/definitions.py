"""Captures for definitions, and for what belongs to one: parameters, bases and results."""

from graphify.syntax.schema.entries import (
    TEXT,
    Capture,
    Choice,
    Part,
    Property,
    Section,
    all_taken_by,
)
from graphify.syntax.schema.shared import DATA, NAME, NONVIRTUAL, READONLY

_BODY = Part(
    "body",
    "Where its signature ends. It may be a sibling. A function with no body is abstract.",
    "java: class Oven «{}»",
)
_EXTENT = Part(
    "extent", "A wrapper that counts as inside it.", "cpp: «template <class T> struct Box {};»"
)
_OWNER = Part(
    "owner",
    "The type that it is a member of, when it is written outside that type.",
    "go: func (o «*Oven») Heat() {}",
)
_INTERNAL = Property(
    "internal",
    "Invisible outside its file and the files that include it.",
    "c: «static void heat() {}»",
)
_EXPORT = Property("export", "Is exported by its name.", "javascript: export «class Oven {}»")

_ANY = (
    *NAME,
    _BODY,
    _EXTENT,
    _OWNER,
    Part(
        "target",
        "In place of `@name`: a declarator that leads to the name through `@pattern.inner`.",
        "c: typedef void «(*Handler)»(int);",
    ),
    Part(
        "type",
        "A function's result type, what an alias stands for, or a specialisation's arguments.",
        "python: def open() -> «Door»: pass",
    ),
    Part("doc", "Its docstring. Otherwise the comment above is.", 'python: def f(): «"Heat it."»'),
    _INTERNAL,
    _EXPORT,
    Property("public", "Is public, where the default is private.", "rust: «pub struct Oven;»"),
    Property("private", "Is no part of the public interface.", "kotlin: «private class Oven»"),
    Property("static", "Belongs to the type, not to instances.", "java: «static void heat() {}»"),
    Property(
        "abstract",
        "A type that is never constructed, or a function with no body.",
        "php: <?php «trait Hot {}»",
    ),
    Property(
        "prototype", "Only a declaration: the definition is elsewhere.", "c: «void heat(void);»"
    ),
    Property(
        "no_symbol",
        "Can be looked up, but is no symbol of the graph.",
        "csharp: «using Size = int;»",
    ),
    Property("unbound", "Its name cannot be referred to.", "go: «func init() {}»"),
    Property(
        "lookup_key",
        "It is looked up by this key, in which `{}` stands for its name.",
        "rust: «macro_rules! heat { () => {} }»",
        value=TEXT,
    ),
    Property(
        "named_by_binding",
        "Takes the name of the variable or field that it is assigned to.",
        "javascript: const heat = «() => {}»",
    ),
    Property("qualified", "Its name includes its owner's.", "cpp: «void Oven::heat() {}»"),
    Property(
        "hoist",
        "Its name belongs to the nearest namespace or file.",
        "php: <?php function f() { «class Oven {}» }",
    ),
    Property(
        "file_scope",
        "Stands at the top of the file, wherever it is written.",
        "systemverilog: module m; «`define HEAT(x) x\n»endmodule",
    ),
    Property("no_capture", "Does not see the variables around it.", "ruby: «def heat; end»"),
    Property(
        "instance",
        "In its body, `self` is an instance, though it is written in a class.",
        "ruby: before «{ heat }»",
    ),
    Property(
        "signature_end",
        "The text that ends its signature, if it has a body but no node for it.",
        "elixir: «def heat(oven) do oven end»",
        value=TEXT,
    ),
    Property(
        "implicit_conversion",
        "A function, or a class by its constructor, that converts a receiver implicitly.",
        "scala: «implicit class Rich(oven: Oven)»",
        dialect="scala",
    ),
)

_TYPE = (
    *_ANY,
    Part(
        "arity",
        "Its type parameters, where their number tells it from other types of its name.",
        "csharp: class Box«<A, B>» {}",
    ),
    Property("open", "Other definitions of its name add to it.", "csharp: «partial class Oven {}»"),
    Property(
        "distinct",
        "A new type, not an alias. Capture the underlying type as a `@base` with no relation.",
        "go: type «Degrees int»",
    ),
    Property("dotted", "Its name includes its namespace.", "elixir: «defmodule My.Oven do end»"),
    Property(
        "literal",
        "An object literal, which is a symbol only if it has methods.",
        "javascript: oven = «{ heat() {} }»",
    ),
    Property(
        "exposes",
        "A literal whose keys are the members of its module or component.",
        "javascript: module.exports = «{ size: 1 }»",
        dialect="javascript",
        value=(
            Choice("values", "They hold their values.", "javascript: module.exports = «{ a: 1 }»"),
            Choice(
                "props",
                "Their values only describe them.",
                "vue: <script>defineProps(«{}»)</script>",
            ),
        ),
    ),
    Property(
        "companion",
        "Holds the static members of the type around it.",
        "kotlin: class Oven {\n«companion object {}»\n}",
        dialect="kotlin",
    ),
)

_FUNCTION = (
    *_ANY,
    Part("value", "An expression that it returns.", "python: lambda: «oven»"),
    Part("receiver", "The type that an extension is for.", "kotlin: fun «Oven».heat() {}"),
    Part("label", "The name by which a labelled `this` means it.", "kotlin: oven.«apply» { }"),
    Property("async", "Returns the policy's `future_type`.", "javascript: «async function f() {}»"),
    Property("getter", "Runs when it is read.", "javascript: class A { «get size() {}» }"),
    Property("setter", "Runs when it is written.", "python: @size.setter\n«def size(s, n): pass»"),
    NONVIRTUAL,
    READONLY,
    Property(
        "no_qualifier",
        "Its name is no part of the qualified names of what is defined inside it.",
        "kotlin: «val size get() = 1»",
    ),
    Property(
        "accessor",
        "Declares the field of its name, and stands for it.",
        "ruby: attr_accessor «:size»",
        dialect="ruby",
        value=(
            Choice("reader", "It only reads the field.", "ruby: attr_reader «:size»"),
            Choice("writer", "It only writes the field.", "ruby: attr_writer «:size»"),
            Choice("both", "It is also the method `size=`.", "ruby: attr_accessor «:size»"),
        ),
    ),
    Property("extension", "Is called as a member of its receiver.", "kotlin: «fun Oven.heat() {}»"),
    Property(
        "lift",
        "An extension that is also found in the namespace around its class.",
        "csharp: static class X { «static void Heat(this Oven o) {}» }",
    ),
    Property(
        "local",
        "Known from here on, like a variable, and no member of its file.",
        "lua: «local function heat() end»",
    ),
    Property(
        "everywhere",
        "A macro that every file sees without an import.",
        "rust: #[macro_export] «macro_rules! heat { () => {} }»",
    ),
    Property(
        "name_inside_only",
        "Its name is bound only in its own body.",
        "javascript: run(«function again() {}»)",
    ),
    Property(
        "named_constructor",
        "Is reached only by its own name, not by its type's.",
        "dart: class Oven { «Oven.cold()»; }",
    ),
    Property(
        "rebinds_self",
        "Has a `this` of its own, even outside a class.",
        "javascript: run(«function () {}»)",
    ),
    Property(
        "keeps_self",
        "Cancels `rebinds_self`: it is given the `this` around it.",
        "javascript: run(«function () {}».bind(this))",
    ),
    Property(
        "no_receiver",
        "Its first parameter is no receiver, despite the policy's `explicit_receiver`.",
        "python: @staticmethod\n«def make(size): pass»",
    ),
    Property(
        "implicit_parameters",
        "The names of its parameters if it declares none, separated by spaces.",
        "kotlin: ovens.map «{ it.size }»",
        value=TEXT,
    ),
    Property(
        "tupled",
        "Its one implicit parameter is a tuple, if it is passed several arguments.",
        "scala: val all = ovens.map «{ case (a, b) => a }»",
    ),
    Property(
        "infers_return",
        "Its result type is inferred from its body, whatever the policy says.",
        "cpp: «auto make() { return Oven(); }»",
    ),
    Property(
        "inherits_types",
        "The types that it leaves out are those of the method that it overrides.",
        "php: <?php class A extends B { «function heat($food) {}» }",
    ),
)

_NAMESPACE = (
    *NAME,
    _BODY,
    _INTERNAL,
    Property("to_end_of_file", "Lasts to the end of the file.", "java: «package kitchen;»"),
    Property(
        "ends_previous",
        "Ends the namespace before it, in place of nesting in it.",
        "php: <?php namespace A; «namespace B;»",
    ),
)

_KINDS = (
    Capture("definition.class", "A class.", "python: «class Oven: pass»", _TYPE),
    Capture("definition.struct", "A struct or union.", "rust: «struct Oven;»", _TYPE),
    Capture("definition.interface", "An interface.", "java: «interface Hot {}»", _TYPE),
    Capture("definition.trait", "A trait or mixin.", "rust: «trait Hot {}»", _TYPE),
    Capture("definition.protocol", "A protocol.", "swift: «protocol Hot {}»", _TYPE),
    Capture("definition.enum", "An enum.", "java: «enum Heat { LOW }»", _TYPE),
    Capture("definition.variant", "An enum's case.", "rust: enum Heat { «Low(u8)» }", _TYPE),
    Capture("definition.module", "A module that is a type.", "ruby: «module Hot; end»", _TYPE),
    Capture("definition.object", "A singleton or a table.", "kotlin: «object Oven»", _TYPE),
    Capture("definition.type", "A type alias.", "rust: «type Stove = Oven;»", _TYPE),
    Capture(
        "definition.function",
        "A function. Inside a type, it is a method.",
        "python: «def heat(): pass»",
        _FUNCTION,
    ),
    Capture("definition.constructor", "A constructor.", "java: class A { «A() {}» }", _FUNCTION),
    Capture("definition.lambda", "An anonymous function.", "python: «lambda: 1»", _FUNCTION),
    Capture("definition.macro", "A macro.", "rust: «macro_rules! heat { () => {} }»", _FUNCTION),
    Capture("definition.namespace", "A namespace or package.", "rust: «mod a {}»", _NAMESPACE),
    Capture(
        "definition.attachment",
        "A block of members for a type that is defined elsewhere.",
        "rust: «impl Oven {}»",
        (*NAME, _BODY, _OWNER),
        ("@owner",),
    ),
    Capture(
        "definition.none",
        "No definition. It cancels an earlier pattern.",
        "cpp: «inline namespace v1 {}»",
    ),
)

DEFINITIONS = Section(
    "Definitions",
    "A node is one definition at most. Later patterns may change its kind, and keep its parts.",
    (
        *_KINDS,
        Capture(
            "definition",
            "Amends a definition of any kind.",
            "java: «static void heat() {}»",
            all_taken_by(_KINDS),
        ),
    ),
)

_OF = Part(
    "of",
    "The definition that it belongs to, if that is not the one around it.",
    "cpp: template <class T> «struct Box {}»;",
)

_PARAMETER = (
    *NAME,
    _OF,
    Part("target", "In place of `@name`: a pattern.", "javascript: function f(«{ size }») {}"),
    Part("type", "Its declared type.", "python: def heat(oven: «Oven»): pass"),
    Part("value", "Its default, which makes it optional.", "python: def heat(size=«1»): pass"),
    Part("label", "Its argument label.", "swift: func heat(«to» degrees: Int) {}"),
    Part(
        "curried",
        "Its parameter list, if that is not the function's first.",
        "scala: def fold(zero: A)«(step: F)» = zero",
        dialect="scala",
    ),
    Property("optional", "May be left out.", "typescript: function f(«size?: number») {}"),
    Property("variadic", "Takes any number of arguments.", "python: def f(«*ovens»): pass"),
    Property(
        "collection_type",
        "With `variadic`: its `@type` is that of all the arguments, not of each.",
        "typescript: function f(«...ovens: Oven[]») {}",
    ),
    Property("keywords", "Collects named arguments.", "python: def f(«**options»): pass"),
    Property(
        "container",
        "With `keywords`: the standard type that holds them.",
        "python: def f(«**options»): pass",
        value=TEXT,
    ),
    Property("receiver", "Is the method's receiver.", "rust: impl A { fn f(«&self») {} }"),
    Property("field", "Also declares a field.", "kotlin: class Oven(«val size: Int»)"),
    *DATA,
    Property(
        "private", "Its field is private.", "typescript: class A { constructor(«private n») {} }"
    ),
    Property(
        "reference",
        'Takes only an `@argument` whose `name` is "&".',
        "csharp: void Heat(«ref Oven oven») {}",
    ),
)

_TYPE_PARAMETER = (
    *NAME,
    _OF,
    Part("bound", "An upper bound.", "java: class Box<T extends «Oven»> {}"),
    Part("value", "Its default.", "rust: struct Box<T = «Oven»>(T);"),
    Property(
        "standalone",
        "Is declared by itself, for any later signature to use.",
        'python: «T = TypeVar("T")»',
    ),
    Property(
        "associated",
        "Is also known in the type's attachments. On an attachment, it adds a bound.",
        "swift: protocol Shelf { «associatedtype Element» }",
    ),
)

_RELATIONS = (
    Choice("implements", "It implements an interface.", "java: class A implements «Hot» {}"),
    Choice("mixes_in", "It includes a mixin.", "ruby: class Oven; include «Hot»; end"),
    Choice("embeds", "It embeds a type.", "go: type Oven struct { «Door» }"),
    Choice(
        "references",
        "It takes members from the base, but is no subtype of it.",
        "typescript: interface A extends «Partial<B>» {}",
    ),
    Choice("", "It takes the base's members, with no edge.", "go: type Stove «Oven»"),
)

_BASE = (
    _OF,
    Part("type", "The base, if that is not the node itself.", "kotlin: class A : «Oven»()"),
    Part(
        "owner",
        "The type that gets the base, when that is written outside the type.",
        "ruby: «Oven».include Hot",
    ),
    Property(
        "relation",
        "The edge to the base, if it is not `inherits`.",
        "java: class A implements «Hot» {}",
        value=_RELATIONS,
    ),
    Property("static", "Gives members to the type itself.", "ruby: class A; extend «Hot»; end"),
    Property("prepend", "Comes before the type itself.", "ruby: class A; prepend «Hot»; end"),
    Property(
        "right_to_left",
        "Several in one list take effect from last to first.",
        "ruby: class A; include «Hot», Big; end",
    ),
    Property(
        "lookup_inside",
        "Is looked up in the type's body, not in its header.",
        "ruby: class A; include «Hot»; end",
    ),
    Property(
        "required",
        "A self type: `self` has it too, but it is no ancestor.",
        "scala: trait Hot { self: «Oven» => }",
    ),
    Property(
        "nominal",
        "Gives no members. Only its prototypes are overridden.",
        "elixir: defmodule A do @behaviour «Hot» end",
    ),
    Property("variadic", "May be an alias of several types.", "swift: struct A: «Codable» {}"),
)

_RESULT = (Part("value", "The value, if that is not the node itself.", "python: return «oven»"),)

SIGNATURES = Section(
    "Parameters, bases and results",
    "These belong to the definition around them.",
    (
        Capture("parameter", "A parameter.", "python: def heat(«oven: Oven»): pass", _PARAMETER),
        Capture(
            "type_parameter",
            "A type parameter. With no name given, the node spells it.",
            "java: class Box<«T»> {}",
            _TYPE_PARAMETER,
        ),
        Capture("base", "A supertype.", "java: class Stove extends «Oven» {}", _BASE),
        Capture("return", "A value that is returned.", "python: «return oven»", _RESULT),
        Capture("yield", "A value that a generator yields.", "python: «yield oven»", _RESULT),
        Capture(
            "yield.block",
            "A call of the block that the method was given.",
            "ruby: def each = «yield(oven)»",
            (Part("arguments", "What the block is passed.", "ruby: def each = yield«(oven)»"),),
            ("@arguments",),
            dialect="ruby",
        ),
    ),
)
