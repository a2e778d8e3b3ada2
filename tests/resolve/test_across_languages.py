"""A rule that belongs to a type's language holds for callers in the others of its family."""

import pytest
from resolver import check, reader_of, split_files

from graphify.resolve import Resolver


def test_a_kotlin_facade_hides_a_package_of_its_name():
    check("""
        #- shop/Text.kt
        @file:JvmName("text")
        package shop
        fun trim(s: String) = s
        #- shop/text/Words.java
        package shop.text;
        public class Words { public static void trim(String s) {} }
        #- shop/Till.java
        package shop;
        class Till {
          void print() { text.trim("x"); }
          // ^ calls shop/Text.kt:trim
        }
    """)


def test_scala_calls_the_apply_of_a_kotlin_companion():
    check("""
        #- Email.kt
        class Email private constructor(val text: String) {
          companion object { @JvmStatic fun apply(text: String): Email = Email(text) }
        }
        #- Mailer.scala
        object Mailer {
          def to() = Email("a@b")
          // ^ calls Email.kt:Email.apply
        }
    """)


@pytest.mark.parametrize("extension", ["c", "mm", "cpp"])
def test_any_includer_gets_the_specialisation_for_its_type(extension):
    check(f"""
        #- hash.hpp
        struct Key {{}};
        struct Other {{}};
        template <class T> struct Hash {{ int run() {{ return 0; }} }};
        template <> struct Hash<Key> {{ int run() {{ return 1; }} }};
        template <> struct Hash<Other> {{ int run() {{ return 2; }} }};
        typedef Hash<Key> KeyHash;
        #- use.{extension}
        #include "hash.hpp"
        void use(KeyHash hash) {{
          hash.run();
          // ^ calls hash.hpp:Hash.run()#2; confidence EXTRACTED
        }}
    """)


def test_a_shared_prelude_does_not_depend_on_who_asks_first():
    """An update may resolve b.ts alone, where a rebuild starts with a.js."""
    files = split_files("""
        #- a.js
        [1].map((x) => x);
        #- b.ts
        interface Shape { area(): number }
        class Circle { area() { return 1 } }
        class Drawing { show() {} }
        class Label { show() {} }
        function make(from: Shape): Drawing;
        function make(from: string): Label;
        function make(from: any): any {}
        make(new Circle()).show();
    """)
    for order in ["a.js", "b.ts"], ["b.ts"]:
        resolver = Resolver(reader_of(files))
        edges = [edge for path in order for edge in resolver.resolve(path).edges]
        assert [e.target for e in edges if e.target.endswith("show")] == ["b.ts:Drawing.show"]
