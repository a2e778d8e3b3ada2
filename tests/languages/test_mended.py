"""Valid source that a grammar rejects is mended, and so read whole."""

import pytest

from graphify.extract.file import extract
from graphify.languages.registry import languages

SOURCES = {
    "typescript": 'declare const a: import("x").Box<\n  import("y").Pair<1, () => 2>\n>;\n'
    "function last() {}\n",
    "verilog": "module m;\n  always @(posedge clk `OR_RESET) q <= d;\nendmodule\n"
    "module last; endmodule\n",
}


@pytest.mark.parametrize("language", SOURCES)
def test_it_has_no_errors_and_keeps_its_lines(language):
    facts = extract(SOURCES[language].encode(), languages()[language])
    assert not facts.has_errors
    assert ("last", 4) in [(each.name, each.line) for each in facts.definitions]
