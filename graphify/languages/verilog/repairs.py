"""Repair Verilog and SystemVerilog that its grammar cannot parse."""

from graphify.syntax.repairs import Repair

REPAIRS = (
    Repair(
        "a constructor that passes its default arguments on",
        example=b"class A; function new(default); super.new(default); endfunction endclass",
        pattern=rb"(?<=super\.new\()default(?=\))",
        replacement=b"",
    ),
    Repair(
        "a system function's result as the size of a cast",
        example=b"module m; assign a = $clog2(N)'(b); endmodule",
        pattern=rb"\$\w++\([^()\n]*+\)(?='\()",
        replacement=b"1",
    ),
)
