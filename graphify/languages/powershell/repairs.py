"""Repair PowerShell that its grammar still cannot parse after `PREPARE`."""

import re

from graphify.syntax.patterns import BRACKETS, PARENTHESES, blanked, outside, within
from graphify.syntax.repairs import Repair

_STRING = rb"""(?s:'[^']*+'?|"(?:`.|\$%s|[^"`])*+"?)""" % PARENTHESES
_NOT_CODE = (
    rb"""(?s:<\#.*?(?:\#>|\Z)|@(?P<quote>["'])[ \t]*\n.*?(?:(?<=\n)(?P=quote)@|\Z)|`.)|\#.*|"""
    + _STRING
)
# Types and attributes, in which bare words and commas are no command's arguments.
_DECLARED = rb"%s|(?m:^[ \t]*+(?i:class|enum) [^\n{]*+)" % BRACKETS
_GAP = rb"(?:\s|<\#(?s:.*?)(?:\#>|\Z)|\#.*)*+"
_BARE = rb"[A-Za-z_*][\w.*-]*+"


def _exports(found: re.Match[bytes]) -> bytes:
    return found[1] + re.sub(rb"""(['"][\w-]+['"]),?""", rb"$exported = \1", found[2])


def _operator_first(found: re.Match[bytes]) -> bytes:
    return b" |" + found[1] if found[2] else found[0]


