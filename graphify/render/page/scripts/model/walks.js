// Many steps along the edges: the shortest paths between two symbols, and the reach of a change.

import { edges, edgesFrom, edgesTo, symbols } from "./graph.js";
import { dispatchedCalls, IN, isCall, mayDispatch, overrideChain } from "./neighbours.js";
import { contents, isFile } from "./symbols.js";

/** Breadth first. Maps each symbol reached to its depth and the steps that reach it soonest. */
function spread(starts, stepsFrom, { isGoal = () => false, maxDepth = symbols.count }) {
  const reached = new Map(Array.from(starts, (symbol) => [symbol, { depth: 0, steps: [] }]));
  let lastDepth = maxDepth;
  for (const [from, { depth }] of reached) {
    if (depth >= lastDepth) break;
    stepsFrom(from, (to, edge) => {
      if (!reached.has(to)) reached.set(to, { depth: depth + 1, steps: [] });
      const entry = reached.get(to);
      if (entry.depth === depth + 1) entry.steps.push({ from, to, edge });
      if (isGoal(to)) lastDepth = depth + 1;
    });
  }
  return reached;
}

/** Which steps a route allows: "calls", "uses" of any kind, or any edge "undirected". */
function stepper(route, filter) {
  const dispatched = new Set();
  return (from, step) => {
    for (const edge of edgesFrom(from)) {
      if (!filter.showsEdge(edge) || (route === "calls" && !isCall(edge))) continue;
      const target = edges.target[edge];
      step(target, edge);
      if (dispatched.has(target) || !mayDispatch(edge)) continue;
      dispatched.add(target);
      for (const each of overrideChain(target, IN)) if (filter.showsSymbol(each)) step(each, edge);
    }
    if (route !== "undirected") return;
    for (const edge of edgesTo(from)) if (filter.showsEdge(edge)) step(edges.source[edge], edge);
  };
}

/** `main` is one shortest path, and `steps` holds it and others as short. Null if there is none. */
export function shortestPaths(source, target, route, filter, limit) {
  // When one end holds the other, the inner one alone stands for itself.
  const [outer, inner] = [new Set(contents(source)), new Set(contents(target))];
  const starts = [...outer].filter((symbol) => inner.has(source) || !inner.has(symbol));
  const goals = new Set([...inner].filter((symbol) => outer.has(target) || !outer.has(symbol)));
  const reached = spread(starts, stepper(route, filter), { isGoal: (each) => goals.has(each) });
  const end = [...goals].find((symbol) => reached.get(symbol)?.depth > 0);
  if (end === undefined) return null;
  const chainTo = (symbol) => {
    const chain = [];
    for (let [step] = reached.get(symbol).steps; step; [step] = reached.get(step.from).steps) {
      chain.unshift(step);
    }
    return chain;
  };
  const main = chainTo(end);
  const steps = new Set(main);
  const drawn = new Set([end, ...main.map((step) => step.from)]);
  for (const other of [...drawn].flatMap((symbol) => reached.get(symbol).steps)) {
    const detour = [...chainTo(other.from), other];
    if (new Set([...drawn, ...detour.map((step) => step.from)]).size > limit) continue;
    for (const step of detour) {
      steps.add(step);
      drawn.add(step.from);
    }
  }
  return { main, steps: [...steps] };
}

/** All that depends on a symbol, nearest first, each with its depth and the steps to it. */
export function impactOf(subject, filter, maxDepth) {
  const stepsFrom = (from, step) => {
    // A file is reached by its top-level code. That does not change it for those that import it.
    if (isFile(from) && from !== subject) return;
    for (const edge of [...edgesTo(from), ...dispatchedCalls(from)]) {
      if (filter.showsEdge(edge)) step(edges.source[edge], edge);
    }
  };
  const reached = spread(contents(subject), stepsFrom, { maxDepth });
  return Array.from(reached, ([symbol, entry]) => ({ symbol, ...entry })).filter(
    (each) => each.depth > 0,
  );
}
