// One symbol: callers on the left, callees on the right, bases above and subtypes below.

import { Filter } from "../model/filter.js";
import { childrenOf, edges, edgesFrom, relationOf, symbols } from "../model/graph.js";
import { IN, indirectCallers, OUT, relatives, uses } from "../model/neighbours.js";
import { timesUnfolded, unfolding } from "../model/place.js";
import { addressOf, isFunction, symbolAt } from "../model/symbols.js";
import { number, total } from "../model/words.js";
import { el } from "../ui/dom.js";
import { doubtOf, section, symbolRow } from "../ui/lists.js";
import { about, caveats } from "./about.js";
import { semanticEdges } from "./deep.js";
import { arrowOf, foldCard, hiddenNote, MOST_CARDS, symbolCard, symbolTrail } from "./parts.js";

const FIRST = { subject: 11, further: 6, relatives: 5 };
const UNFOLD_BY = 20;

class Neighbourhood {
  cards = [];
  arrows = [];

  constructor(subject, filter, place) {
    Object.assign(this, { subject, filter, place });
    this.root = symbolCard(subject, { look: "subject", rank: 0 });
    this.cards.push(this.root);
  }

  /** The groups that there is room for, and a card for the rest. */
  take(groups, name, first, position) {
    const room = Math.max(0, MOST_CARDS - this.cards.length);
    const limit = Math.min(room, first + UNFOLD_BY * timesUnfolded(this.place, name));
    if (groups.length <= limit + 1) return { taken: groups };
    const to = limit < room ? unfolding(this.place, name) : undefined;
    const fold = foldCard(`+ ${number(groups.length - limit)} more`, to, position);
    return { taken: groups.slice(0, limit), fold };
  }

  neighbours(symbol, way) {
    const indirect = way === IN ? indirectCallers(symbol, this.filter).found : [];
    const marked = indirect.map((group) => ({ ...group, style: "indirect" }));
    return [...uses(symbol, way, this.filter).found, ...marked];
  }

  handleFor(symbol, way) {
    const name = `${way.name}:${addressOf(symbol)}`;
    const isOpen = this.place.open.includes(name);
    if (!this.neighbours(symbol, way).some((group) => group.symbol !== this.subject))
      return undefined;
    const closed = { ...this.place, open: this.place.open.filter((each) => each !== name) };
    const tip = isOpen ? "Fold" : `Show what ${way === IN ? "uses this" : "this uses"}`;
    return {
      side: way === IN ? -1 : 1,
      isOpen,
      tip,
      to: isOpen ? closed : unfolding(this.place, name),
    };
  }

  /** Adds the columns on one side, as far as they have been opened. */
  spread(way) {
    const side = way === IN ? -1 : 1;
    const placed = new Map([[this.subject, this.root]]);
    for (const [symbol, card] of placed) {
      if (card !== this.root && !card.handle?.isOpen) continue;
      const rank = card.rank + side;
      const join = (other, sites, style) => {
        const [from, to] = way === IN ? [other, card] : [card, other];
        this.arrows.push(arrowOf(from, to, sites, { labelNear: -side, ...(style && { style }) }));
      };
      const groups = this.neighbours(symbol, way).filter((group) => group.symbol !== this.subject);
      const first = card === this.root ? FIRST.subject : FIRST.further;
      const { taken, fold } = this.take(groups, `more-${way.name}:${card.key}`, first, { rank });
      for (const { symbol: other, sites, style } of taken) {
        if (!placed.has(other)) {
          placed.set(other, symbolCard(other, { rank, handle: this.handleFor(other, way) }));
          this.cards.push(placed.get(other));
        }
        join(placed.get(other), sites, style);
      }
      if (fold) {
        this.cards.push(fold);
        join(fold, [], "references");
        Object.assign(this.arrows.at(-1), { faded: true });
      }
    }
  }

  /** Hangs the whole ancestry above the subject, or its direct subtypes below. */
  hang(way, symbol = this.subject, parent = this.root, seen = new Set([symbol])) {
    const hangs = { parent, root: this.root, side: way === OUT ? -1 : 1 };
    const groups = relatives(symbol, way, this.filter).found.filter(
      (each) => !seen.has(each.symbol),
    );
    const { taken, fold } = this.take(groups, `kin-${way.name}:${parent.key}`, FIRST.relatives, {
      hangs,
    });
    for (const group of taken) seen.add(group.symbol);
    for (const { symbol: other, sites } of taken) {
      const card = symbolCard(other, { hangs });
      const [from, to] = way === OUT ? [parent, card] : [card, parent];
      this.cards.push(card);
      this.arrows.push(arrowOf(from, to, sites, { hanging: card, label: "" }));
      if (way === OUT) this.hang(way, other, card, seen);
    }
    if (fold) this.cards.push(fold);
  }
}

function groupRow({ symbol, sites }) {
  const isMention = sites.every((edge) => relationOf(edge) === "references");
  const amount = [
    isMention && "reference",
    doubtOf(sites),
    sites.length > 1 && `×${number(sites.length)}`,
  ].filter(Boolean);
  return symbolRow(symbol, {
    amount: amount.join(" "),
    to: { view: "focus", at: addressOf(symbol) },
  });
}

export function focusScene(place) {
  const subject = symbolAt(place.at);
  if (subject === undefined) return undefined;
  const filter = new Filter(place.hide, [subject]);
  const around = new Neighbourhood(subject, filter, place);
  around.hang(OUT);
  around.hang(IN);
  around.spread(IN);
  around.spread(OUT);

  const [users, used, bases, subtypes] = isFunction(subject)
    ? ["Callers", "Callees", "Overrides", "Overridden by"]
    : ["Used by", "Uses", "Bases", "Subtypes"];
  const lists = [
    [bases, relatives(subject, OUT, filter)],
    [users, uses(subject, IN, filter)],
    ["Callers through a base method", indirectCallers(subject, filter)],
    [used, uses(subject, OUT, filter)],
    [subtypes, relatives(subject, IN, filter)],
  ];
  const memberRow = (member) =>
    symbolRow(member, { title: symbols.name[member], caption: "", amount: symbols.kind[member] });
  const isRecursive =
    isFunction(subject) && edgesFrom(subject).some((edge) => edges.target[edge] === subject);
  const hidden = total(lists, ([, list]) => list.hidden);
  return {
    flow: "right",
    keepOrder: true,
    cards: around.cards,
    arrows: around.arrows,
    headings: [
      { text: users, over: (card) => card.rank === -1 },
      { text: used, over: (card) => card.rank === 1 },
      { text: bases, over: (card) => card.hangs?.side === -1 },
      { text: subtypes, over: (card) => card.hangs?.side === 1 },
    ],
    trail: symbolTrail(subject),
    panel: [
      about(subject, "focus"),
      isRecursive && el("p.aside", {}, "It calls itself."),
      lists.map(([title, list]) => section(title, list.found, groupRow)),
      section("Defines", [...childrenOf(subject)], memberRow),
      semanticEdges(subject),
      caveats(subject),
    ],
    notes: (now) => [
      around.cards.length === 1 && "No known edge leads here or from here.",
      around.cards.some((card) => card.handle) && "Click + for the next step.",
      hiddenNote(hidden, "neighbour", now),
    ],
  };
}
