"""What answers say of entry points, decorators, templates and the edges of rules."""

import json

import pytest
from support import run_cli, write_tree

import graphify

FILES = {
    "tasks.py": """\
from celery import current_app, shared_task
@shared_task(name="mail.send", queue="SEKRIT")
def send(): ...
@shared_task
def sweep(): ...
def plain(): ...
def signup():
    current_app.send_task("mail.send")
""",
    "main.go": """\
package main
import "html/template"
func show() { template.ParseFiles("page.gohtml") }
""",
    "Oven.java": "import lombok.Getter;\n@Getter class Oven { int size; }\n",
    "Pan.java": """\
class Pan {
    int getSize() { return 1; }
    int fit(Oven oven) { return oven.getSize(); }
    int own() { return getSize(); }
}
""",
    "page.gohtml": "{{ .Title }}\n",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = write_tree(tmp_path_factory.mktemp("frameworks"), FILES)
    graphify.build(folder)
    return folder


def ask(root, *arguments):
    return run_cli(*arguments, cwd=root).stdout


def test_an_entry_point_names_its_framework(root):
    shown = ask(root, "callers", "sweep")
    assert "an entry point, with no known callers in the repository" in shown
    assert "Entry point: Celery calls it, as a job." in shown
    graph, job = graphify.open(root), [graphify.EntryPoint("Celery", "job")]
    assert graph.explain("send").entry_points == graph.affected("send").entry_points == job
    assert graph.callers("plain").entry_points == []


def test_explain_shows_decorators_with_their_strings_masked(root):
    assert 'Decorators: @shared_task(name="…", queue="…")\n' in ask(root, "explain", "send")
    answer = json.loads(ask(root, "explain", "sweep", "--json"))
    assert answer["decorators"] == ["@shared_task"]
    assert answer["entry_points"] == [{"framework": "Celery", "kind": "job"}]


def test_why_tells_of_an_edge_that_a_rule_made(root):
    [traced] = [each for each in graphify.open(root).why("tasks.py:8").calls if each.targets]
    assert ([each.name for each in traced.targets], traced.confidence) == (["send"], "INFERRED")
    assert "a rule for a framework" in traced.trail[0].text


def test_the_callers_of_a_template_render_it(root):
    [site] = graphify.open(root).callers("page.gohtml").sites
    assert (site.source.name, site.relation, site.mechanism) == ("show", "references", "framework")
    assert graphify.open(root).callees("show").sites == [site]


def test_a_generated_member_is_a_name_of_what_it_reaches(root):
    graph = graphify.open(root)

    def uses(name):
        answer = graph.uses(name)
        assert not answer.mentions
        return {d.symbols[0].name: [each.line for each in d.sites] for d in answer.definitions}

    assert uses("getSize") == {"getSize": [4], "size": [3]}
    assert uses("Oven.getSize") == {"size": [3]}
    assert uses("Pan.getSize") == {"getSize": [4]}
    assert [each.id for each in graph.callers("Oven.getSize").symbols] == ["Oven.java:Oven.size"]
    with pytest.raises(graphify.NotFound):
        graph.callers("Stove.getSize")


def test_text_is_a_template_only_in_a_folder_of_them(tmp_path):
    files = {
        "views.py": "from django.template.loader import render_to_string\n"
        'def mail():\n    render_to_string("reset.txt")\n    render_to_string("about.html")\n',
        "templates/reset.txt": "Dear {{ user }}\n",
        "templates/about.html": "<p>Plain</p>\n",
        "notes.txt": "Write {% if a %} for a branch.\n",
    }
    graph = graphify.build(write_tree(tmp_path, files))
    assert [graph.callers(each).sites[0].line for each in ("reset.txt", "about.html")] == [3, 4]
    assert graph.stats().files == {"python": 1, "jinja": 2}
    assert "notes.txt" not in run_cli("status", cwd=tmp_path).stdout


def test_the_join_follows_an_edit_at_either_end(tmp_path):
    task = 'from celery import shared_task\n@shared_task(name="%s")\ndef send(): ...\n'
    sender = 'import celery\ndef signup():\n    celery.signature("%s")\n'

    def callers(files):
        write_tree(tmp_path, files)
        return [each.path for each in graphify.build(tmp_path).callers("send").sites]

    assert callers({"tasks.py": task % "mail", "views.py": sender % "post"}) == []
    assert callers({"tasks.py": task % "post"}) == ["views.py"]
    assert callers({"views.py": "\n" + sender % "post"}) == ["views.py"]
    assert callers({"views.py": sender % "fax"}) == []