_STATEMENTS = outside(
    _NOT_CODE,
    # `PREPARE` has removed the first two lines of such a list, and left the rest.
    Repair(
        "a list of exports without commas",
        example=b"Get-C\nExport-ModuleMember -Function @(\n  'Get-A'\n  'Get-B'\n)",
        pattern=rb"""(?<!\n)(\n{3,}+)((?:[ \t]*+['"][\w-]++['"],?[ \t]*+\n)++)[ \t]*\)""",
        replacement=_exports,
    ),
    Repair(
        "an attribute on a statement",
        example=b"[Flags()] enum A { B = 1 }\n[SuppressMessage('a', '')]\n$c = 1",
        pattern=rb"(?i)(\[(?:\w++\.){0,3}(?:SuppressMessage|Flags)(?:Attribute)?%s\])"
        % PARENTHESES,
        replacement=blanked,
    ),
    Repair(
        "a type argument in brackets",
        example=b"$a = [Func[[Object], [Char]]] { 1 }",
        pattern=rb"\[[\w.]++(?=\[\[)%s\]" % BRACKETS,
        replacement=within(rb"(?<=[\[, ])\[([\w.]++(?:\[\])?)\]", rb"\1"),
    ),
    Repair(
        "a type with its assembly",
        example=b"[Windows.UI.Toast, Windows.UI, ContentType = WindowsRuntime] > $null",
        pattern=rb"(?<![\w\]])\[\w++\.[\w.]++(, *[\w.]++(?:, *\w+ *= *[\w.]+)*+)\]",
        replacement=blanked,
    ),
    Repair(
        "a generic method's type arguments",
        example=b"$a = [Array]::Empty[string]()",
        pattern=rb"(?:\.|::)\w++(\[[A-Za-z][\w., \[\]]{0,200}\])(?=\()",
        replacement=blanked,
    ),
    Repair(
        "an enum's underlying type",
        example=b"enum Size : byte { Small }",
        pattern=rb"(?i)\benum +\w++ *(: *[\w.]++)",
        replacement=blanked,
    ),
    Repair(
        "a number's suffix",
        example=b"$a = 1GB + 2ul + 0b11",
        pattern=rb"(?i)(?<![\w$.])(?:0(?=b[01])|\d++(?:\.\d++)?)(b[01]++|(?:u?[lsy]|[un])?(?:[kmgtp]b)?)\b",
        replacement=blanked,
    ),
    Repair(
        "a `clean` block",
        example=b"function f {\n  process { Get-A }\n  clean { Get-B }\n}",
        pattern=rb"(?i)(\}\s*+)clean(?=\s*\{)",
        replacement=rb"\1end",
    ),
    Repair(
        "a statement on the line of `param`",
        example=b"function f { param($a) Get-A }",
        pattern=rb"(?i)(\bparam\s*%s)(?=[ \t]*+(?!begin|process|end|dynamicparam)[\w$&])"
        % PARENTHESES,
        replacement=rb"\1;",
    ),
    # `PREPARE` has made statements of the imports, and the grammar wants `param` before any.
    Repair(
        "a script's parameters after `#Requires` or `using`",
        example=b"#Requires -Module A\n[CmdletBinding()]\nparam([int]$a = 1, [string]$b)",
        pattern=rb"(?m)^(Import-Module '.*+%s)((?:%s%s)*+(?i:param)\s*+%s)"
        % (_GAP, BRACKETS, _GAP, PARENTHESES),
        replacement=rb"\1& {\2}",
    ),
    Repair(
        "a script with no statements",
        example=b"# Nothing yet.",
        pattern=rb"\A(?=%s\Z)" % _GAP,
        replacement=b";",
    ),
    Repair(
        "an empty script block",
        example=b"Mock Get-A {}",
        pattern=rb"(?im)^[ \t]*+(?:class|enum|switch)\b[^{]{0,200}\{|(?<![@$])\{(?=(\s*+)\})",
        replacement=lambda found: found[0] if found[1] is None else b"{;",
    ),
    Repair(
        "a label after `break` or `continue`",
        example=b":outer foreach ($a in $b) { break outer }",
        pattern=rb"(?i)(?<![\w$-])(?:break|continue) +([a-z_]\w*+)",
        replacement=blanked,
    ),
    Repair(
        "a pattern in double quotes in a `switch`",
        example=b'switch -Regex ($a) {\n  "^a(.+)" { Get-A }\n}',
        pattern=rb'(?m)^([ \t]*+)(?=")(%s)(?=\s*+\{)' % _STRING,
        replacement=rb"\1(\2)",
    ),
    Repair(
        "a pipe at the start of a line",
        example=b"Get-A\n  | Set-B",
        pattern=rb"((?:(?:\#.*)?\n[ \t]*+)++)(\|(?!\|))?|`\n",
        replacement=_operator_first,
    ),
    Repair(
        "a background job",
        example=b"Get-A &\nGet-B",
        pattern=rb" (&)(?=[ \t]*[\n;)}])",
        replacement=blanked,
    ),
    Repair(
        "`-in` with a rule for letter case",
        example=b"$a = $b -cnotin $c",
        pattern=rb"(?i)(?<=\s-)[ci](?=(?:not)?in\b)",
        replacement=b"",
    ),
)
_ARGUMENTS = outside(
    _NOT_CODE + b"|" + _DECLARED,
    Repair(
        "a conditional over several lines, or with a colon in a branch",
        example=b"$a = $b ?\n  [C]::D :\n  (Get-E)",
        pattern=rb"\|\s*+\?|(?<=\s)(?:(\?)|(:|\?\?))(?=\s(?!\s*(?:base|this)\b))",
        replacement=lambda found: b"-and" if found[1] else b"-or" if found[2] else found[0],
    ),
    Repair(
        "a list of bare words",
        example=b"Get-A | Select-Object -Property Name, Size",
        pattern=rb"(,\s*+|(?<=[\w'\"}]) ++(?=%s,))(%s)(?=[\s,;|)}])" % (_BARE, _BARE),
        replacement=rb"\1'\2'",
    ),
    Repair(
        "a path that starts with a variable",
        example=b"Test-Path $root\\logs\\$name.txt",
        pattern=rb"""(?<=[^.&][ \t])(\$(?:[\w:.]++|\{[\w:]+\})[\\/]"""
        rb"(?:\$\{[\w:]+\}|[\w$:.*\\/-])*+)(?=[\s,;|)}])",
        replacement=rb'"\1"',
    ),
    Repair(
        "a program's options",
        example=b"git log --format=short -- $path",
        pattern=rb"(?<=[ \t])(?:(--[\w-]++)=|--(?=[ \t]++[\w$'\".]))",
        replacement=rb"\1 ",
    ),
    Repair(
        "a key with a dash or a dot",
        example=b"$headers = @{ Content-Type = 'text/plain' }",
        pattern=rb"(?m)(^[ \t]*+|[{;] *+)([A-Za-z]\w*+(?:[-.]\w++)++)(?= *=)",
        replacement=rb"\1'\2'",
    ),
)
REPAIRS = _STATEMENTS + _ARGUMENTS
