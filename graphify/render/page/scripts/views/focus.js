// One symbol: callers on the left, callees on the right, bases above and subtypes below.

import { Filter } from "../model/filter.js";
import { childrenOf, edges, edgesFrom, relationOf, symbols } from "../model/graph.js";
import { IN, indirectCallers, OUT, relatives, uses } from "../model/neighbours.js";
import { timesUnfolded, unfolding } from "../model/place.js";
import { addressOf, isAccessed, isData, isFunction, symbolAt } from "../model/symbols.js";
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

/** The groups that have sites of some relations, with only those sites, the busiest first. */
function only({ found }, isWanted) {
  return found
    .map(({ symbol, sites }) => ({ symbol, sites: sites.filter((e) => isWanted(relationOf(e))) }))
    .filter(({ sites }) => sites.length > 0)
    .sort((a, b) => b.sites.length - a.sites.length);
}

/** Lists of the writes, the reads and the rest, under these titles. */
function byAccess(list, [writes, reads, rest]) {
  const others = new Map(
    only(list, (relation) => relation !== "reads" && relation !== "writes").map((each) => [
      each.symbol,
      each,
    ]),
  );
  return {
    writes: [writes, only(list, (relation) => relation === "writes")],
    reads: [reads, only(list, (relation) => relation === "reads")],
    rest: [rest, list.found.flatMap(({ symbol }) => others.get(symbol) ?? [])],
  };
}

function titlesOf(subject) {
  if (isAccessed(subject)) return ["Used by", "Uses", "Overrides", "Overridden by"];
  if (isFunction(subject)) return ["Callers", "Callees", "Overrides", "Overridden by"];
  return ["Used by", "Uses", "Bases", "Subtypes"];
}

/** A type's or file's neighbours are types and files, so their kinds of use are not told apart. */
function useLists(subject, incoming, indirect, outgoing) {
  const [users, used] = titlesOf(subject);
  if (!isFunction(subject) && !isData(subject)) {
    return [
      [users, incoming.found],
      [used, outgoing.found],
    ];
  }
  const into = byAccess(incoming, [
    "Writers",
    "Readers",
    isAccessed(subject) ? "Other users" : users,
  ]);
  const out = byAccess(outgoing, ["Writes", "Reads", used]);
  const throughBase = isAccessed(subject)
    ? "Users through a base's member"
    : "Callers through a base method";
  return [
    into.writes,
    into.reads,
    into.rest,
    [throughBase, indirect.found],
    out.rest,
    out.writes,
    out.reads,
  ];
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

  const [users, used, bases, subtypes] = titlesOf(subject);
  const [above, below] = [relatives(subject, OUT, filter), relatives(subject, IN, filter)];
  const sides = [
    uses(subject, IN, filter),
    indirectCallers(subject, filter),
    uses(subject, OUT, filter),
  ];
  const lists = [[bases, above.found], ...useLists(subject, ...sides), [subtypes, below.found]];
  const usesData = sides[2].found.some(({ symbol }) => isAccessed(symbol));
  const members = [...childrenOf(subject)];
  const memberRow = (member) =>
    symbolRow(member, { title: symbols.name[member], caption: "", amount: symbols.kind[member] });
  const isRecursive =
    isFunction(subject) && edgesFrom(subject).some((edge) => edges.target[edge] === subject);
  const hidden = total([above, below, ...sides], (list) => list.hidden);
  return {
    flow: "right",
    keepOrder: true,
    cards: around.cards,
    arrows: around.arrows,
    headings: [
      { text: users, over: (card) => card.rank === -1 },
      { text: usesData ? "Uses" : used, over: (card) => card.rank === 1 },
      { text: bases, over: (card) => card.hangs?.side === -1 },
      { text: subtypes, over: (card) => card.hangs?.side === 1 },
    ],
    trail: symbolTrail(subject),
    panel: [
      about(subject, "focus"),
      isRecursive && el("p.aside", {}, "It calls itself."),
      lists.map(([title, groups]) => section(title, groups, groupRow)),
      section(
        "Defines",
        members.filter((each) => !isData(each)),
        memberRow,
      ),
      section("Data", members.filter(isData), memberRow, 5),
      semanticEdges(subject),
      caveats(subject),
    ],
    notes: (now) => [
      around.cards.length === 1 &&
        (isAccessed(subject)
          ? "No known reader or writer."
          : "No known edge leads here or from here."),
      around.cards.some((card) => card.handle) && "Click + for the next step.",
      hiddenNote(hidden, "neighbour", now),
    ],
  };
}
