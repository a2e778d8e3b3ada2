"""Captures for variables, the scopes that hold them, and the patterns that bind them."""

from graphify.syntax.schema.entries import Capture, Part, Property, Section, all_taken_by
from graphify.syntax.schema.shared import DATA, HAS_NAME, LAST, NAME, OP, UNWRAP_SINGLE

_HAS_TARGET = f"@target or {HAS_NAME}"

_SET = (
    *NAME,
    Part("type", "Its declared type.", "java: «Oven» oven;"),
    Part("value", "Its value.", "python: oven = «Oven()»"),
    Part(
        "values",
        "A list of values, from which each `@name` takes the one in its own position.",
        "lua: local a, b = «1, 2»",
        dialect="lua",
    ),
    Property("constant", "As a symbol, it is a constant.", "python: «MOST = 1»"),
    Property("no_symbol", "Is no symbol.", "python: try: pass\nexcept «Burnt as error»: pass"),
)
_STATIC = Property(
    "static", "Belongs to the type, not to instances.", "javascript: class A { «static n = 1» }"
)
_VARIABLE = (
    *_SET,
    Part("target", "In place of `@name`: a pattern.", "python: «a, b» = pair"),
    OP,
    Property(
        "instance",
        "Its value is an instance of the type around it. As a symbol, it is a variant.",
        "java: enum Heat { «LOW» }",
    ),
    Property(
        "no_field", "Is a variable, though a type or module holds it.", "cpp: «int geo::size = 1;»"
    ),
    Property("local", "Is no member of its file or type.", "lua: «local oven = 1»"),
    Property(
        "open",
        "Other bindings add to it: an assignment that `refines`, or one in another file.",
        "rust: fn f() { «let mut all = Vec::new();» }",
    ),
)

_BINDING = (
    *_VARIABLE,
    *DATA,
    Part(
        "within",
        "The node that it is visible in, if not the scope around it.",
        "cpp: auto f = [n = 1] «{ return n; }»;",
    ),
    _STATIC,
    Property(
        "whole_scope",
        "Is visible before its declaration too.",
        "python: [oven «for oven in ovens»]",
    ),
    Property("hoist", "Belongs to the function, not to a block.", "javascript: { var «n = 1» }"),
    Property("everywhere", "Needs no import.", "typescript: declare global { var «size: 1» }"),
    Property("export", "Is exported by its name.", "javascript: export const «size = 1»"),
    Property("prototype", "Only declares what is defined elsewhere.", "c: «extern int size;»"),
    Property(
        "internal",
        "Invisible outside its file and the files that include it.",
        "c: «static int size;»",
    ),
    Property(
        "reference",
        "A field whose initialiser runs no constructor.",
        "cpp: struct A { «Oven& oven;» };",
    ),
)

_ASSIGNMENT = (
    *_VARIABLE,
    Property("as_type", "Its value is a type.", 'python: «Stove: TypeAlias = "Oven"»'),
    Property(
        "temporary_type",
        "Its `@type` does not outlast the next assignment.",
        "python: try: pass\nexcept «Burnt as error»: pass",
    ),
    Property("no_value", "It only declares the variable.", "python: «size: int»"),
    Property(
        "refines",
        "Only adds to what is known of an `open` variable.",
        "rust: fn f() { «all.push(oven)»; }",
        dialect="rust",
    ),
)

_FIELD = (
    *_SET,
    _STATIC,
    Part("object", "What spells `self`. Any other name sets no field.", "python: «self».size = 1"),
    Part("owner", "The type that gets the field.", "javascript: «Oven».prototype.size = 1"),
)

_SCOPE = (
    Part(
        "until",
        "The node at which it ends early.",
        "rust: fn f() { if let Some(a) = b {} «else {}» }",
    ),
    Property(
        "class_header",
        "Is in a type's header, so it sees the type's parameters and none of its members.",
        "scala: class Stove(size: Int) extends Oven«(size)»",
    ),
)

