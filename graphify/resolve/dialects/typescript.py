"""TypeScript: an import that is only used as a type does not run."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import File
from graphify.resolve.dialects.javascript import JavaScript


class TypeScript(JavaScript):
    def type_only_imports(self, subject: Subject) -> set[int]:
        file = subject.file
        names = [each for each in subject.expressions if isinstance(each, ex.Name)]
        as_types = {each.name for each in names if each.want == ex.AS_TYPE}
        as_types -= {each.name for each in names if each.want != ex.AS_TYPE}
        for scope in subject.scopes_with_bases():  # `class A extends B` needs B at run time
            if scope.kind == facts.TYPE and scope.definition().kind == "class":
                extended = [base.type for base in scope.bases() if base.relation == "inherits"]
                as_types -= {_first_name(file, each) for each in extended}
        return {entry.value for name in as_types for entry in file.top.entries(name)}


def _first_name(file: File, index: int) -> str:
    while isinstance(written := file.expression(index), (ex.Generic, ex.Member)):
        index = written.base if isinstance(written, ex.Generic) else written.object
    return written.name if isinstance(written, ex.Name) else ""


DIALECT = TypeScript
