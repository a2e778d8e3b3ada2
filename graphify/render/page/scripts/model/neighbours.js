// One step along the edges: who uses a symbol, what it uses, and its bases and subtypes.

import { familyOf, kindsAmong } from "./filter.js";
import { edges, edgesFrom, edgesTo, relationOf, symbols } from "./graph.js";
import { contents, fileOf, isFile, isProperty, isType, ownerOf } from "./symbols.js";

export const IN = { name: "in", edgesAt: edgesTo, far: edges.source };
export const OUT = { name: "out", edgesAt: edgesFrom, far: edges.target };

/** The members that this one overrides (OUT), or that override it (IN), at any remove. */
export function overrideChain(symbol, way) {
  // A constructor is called by name, never through its base's.
  if (symbols.kind[symbol] === "constructor") return [];
  const found = new Set([symbol]);
  for (const each of found) {
    for (const edge of way.edgesAt(each)) {
      if (relationOf(edge) === "overrides") found.add(way.far[edge]);
    }
  }
  return [...found].slice(1);
}

/** Whether an edge runs its target's code, as the use of a property does. */
export const isCall = (edge) =>
  relationOf(edge) === "calls" || (familyOf(edge) === "accesses" && isProperty(edges.target[edge]));

/** Whether a use may land on an override of its target. An override's `super` call cannot. */
export const mayDispatch = (edge) =>
  (familyOf(edge) === "calls" || familyOf(edge) === "accesses") &&
  !overrideChain(edges.source[edge], OUT).includes(edges.target[edge]);

/** Uses of a base's member that may land on this override. */
export const dispatchedCalls = (symbol) =>
  overrideChain(symbol, OUT).flatMap((base) => [...edgesTo(base)].filter(mayDispatch));

/** Edges by their far end: calls, writes, then the busiest. `hidden` counts the ends filtered out. */
function gather(sites, endOf, filter) {
  const groups = new Map();
  const hidden = new Set();
  for (const edge of sites) {
    const symbol = endOf(edge);
    if (!filter.showsEdge(edge)) hidden.add(symbol);
    else if (groups.has(symbol)) groups.get(symbol).sites.push(edge);
    else groups.set(symbol, { symbol, sites: [edge] });
  }
  for (const group of groups.values()) {
    const relations = new Set(kindsAmong(group.sites).map((kind) => kind.relation));
    group.weight = relations.has("calls") ? 2 : Number(relations.has("writes"));
  }
  return {
    found: [...groups.values()].sort(
      (a, b) => b.weight - a.weight || b.sites.length - a.sites.length,
    ),
    hidden: [...hidden].filter((symbol) => !groups.has(symbol)).length,
  };
}

/** Callers (IN) or callees (OUT) at the subject's grain: files of a file, types of a type. */
export function uses(subject, way, filter) {
  const inside = new Set(contents(subject));
  const wholeFile = isFile(subject);
  const counts = (edge) =>
    !inside.has(way.far[edge]) && (wholeFile || familyOf(edge) !== "inheritance");
  const sites = [...inside].flatMap((each) => [...way.edgesAt(each)].filter(counts));
  const lift = (symbol) => {
    if (wholeFile) return fileOf(symbol).symbol;
    return isType(subject) ? ownerOf(symbol) : symbol;
  };
  return gather(sites, (edge) => lift(way.far[edge]), filter);
}

/** Those that reach an override only through a method that it overrides. */
export function indirectCallers(subject, filter) {
  const direct = new Set(Array.from(edgesTo(subject), (edge) => edges.source[edge])).add(subject);
  const sites = dispatchedCalls(subject).filter((edge) => !direct.has(edges.source[edge]));
  return gather(sites, (edge) => edges.source[edge], filter);
}

/** Bases (OUT) or subtypes (IN); for a method, what it overrides or what overrides it. */
export function relatives(subject, way, filter) {
  const sites = way.edgesAt(subject).filter((edge) => familyOf(edge) === "inheritance");
  return gather(sites, (edge) => way.far[edge], filter);
}
