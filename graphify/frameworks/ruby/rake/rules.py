"""A file of tasks is an entry point."""

from graphify.model import facts
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site

RULES = Rules()


@RULES.file()
def _tasks(site: Site) -> None:
    references = site.subject.references if site.file.path.endswith(".rake") else []
    if any(each.role == facts.CALLS and each.name in ("task", "multitask") for each in references):
        site.entry_point("command", [site.source])
