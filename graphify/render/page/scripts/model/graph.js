// The graph, unpacked from what data.py wrote. Symbols, files and edges are row numbers.

import { readPlain, readSteps } from "./numbers.js";

const data = JSON.parse(document.getElementById("data").textContent);

function texts(column) {
  const found = new Array(column.length);
  for (let row = 0; row < column.length; row++) found[row] = data.texts[column[row]];
  return found;
}

/** Groups rows by a column's value, and returns the look-up from a value to its rows, or their `count`. */
function indexBy(column, size) {
  const starts = new Int32Array(size + 1);
  for (let row = 0; row < column.length; row++) if (column[row] >= 0) starts[column[row] + 1]++;
  for (let value = 0; value < size; value++) starts[value + 1] += starts[value];
  const free = starts.slice();
  const rows = new Int32Array(column.length);
  for (let row = 0; row < column.length; row++) {
    if (column[row] >= 0) rows[free[column[row]]++] = row;
  }
  const rowsOf = (value) => rows.subarray(starts[value], starts[value + 1]);
  return Object.assign(rowsOf, { count: (value) => starts[value + 1] - starts[value] });
}

const names = texts(readSteps(data.symbols.name));
const prefixes = texts(readSteps(data.symbols.prefix));

export const symbols = {
  count: names.length,
  name: names,
  qualified: names.map((name, row) => prefixes[row] + name),
  kind: texts(readPlain(data.symbols.kind)),
  signature: texts(readSteps(data.symbols.signature)),
  doc: texts(readSteps(data.symbols.doc)),
  file: readSteps(data.symbols.file),
  line: readSteps(data.symbols.line),
  lines: readPlain(data.symbols.lines),
  parent: readSteps(data.symbols.parent),
};
for (const row of data.symbols.whole) symbols.qualified[row] = prefixes[row];

export const edges = {
  source: readSteps(data.edges.source),
  target: readSteps(data.edges.target),
  file: readSteps(data.edges.file),
  line: readSteps(data.edges.line),
  kind: readPlain(data.edges.kind),
  kinds: data.edges.kinds.map(([relation, confidence, mechanism]) => ({
    relation,
    confidence,
    mechanism,
  })),
};

export const edgesFrom = indexBy(edges.source, symbols.count);
export const edgesTo = indexBy(edges.target, symbols.count);
export const childrenOf = indexBy(symbols.parent, symbols.count);
export const symbolsOfFile = indexBy(symbols.file, data.files.symbol.length);
export const relationOf = (edge) => edges.kinds[edges.kind[edge]].relation;

export const subsystems = data.subsystems.map((each, hue) => ({
  ...each,
  hue,
  features: [],
  files: [],
}));
export const communities = new Map(subsystems.map((each) => [each.id, each]));
for (const each of data.features) {
  const subsystem = communities.get(each.parent);
  const feature = { ...each, subsystem, hue: subsystem.hue, files: [] };
  subsystem.features.push(feature);
  communities.set(feature.id, feature);
}

export const files = data.files.symbol.map((symbol, row) => {
  const feature = communities.get(data.files.feature[row]);
  feature.files.push(row);
  feature.subsystem.files.push(row);
  return {
    symbol,
    feature,
    subsystem: feature.subsystem,
    path: symbols.qualified[symbol],
    language: data.texts[data.files.language[row]],
    role: data.texts[data.files.role[row]],
    lines: data.files.lines[row],
    calls: data.files.calls[row],
    unresolved: data.files.unresolved[row],
    broken: data.files.broken[row] === 1,
    packages: texts(data.files.packages[row]),
  };
});

export const project = {
  name: data.name,
  skipped: data.skipped,
  entries: data.entries,
  gods: data.gods,
  utilities: data.utilities,
  surprises: data.surprises,
  cycles: data.cycles,
  summaries: data.summaries ?? {},
  semantic: data.semantic ?? [],
};
