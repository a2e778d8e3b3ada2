// The shortest way from one symbol to another.

import { Filter } from "../model/filter.js";
import { edges } from "../model/graph.js";
import { addressOf, labelOf, symbolAt } from "../model/symbols.js";
import { shortestPaths } from "../model/walks.js";
import { count } from "../model/words.js";
import { el, link, paragraph } from "../ui/dom.js";
import { finder } from "../ui/finder.js";
import { heading, section, siteRow, symbolLink, verbOf } from "../ui/lists.js";
import { arrowOf, rootTrail, symbolCard } from "./parts.js";

const MOST_SYMBOLS = 14; // on the path and the others that are as short

/** Tries the strictest meaning of "path" first, and says which one it found. */
function search(source, target, filter) {
  const attempts = [
    [source, target, "calls", "A chain of calls"],
    [source, target, "uses", "No chain of calls alone. A chain of uses"],
    [
      target,
      source,
      "calls",
      "No known chain leads this way. In the other direction, a chain of calls",
    ],
    [
      target,
      source,
      "uses",
      "No known chain leads this way. In the other direction, a chain of uses",
    ],
    [
      source,
      target,
      "undirected",
      "No known chain leads either way. Ignoring direction, a connection",
    ],
  ];
  for (const [from, to, route, verdict] of attempts) {
    const found = shortestPaths(from, to, route, filter, MOST_SYMBOLS);
    if (found) return { ...found, verdict: `${verdict} of ${count(found.main.length, "step")}.` };
  }
  return null;
}

const isBackwards = ({ from, edge }) => edges.source[edge] !== from;
const isIndirect = (step) => !isBackwards(step) && edges.target[step.edge] !== step.to;

const stepRow = (step) =>
  siteRow(step.edge, isIndirect(step) && [", which may run ", symbolLink(step.to)]);

function draw({ main, steps }) {
  const cards = new Map();
  const onMain = new Set(main.flatMap(({ from, to }) => [from, to]));
  const cardOf = (symbol, rank) => {
    const look = symbol === main[0].from || symbol === main.at(-1).to ? "subject" : "symbol";
    if (!cards.has(symbol))
      cards.set(symbol, symbolCard(symbol, { rank, look, marked: onMain.has(symbol) }));
    return cards.get(symbol);
  };
  const arrows = new Map();
  for (const step of steps) {
    const from = cardOf(step.from, 0);
    const to = cardOf(step.to, from.rank + 1);
    const ends = isBackwards(step) ? [to, from] : [from, to];
    const arrow = arrowOf(...ends, [step.edge], { marked: main.includes(step) });
    const base = labelOf(edges.target[step.edge]);
    if (arrow.marked)
      arrow.label = (isIndirect(step) ? `through ${base}` : verbOf(step.edge)) + arrow.label;
    if (isIndirect(step)) arrow.style = "indirect";
    if (!arrows.has(arrow.key)) arrows.set(arrow.key, arrow);
  }
  return { cards: [...cards.values()], arrows: [...arrows.values()] };
}

function picker(label, field, symbol, place) {
  const placeOf = (chosen) => ({
    view: "path",
    at: place.at,
    to: place.to,
    [field]: addressOf(chosen),
  });
  const value = symbol === undefined ? "" : labelOf(symbol);
  const box = finder({
    id: `path-${field}`,
    label,
    placeholder: "A symbol or file",
    value,
    placeOf,
  });
  return el("div.field", {}, label, box);
}

export function pathScene(place) {
  const [source, target] = [symbolAt(place.at), symbolAt(place.to)];
  const ends = [...new Set([source, target])].filter((symbol) => symbol !== undefined);
  const found = ends.length === 2 && search(source, target, new Filter(place.hide, ends));
  const apart = ends.map((symbol, rank) => symbolCard(symbol, { look: "subject", rank }));
  const picture = found ? draw(found) : { cards: apart, arrows: [] };
  const verdict =
    ends.length === 2
      ? "No known edges connect them, with these filters."
      : "Choose two symbols, to see how one leads to the other.";
  const hasOthers = found && picture.arrows.length > found.main.length;
  return {
    ...picture,
    flow: "down",
    stretch: -12,
    empty: verdict,
    focusOn: ends.length < 2 && `path-${source === undefined ? "at" : "to"}`,
    trail: [...rootTrail(), { label: "Path", to: place }],
    panel: [
      heading("Path", "From one symbol to another"),
      picker("From", "at", source, place),
      picker("To", "to", target, place),
      paragraph(
        found ? found.verdict : verdict,
        " ",
        ends.length === 2 && link({ view: "path", at: place.to, to: place.at }, "Swap ends"),
      ),
      found && section("Steps", found.main, stepRow, 30),
    ],
    notes: () => [found?.verdict, hasOthers && "Grey arrows are other ways that are as short."],
  };
}
