// Find symbols, files and communities by name, the likeliest first.

import { childrenOf, communities, edgesTo, symbols } from "./graph.js";
import { fileOf } from "./symbols.js";

let lowered = null;

/** Lower-cases every name once. Called when a search box is entered, ahead of the first key. */
export function prepareSearch() {
  lowered ??= symbols.qualified.map((name) => name.toLowerCase());
}

/** Matches text that holds the query's characters in order, without backtracking. */
function scattered(query) {
  const codes = [...query].map((character) => `\\u{${character.codePointAt(0).toString(16)}}`);
  return new RegExp(`^${codes.map((code) => `[^${code}]*${code}`).join("")}`, "u");
}

function closeness(symbol, word, typed) {
  const name = symbols.name[symbol];
  const whole = lowered[symbol];
  const start = whole.lastIndexOf(word);
  const beginsPart = start === 0 || whole[start - 1] === "." || whole[start - 1] === "/";
  if (start < 0) return 0;
  if (beginsPart && start + word.length === whole.length) return name === typed ? 62 : 56;
  const inName = start + word.length > whole.length - name.length;
  return (inName ? 24 : 8) + (beginsPart ? 10 : 0);
}

function prominence(symbol) {
  const uses = Math.log2(1 + edgesTo(symbol).length + childrenOf(symbol).length);
  const isSource = fileOf(symbol).role === "source";
  return Math.min(uses, 10) + (isSource ? 14 : 0) - symbols.name[symbol].length / 8;
}

function best(matches, scoreOf, limit) {
  const top = [];
  let total = 0;
  for (let symbol = 0; symbol < symbols.count; symbol++) {
    if (!matches(symbol)) continue;
    total++;
    const score = scoreOf(symbol);
    if (top.length === limit && score <= top.at(-1).score) continue;
    const place = top.findIndex((other) => score > other.score);
    top.splice(place < 0 ? top.length : place, 0, { symbol, score });
    top.length = Math.min(top.length, limit);
  }
  return { found: top.map((each) => each.symbol), total };
}

/** Each word must be in the qualified name or the path, and one of them in the name. */
export function searchSymbols(query, limit) {
  prepareSearch();
  const typed = query.trim().replaceAll("::", ".").split(/\s+/);
  const words = typed.map((word) => word.toLowerCase());
  const holdsWords = (symbol) =>
    words.some((word) => lowered[symbol].includes(word)) &&
    words.every(
      (word) => lowered[symbol].includes(word) || lowered[fileOf(symbol).symbol].includes(word),
    );
  const score = (symbol) =>
    words.reduce((sum, word, n) => sum + closeness(symbol, word, typed[n]), prominence(symbol));
  const exact = best(holdsWords, score, limit);
  if (exact.total > 0) return exact;
  const pattern = scattered(words.join(""));
  const brevity = (symbol) => prominence(symbol) - lowered[symbol].length;
  return best((symbol) => pattern.test(lowered[symbol]), brevity, limit);
}

export function searchCommunities(query, limit) {
  const wanted = query.trim().toLowerCase();
  return [...communities.values()]
    .filter((each) => each.subsystem?.features.length !== 1)
    .filter((each) => each.name.toLowerCase().includes(wanted))
    .slice(0, limit);
}
