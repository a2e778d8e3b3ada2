"""Edits to a field or constant that a compiler has located, for review.py.

Each returns whether it applied. They work on text, so they take only plain one-line declarations.
"""

import re
from pathlib import Path

_CLASS = {
    ".py": r"class {}(\(.*\))?:$",
    ".ts": r"(export )?(abstract )?class {} (implements .*)?\{{$",
    ".java": r"(public |abstract |final )*class {} (implements .*)?\{{$",
    ".go": r"type {} struct \{{$",
}


class Declaration:
    def __init__(self, root, member):
        self.path, self.name, self.owner = root / member.file, member.name, member.owner
        self.suffix = Path(member.file).suffix
        self.lines = self.path.read_bytes().decode(errors="surrogateescape").split("\n")
        self.at = member.lines[0] - 1
        self.text = self.lines[self.at]
        self.indent = re.match(r"\s*", self.text)[0]
        self.word = re.compile(rf"(?<![\w$]){self.name}(?![\w$])")
        self.is_plain = len(member.lines) == 1 and is_plain(self.text, self.suffix)
        above = range(self.at - 1, -1, -1)
        opens = re.compile(_CLASS.get(self.suffix, "$^").format(re.escape(self.owner)))
        # The line of its class, if that is at the top of the file and has a simple header.
        self.header = next((n for n in above if opens.match(self.lines[n])), None)
        self.is_decorated = self.lines[self.at - 1].lstrip().startswith("@")

    def save(self):
        self.path.write_bytes("\n".join(self.lines).encode(errors="surrogateescape"))
        return True


def is_plain(line, suffix):
    """Is it one whole statement, which may stand anywhere among its neighbours?"""
    code = re.sub(r"\s+(#|//).*", "", line).strip()
    is_closed = all(code.count(a) == code.count(b) for a, b in ("()", "[]", "{}"))
    ends = code.endswith(";") if suffix in (".java", ".ts", ".js") else code[-1:] not in ",:\\"
    return is_closed and ends and "iota" not in code and " " in code


def rename_declaration(root, member):
    found = Declaration(root, member)
    if re.fullmatch(rf"\s*\*?(\w+\.)?{member.name}\s*", found.text) and member.kind == "field":
        return False  # Go: an embedded field has its type's name
    for line in member.lines:
        found.lines[line - 1] = found.word.sub(f"{member.name}Anew", found.lines[line - 1], count=1)
    return found.lines[found.at] != found.text and found.save()


def rename_completely(root, member, truth):
    """Only a long name, which is no keyword and hardly a library's."""
    if len(member.name) < 8:
        return False
    name = member.name.encode()
    for path in root.rglob("*.*"):
        is_source = path.is_file() and {".git", "graphify-out"}.isdisjoint(path.parts)
        if is_source and name in (text := path.read_bytes()):
            path.write_bytes(re.sub(rb"(?<![\w/])%s\b" % name, name + b"Anew", text))
    return True


def move_to_base(root, member, truth):
    found = Declaration(root, member)
    if member.kind != "field" or found.header is None or not found.is_plain or found.is_decorated:
        return False
    lines, header, base = found.lines, found.header, f"{member.owner}Base"
    moved = re.sub(r"\bprivate\b", "protected", found.text.strip())
    if found.suffix == ".py":
        if moved.startswith("self."):  # the base declares it, and the assignment stays
            moved = f"{member.name}: object"
        else:
            lines[found.at] = f"{found.indent}pass"
        bases = f"{lines[header].removesuffix(':').removesuffix(')')}, {base}):"
        lines[header] = bases if "(" in lines[header] else f"class {member.owner}({base}):"
        if "=" in bases or lines[header - 1].startswith("@"):
            return False
        lines.insert(header, f"class {base}:\n    {moved}")
    elif found.suffix == ".go":  # a literal cannot set an embedded struct's field
        if any(site.target == member and site.relation == "writes" for site in truth.sites):
            return False
        lines[found.at] = f"\t{base}"
        lines.append(f"type {base} struct {{\n\t{moved}\n}}\n")
    elif "(" in moved or "this." in moved or "final" in moved or "readonly" in moved:
        return False
    else:
        lines[found.at] = ""
        lines[header] = lines[header].replace(
            f"{member.owner} ", f"{member.owner} extends {base} ", 1
        )
        lines.insert(header, f"class {base} {{\n  {moved}\n}}")
    return found.save()


def make_property(root, member, truth):
    found, name = Declaration(root, member), member.name
    if member.kind != "field" or found.header is None or not found.is_plain:
        return False
    if found.suffix == ".py" and found.text.lstrip().startswith("self."):
        start = found.header + 1
        while not re.match(r"    (def |@)", found.lines[start]):
            start += 1
        getter = f"    @property\n    def {name}(self):\n        return self.{name}_held\n"
        setter = f"    @{name}.setter\n    def {name}(self, new):\n        self.{name}_held = new\n"
        found.lines.insert(start, getter + setter)
    elif found.suffix == ".ts" and "this." not in found.text and "static" not in found.text:
        held = found.word.sub(f"{name}Held", found.text, count=1).replace("readonly ", "")
        getter = f"  get {name}() {{ return this.{name}Held; }}"
        found.lines[found.at] = f"{held}\n{getter}\n  set {name}(v) {{ this.{name}Held = v; }}"
    else:
        return False
    return found.save()


def reorder(root, member, truth):
    """With the next line, if that declares a sibling and does not use it."""
    found = Declaration(root, member)
    below = {each.lines for each in truth.members if each[:2] == member[:2]}
    if not found.is_plain or (member.lines[0] + 1,) not in below or found.is_decorated:
        return False
    following = found.lines[found.at + 1]
    if not is_plain(following, found.suffix) or found.word.search(following):
        return False
    found.lines[found.at : found.at + 2] = following, found.text
    return found.save()


def change_value(root, member, truth):
    found = Declaration(root, member)
    found.lines[found.at] = re.sub(r"""(= *["']?)(\w+["']|\d+\b)""", r"\g<1>1\2", found.text)
    return found.lines[found.at] != found.text and found.save()


def add_member(root, member, truth):
    """Python: a field with no default would change a dataclass's constructor."""
    found = Declaration(root, member)
    is_optional = "=" in found.text or found.suffix == ".go" or "?:" in found.text
    if not found.is_plain or not is_optional or "," in found.text.partition("=")[0]:
        return False
    found.lines.insert(found.at + 1, found.word.sub(f"{member.name}Too", found.text, count=1))
    return found.save()


HARMLESS = rename_completely, move_to_base, make_property, reorder, change_value, add_member
