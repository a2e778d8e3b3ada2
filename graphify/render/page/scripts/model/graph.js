// The graph, unpacked from what data.py wrote. Symbols, files and edges are row numbers.

const data = JSON.parse(document.getElementById("data").textContent);
const texts = (column) => column.map((place) => data.texts[place]);

function sums(steps) {
  const values = Int32Array.from(steps);
  for (let row = 1; row < values.length; row++) values[row] += values[row - 1];
  return values;
}

/** Groups rows by a column's value, and returns the look-up from a value to its rows. */
function indexBy(column, size) {
  const starts = new Int32Array(size + 1);
  for (let row = 0; row < column.length; row++) if (column[row] >= 0) starts[column[row] + 1]++;
  for (let value = 0; value < size; value++) starts[value + 1] += starts[value];
  const free = starts.slice();
  const rows = new Int32Array(column.length);
  for (let row = 0; row < column.length; row++) {
    if (column[row] >= 0) rows[free[column[row]]++] = row;
  }
  return (value) => rows.subarray(starts[value], starts[value + 1]);
}

export const symbols = {
  count: data.symbols.name.length,
  name: texts(data.symbols.name),
  qualified: texts(data.symbols.qualified),
  kind: texts(data.symbols.kind),
  signature: texts(data.symbols.signature),
  doc: texts(data.symbols.doc),
  file: sums(data.symbols.file),
  line: sums(data.symbols.line).map((line) => Math.max(line, 1)),
  lines: data.symbols.lines,
  parent: Int32Array.from(data.symbols.parent).map((back, row) => (back ? row - back : -1)),
};

export const edges = {
  count: data.edges.kind.length,
  source: sums(data.edges.source),
  target: sums(data.edges.target),
  file: sums(data.edges.file),
  line: sums(data.edges.line),
  kind: Uint8Array.from(data.edges.kind),
  kinds: data.edges.kinds.map(([relation, confidence]) => ({ relation, confidence })),
};

export const edgesFrom = indexBy(edges.source, symbols.count);
export const edgesTo = indexBy(edges.target, symbols.count);
export const childrenOf = indexBy(symbols.parent, symbols.count);
export const symbolsOfFile = indexBy(symbols.file, data.files.symbol.length);
export const relationOf = (edge) => edges.kinds[edges.kind[edge]].relation;
export const confidenceOf = (edge) => edges.kinds[edges.kind[edge]].confidence;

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

export const files = Array.from(sums(data.files.symbol), (symbol, row) => {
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
};
