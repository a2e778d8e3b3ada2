"""Confidence, types and known gaps, and that `check` really tests each of them."""

import pytest
from resolver import check, resolve, split_files

from graphify.resolve.db.views import File

STORE = """
    #- store.py
    class Store:
        def save(self): ...
    class Disk(Store):
        def save(self): ...
    def declared() -> Store: ...
    def undeclared():
        return Store()
    #- app.py
    from store import Disk, Store, declared, undeclared
"""


def python(*lines):
    check(STORE + "".join(f"    {line}\n" for line in lines))


@pytest.mark.parametrize(
    ("body", "confidence"),
    [
        (["def f(s: Store):", "  s.save()"], "EXTRACTED"),
        (["def f():", "  s = Store()", "  s.save()"], "INFERRED"),
        (["def f():", "  s: Store = undeclared()", "  s.save()"], "EXTRACTED"),
        (["def f():", "  s: Store = Disk()", "  s.save()"], "INFERRED"),
        (["def f(s: Store | Disk):", "  s.save()"], "INFERRED"),
        (["def f(k):", "  table = {1: declared, 2: undeclared}", "  table[k]()"], "INFERRED"),
    ],
)
def test_confidence_follows_from_what_the_answer_rests_on(body, confidence):
    python(*body, f"# ^ confidence {confidence}")


def test_one_answer_does_not_pass_its_provenance_to_the_next():
    python(
        "def f(s: Store):",
        "  t = undeclared()",
        "  t.save()",
        "  # ^ confidence INFERRED",
        "  s.save()",
        "  # ^ confidence EXTRACTED",
        "  t.save()",
        "  # ^ confidence INFERRED",
    )


def test_a_clear_overload_is_extracted_and_a_tie_is_inferred():
    check("""
        #- Log.java
        class Log {
            static void put(String text) {}
            static void put(Log other) {}
            void run(Object[] all) {
                var text = "a";
                put(text);
                // ^ calls Log.java:put(String); confidence EXTRACTED
                put(null);
                // ^ confidence INFERRED
            }
        }
    """)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("Store", "type[Store]"),
        ("[declared()]", "list[Store]"),
        ("{'a': Disk()}['a']", "Disk"),
        ("Store() if k else Disk()", "Store | Disk"),
        ("(Store(), k)", "(Store, ?)"),
    ],
)
def test_types(expression, expected):
    python("def f(k):", f"  reveal_type({expression})", f"  # ^ type {expected}")


def test_known_gaps():
    python(
        "def keep(s):",
        "  s.save()",
        "  # ^ calls store.py:Store.save",
        "  reveal_type(s)",
        "  # ^ gap type Store (what flow finds never feeds the evaluator)",
        "keep(Store())",
    )


@pytest.mark.parametrize(
    ("mark", "complaint"),
    [
        ("confidence INFERRED", r"confidence \['EXTRACTED'\]"),
        ("type Disk", r"type \['Store'\]"),
        ("gap calls store.py:Store.save (a reason)", "is a gap no longer"),
        ("gap calls store.py:Disk.save (a reason)", r"calls \['store.py:Store.save'\]"),
        ("gap calls store.py:Disk.save", "needs its reason"),
    ],
)
def test_a_false_mark_fails(mark, complaint):
    with pytest.raises(AssertionError, match=complaint):
        python("def f(s: Store):", "  reveal_type(s); s.save()", f"  # ^ {mark}")


def test_every_case_would_notice_a_read_that_was_forgotten(monkeypatch):
    text = STORE + "    declared().save()\n    # ^ calls store.py:declared, store.py:Store.save\n"
    assert resolve(split_files(text))["app.py"].edges
    load = File.__init__

    def forgetful(self, origin, path, language, found, reads, serial):
        load(self, origin, path, language, found, type(reads)(), serial)

    monkeypatch.setattr(File, "__init__", forgetful)
    with pytest.raises(AssertionError, match=r"changes app\.py, which read none of it"):
        check(text)


def test_a_rust_trait_call_rests_on_the_argument_that_picks_the_impl():
    check("""
        #- lib.rs
        trait Shape { fn merge(other: Self) -> u8 { 0 } }
        struct Square {}
        impl Shape for Square { fn merge(other: Self) -> u8 { 1 } }
        fn run(declared: Square) {
            let inferred = Square {};
            Shape::merge(inferred);
            // ^ confidence INFERRED
            Shape::merge(declared);
            // ^ confidence EXTRACTED
        }
    """)
