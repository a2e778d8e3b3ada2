"""A remedy of `graphify why` works: with it applied, the call has a certain or inferred edge."""

import re

import pytest
from support import write_tree

import graphify

# What stands between « and » is the remedy. A line that ends in a comment with `=>` has a call of
# `save`, and the comment has words of the remedy that is given for it.
FILES = {
    "a.py": """
import lib
class Box:
    def __init__(self, held):
        self.held«: Box» = held
    def save(self): ...
def make(x)« -> Box»: return x()
def run(box«: Box», own: Box):
    box.save()  # => the type of `box`
    own.held.save()  # => the type of `held` in Box
    make(1).save()  # => the result of make
    got«: Box» = lib.get()
    got.save()  # => in a variable
""",
    "a.js": """
class Box {
  constructor(held) { «/** @type {Box} */» this.held = held; }
  save() {}
  pass() { this.held.save(); }  // => the type of `held` in Box
}
«/** @returns {Box} */»
function make(x) { return x(); }
«/** @param {Box} box */»
function run(box) {
  box.save();  // => the type of `box`
  make(1).save();  // => the result of make
  «/** @type {Box} */»
  const got = JSON.parse("");
  got.save();  // => in a variable
}
""",
    "a.ts": """
export class Crate { save() {} }
function make(x: any)«: Crate» { return x(); }
export function run(box«: Crate») {
  box.save();  // => the type of `box`
  make(1).save();  // => the result of make
}
""",
    "a.rb": """
class Box
  def initialize(held)
    @held = held
  end
  def save; end
  def pass
    @held.save  # =>
  end
end
«# @return [Box]»
def make(x) = x.call
«# @param box [Box]»
def run(box)
  box.save  # => the type of `box`
  make(1).save  # => the result of
  got = JSON.parse("")
  got.save  # =>
end
""",
    "a.lua": """
---@class Box
«---@field held Box»
local Box = {}
function Box:save() end
function Box:hold(held) self.held = held end
function Box:pass()
  self.held:save()  -- => the type of `held`
end
«---@return Box»
local function make(x) return x() end
«---@param box Box»
local function run(box)
  box:save()  -- => the type of `box`
  make(1):save()  -- => the result of make
  «---@type Box»
  local got = require("lib").get()
  got:save()  -- => in a variable
end
""",
    "a.php": """<?php
class Box {
  private «Box» $heldBox;
  function save() {}
  function pass() { $this->heldBox->save(); }  // => the type of `$heldBox` in Box
}
function makeBox($x)«: Box» { return $x(); }
function run(«Box» $myBox) {
  $myBox->save();  // => the type of `$myBox`
  makeBox(1)->save();  // => the result of makeBox
  «/** @var Box $got */»
  $got = \\Lib\\Json::parse("");
  $got->save();  // => in a variable
}
""",
    "a.ps1": """
class Box { [void] save() {} }
function Get-Box { «[OutputType([Box])]» param($x) & $x }
function Run(«[Box]»$MyBox) {
  $MyBox.save()  # => the type of `$MyBox`
  (Get-Box 1).save()  # => the result of Get-Box
  «[Box]»$got = [Lib]::Parse("")
  $got.save()  # => in a variable
}
""",
    "a.ex": """
defmodule Box do
  def save(), do: 1
  def run(box) do
    box.save()  # =>
    Lib.get().save()  # =>
  end
end
""",
    "b.py": """
«from c import save»
def go(): save()  # => import or include it
""",
    "c.py": """
def save(): ...
def load(): ...
def copy(): ...
def move(): ...
def drop(): ...
def go(flag):
    «save() #»[save, load, copy, move, drop][flag]()  # => call each function by name
class Job:
    def __init__(self, held=save): self.held = held
    def others(self): return Job(load), Job(copy), Job(move), Job(drop)
    def go(self):
        «save() #»self.held()  # => by its own name
""",
    "one/x.lua": "function save() end\n",
    "two/x.lua": "function save«_two»() end\n",
    "go.lua": "save()  -- => different names\n",
    "B.java": """
class Tie {
  void save(String text) {}
  void save(Tie other) {}
  void run(lib.Source source) {
    save(«(Tie) »source.get());  // => fit one overload
  }
}
""",
    "A.java": """
class Box {
  void save() {}
  void run(lib.Source source) {
    «Box got = source.get(); got.save(); //» source.get().save();  // => in a variable
    source.each((«Box» box) -> box.save());  // => the type of `box`
  }
}
""",
    "a.kt": """
package k
class Crate { fun save() {} }
fun make(source: lib.Source)«: Crate» = source.get()
fun run(source: lib.Source) {
  val got«: Crate» = source.get()
  got.save()  // => in a variable
  make(source).save()  // => the result of make
  source.each { box«: Crate» -> box.save() }  // => the type of `box`
}
""",
    "a.scala": """
package s
class Case { def save(): Unit = () }
object Run { def run(source: lib.Source): Unit = {
  val got«: Case» = source.get()
  got.save()  // => in a variable
}}
""",
    "a.cs": """
class Box {
  void save() {}
  void Run(Lib.Source source) {
    source.Each((«Box» box) => box.save());  // => the type of `box`
  }
}
""",
    "a.go": """package a
import "example.org/lib"
type Box struct{}
func (b Box) save() {}
func run(source lib.Source) {
  var got «Box» = source.Get()
  got.save()  // => in a variable
}
""",
    "a.rs": """
struct Crate;
impl Crate { fn save(&self) {} }
fn run(source: lib::Source) {
  let got«: Crate» = source.get();
  got.save();  // => in a variable
  source.each(|item«: Crate»| item.save());  // => the type of `item`
}
""",
    "a.swift": """
class Box { func save() {} }
func run(source: Source) {
  let got«: Box» = source.get()
  got.save()  // => in a variable
}
""",
    "a.dart": """
class Box { void save() {} }
void run(«Box» box) {
  box.save();  // => the type of `box`
}
""",
    "a.zig": """
const lib = @import("lib");
const Box = struct { fn save(_: Box) void {} };
fn run(source: lib.Source) void {
  const got«: Box» = source.get();
  got.save();  // => in a variable
}
""",
    "a.cc": """
struct Box { void save() {} };
void run(lib::Source source) {
  «Box got = source.get(); got.save(); //» source.get().save();  // => in a variable
}
""",
}
MARKED = [
    (path, number, found[1].strip())
    for path, text in FILES.items()
    for number, line in enumerate(text.split("\n"), 1)
    if (found := re.search(r"  \S+ =>(.*)$", line))
]


def built(root, replacement):
    write_tree(root, {path: re.sub("«(.*?)»", replacement, text) for path, text in FILES.items()})
    graphify.build(root, jobs=1)
    return graphify.open(root, update=False)


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return built(tmp_path_factory.mktemp("before"), "")


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    return built(tmp_path_factory.mktemp("after"), r"\1")


def save_at(graph, path, line):
    calls = graph.why(f"{path}:{line}").calls
    (call,) = [each for each in calls if each.name == "save"] or calls
    return call


@pytest.mark.parametrize(("path", "line", "words"), [each for each in MARKED if each[2]])
def test_the_remedy_resolves_the_call(before, after, path, line, words):
    was, now = save_at(before, path, line), save_at(after, path, line)
    assert words in was.remedy.text
    assert now.confidence in {"EXTRACTED", "INFERRED"} - {was.confidence}


@pytest.mark.parametrize(("path", "line"), [each[:2] for each in MARKED if not each[2]])
def test_nothing_is_advised_that_the_language_cannot_write(before, path, line):
    call = save_at(before, path, line)
    assert call.confidence in ("", "AMBIGUOUS")
    assert call.remedy is None
