"""What each language counts as code, as against comments and layout. Fingerprints read this."""

import re
from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from graphify.languages import quotes

_DOUBLE = rb'"(?:[^"\\\n]|\\(?s:.))*+"?'
_SINGLE = rb"'(?:[^'\\\n]|\\.)*+'?"
_TRIPLE = rb'"""(?s:.*?)(?:"""|\Z)'
_CHARACTER = rb"'(?:[^'\\\n]|\\[^\n][^'\n]{0,8})'"
_BLOCK_COMMENT = rb"/\*(?s:.*?)(?:\*/|\Z)"
_HASH_LINE = rb"#(?:[^\n\\/\"]++|\\(?s:.)|%b|%b|/)*+" % (_BLOCK_COMMENT, _DOUBLE)


class Rules(Struct, frozen=True, kw_only=True):
    """Each `bytes` is a regular expression, and the empty one stands for none."""

    # For text that the parser did not see, since an edit removed it.
    comment: bytes = rb"//.*|" + _BLOCK_COMMENT
    string: bytes = b"|".join([_TRIPLE, _DOUBLE, _SINGLE])
    preprocessor: bytes = b""  # a directive, to the end of its line
    has_semicolons: bool = False  # is no `;` optional?
    has_prefixes: bool = True  # does such text, just before a definition, belong to that?

    pragma: bytes = b""  # the part of a comment that a compiler or a framework acts on
    preamble: bytes = b""  # comments that are code, if its group matches what follows them
    literal: Callable[[bytes], bytes] | None = None  # one spelling for all that mean the same
    attribute: bytes = b""  # how a definition's earlier sibling starts, if it belongs to that
    # Types of node, which may be followed by the type of a child.
    wrappers: frozenset[str] = frozenset()  # belong to the one definition that they hold
    verbatim: frozenset[str] = frozenset()  # are literals, though their names do not say so
    unparsed: frozenset[str] = frozenset()  # are leaves that hold code and comments
    separators: frozenset[str] = frozenset()  # have a `,` or `;` that the tree's shape omits
    spaced: frozenset[str] = frozenset()  # have children between which a space is text
    # Each takes a tree_sitter.Node.
    needs_punctuation: Callable[[Any], bool] | None = None  # do its parentheses or its `;` count?
    is_documentation: Callable[[Any], bool] | None = None


def _nodes(*kinds: str) -> frozenset[str]:
    return frozenset(kinds)


def _ends_a_chain(node: Any) -> bool:
    """JavaScript: `(a?.b).c` throws where `a?.b.c` does not."""
    return node.type == "parenthesized_expression" and (
        node.parent.child_by_field_name("object") == node
        and node.children[1].child_by_field_name("optional_chain") is not None
    )


def _drops_results(node: Any) -> bool:
    """Lua: `return (f())` returns only the first."""
    return (
        node.type == "parenthesized_expression"
        and node.parent.type in ("arguments", "expression_list", "field")
        and node.children[1].type in ("function_call", "vararg_expression")
    )


def _drops_a_value(node: Any) -> bool:
    """Rust: `{ f(); }` has no value. A formatter may add the `;` of `return;`."""
    return node.type == "expression_statement" and node.children[0].type not in (
        "return_expression",
        "break_expression",
        "continue_expression",
    )


def _has_one_index(node: Any) -> bool:
    """Python: `a[b,]`, with its five parts, passes a tuple."""
    return bool(node.type == "subscript" and node.child_count == 5)


def _is_doc_attribute(node: Any) -> bool:
    """Elixir: `@doc "Adds."`."""
    pattern = rb'@(?:module|type)?doc\s+(?:~[sS])?"'
    return node.type == "unary_operator" and re.match(pattern, node.text) is not None


def _markup_literal(text: bytes) -> bytes:
    """A style sheet less its layout, where `a .b` is not `a.b`; or an attribute, or a string."""
    if not text.startswith(b"<style"):
        name, equals, value = text.partition(b"=") if text[:1].isalpha() else (b"", b"", text)
        return name + equals + quotes.either_quote(value)
    pieces = re.split(rb"(%b|%b|url\([^()]*\))|%b" % (_DOUBLE, _SINGLE, _CSS_COMMENT), text)
    strings = [quotes.either_quote(each) for each in pieces[1::2] if each]
    sheet = b"".join(b"\0" if at % 2 else each for at, each in enumerate(pieces) if each)
    sheet = re.sub(rb" ?([{};,>~!]) ?|([:(]) | (\))", rb"\1\2\3", b" ".join(sheet.split()))
    return b"\0".join([sheet.replace(b";}", b"}"), *strings])


