"""Rules for a macro with arguments, whose arguments may hold code that is worth keeping."""

import re

from graphify.languages.c.macro_uses import (
    KEYWORDS,
    NAME,
    QUALIFIERS,
    SPECIFIERS,
    Rule,
    Use,
    is_word,
    where,
)
from graphify.syntax.repairs import Rewrite, Step

_TYPE_FIRST = rb"\s*(?:bool|int|double|void|\w+_t|std::\w+)\s*,"
_DECLARATION = (
    rb"(?s)\s*(?!(?:new|delete|return|throw|not|co_\w+|auto|case|else|do)\b)"
    rb"(?:%b[*&]*\s+)+\w+\(.*\)(?:\s*const)?$" % NAME
)
_MARKS = rb"[()\[\]{},;]|\b(?:for|if|while|switch|do)\b"
_FUNCTION_HEAD = rb"(?s)\s*\w[\w\s*]*[\s*]\w+\(.*\)$"
_FUNCTION_NAME = rb"[\s*]*(?![A-Z0-9_]+\b)\w+\s*\("
_LONGEST_HEAD = 400


def block_after_value(use: Use) -> bool:
    """C++: in `all = MAP(each, list) {…}`, the block becomes a lambda."""
    if use.scan.is_cpp and use.opening and use.after == b"{":
        use.scan.text.insert(use.end, b"+[]")
    return True


def _block_after_argument(use: Use) -> bool:
    """But in `Box() : size(1), LID(2) {`, the block is a constructor's body."""
    if use.after != b"{" or use.before not in (b"(", b",", b"return"):
        return False
    is_initialiser = re.search(rb"\)[\s\w]*:(?!:)[^;{}]*\Z", _head(use))
    return not is_initialiser and block_after_value(use)


def _template_parameter(use: Use) -> bool:
    if use.after != b">" or use.before != b",":
        return False
    _, is_found, rest = _head(use).rpartition(b"template")
    if not is_found or rest.count(b"<") != rest.count(b">") + 1 or b";" in rest:
        return False
    use.scan.text.blank(use.before_start, use.start)
    return use.blank_if(True)


def _head(use: Use) -> bytearray:
    return use.scan.code[max(0, use.start - _LONGEST_HEAD) : use.start]


def _brace_statements(use: Use) -> bool:
    """Put braces around the statements among its arguments. Later rules still see the use."""
    if not (b";" in use.arguments and use.begins_statement() and use.is_indented()):
        return False
    first, depth = use.opening, 0
    for mark in re.compile(_MARKS).finditer(use.scan.code, use.opening, use.end - 1):
        if mark[0] in b"([{":
            depth += 1
        elif mark[0] in b")]}":
            depth -= 1
        elif not depth and mark[0] == b",":
            first = mark.end()
        elif not depth:
            use.scan.text.insert(first, b"{")
            use.scan.text.insert(use.end - 1, b";}")
            use.arguments = b"("  # to later rules: calls to keep, and no declaration
            break
    return False


def _around_declaration(use: Use) -> bool:
    is_declaration = re.match(_DECLARATION, use.arguments)
    if use.begins_statement():
        applies = is_declaration or (
            not use.is_indented() and re.match(_FUNCTION_HEAD, use.arguments)
        )
    else:
        applies = use.before in SPECIFIERS and is_declaration
    if applies:
        use.unwrap()
    return bool(applies)


def _declares_member(use: Use) -> bool:
    declares = use.name.startswith(b"MOCK_") or re.match(_TYPE_FIRST, use.arguments)
    return use.after == b";" and use.blank_if(declares and b"_" in use.name)


def _defines_function(use: Use) -> bool:
    """Its arguments become one name, unless they read as parameters already."""
    if use.is_indented() and b"TEST" not in use.name:
        return False
    text, arguments = use.scan.text, use.arguments
    are_parameters = use.scan.is_cpp or re.match(rb"\s*\w+[\s*&]+\w", arguments)
    if b'"' in arguments or not (are_parameters or arguments == b"void"):
        line = bytes(text.source[use.opening : use.end - 1]).partition(b"\n")[0]
        text.blank(use.opening, use.end - 1)
        text.put(use.opening, b"_".join(re.findall(rb"[A-Za-z_]\w*", line)))
    return True


def _heads_conditional(use: Use) -> bool:
    """It becomes the condition of an `if`, since an `else` may follow."""
    if b"IF" not in use.name.split(b"_"):
        return False
    use.scan.text.insert(use.start, b"if(")
    use.scan.text.insert(use.end, b")")
    return True


