"""What counts as code in Verilog, for fingerprints. A change here makes stored notes stale."""

from graphify.model.hashing import DOUBLE_QUOTED, Rules

HASHING = Rules(
    string=DOUBLE_QUOTED,
    preprocessor=rb"`(?:(?:ifn?def|elsif)[ \t]+\w+|else\b|endif\b)",
    has_semicolons=True,
    has_prefixes=False,
    pragma=rb"(?i)\A/[/*]\s*(?:synthesis|synopsys|pragma|cadence|verilator(?! lint))\s[^*\n]*",
    attribute=rb"\(\*",
    unparsed=frozenset({"macro_text"}),
    separators=frozenset({"loop_statement ;"}),
)