_CSS_COMMENT = _BLOCK_COMMENT + rb"|(?<=\s)//.*"
_C = Rules(
    comment=rb"//(?:[^\n\\]|\\(?s:.))*+|" + _BLOCK_COMMENT,
    string=rb'R"(?P<tag>[^\s()\\"]{0,16})\((?s:.*?)(?:\)(?P=tag)"|\Z)|%b|%b'
    % (_DOUBLE, _CHARACTER),
    preprocessor=_HASH_LINE,
    has_semicolons=True,
    wrappers=_nodes("template_declaration", "linkage_specification"),
    unparsed=_nodes("preproc_arg", "preproc_include"),
    separators=_nodes("for_statement ;"),
)
_JAVASCRIPT = Rules(
    pragma=rb"\A///\s*<(?:reference|amd-).*|@jsx\w*[ \t]+[^\s*]+|[@#]__[A-Z_]+__"
    rb"|\bwebpack[A-Z]\w+:[^*\n]*|@vite-ignore|@(?:jest|vitest)-environment[ \t]+[^\s*]+",
    literal=quotes.either_quote,
    attribute=b"@",
    wrappers=_nodes("ambient_declaration"),
    verbatim=_nodes("template_literal_type", "regex_pattern"),
    spaced=_nodes("jsx_element"),
    needs_punctuation=_ends_a_chain,
    separators=_nodes("for_statement ;"),
)
_COMPONENT = replace(
    _JAVASCRIPT,
    comment=rb"<!--(?s:.*?)(?:-->|\Z)|/(?=>)",  # `<br/>` is `<br>`
    # White space is kept in a `<pre>` and in a plain attribute, such as a title.
    string=rb"<(?P<tag>style|pre)(?=[\s>])(?s:.*?)(?:</(?P=tag)\s*>|\Z)"
    rb"""|(?<![\w:@#.-])(?!v-|class=|style=)[A-Za-z][\w-]*+=(?:"[^"{]*+"|'[^'{]*+')|['"]"""
    rb"|\}\{(?![#:/@])",  # `{a}{b}` is not `{a} {b}`
    literal=lambda text: b'"' if text == b"'" else _markup_literal(text),
    has_prefixes=False,
)
_VERILOG = Rules(
    string=_DOUBLE,
    preprocessor=rb"`(?:(?:ifn?def|elsif)[ \t]+\w+|else\b|endif\b)",
    has_semicolons=True,
    has_prefixes=False,
    pragma=rb"(?i)\A/[/*]\s*(?:synthesis|synopsys|pragma|cadence|verilator(?! lint))\s[^*\n]*",
    attribute=rb"\(\*",
    unparsed=_nodes("macro_text"),
    separators=_nodes("loop_statement ;"),
)

