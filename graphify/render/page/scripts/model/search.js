// Find symbols, files and communities by name, the likeliest first.

import { childrenOf, communities, edgesTo, files, symbols } from "./graph.js";
import { fileOf, isData } from "./symbols.js";

let lowered = null;
let prominence = null;

/** Works out, once, what every search needs. Called when the page is idle, ahead of the first key. */
export function prepareSearch() {
  if (lowered) return;
  lowered = symbols.qualified.map((name) => name.toLowerCase());
  prominence = new Float32Array(symbols.count);
  for (let symbol = 0; symbol < symbols.count; symbol++) {
    const uses = Math.log2(1 + edgesTo.count(symbol) + childrenOf.count(symbol));
    const isSource = fileOf(symbol).role === "source";
    const standing = (isSource ? 14 : 0) - (isData(symbol) ? 3 : 0);
    prominence[symbol] = Math.min(uses, 10) + standing - symbols.name[symbol].length / 8;
  }
}

/** Matches text that holds the query's characters in order, without backtracking. */
function scattered(query) {
  const codes = [...query].map((character) => `\\u{${character.codePointAt(0).toString(16)}}`);
  return new RegExp(`^${codes.map((code) => `[^${code}]*${code}`).join("")}`, "u");
}

/** How well a word fits a qualified name: 0 if it is not in it. */
function closeness(symbol, word, typed) {
  const whole = lowered[symbol];
  if (!whole.includes(word)) return 0;
  const name = symbols.name[symbol];
  const start = whole.lastIndexOf(word);
  const beginsPart = start === 0 || whole[start - 1] === "." || whole[start - 1] === "/";
  if (beginsPart && start + word.length === whole.length) return name === typed ? 62 : 56;
  const inName = start + word.length > whole.length - name.length;
  return (inName ? 24 : 8) + (beginsPart ? 10 : 0);
}

/** The symbols that fit best, and how many fit at all: `fitOf` is 0 for one that does not. */
function best(fitOf, limit) {
  const top = [];
  let total = 0;
  for (let symbol = 0; symbol < symbols.count; symbol++) {
    const fit = fitOf(symbol);
    if (fit === 0) continue;
    total++;
    const score = fit + prominence[symbol];
    if (top.length === limit && score <= top[limit - 1].score) continue;
    insert(top, { symbol, score }, limit);
  }
  return { found: top.map((each) => each.symbol), total };
}

function insert(top, entry, limit) {
  const place = top.findIndex((other) => entry.score > other.score);
  top.splice(place < 0 ? top.length : place, 0, entry);
  top.length = Math.min(top.length, limit);
}

/** Each word must be in the qualified name or the path, and one of them in the name. */
export function searchSymbols(query, limit) {
  prepareSearch();
  const typed = query.trim().replaceAll("::", ".").split(/\s+/);
  const words = typed.map((word) => word.toLowerCase());
  const inPath = words.map((word) => files.map((file) => lowered[file.symbol].includes(word)));
  const fitOf = (symbol) => {
    let sum = 0;
    for (let n = 0; n < words.length; n++) {
      const fit = closeness(symbol, words[n], typed[n]);
      if (fit === 0 && !inPath[n][symbols.file[symbol]]) return 0;
      sum += fit;
    }
    return sum;
  };
  const exact = best(fitOf, limit);
  if (exact.total > 0) return exact;
  const pattern = scattered(words.join(""));
  return best((symbol) => (pattern.test(lowered[symbol]) ? -lowered[symbol].length : 0), limit);
}

export function searchCommunities(query, limit) {
  const wanted = query.trim().toLowerCase();
  return [...communities.values()]
    .filter((each) => each.subsystem?.features.length !== 1)
    .filter((each) => each.name.toLowerCase().includes(wanted))
    .slice(0, limit);
}
