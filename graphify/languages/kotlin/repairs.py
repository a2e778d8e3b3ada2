"""Repair Kotlin that its grammar cannot parse. `PREPARE` applies these."""

import re

from graphify.syntax.patterns import BRACES, PARENTHESES, blanked, outside
from graphify.syntax.repairs import Repair

# Soft keywords, which are modifiers only before a declaration, and what follows one that is a name.
_MODIFIERS = (
    rb"abstract|actual|annotation|companion|const|crossinline|data|enum|expect|external|final"
    rb"|infix|inline|inner|internal|lateinit|noinline|open|operator|override|private|protected"
    rb"|public|sealed|tailrec|value|vararg|constructor(?! *\()"
)
_AFTER_A_NAME = rb" *(?:[-+*/.,:;=?!()\[\]{}]|&&|\|\|)"
_COMPONENTS = 5  # the policy's operators go up to `component5`
_NAMES = (
    rb"\((?=\s*va[lr] |[\w\s,:]*+=(?!=))[\w\s,:=.?<>]++\)"  # (val a, val b) or (a = name, b)
    rb"|\[[\w\s,:.?<>]++\]"
)
_OPERAND = rb'%s|%s|"(?:\\.|[^"\\\n])*+"' % (PARENTHESES, BRACES)
_CONDITION = rb"(?:%s|(?:&&|\|\|)\s*+|\s++(?=&&|\|\||\.)|(?!->)[^\n;(){}]){1,500}+" % _OPERAND
_NOT_CODE = (
    rb'(?s:""".*?(?:"""+|\Z)|/\*.*?(?:\*/|\Z))|//.*'
    rb'|"(?:\\.|\$\{[^{}\n]*+\}|[^"\\\n])*+"|`.*?`|\'\\?.\''
)


# Notes' fingerprints of version 1 were taken of what these leave, so they must not change.
VERSION_1_REPAIRS = (
    Repair(
        "`dynamic` as a name",
        example=b"fun f(a: Int) {\n  val dynamic = a.dynamic\n  dynamic.run()\n}",
        pattern=rb"\bdynamic\b(?!`)",
        replacement=rb"`dynamic`",
    ),
    Repair(
        "a modifier as a name",
        example=b"fun f() {\n  open = true\n  suspended(inner)\n  abstract.run()\n}",
        pattern=rb"(?<![\w`$@.])(%s)(?=%s)" % (_MODIFIERS, _AFTER_A_NAME),
        replacement=rb"`\1`",
    ),
    Repair(
        "`get` or `set` as a name, after a property",
        example=b"fun f() {\n  val set = make()\n  set += 1\n}",
        pattern=rb"(?m)^([ \t]*)([gs]et)(?= *(?:[-+.\[?]|=[^=]|\([^()]*,))",
        replacement=rb"\1`\2`",
    ),
    Repair(
        "a call of `get`, after a property",
        example=b'fun f() {\n  val a = make()\n  get("/")\n}',
        pattern=rb"(?m)^([ \t]*)get(?=\([^)])",
        replacement=rb"\1`get`",
    ),
    Repair(
        "an anonymous function's first parameter with no type",
        example=b"val a = list.map(fun(each) = each)",
        pattern=rb"(\bfun ?\(\w+)(?=[,)])",
        replacement=rb"\1: `$Told`",
    ),
    Repair(
        "an anonymous function's last parameter with no type",
        example=b"val a = list.fold(0, fun(sum: Int, each) = sum)",
        pattern=rb"(\bfun ?\([^()]*, *\w+)(?=\))",
        replacement=rb"\1: `$Told`",
    ),
    Repair(
        "a setter after a semicolon",
        example=b"class A {\n  var size = 0; private set\n}",
        pattern=rb"(;[ \t]*(?:private|internal|protected) set)\b(?!\()",
        replacement=blanked,
    ),
    Repair(
        "a suspending lambda",
        example=b"fun f() {\n  suspend { run() }\n}",
        pattern=rb"\b(suspend) *\{",
        replacement=blanked,
    ),
    Repair(
        "an annotated accessor",
        example=b'var size: Int\n  get() = 1\n  @JvmName("resize")\n  set(value) {\n  run()\n}',
        pattern=rb"(?m)^[ \t]*((?:@[\w.]+(?:\([^()]*\))?\s+){1,8})[gs]et\b",
        replacement=blanked,
    ),
    Repair(
        "multi-dollar interpolation",
        example=b'val a = $$"$schema"',
        pattern=rb'\$\$+(?=")',
        replacement=b"",
    ),
    Repair(
        "an empty collection literal",
        example=b"annotation class A(val names: Array<String> = [])",
        pattern=rb"(?<== )\[\]",
        replacement=b"[0]",
    ),
    Repair(
        "a setter's result type",
        example=b"class A { var size: Int = 0\n  set(value): Unit = run(value) }",
        pattern=rb"(\bset\([^()]*\)): Unit",
        replacement=rb"\1",
    ),
    Repair(
        "a primary constructor on a line of its own",
        example=b"class A {\n  class B\n  private constructor(val size: Int)\n}",
        pattern=rb"(\bclass \w+(?:<[^\n]*>)?)(\s*\n)[ \t]*((?:@\w+ |\w+ )*constructor\()",
        replacement=rb"\1 \3\2",
    ),
    Repair(
        "context parameters",
        example=b"context(log: Log)\nfun f() = log.write()",
        pattern=rb"(?m)^[ \t]*(context\([^()]*\))(?=\s+[@a-z])",
        replacement=blanked,
    ),
    Repair(
        "a guard in `when`",
        example=b"val a = when (b) {\n  is C if b.isOpen -> 1\n  else -> 2\n}",
        pattern=rb"(?m)(?:^|\{)[ \t]*(?:!?is [\w.<>*, ]+?|else)( if\b.*?)->",
        replacement=blanked,
    ),
    Repair(
        "`catch` on a line of its own",
        example=b"fun f() {\n  try { a() }\n  catch (e: A) { b() }\n  catch (e: B) { c() }\n}",
        pattern=rb"\}(\s++)(catch *\([^()\n]*\) *\{)",
        replacement=rb"} \2\1",
    ),
    Repair(
        "a member on the line of its class's closing brace",
        example=b"class A { fun f() = 1 }",
        pattern=rb"(%s)|(?<![\s;{])(?<!->) *(?=\})" % _NOT_CODE,
        replacement=lambda found: found[1] or b";" + found[0],
    ),
)


