"""How a language behaves: plain data, by subject, which shared code reads.

A field is here if several languages share the behaviour, or if it is one language's and guards a
line or two in one place. Anything more is a method of that language's dialect.
"""

from collections.abc import Callable, Mapping
from typing import Literal

from msgspec import Struct


class Variables(Struct, frozen=True, kw_only=True):
    """How local variables are declared and assigned."""

    binds_in_order: bool = False  # do file and class bodies bind their names one by one?
    assignment_declares: bool = False  # does `x = 1` make a variable of the function?
    closures_assign_outer: bool = True  # ... unless an enclosing function has one?
    keeps_declared_type: bool = True  # does a declared type outlast an assignment?


class Names(Struct, frozen=True, kw_only=True):
    """What a bare name can mean."""

    implicit_receiver: bool = False  # can `heat()` mean `this.heat()`?
    explicit_receiver: bool = False  # is a method's first parameter its receiver, as `self` is?
    outer_members: bool = True  # does a nested type see the members of those around it?
    lexical_members: bool = False  # are a type's members, but for its fields, names of its body?
    self_is_class_in_body: bool = False  # is `self` the type itself, directly in a type's body?
    separate_callees: bool = False  # may a variable and a function share a name?
    functions_are_values: bool = True  # can a method be named without calling it?
    types_are_values: bool = False  # can a variable hold a type?
    has_aliases: bool = True  # can a function or type be passed under a name that is not its own?
    ignores_case: bool = False
    private_by_default: bool = False
    is_private: Callable[[str], bool] | None = None  # by the name alone, as `_helper` is


class Modules(Struct, frozen=True, kw_only=True):
    """How names cross files."""

    # By imports.
    imports_run: bool = False  # do imports run code, so that a cycle of them matters?
    explicit_exports: bool = False  # do other files see only what is exported?
    default_export: str = ""  # a member that, when missing, is the module itself
    files_are_components: bool = False  # does a tag such as `<Card />` call a file?
    files_are_templates: bool = False  # ... or does it only refer to it, as an inclusion does?
    names_are_modules: bool = False  # may a name that nothing declares be a module?
    imports_variables: bool = False  # may `import a.b` name a variable of a namespace or object?
    parent_module: str = ""  # the specifier of the module around one, whose private names it sees
    globs_import_namespaces: bool = False  # does `import a._` bring the namespace `a.b`?

    # By namespaces that files share.
    merges_namespaces: bool = False
    parent_namespaces: bool = False  # does `a.b` see the names of `a`, and the outermost ones?
    global_functions: bool = False  # ... or at least the outermost functions?
    namespaces_are_prefixes: bool = False  # does `A.B` see nothing of `A`?
    types_are_namespaces: bool = False  # may `A.B` be defined apart from the type `A`?
    root_name: str = ""  # what the outermost namespace is called

    # By including text.
    textual_inclusion: bool = False


class Members(Struct, frozen=True, kw_only=True):
    """Where a member is found."""

    base_order: Literal["as written", "last mixin first", "nearest first"] = "as written"
    inherits_from_interfaces: bool = True  # can a class be asked for its interfaces' members?
    inherent_methods_first: bool = True  # does a type's own method hide one added for an interface?
    separate_statics: bool = False  # may a type and its instances each have a member of one name?
    overrides_fields: bool = False  # does a field override a base's of its name, or only hide it?
    overrides_statics: bool = False  # ... and a static method?
    intersects_bases: bool = False  # may one base stand for several, as TypeScript's `A & B` does?
    overrides_drop_parameters: bool = False  # may an override leave out its last parameters?
    extensions: bool = False  # are there extension functions, found by scope?
    catch_all: str = ""  # the method that answers for any missing member, as `__getattr__` does


TypeOperator = Literal[
    "either", "first", "class", "function", "tuple", "self", "unknown", "instance", "result",
    "awaited",
]  # fmt: skip


class Types(Struct, frozen=True, kw_only=True):
    """The standard types, as the prelude names them, and the operators on values."""

    root_type: str = ""  # that all others derive from
    sequence_type: str = ""  # of arrays, and of variadic parameters
    future_type: str = ""  # of what an async function returns
    generator_type: str = ""  # of what a function that yields returns
    prelude_marks_statics: bool = False  # otherwise its members are on types and instances alike
    joins_types: bool = False  # is the type of several alternatives their common ancestor?
    has_wide_unions: bool = False  # does code declare unions of dozens of its own types?
    # Generic types that are really syntax, by their last name: `Optional[A]` is "either".
    type_operators: Mapping[str, TypeOperator] = {}
    # For each operator, the ways to carry it out: members to take in turn, calling each method.
    # A step "@x" applies the operator x. Queries name operators as they like, but for these:
    # "element" iterates, "index" is `a[i]`, and "item0" destructures. "call" is tried on an object
    # that is called, and "delegate" on one that lacks a member. "any_member" yields a member of any
    # name. A type with the method of "convert" converts implicitly.
    operators: Mapping[str, tuple[tuple[str, ...], ...]] = {}
    transparent_operators: frozenset[str] = frozenset()  # these otherwise yield their operand


