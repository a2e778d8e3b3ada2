// One level of the map: its parts as cards, with the edges between them bundled into arrows.
//
// A level has `parts`, each with `card()`, `lines`, and its `files` or `symbols`, and a `noun` for
// them. If its neighbours are drawn, `outsideOf` names the one that stands for a symbol beyond it.

import { edges, symbols, symbolsOfFile } from "../model/graph.js";
import { timesUnfolded, unfolding } from "../model/place.js";
import { count, number } from "../model/words.js";
import { link } from "../ui/dom.js";
import { row, section } from "../ui/lists.js";
import { arrowOf, foldCard, MOST_CARDS } from "./parts.js";

const FIRST_CARDS = 16;
const OUTSIDE_CARDS = 5;
const [FEW_ARROWS, MOST_ARROWS] = [10, 600];

function append(map, key, value) {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

/** The index of the part that each symbol is in, or -1. */
function ownersOf(parts) {
  const owner = new Int32Array(symbols.count).fill(-1);
  for (const [index, part] of parts.entries()) {
    for (const symbol of part.symbols ?? []) owner[symbol] = index;
    for (const file of part.files ?? []) {
      const rows = symbolsOfFile(file);
      owner.fill(index, rows[0], rows[0] + rows.length);
    }
  }
  return owner;
}

/** Sorts the edges that touch the level: between two parts, coming in, or going out. */
function sortEdges({ parts, outsideOf }, filter) {
  const owner = ownersOf(parts);
  const [between, users, used] = [new Map(), new Map(), new Map()];
  const traffic = new Float64Array(parts.length);
  const { source, target } = edges;
  for (let edge = 0; edge < source.length; edge++) {
    const from = owner[source[edge]];
    const to = owner[target[edge]];
    if (from === to || !filter.showsEdge(edge)) continue;
    if (from >= 0) traffic[from] += 1;
    if (to >= 0) traffic[to] += 2;
    if (from >= 0 && to >= 0) append(between, from * parts.length + to, edge);
    else if (outsideOf && from < 0) append(users, outsideOf(source[edge]), edge);
    else if (outsideOf) append(used, outsideOf(target[edge]), edge);
  }
  return { owner, between, users, used, traffic };
}

/**
 * Of arrows that come heaviest first, keeps each card's main one each way, then the next best, and
 * calls the rest weak. An arrow to what everything uses says little, so it counts for less.
 */
function markWeak(arrows, cardCount, perCard) {
  const demand = new Map();
  for (const { to, sites } of arrows) demand.set(to, (demand.get(to) ?? 0) + sites.length);
  const merit = ({ to, sites }) => sites.length / demand.get(to) ** 0.6;
  const ranked = arrows.toSorted((a, b) => merit(b) - merit(a));
  const weights = new Map(arrows.map((arrow) => [arrow.key, arrow.sites.length]));
  for (const arrow of arrows)
    arrow.isBackwash = weights.get(`${arrow.to.key}>${arrow.from.key}`) > arrow.sites.length;
  const forwards = ranked.filter((arrow) => !arrow.isBackwash);
  const typical = arrows[Math.floor(arrows.length / 3)]?.sites.length;
  const [leaves, enters, strong] = [new Set(), new Set(), new Set()];
  for (const arrow of forwards) {
    const { from, to } = arrow;
    const isFirst = (!leaves.has(from) || !enters.has(to)) && arrow.sites.length >= typical;
    const isOnlyTie = [from, to].some((card) => !leaves.has(card) && !enters.has(card));
    if (isOnlyTie || isFirst) strong.add(arrow);
    leaves.add(from);
    enters.add(to);
  }
  for (const arrow of forwards) if (strong.size < cardCount * perCard) strong.add(arrow);
  for (const arrow of ranked) if (strong.size < FEW_ARROWS) strong.add(arrow);
  for (const arrow of arrows) arrow.weak = !strong.has(arrow);
}

const heaviestFirst = (a, b) => b.sites.length - a.sites.length;

/**
 * The neighbours above (-1) or below (1): a bundle to the whole level for each, and for the closest
 * few a card, with weak arrows to the parts that it deals with.
 */
function outsiders(groups, dock, level, cardAt) {
  const join = (outer, inner, sites, extra) =>
    dock < 0 ? arrowOf(outer, inner, sites, extra) : arrowOf(inner, outer, sites, extra);
  const found = Array.from(groups, ([outsider, sites]) => ({ outsider, sites })).sort(
    heaviestFirst,
  );
  const bundles = found.map(({ outsider, sites }) => {
    const card = { ...level.outsideCard(outsider), look: "outside", dock };
    return join(card, level, sites, { docking: card });
  });
  const closest = bundles.slice(0, OUTSIDE_CARDS);
  const innerEnd = dock < 0 ? edges.target : edges.source;
  const strands = closest.flatMap(({ docking, sites }) => {
    const byCard = Map.groupBy(sites, (site) => cardAt(innerEnd[site]));
    byCard.delete(undefined);
    return Array.from(byCard, ([inner, some]) => join(docking, inner, some, { weak: true }));
  });
  return { bundles, arrows: [...closest, ...strands], cards: closest.map((each) => each.docking) };
}

function weigh(arrows, thickest) {
  const heaviest = arrows.reduce((most, arrow) => Math.max(most, arrow.sites.length), 12);
  for (const arrow of arrows) {
    arrow.thickness = 1.1 + (thickest - 1.1) * (arrow.sites.length / heaviest) ** 0.65;
    arrow.hue = (arrow.to.dock ? arrow.to : arrow.from).hue;
    // Thick dashes are hard to follow.
    if (arrow.thickness > 2.6 && arrow.style !== "inheritance") arrow.style = "mixed";
  }
}

function arrowNote(arrows, place) {
  const strong = arrows.filter((arrow) => !arrow.weak).length;
  if (strong === arrows.length) return null;
  const drawn = place.all ? Math.max(strong, Math.min(arrows.length, MOST_ARROWS)) : strong;
  const toggle = link(
    { ...place, all: place.all ? undefined : 1 },
    place.all ? "Fewer" : "Show more",
  );
  return [`Showing ${number(drawn)} of ${count(arrows.length, "arrow")}. `, toggle];
}

/** The parts' indexes, the most connected first, and cards for as many as have been unfolded. */
function chooseCards({ parts, first = FIRST_CARDS, growth = 1 }, traffic, place) {
  const ranked = [...parts.keys()].sort(
    (a, b) => traffic[b] - traffic[a] || parts[b].lines - parts[a].lines,
  );
  const limit = Math.min(MOST_CARDS, first * 2.5 ** timesUnfolded(place, "more"));
  const shown = ranked.length <= limit + 2 ? ranked : ranked.slice(0, limit);
  const largest = Math.max(1, ...shown.map((index) => parts[index].lines));
  const cardOf = new Map();
  for (const index of shown) {
    const share = Math.sqrt(parts[index].lines / largest) * growth;
    cardOf.set(index, { ...parts[index].card(), look: "area", share });
  }
  return { ranked, cardOf };
}

function innerArrows(between, cardOf, partCount) {
  const arrows = [];
  for (const [pair, sites] of between) {
    const [from, to] = [cardOf.get(Math.floor(pair / partCount)), cardOf.get(pair % partCount)];
    if (from && to) arrows.push(arrowOf(from, to, sites));
  }
  return arrows.sort(heaviestFirst);
}

function neighbourList(title, bundles, place) {
  const bundleRow = ({ key, docking: { hue, title }, sites }) =>
    row({ to: { ...place, arrow: key }, hue, title, amount: number(sites.length) });
  return section(title, bundles, bundleRow, OUTSIDE_CARDS);
}

export function levelScene(level, filter, place) {
  const { parts, noun } = level;
  const { owner, between, users, used, traffic } = sortEdges(level, filter);
  const { ranked, cardOf } = chooseCards(level, traffic, place);
  const inner = innerArrows(between, cardOf, parts.length);
  markWeak(inner, cardOf.size, level.arrowsPerCard ?? 1.2);
  weigh(inner, level.outsideOf ? 5 : 6.5);
  const cardAt = (symbol) => cardOf.get(owner[symbol]);
  const [above, below] = [outsiders(users, -1, level, cardAt), outsiders(used, 1, level, cardAt)];
  const outer = [...above.arrows, ...below.arrows];
  weigh(outer, 4.5);

  const cards = [...cardOf.values(), ...above.cards, ...below.cards];
  const folded = parts.length - cardOf.size;
  const unfolded = cardOf.size < MOST_CARDS ? unfolding(place, "more") : undefined;
  if (folded > 0) cards.push(foldCard(`+ ${count(folded, `more ${noun}`)}`, unfolded));
  return {
    flow: "down",
    cards,
    arrows: [...inner.filter((arrow, index) => !arrow.weak || index < MOST_ARROWS), ...outer],
    bundles: [...above.bundles, ...below.bundles],
    headings: [
      { text: "Used by", over: (card) => card.dock === -1, isBeside: true },
      { text: "Uses", over: (card) => card.dock === 1, isBeside: true },
    ],
    ranked: ranked.map((index) => parts[index]),
    neighbours: [
      neighbourList("Used by", above.bundles, place),
      neighbourList("Uses", below.bundles, place),
    ],
    notes: (now) => [
      folded > 0 && `The ${cardOf.size} most connected of ${count(parts.length, noun)}.`,
      arrowNote(inner, now),
    ],
  };
}
