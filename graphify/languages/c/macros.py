"""Blank the macros that a C grammar would misread: those that stand for attributes or statements.

Each use goes down the list at the end, until a rule settles it. Most are left as they are.
"""

import re
from collections.abc import Sequence

from graphify.languages.c.buffer import Buffer
from graphify.languages.c.macro_calls import WITH_ARGUMENTS, block_after_value
from graphify.languages.c.macro_uses import (
    KEYWORDS,
    NAME,
    QUALIFIERS,
    TAGS,
    TYPES,
    Rule,
    Scanner,
    Use,
    is_attribute,
    is_word,
    where,
)
from graphify.syntax.repairs import Pass, Rewrite, Step, first_of

_TYPE_THEN_NAME = rb"\s*(?:const\s+)?+%b[\s*&]+(?:[A-Za-z_]|\(\s*[*^&])" % NAME
_CLASS_HEAD = rb"\s*(?!final\b)(?:%b\s*(?:final\s*)?)(?:\{|:(?!:))" % NAME
_OBJC_HEADS = (b"interface", b"implementation", b"protocol")
_AFTER_A_DECLARATOR = QUALIFIERS | {b";", b"{", b"=", b":", b",", b")"}


def macros(*, is_cpp: bool) -> Pass[Rule]:
    def run(steps: Sequence[Step[Rule]], text: Buffer) -> None:
        for use in Scanner(text, is_cpp=is_cpp).uses():
            first_of(steps, use)

    return Pass(run, _RULES)


def _compiler_attribute(use: Use) -> bool:
    return use.name.startswith((b"__attribute", b"__declspec")) and use.blank_if(True)


def _before_objc_class(use: Use) -> bool:
    applies = use.after == b"@" and use.scan.after(use.after_end)[0] in _OBJC_HEADS
    return applies and use.blank_if(is_attribute(use.name))


def _access_specifier(use: Use) -> bool:
    """In C, or with no `_` in its name, it is a label."""
    is_label = use.after == b":" and use.before in (b";", b"{", b"}")
    if not (is_label and use.scan.ends_line(use.after_end)):
        return False
    if use.scan.is_cpp and not use.opening and b"_" in use.name:
        use.scan.text.blank(use.start, use.after_end)
    return True


def _before_type_name(use: Use) -> bool:
    """But `struct GUID id;` declares a variable."""
    if use.before not in TAGS:
        return False
    is_named = is_word(use.after) and use.after != b"final"
    is_head = re.compile(_CLASS_HEAD).match(use.scan.code, use.end)
    return use.blank_if(is_head or (is_named and (use.before == b"class" or use.opening)))


def _after_parameters(use: Use) -> bool:
    if use.after not in _AFTER_A_DECLARATOR:
        return False
    is_qualified, before, at = use.before in QUALIFIERS, use.before, use.before_start
    for _ in range(len(QUALIFIERS)):
        if before in QUALIFIERS or (is_qualified and before == b"&"):
            before, at = use.scan.before(at)
    is_trailing = before == b")" and _ends_parameters(use, use.scan.opening_of(at), is_qualified)
    return is_trailing and use.blank_if(True)


def _ends_parameters(use: Use, opening: int, is_qualified: bool) -> bool:
    """Are the parentheses before it a function's parameters, and no cast or condition?"""
    head = use.scan.before(opening)[0]
    if head == b">" and is_attribute(use.name):  # C++: `operator Box<T>()`
        return use.after in (b"{", b";")
    if b"operator" in use.scan.code[max(0, opening - len(b"operator <<= ")) : opening]:
        return True
    if head in (b"]", b")"):  # a lambda, or an Objective-C method's selector
        return is_qualified or (use.after == b"{" and b"_" in use.name)
    is_name = is_word(head) and (head not in KEYWORDS or head in (b"throw", b"noexcept"))
    return is_qualified or (is_name and (is_attribute(use.name) or not head.isupper()))


def _follows_name(use: Use) -> bool:
    is_name = is_word(use.before) and use.before not in KEYWORDS
    return is_name and b"_" in use.name and use.after in _AFTER_A_DECLARATOR


def _after_class_name(use: Use) -> bool:
    if not _follows_name(use) or use.after not in (b"{", b":") or use.before.isupper():
        return False
    keyword, at = use.scan.before(use.before_start)
    if is_attribute(keyword):
        keyword = use.scan.before(at)[0]
    return keyword in TAGS and use.blank_if(True)


def _after_array(use: Use) -> bool:
    applies = use.before == b"]" and b"_" in use.name and use.after in (b";", b"=")
    return applies and use.blank_if(True)


def _after_variable(use: Use) -> bool:
    if not _follows_name(use):
        return False
    type, at = use.scan.before(use.before_start)
    if type in QUALIFIERS:
        type = use.scan.before(at)[0]
    is_named = is_word(type) and type not in KEYWORDS and not is_attribute(type)
    return (is_named or type in TYPES or type in (b"*", b"&", b">", b")")) and use.blank_if(True)


# The rest are for a name with no arguments. It is a macro if what follows is whole without it.


def _before_block(use: Use) -> bool:
    begins = use.before in (b";", b"{", b"}")
    return use.after == b"{" and use.blank_if(begins and is_attribute(use.name))


def _before_message(use: Use) -> bool:
    if use.after != b"[":
        return False
    return use.blank_if(use.begins_statement() and b"_" in use.name and use.ends_line())