class Calls(Struct, frozen=True, kw_only=True):
    """Which function a call runs, and what it gives."""

    # Several functions of one name.
    overloads: bool = False
    overloads_properties: bool = False  # is a getter one more overload, with the id `size()`?
    inherits_overloads: bool = False  # do a base's overloads stay beside the type's own?
    skips_inapplicable: bool = False  # do functions that cannot take a call give way to outer ones?
    merges_clauses: bool = False  # are all definitions of one name one function?
    redefines: bool = False  # of two files' functions of one name, does only one get loaded?

    # Arguments.
    checks_arguments: bool = False  # is a call an error unless they fit the declared parameters?
    checks_function_arity: bool = False  # ... and unless a passed function's parameters do too?
    any_arity: bool = False  # may a call pass fewer or more than there are parameters?
    leading_defaults: bool = False  # may a parameter with a default precede a required one?
    arrays_are_varargs: bool = False  # may one array stand for all the variadic arguments?
    implicit_conversions: bool = False  # might one fit an unrelated type?
    # Standard types that an argument of the first type also fits, best first.
    conversions: Mapping[str, tuple[str, ...]] = {}

    # Types that are called.
    calls_construct: bool = True  # does `Store()` make an instance, with no `new`?
    inherits_constructors: bool = False
    variants_are_calls: bool = True  # does making an enum's case call the enum, or only use it?

    # The methods that an `@implicit` runs, if not the one that it names. "a.b" runs `b` on what
    # `a` returns, and "a or b" runs `b` only if the receiver has no `a`.
    implicit_methods: Mapping[str, tuple[str, ...]] = {}
    free_operators: bool = False  # can the second operand's type supply an operator?

    # Functions as values.
    functional_interfaces: bool = False  # does a lambda fit an interface with one method?
    lambda_receivers: bool = False  # can a function type give a lambda its `this`?
    target_typed_calls: bool = False  # can what is expected of a call type its lambdas?
    eta_expansion: bool = False  # is a method that is named without its arguments a function?
    # Members of a function: "call" runs it, and "bind" returns it.
    function_members: Mapping[str, Literal["call", "bind"]] = {}
    # Libraries' functions whose result runs their first argument, even if it is called with none.
    # Only a language that lists some has wrapped functions.
    wrappers: frozenset[str] = frozenset()

    # Results.
    infers_returns: bool = False  # does a function with no declared result return its body's type?
    curries: bool = False  # may a function have several lists of parameters?
    multiple_results: bool = False  # is a lone value the first of several, as in `v, ok := m[k]`?


# What a library's function does with its subject, which is its receiver or else its first argument.
Effect = Literal[
    "same",  # gives it, or a container of the same things
    "join",  # ... together with those of the arguments
    "filter",  # ... and passes each element to a function
    "sieve",  # like "filter", with the function first
    "map",  # gives a sequence of what a function makes of each element
    "first",  # gives an element, perhaps one that a function picks
    "get",  # gives what a key picks, or a default
    "default",  # may give its third argument
    "values",  # gives a sequence of all that it contains
    "pairs",  # ... each as the second of a pair
    "each_pair",  # passes a function each key and value
    "zip",  # gives a sequence of tuples, with one element of each argument
    "add",  # adds the last argument as an element
    "set",  # ... or under a key, and gives what is there
    "merge",  # adds all that the arguments contain
    "then",  # passes it to a function, and gives the result
    "invoke",  # calls it
    "call",  # ... with the first argument as its receiver
    "apply",  # ... and with the second as all its arguments
    "partial",  # gives it, with some of its arguments
    "bind",  # ... the first of which is its receiver
    "listen",  # makes it the receiver of the last argument
    "define",  # ... or of that argument's accessors
    "derive",  # gives an object with its members
    "subclass",  # gives a class whose bases are the second argument
    "assign",  # gives it the members of the arguments
]


def effects(table: Mapping[Effect, str]) -> dict[str, Effect]:
    """From each effect with the names that have it, separated by spaces."""
    return {name: effect for effect, names in table.items() for name in names.split()}


class Flow(Struct, frozen=True, kw_only=True):
    """What is followed through parameters, fields, results and containers."""

    # Where everything has a declared type, only the choice of a function is left open.
    carries: Literal["nothing", "functions", "objects"] = "functions"
    methods: Mapping[str, Effect] = {}
    functions: Mapping[str, Effect] = {}
    containers: frozenset[str] = frozenset()  # what is called to make a new one, as `dict` is
    reflective: frozenset[str] = frozenset()  # these pick code by a name, as `getattr` does
    vague_types: frozenset[str] = frozenset()  # those that say nothing of a value, as `object`


class Policy(Struct, frozen=True, kw_only=True):
    variables: Variables = Variables()
    names: Names = Names()
    modules: Modules = Modules()
    members: Members = Members()
    types: Types = Types()
    calls: Calls = Calls()
    flow: Flow = Flow()