VARIABLES = Section(
    "Variables and scopes",
    "A local variable leaves no trace in the facts: each use becomes the value that reaches it. "
    "One of a file, a namespace or a named type is a symbol.",
    (
        Capture(
            "binding",
            "Declares a variable or a field.",
            "rust: fn f() { «let oven = open();» }",
            _BINDING,
            (_HAS_TARGET,),
        ),
        Capture(
            "assignment",
            "Sets a variable. With the policy's `assignment_declares`, it may declare one.",
            "python: «oven = Oven()»",
            _ASSIGNMENT,
            (_HAS_TARGET,),
        ),
        Capture(
            "field",
            "Sets a field of `self`, or of an `@owner`.",
            "javascript: «this.size = 1»",
            _FIELD,
            (HAS_NAME,),
        ),
        Capture(
            "binding.doc_comment",
            "A comment that declares type aliases or variables, for `documented_types` to read.",
            "javascript: «/** @typedef {Oven} Stove */»",
        ),
        Capture(
            "global",
            "A name that means the module's variable throughout the function around it.",
            "python: def heat(): global «oven»",
        ),
        Capture("scope", "A block with variables of its own.", "c: void f() { «{}» }", _SCOPE),
        Capture(
            "branch",
            "Code that may not run, so what it assigns does not hide earlier values after it.",
            "python: «while hot: oven = 1»",
            (
                Property(
                    "deferred",
                    "Imports in it do not run when the file is loaded.",
                    "python: if TYPE_CHECKING: «import oven»",
                ),
            ),
        ),
    ),
)

_VALUE = Part("value", "The pattern inside it.", "javascript: const { size: «n» } = oven")
_SUBPATTERNS = (
    Part("item", "One of its subpatterns.", "rust: fn f() { let («a», _) = pair; }"),
    Part(
        "items",
        "A node whose children are its subpatterns. With neither part, its own children are.",
        "java: boolean b = shape instanceof Point«(int x)»;",
    ),
)
_KEYWORDS = Property(
    "keywords", "Is a keyword parameter.", "julia: heat(; «size») = 1", dialect="julia"
)

_PATTERNS = (
    Capture(
        "pattern.name",
        "Binds a name. With no name given, the node spells it.",
        "python: «oven» = 1",
        (*NAME, _KEYWORDS),
    ),
    Capture(
        "pattern.inner",
        "Stands for its `@value`, or its first child.",
        "c: int «*size»;",
        (
            _VALUE,
            LAST,
            Property("sequence", "Binds a sequence of the value.", "python: a, «*rest» = all"),
            Property("optional", "Has a default.", "julia: heat(«size = 1») = 1", dialect="julia"),
            Property("variadic", "Takes the rest.", "julia: heat(«all...») = 1", dialect="julia"),
            _KEYWORDS,
        ),
    ),
    Capture(
        "pattern.tuple",
        "Destructures by position.",
        "python: «a, b» = pair",
        (
            *_SUBPATTERNS,
            UNWRAP_SINGLE,
            Property("elisions", "Positions may be left empty.", "javascript: let «[, b]» = pair"),
        ),
    ),
    Capture(
        "pattern.each",
        "Gives each subpattern the whole value.",
        "javascript: const «{ size, door }» = oven",
        _SUBPATTERNS,
    ),
    Capture(
        "pattern.field",
        "Takes the named field. With no `@value`, it binds that name.",
        "javascript: const { «size: n» } = oven",
        (*NAME, _VALUE),
    ),
    Capture(
        "pattern.constructor",
        "Takes apart what a constructor or an enum's case made.",
        "rust: fn f() { let «Some(a)» = b; }",
        (Part("type", "The constructor.", "rust: fn f() { let «Some»(a) = b; }"), *_SUBPATTERNS),
    ),
    Capture(
        "pattern.typed",
        "Gives the pattern inside it a type.",
        "julia: heat(«oven::Oven») = 1",
        (
            Part("type", "The type.", "julia: heat(oven::«Oven») = 1"),
            _VALUE,
            Property(
                "narrows",
                "Is a type test, which narrows the value.",
                "scala: val n = x match { case «oven: Oven» => 1 }",
            ),
        ),
        ("@type",),
    ),
    Capture(
        "pattern.none",
        "Binds nothing. It cancels an earlier pattern.",
        "swift: var «size»: Int { 1 }",
    ),
)

PATTERNS = Section(
    "Destructuring",
    "These say how a `@target` binds names. A node with no `@pattern` binds none.",
    (
        *_PATTERNS,
        Capture(
            "pattern",
            "Amends a pattern of any form.",
            "julia: heat(; «size::Int») = 1",
            all_taken_by(_PATTERNS),
        ),
    ),
)