def _before_punctuation(use: Use) -> bool:
    """The end of a file or a block, a destructor, or an Objective-C keyword."""
    is_alone = use.after in (b"", b"}", b"~", b"@") and use.begins_statement()
    return not is_word(use.after) and use.blank_if(is_alone and b"_" in use.name)


def _before_keyword(use: Use) -> bool:
    """But in `BOOL operator==(…)` and `A and B`, it is a type or a value."""
    if use.after not in KEYWORDS or use.after in QUALIFIERS:
        return False
    return use.blank_if(
        use.after not in (b"operator", b"in", b"and", b"or") or is_attribute(use.name)
    )


def _before_declaration(use: Use) -> bool:
    return bool(re.compile(_TYPE_THEN_NAME).match(use.scan.code, use.end)) and use.blank_if(True)


def _after_built_in_type(use: Use) -> bool:
    return (use.before in TYPES or use.before in (b"*", b"&")) and use.blank_if(True)


def _after_template_type(use: Use) -> bool:
    if use.before != b">" or not is_attribute(use.name):
        return False
    code = use.scan.code
    head = code[code.rfind(b"\n", 0, use.start) + 1 : use.start].strip()
    return bool(head) and not head.startswith(b"template") and use.blank_if(True)


def _after_named_type(use: Use) -> bool:
    """Of two names in capitals, as in `BOOL WINAPI f()`, the likelier macro goes."""
    if not is_word(use.before) or use.before in KEYWORDS:
        return False
    return use.blank_if(
        not use.before.isupper() or is_attribute(use.name) > is_attribute(use.before)
    )


def _on_its_own_line(use: Use) -> bool:
    applies = use.begins_statement() and use.ends_line() and use.is_indented()
    return applies and use.blank_if(b"_" in use.name)


def _before_constructor(use: Use) -> bool:
    scan = use.scan
    match = re.compile(rb"\s*(%b)\s*\(" % NAME).match(scan.code, use.end) if scan.is_cpp else None
    if match is None:
        return False
    *owners, name = re.findall(rb"\w+", re.sub(rb"<.*>", b"", match[1]))
    return use.blank_if(name == owners[-1] if owners else name in scan.classes)


_RULES: tuple[Step[Rule], ...] = (
    where(
        lambda use: use.before == b"=",
        Rewrite(
            "a block after a macro that is assigned",
            example=b"void f() { all = MAP(each, list) { return size(each); }; }",
            rule=block_after_value,
            extension=".cpp",
        ),
    ),
    Rewrite(
        "a compiler's attribute",
        example=b"enum size { SMALL __attribute__((deprecated)) = 1 };",
        rule=_compiler_attribute,
    ),
    Rewrite(
        "a macro before an Objective-C class",
        example=b"MY_SINCE(13)\nMY_FINAL\n@interface A\n@end",
        rule=_before_objc_class,
        extension=".m",
    ),
    Rewrite(
        "a macro for an access specifier",
        example=b"class A {\nMY_PRIVATE:\n  void open();\n};",
        rule=_access_specifier,
        extension=".cpp",
    ),
    Rewrite(
        "a macro before a type's name",
        example=b"struct MY_PACKED box { int size; };",
        rule=_before_type_name,
        is_silent=True,
    ),
    Rewrite(
        "a macro after a function's parameters",
        example=b"int say(char *format, ...) MY_FORMAT(1, 2);",
        rule=_after_parameters,
    ),
    Rewrite(
        "a macro after a class's name",
        example=b"class Leaf MY_FINAL : public Base {};",
        rule=_after_class_name,
        extension=".cpp",
    ),
    Rewrite(
        "a macro after an array's size",
        example=b"int sizes[4] MY_ALIGNED = {0};",
        rule=_after_array,
    ),
    Rewrite(
        "a macro after a variable's name",
        example=b"struct box { int size GUARDED_BY(lock); };",
        rule=_after_variable,
    ),
    WITH_ARGUMENTS,
    Rewrite(
        "a macro before a block",
        example=b"void f() { MY_TRY { open(); } }",
        rule=_before_block,
    ),
    Rewrite(
        "a macro on the line before a message",
        example=b"void f() {\n  MY_LOCK\n  [box open:1];\n}",
        rule=_before_message,
        extension=".m",
    ),
    Rewrite(
        "a macro at the end of a file or a block",
        example=b"int size;\nMY_END_DECLS",
        rule=_before_punctuation,
    ),
    Rewrite(
        "a macro before a keyword",
        example=b"void f() { MY_UNROLL for (;;) open(); }",
        rule=_before_keyword,
    ),
    Rewrite(
        "a macro before a declaration",
        example=b"MY_API Box *make(void);",
        rule=_before_declaration,
    ),
    Rewrite(
        "a macro after a built-in type or a pointer",
        example=b"int MY_CALL size(void) { return 0; }",
        rule=_after_built_in_type,
    ),
    Rewrite(
        "a macro after a type with template arguments",
        example=b"List<Box> MY_CALL all() { return {}; }",
        rule=_after_template_type,
        extension=".cpp",
    ),
    Rewrite(
        "a macro after a type's name",
        example=b"Box MY_CALL make(void) { return box; }",
        rule=_after_named_type,
    ),
    Rewrite(
        "a macro as a statement with no semicolon",
        example=b"void f() {\n  MY_LOCK\n  box->size = 1;\n}",
        rule=_on_its_own_line,
    ),
    Rewrite(
        "a macro before a constructor",
        example=b"class Box {\n  MY_API Box(int size) {}\n};",
        rule=_before_constructor,
        extension=".cpp",
        is_silent=True,
    ),
)
