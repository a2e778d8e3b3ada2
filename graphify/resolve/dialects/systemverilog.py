"""SystemVerilog includes text as Verilog does."""

from typing import Final

from graphify.resolve.dialects.verilog import Verilog

DIALECT: Final = Verilog()
