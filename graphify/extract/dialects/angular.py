"""Angular: a template file, whose names are members of a component that is found later."""

from graphify.extract.dialects.angular_expressions import Expressions
from graphify.extract.dialects.angular_templates import Template
from graphify.extract.dialects.base import Dialect
from graphify.extract.lowering.lowerer import Lowerer
from graphify.languages.angular.names import COMPONENT
from graphify.model import expressions as ex


class Angular(Dialect):
    def finish_lowering(self, lowerer: Lowerer) -> None:
        text = lowerer.source.edited.original.decode(errors="replace")
        component = lowerer.arena.add(ex.Name(COMPONENT, 0, ex.AS_VALUE))
        Template(Expressions(lowerer, text, 1, 0, 0, component), lowerer.arena).lower()


DIALECT = Angular
