"""Verilog: enums without a scope, macros as constants, and the connections of ports."""

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.enums import share_all_members
from graphify.extract.lowering.lowerer import Lowerer
from graphify.model import expressions as ex
from graphify.model import facts


class Verilog(Dialect):
    def finish_binding(self, binder: Binder) -> None:
        share_all_members(binder)

    def data_name(self, key: str) -> str:
        return key.removeprefix("`")

    def finish_lowering(self, lowerer: Lowerer) -> None:
        """In `.heat(h)`, the port's direction says which is written. So pair each with the port."""
        accesses = lowerer.accesses
        ports: dict[int, int] = {}  # by the position of its name, and of its signal
        for match in lowerer.matches.listed["connection"]:
            port, name = lowerer.lower(match.node), match.parts["name"][0]
            ports[name.start_byte] = port
            signal = match.part("value")
            if signal is None and match.node.end_byte == name.end_byte:  # `.heat` is `.heat(heat)`
                own = lowerer.names.lookup(lowerer.source.text(name), name.start_byte, ex.AS_VALUE)
                both = lowerer.arena.add(ex.Tuple((port, own)))
                accesses.add(facts.READS, both, match.node, facts.CONNECTION)
            elif signal is not None:
                ports[signal.start_byte] = port
        for index, (role, named, line, position, _) in enumerate(accesses.uses):
            if role == facts.READS and position in ports:
                both = lowerer.arena.add(ex.Tuple((ports[position], named)))
                accesses.uses[index] = role, both, line, position, facts.CONNECTION


DIALECT = Verilog