def _heads_block(use: Use) -> bool:
    if b'"' in use.arguments or re.search(rb"(?i)each|_for|loop", use.name):
        use.end_statement()
    return True


def _before_message(use: Use) -> bool:
    if use.after == b"[" and use.begins_statement() and use.is_indented() and use.ends_line():
        use.end_statement()
    return use.after == b"["


def _precedes_code(use: Use) -> bool:
    """Does another declaration or statement follow, or the end of a block?"""
    if use.after == b"operator" or (use.after in QUALIFIERS and b"_" not in use.name):
        return False  # it is a type: `LIST(Box) const all`
    return is_word(use.after) or use.after in (b"", b"}", b"~", b"@", b"*")


def _around_result_type(use: Use) -> bool:
    if use.after in KEYWORDS or use.is_indented() or not re.fullmatch(rb"[\w\s*]+", use.arguments):
        return False
    if applies := bool(re.compile(_FUNCTION_NAME).match(use.scan.code, use.end)):
        use.unwrap()
    return applies


def _statement_with_calls(use: Use) -> bool:
    is_statement = use.begins_statement() and use.is_indented() and use.ends_line()
    if applies := is_statement and b"(" in use.arguments:
        use.end_statement()
    return applies


def _attribute_or_statement(use: Use) -> bool:
    begins = use.begins_statement() or use.before in SPECIFIERS or use.before in (b">", b"(", b",")
    return use.blank_if(begins and use.after != b"*")


_BEFORE_BLOCK_OR_SEMICOLON: tuple[Step[Rule], ...] = (
    Rewrite(
        "a macro that declares a member",
        example=b"class A {\n  MOCK_METHOD(int, size, (), (const));\n};",
        rule=_declares_member,
        extension=".cpp",
    ),
    Rewrite(
        "a macro that defines a function",
        example=b'TEST_CASE("adds up") { add(); }',
        rule=_defines_function,
        is_silent=True,
    ),
    Rewrite(
        "a macro for an `if`",
        example=b"void f() {\n  MY_IF(ready()) { open(); } else { close(); }\n}",
        rule=_heads_conditional,
    ),
    Rewrite(
        "a macro for a loop or a section",
        example=b"void f() {\n  LIST_FOREACH(each, &box->all) { open(each); }\n}",
        rule=_heads_block,
    ),
)
_BEFORE_CODE: tuple[Step[Rule], ...] = (
    Rewrite(
        "a macro around a result type",
        example=b"PUBLIC(char *) name(void) { return 0; }",
        rule=_around_result_type,
        is_silent=True,
    ),
    Rewrite(
        "a macro with calls in its arguments and no semicolon",
        example=b"void f() {\n  CHECK(open(box))\n  close(box);\n}",
        rule=_statement_with_calls,
        is_silent=True,
    ),
    Rewrite(
        "a macro with arguments before a declaration",
        example=b'DEPRECATED("use size") int count(void);',
        rule=_attribute_or_statement,
    ),
)
WITH_ARGUMENTS = where(
    lambda use: use.opening,
    Rewrite(
        "a block after a macro that is an argument or a result",
        example=b"List f() { return MAP(each, list) { return size(each); }; }",
        rule=_block_after_argument,
        extension=".cpp",
    ),
    Rewrite(
        "a macro for a template's last parameter",
        example=b"template <class T, REQUIRES(sizeof(T) == 4)> void f(T a) {}",
        rule=_template_parameter,
        extension=".cpp",
    ),
    Rewrite(
        "statements as a macro's argument",
        example=b'void f() {\n  TRACE("tag", open(); close(););\n}',
        rule=_brace_statements,
    ),
    where(
        lambda use: use.after in (b"{", b";"),
        Rewrite(
            "a macro around a declaration",
            example=b"UNUSED(static int size(void)) { return 0; }",
            rule=_around_declaration,
            extension=".cpp",
            is_silent=True,
        ),
        where(Use.begins_statement, *_BEFORE_BLOCK_OR_SEMICOLON),
    ),
    Rewrite(
        "a macro with arguments on the line before a message",
        example=b"void f() {\n  LOCK(box)\n  [box open:1];\n}",
        rule=_before_message,
        extension=".m",
    ),
    where(_precedes_code, *_BEFORE_CODE),
)