RULES = {
    **dict.fromkeys(("c", "cpp", "objc"), _C),
    **dict.fromkeys(("javascript", "typescript"), _JAVASCRIPT),
    **dict.fromkeys(("svelte", "vue"), _COMPONENT),
    **dict.fromkeys(("systemverilog", "verilog"), _VERILOG),
    "csharp": Rules(
        string=rb'@\$?"(?:[^"]|"")*+"?|' + b"|".join([_TRIPLE, _DOUBLE, _CHARACTER]),
        comment=rb"//.*|#[ \t]*(?:end)?region\b.*|" + _BLOCK_COMMENT,
        preprocessor=rb"#.*",
        has_semicolons=True,
        has_prefixes=False,
        unparsed=_nodes("preproc_arg"),
        is_documentation=lambda node: node.type in ("#", "preproc_region", "preproc_endregion"),
        separators=_nodes("for_statement ;"),
    ),
    "dart": Rules(
        pragma=rb"@dart\s*=\s*[\d.]+",
        literal=quotes.either_quote,
        attribute=rb"@|external\Z",
        wrappers=_nodes("method_signature", "declaration"),
        separators=_nodes("for_loop_parts ;"),
    ),
    "elixir": Rules(
        comment=rb"#.*",
        attribute=rb"@(?:spec|impl|doc|decorate|deprecated|tag)\b",
        verbatim=_nodes("quoted_atom", "quoted_keyword"),
        is_documentation=_is_doc_attribute,
    ),
    "go": Rules(
        pragma=rb"\A//(?:go:\w|export |line | ?\+build ).*",
        preamble=rb'(?m)^(?:[ \t]*(?://.*|%b)\n?)++(\s*(?:import\s*)?"C")?' % _BLOCK_COMMENT,
        attribute=rb"//(?:go:(?!build|generate)|export )",
        wrappers=_nodes("type_declaration"),
        separators=_nodes("for_clause ;"),
    ),
    "java": Rules(has_semicolons=True, separators=_nodes("for_statement ;")),
    "julia": Rules(
        comment=rb"#=(?s:.*?)(?:=#|\Z)|#.*",
        string=b"|".join([_TRIPLE, _DOUBLE, _CHARACTER]),
        wrappers=_nodes("macro_argument_list", "macrocall_expression"),
        verbatim=_nodes("command_literal", "prefixed_command_literal"),
        separators=_nodes(
            "argument_list ;", "matrix_expression ;", "tuple_expression ;", "vector_expression ,"
        ),
    ),
    "kotlin": Rules(),
    "lua": Rules(comment=rb"--.*", literal=quotes.either_quote, needs_punctuation=_drops_results),
    "php": Rules(
        comment=rb"(?://|#(?!\[)).*|" + _BLOCK_COMMENT,
        pragma=rb"(?m)^[\s/*]{0,80}(@[A-Z][\w\\]*(?:\((?:[^()]|\([^()]*\))*+\))?)",  # Doctrine's
        literal=quotes.php,
        attribute=rb"/\*\*",
        verbatim=_nodes("text", "nowdoc", "shell_command_expression"),
        separators=_nodes("for_statement ;"),
    ),
    "powershell": Rules(
        comment=rb"<#(?s:.*?)(?:#>|\Z)|#.*|`\n",
        string=rb"""'[^'\n]*'?|"(?:[^"`\n]|`.)*+"?""",
        has_prefixes=False,
        pragma=rb"(?i)\A#requires\s.*",
        literal=quotes.powershell,
        separators=_nodes("for_statement ;"),
    ),
    "python": Rules(
        comment=rb"#.*",
        pragma=rb"\A#\s*(?:-\*-\s*)?(?:en)?(coding[:=]\s*(?!(?i:utf-?8))[-\w.]+)",
        literal=quotes.either_quote,
        needs_punctuation=_has_one_index,
    ),
    "ruby": Rules(
        comment=rb"#.*",
        pragma=rb"(?i)\A#\s*(?:-\*-\s*)?((?:frozen.string.literal|(?:en)?coding"
        rb"|shareable.constant.value):\s*[-\w]+)",
        literal=quotes.ruby,
        wrappers=_nodes("argument_list", "call argument_list"),
        verbatim=_nodes("regex", "subshell", "delimited_symbol", "uninterpreted"),
    ),
    "rust": Rules(
        string=rb'r(?P<tag>#*)"(?s:.*?)(?:"(?P=tag)|\Z)|"(?:[^"\\]|\\(?s:.))*+"?|' + _CHARACTER,
        has_semicolons=True,
        attribute=rb"#\[",
        needs_punctuation=_drops_a_value,
        separators=_nodes(
            *(f"{kind} ;" for kind in ("array_expression", "token_tree", "token_tree_pattern")),
            *(f"{kind} ," for kind in ("token_tree", "token_tree_pattern")),
        ),
    ),
    "scala": Rules(string=b"|".join([_TRIPLE, _DOUBLE, _CHARACTER]), pragma=rb"\A//>\s*using\s.*"),
    "swift": Rules(
        preprocessor=rb"#(?:if|elseif|else|endif)\b.*", pragma=rb"swift-tools-version:\s*[\d.]+"
    ),
    "zig": Rules(has_semicolons=True),
}
