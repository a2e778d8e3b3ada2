"""A note follows its symbol, and is never current on one that only has the same shape."""

import pytest
from support import write_tree

import graphify

CLOSE = "    def close(self):\n        self.conn.close()\n"
PAY = "    def pay(self):\n        charge()\n"
SEND = "    def send(self):\n        smtp()\n"
REPR = '    def __repr__(self):\n        return f"<{type(self).__name__} {self.id}>"\n'
REAL = "(rows):\n    return sum(row.price * row.count for row in rows if row.is_paid)\n"
ERROR = "class %s extends Exception {\n  %s() { super(); }\n  %s(String m) { super(m); }\n}\n"


def followed(root, name, before, after):
    graph = graphify.build(write_tree(root, before), jobs=1)
    graph.add_note(name, "text")
    for path in before:
        (root / path).unlink()
    write_tree(root, after)
    (note,) = graph.notes().notes
    return f"{note.state} {note.symbol.id}" if note.symbol else note.state


CASES = {
    "an empty class": (
        "Denied",
        {"a.py": 'class Denied(Exception):\n    """Bad token."""\n'},
        {"a.py": "", "b.py": 'class Full(Exception):\n    """No room."""\n'},
        "orphaned",
    ),
    "a class of constructors": (
        "Denied.java:Denied",
        {"Denied.java": ERROR % (("Denied",) * 3)},
        {"Full.java": ERROR % (("Full",) * 3)},
        "orphaned",
    ),
    "a trivial function elsewhere": (
        "retries",
        {"a.py": "def retries():\n    return 3\n"},
        {"a.py": "", "b.py": "def columns():\n    return 3\n"},
        "orphaned",
    ),
    "a trivial function in its place": (
        "is_admin",
        {"a.py": "def is_admin(user):\n    return False\n"},
        {"a.py": "def is_new(user):\n    return False\n"},
        "stale a.py:is_new",
    ),
    "... that has its callers": (
        "is_admin",
        {"a.py": "def is_admin(user):\n    return False\ndef main():\n    is_admin(1)\n"},
        {"a.py": "def is_root(user):\n    return False\ndef main():\n    is_root(1)\n"},
        "current a.py:is_root",
    ),
    "... that has its documentation": (
        "Denied",
        {"a.py": 'class Denied(Exception):\n    """Bad token."""\n'},
        {"a.py": 'class Refused(Exception):\n    """Bad token."""\n'},
        "current a.py:Refused",
    ),
    "a wrapper that keeps its old name in its body": (
        "pack",
        {"a.py": "def pack(form, data):\n    return struct.pack(form, *data)\n"},
        {"a.py": "def encode(form, data):\n    return struct.pack(form, *data)\n"},
        "stale a.py:encode",
    ),
    "a trivial function that keeps its name": (
        "is_admin",
        {"a.py": "def is_admin(user):\n    return False\n"},
        {"b.py": "def is_admin(user):\n    return False\n"},
        "current b.py:is_admin",
    ),
    "a namesake in another class": (
        "close",
        {"a.py": f"class Card:\n{CLOSE}{PAY}"},
        {"a.py": f"class Card:\n{PAY}class Mailer:\n{CLOSE}{SEND}"},
        "orphaned",
    ),
    "... that takes its place": (
        "close",
        {"a.py": f"class Card:\n{CLOSE}{PAY}{REPR}"},
        {"a.py": f"class Mailer:\n{CLOSE}{SEND}{REPR}"},
        "orphaned",
    ),
    "... that is its own, renamed": (
        "close",
        {"a.py": f"class Card:\n{CLOSE}{PAY}"},
        {"b.py": f"class Wallet:\n{CLOSE}{PAY}"},
        "current b.py:Wallet.close",
    ),
    "a nested namesake": (
        "Meta",
        {"a.py": "class User:\n    class Meta:\n        abstract = True\n"},
        {"a.py": "class User: ...\nclass Post:\n    class Meta:\n        abstract = True\n"},
        "orphaned",
    ),
    "a trivial method of Go": (
        "Close",
        {"a.go": "package p\ntype A struct{}\nfunc (x *A) Close() error { return nil }\n"},
        {
            "a.go": "package p\ntype A struct{}\n",
            "b.go": "package p\nfunc Stop() error { return nil }",
        },
        "orphaned",
    ),
    "real code, moved and renamed": (
        "total",
        {"a.py": f"def total{REAL}"},
        {"b.py": f"def revenue{REAL}"},
        "current b.py:revenue",
    ),
    "... of which the project has another copy": (
        "total",
        {"a.py": f"def total{REAL}", "c.py": f"def costs{REAL}"},
        {"b.py": f"def revenue{REAL}", "c.py": f"def costs{REAL}"},
        "orphaned",
    ),
}


@pytest.mark.parametrize(("name", "before", "after", "wanted"), CASES.values(), ids=CASES)
def test_where_a_note_goes(tmp_path, name, before, after, wanted):
    assert followed(tmp_path, name, before, after) == wanted


def test_a_note_holds_no_string_of_the_signature(tmp_path):
    graph = graphify.build(write_tree(tmp_path, {"a.py": "def f(key='sesame'): ...\n"}), jobs=1)
    assert "sesame" not in (tmp_path / graph.add_note("f", "text").file).read_text("utf-8")
