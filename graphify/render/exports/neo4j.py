"""Neo4j: a Cypher script for a running database, or CSV files for `neo4j-admin` to import."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from graphify.model.analysis import Analysis
from graphify.model.graph import Snapshot
from graphify.model.semantic import Findings
from graphify.render.exports.records import Record, records_of
from graphify.system.terminal import printable

_BATCH = 500
_CONSTRAINT = "CREATE CONSTRAINT graphify_id IF NOT EXISTS FOR (n:Symbol) REQUIRE n.id IS UNIQUE;\n"
_FORMULA = re.compile(r"\s*(?:=|[-+@].*[(|!])")  # but not `@scope/package` or `+page.svelte`
_HEADERS = {"id": "id:ID", "source": ":START_ID", "target": ":END_ID"}


def render_cypher(snapshot: Snapshot, analysis: Analysis, findings: Findings) -> bytes:
    """It merges, so running it twice adds nothing."""
    nodes, links = records_of(snapshot, analysis, findings)
    statements = [_CONSTRAINT]
    for label, rows in _batches(nodes, _label):
        statements.append(
            f"UNWIND [\n{rows}\n] AS row\n"
            f"MERGE (n:Symbol {{id: row.id}}) SET n = row, n:`{label}`;\n"
        )
    for name, rows in _batches(links, _type):
        statements.append(
            f"UNWIND [\n{rows}\n] AS row\n"
            "MATCH (a:Symbol {id: row.source}) MATCH (b:Symbol {id: row.target})\n"
            f"MERGE (a)-[r:`{name}`]->(b) SET r = row REMOVE r.source, r.target;\n"
        )
    return "".join(statements).encode()


def render_csv(snapshot: Snapshot, analysis: Analysis, findings: Findings) -> dict[str, bytes]:
    nodes, links = records_of(snapshot, analysis, findings, _cell)
    return {
        "nodes.csv": _table([n | {":LABEL": f"Symbol;{_label(n)}"} for n in nodes], ["id"]),
        "relationships.csv": _table(
            [link | {":TYPE": _type(link)} for link in links], ["source", "target", ":TYPE"]
        ),
    }


def _label(node: Record) -> str:
    return re.sub(r"\W", "", str(node["kind"])).capitalize()


def _type(link: Record) -> str:
    return re.sub(r"\W", "", str(link["relation"])).upper()


def _batches(records: list[Record], name_of: Callable[[Record], str]) -> Iterator[tuple[str, str]]:
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for record in records:
        fields = ", ".join(f"{name}: {_literal(value)}" for name, value in record.items())
        groups[name_of(record)].append(f"{{{fields}}}")
    for name, rows in groups.items():
        for start in range(0, len(rows), _BATCH):
            yield name, ",\n".join(rows[start : start + _BATCH])


def _literal(value: str | int) -> str:
    if isinstance(value, int):
        return str(value)
    # Cypher expands \u0027 before it looks for a string's end, so no backslash may precede a u.
    escaped = value.replace("\\", "\\\\").replace("'", "\\'").replace("\\u", "\\\\u0075")
    return f"'{escaped}'"


def _cell(text: str) -> str:
    """People open CSV files in spreadsheets, which run what looks like a formula."""
    text = printable(text)
    return f"'{text}" if _FORMULA.match(text) else text


def _table(records: list[Record], first: list[str]) -> bytes:
    samples: Record = dict.fromkeys(first, "")
    for record in records:
        samples |= record
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(
        f"{name}:int" if isinstance(sample, int) else _HEADERS.get(name, name)
        for name, sample in samples.items()
    )
    writer.writerows([record.get(name) for name in samples] for record in records)
    return file.getvalue().encode()