def _by_position(found: re.Match[bytes]) -> bytes:
    """`(val a = name)` takes a property, not the first component, so it gets no type."""
    names = re.sub(rb"\bva[lr] +| *= *\w+", b"", found[2][1:-1])
    if found[2].startswith(b"("):
        names = b"_, " * _COMPONENTS + names
    needs_keyword = found[3] == b"=" and not found[1].startswith(b"va")
    return b"%s%s(%s)" % (found[1], b"val " * needs_keyword, names)


NEWER_REPAIRS = outside(
    _NOT_CODE,
    # `val all: List<B> field = make()` becomes `val all: List<B> = make()`.
    Repair(
        "an explicit backing field",
        example=b"class A {\n  val all: List<B>\n    field = mutableListOf()\n  fun f() {}\n}",
        pattern=rb"(\bval [\w`]++ *+:[^\n={}]{0,200}?[\w>?)])(\s++)(?:private |internal )?field\b"
        rb"(?: *:[^\n=]*+| *(?==))",
        replacement=rb"\1\2",
    ),
    Repair(
        "context parameters, of a function type too",
        example=b"private context(log: Log) fun f(run: context(Log) () -> Unit) {}",
        pattern=rb"(?<![\w.])(context%s)(?=\s*(?:[\w.<>]+\.)?%s\s*->|\s+(?:@?\w+\s+){0,8}(?:fun|va[lr])\b)"
        % (PARENTHESES, PARENTHESES),
        replacement=blanked,
    ),
    Repair(
        "destructuring by name, or in square brackets",
        example=b"fun f() {\n  (val name, val years = age) = find()\n  val [a, b] = pair()\n}",
        pattern=rb"(?m)(^[ \t]*+|\bva[lr] +|\bfor *\(|\{\s*+)(%s)(?= *(=(?!=)|in\b|->))" % _NAMES,
        replacement=_by_position,
    ),
    # `is C if ok() -> 1` becomes `is C -> if (ok()) 1`, which keeps its calls and the smart cast.
    Repair(
        "a guard in `when`, with its calls",
        example=b"val a = when (b) {\n  is C if b.all.any { c -> c } -> 1\n  else -> 2\n}",
        pattern=rb"(?m)((?:^|[{;])[ \t]*+(?:!?is [\w.<>*,? ]{1,200}?|else)) if\b(%s)->"
        % _CONDITION,
        replacement=rb"\1 -> if (\2)",
    ),
    Repair(
        "an annotation for all of a property's parts",
        example=b"class User(@all:Email val address: String)",
        pattern=rb"@all:",
        replacement=b"@",
    ),
)
# The grammar does not need the first, and the others have better repairs above.
_SUPERSEDED = ("a setter's result type", "context parameters", "a guard in `when`")
REPAIRS = (*NEWER_REPAIRS, *(each for each in VERSION_1_REPAIRS if each.name not in _SUPERSEDED))
