// One level of the map: its parts as cards, with the edges between them bundled into arrows.
//
// A level has `parts`, each `{ card(), members, lines }`, a `noun` for them, and `outsideOf`, which
// names the community or file that stands for a symbol beyond the level, if those are drawn.

import { edges, symbols } from "../model/graph.js";
import { timesUnfolded, unfolding } from "../model/place.js";
import { count, number } from "../model/words.js";
import { link } from "../ui/dom.js";
import { row, section } from "../ui/lists.js";
import { arrowOf, foldCard, MOST_CARDS } from "./parts.js";

const FIRST_CARDS = 16;
const OUTSIDE_CARDS = 4;
const MOST_WEAK_ARROWS = 600;

function append(map, key, value) {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

/** Sorts the edges that touch the level: between two parts, coming in, or going out. */
function sortEdges({ parts, outsideOf }, filter) {
  const owner = new Int32Array(symbols.count).fill(-1);
  for (const [index, part] of parts.entries()) {
    for (const run of part.members) for (const symbol of run) owner[symbol] = index;
  }
  const [between, users, used] = [new Map(), new Map(), new Map()];
  const traffic = new Float64Array(parts.length);
  for (let edge = 0; edge < edges.count; edge++) {
    const from = owner[edges.source[edge]];
    const to = owner[edges.target[edge]];
    if (from === to || !filter.showsEdge(edge)) continue;
    if (from >= 0) traffic[from] += 1;
    if (to >= 0) traffic[to] += 2;
    if (!outsideOf && (from < 0 || to < 0)) continue;
    if (from < 0) append(users, outsideOf(edges.source[edge]), edge);
    else if (to < 0) append(used, outsideOf(edges.target[edge]), edge);
    else append(between, from * parts.length + to, edge);
  }
  return { owner, between, users, used, traffic };
}

/**
 * Keeps each card's main arrow each way, then the next best, and calls the rest weak. An arrow to
 * what everything uses says little, so its weight counts for less.
 */
function markWeak(arrows, cardCount, perCard) {
  const demand = new Map();
  for (const { to, sites } of arrows) demand.set(to, (demand.get(to) ?? 0) + sites.length);
  const merit = ({ to, sites }) => sites.length / demand.get(to) ** 0.6;
  const ranked = arrows.toSorted((a, b) => merit(b) - merit(a));
  const weights = new Map(arrows.map((arrow) => [arrow.key, arrow.sites.length]));
  const isBackwash = ({ from, to, sites }) => weights.get(`${to.key}>${from.key}`) > sites.length;
  const forwards = ranked.filter((arrow) => !isBackwash(arrow));
  const [leaves, enters, strong] = [new Set(), new Set(), new Set()];
  for (const [place, arrow] of forwards.entries()) {
    const { from, to } = arrow;
    const isFirst = !leaves.has(from) || !enters.has(to);
    const isOnlyTie = [from, to].some((card) => !leaves.has(card) && !enters.has(card));
    if (isOnlyTie || (isFirst && place < cardCount * 2.5)) strong.add(arrow);
    leaves.add(from);
    enters.add(to);
  }
  const enough = Math.max(10, cardCount * perCard);
  for (const arrow of [...forwards, ...ranked]) if (strong.size < enough) strong.add(arrow);
  for (const arrow of arrows) arrow.weak = !strong.has(arrow);
}

const heaviestFirst = (a, b) => b.sites.length - a.sites.length;

/** The neighbours on one side: a bundle for each, and cards and arrows for the closest few. */
function outsiders(groups, edge, whole, cardAt) {
  const isUser = edge === "top";
  const join = (outer, inner, sites) =>
    isUser ? arrowOf(outer, inner, sites) : arrowOf(inner, outer, sites);
  const found = Array.from(groups, ([outsider, sites]) => ({ outsider, sites })).sort(
    heaviestFirst,
  );
  const bundles = found.map(({ outsider, sites }) => {
    const card = { ...whole.outsideCard(outsider), look: "outside", edge };
    return { ...join(card, whole, sites), card };
  });
  const arrows = bundles.slice(0, OUTSIDE_CARDS).flatMap(({ card, sites }) => {
    const byCard = new Map();
    for (const site of sites)
      append(byCard, cardAt((isUser ? edges.target : edges.source)[site]), site);
    byCard.delete(undefined);
    const own = Array.from(byCard, ([inner, some]) => join(card, inner, some)).sort(heaviestFirst);
    return own.map((arrow, index) => ({ ...arrow, weak: index > 0 }));
  });
  return {
    bundles,
    arrows,
    cards: [...new Set(arrows.map((arrow) => (isUser ? arrow.from : arrow.to)))],
  };
}

function weigh(arrows) {
  const heaviest = Math.max(8, ...arrows.map((arrow) => arrow.sites.length));
  for (const arrow of arrows) {
    const isOuter = arrow.from.edge || arrow.to.edge;
    arrow.thickness = 1.1 + (isOuter ? 2.2 : 5.5) * (arrow.sites.length / heaviest) ** 0.65;
    arrow.hue = isOuter ? undefined : arrow.from.hue;
    // Thick dashes are hard to follow.
    if (arrow.thickness > 2.6 && arrow.style !== "inheritance") arrow.style = "mixed";
  }
}

function arrowNote(arrows, totalCount, place) {
  const strong = arrows.filter((arrow) => !arrow.weak).length;
  if (strong === totalCount) return null;
  const drawn = place.all ? arrows.length : strong;
  const toggle = link(
    { ...place, all: place.all ? undefined : 1 },
    place.all ? "Fewer" : "Show more",
  );
  return [`The main ${number(drawn)} of ${count(totalCount, "arrow")}. `, toggle];
}

export function levelScene(level, filter, place) {
  const { parts, noun } = level;
  const { owner, between, users, used, traffic } = sortEdges(level, filter);
  const ranked = [...parts.keys()].sort(
    (a, b) => traffic[b] - traffic[a] || parts[b].lines - parts[a].lines,
  );
  const limit = Math.min(
    MOST_CARDS,
    (level.first ?? FIRST_CARDS) * 2.5 ** timesUnfolded(place, "more"),
  );
  const shown = ranked.slice(0, ranked.length <= limit + 2 ? ranked.length : limit);
  const largest = Math.max(1, ...shown.map((index) => parts[index].lines));
  const cardOf = new Map(
    shown.map((index) => {
      const share = Math.sqrt(parts[index].lines / largest) * (level.growth ?? 1);
      return [index, { ...parts[index].card(), look: "area", share }];
    }),
  );
  const inner = Array.from(between, ([pair, sites]) => ({
    from: cardOf.get(Math.floor(pair / parts.length)),
    to: cardOf.get(pair % parts.length),
    sites,
  }))
    .filter(({ from, to }) => from && to)
    .sort(heaviestFirst)
    .map(({ from, to, sites }) => arrowOf(from, to, sites));
  markWeak(inner, shown.length, level.outsideOf ? 1.15 : 1.55);
  const cardAt = (symbol) => cardOf.get(owner[symbol]);
  const [top, bottom] = [
    outsiders(users, "top", level, cardAt),
    outsiders(used, "bottom", level, cardAt),
  ];
  const every = [...inner, ...top.arrows, ...bottom.arrows];
  const arrows = every.filter((arrow, index) => !arrow.weak || index < MOST_WEAK_ARROWS);
  weigh(arrows);

  const cards = [...cardOf.values(), ...top.cards, ...bottom.cards];
  const folded = parts.length - shown.length;
  if (folded > 0) {
    const to = limit < MOST_CARDS ? unfolding(place, "more") : undefined;
    cards.push(foldCard(`+ ${count(folded, `more ${noun}`)}`, to));
  }
  const bundleRow = ({ key, card, sites }) =>
    row({
      to: { ...place, arrow: key },
      hue: card.hue,
      title: card.title,
      amount: number(sites.length),
    });
  return {
    flow: "down",
    cards,
    arrows,
    headings: [
      { text: "Used by", over: (card) => card.edge === "top", isBeside: true },
      { text: "Uses", over: (card) => card.edge === "bottom", isBeside: true },
    ],
    bundles: [...top.bundles, ...bottom.bundles],
    ranked: ranked.map((index) => parts[index]),

    neighbours: [
      section("Used by", top.bundles, bundleRow, 5),
      section("Uses", bottom.bundles, bundleRow, 5),
    ],
    notes: (now) => [
      folded > 0 && `The ${shown.length} most connected of ${count(parts.length, noun)}.`,
      arrowNote(arrows, every.length, now),
    ],
  };
}
