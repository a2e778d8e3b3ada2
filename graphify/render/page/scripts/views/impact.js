// What a change to a symbol can reach: step by step, or lit up on the map.

import { Filter } from "../model/filter.js";
import { edges } from "../model/graph.js";
import { timesUnfolded, unfolding } from "../model/place.js";
import { contents, fileOf, symbolAt } from "../model/symbols.js";
import { impactOf } from "../model/walks.js";
import { count, number } from "../model/words.js";
import { paragraph } from "../ui/dom.js";
import { figures, section, symbolRow, tabs } from "../ui/lists.js";
import { about, caveats } from "./about.js";
import { projectScene } from "./map.js";
import { arrowOf, foldCard, hiddenNote, MOST_CARDS, symbolCard, symbolTrail } from "./parts.js";

const DEPTHS = new Map([
  ["1", "1 step"],
  ["2", "2 steps"],
  ["3", "3 steps"],
  ["all", "All"],
]);
const [FIRST_IN_COLUMN, MOST_COLUMNS] = [11, 6];

const stepsAway = (depth) => (depth === 1 ? "Directly" : `${depth} steps away`);

function byDepth(affected) {
  const columns = [];
  for (const each of affected) {
    columns[each.depth - 1] ??= [];
    columns[each.depth - 1].push(each);
  }
  return columns;
}

/** How many others each affected symbol passes the change on to. */
function onwardCounts(affected) {
  const onward = new Map();
  for (const { symbol, steps } of affected.toReversed()) {
    const { from } = steps[0];
    onward.set(from, (onward.get(from) ?? 0) + 1 + (onward.get(symbol) ?? 0));
  }
  return (each) => onward.get(each.symbol) ?? 0;
}

function ripples(subject, affected, place) {
  const root = symbolCard(subject, { look: "subject", rank: 0, marked: true });
  const cardOf = new Map(Array.from(contents(subject), (symbol) => [symbol, root]));
  const [cards, arrows] = [[root], []];
  const onward = onwardCounts(affected);
  const columns = byDepth(affected).slice(0, MOST_COLUMNS);
  const most = Math.floor(MOST_CARDS / columns.length) - 1;
  const limit = Math.min(most, FIRST_IN_COLUMN + 20 * timesUnfolded(place, "more"));
  for (const [index, column] of columns.entries()) {
    const rank = -1 - index;
    const joined = column
      .map((each) => ({ ...each, step: each.steps.find(({ from }) => cardOf.has(from)) }))
      .filter((each) => each.step)
      .sort((a, b) => onward(b) - onward(a))
      .slice(0, limit)
      .sort(
        (a, b) => cards.indexOf(cardOf.get(a.step.from)) - cards.indexOf(cardOf.get(b.step.from)),
      );
    for (const { symbol, step, steps } of joined) {
      const [card, nearer] = [symbolCard(symbol, { rank }), cardOf.get(step.from)];
      const sites = steps.filter(({ from }) => cardOf.get(from) === nearer).map(({ edge }) => edge);
      const arrow = arrowOf(card, nearer, sites, { labelNear: 1, marked: true, thickness: 0.6 });
      if (edges.target[step.edge] !== step.from) arrow.style = "indirect";
      cardOf.set(symbol, card);
      cards.push(card);
      arrows.push(arrow);
    }
    const to = joined.length === limit && limit < most ? unfolding(place, "more") : undefined;
    const folded = column.length - joined.length;
    if (folded > 0) cards.push(foldCard(`+ ${number(folded)} more`, to, { rank }));
  }
  const headings = columns.map((column, index) => ({
    text: `${stepsAway(index + 1)} · ${number(column.length)}`,
    over: (card) => card.rank === -1 - index,
  }));
  return { flow: "right", keepOrder: true, stretch: -24, cards, arrows, headings };
}

function litMap(subject, affected, filter, place) {
  const { flow, cards, arrows } = projectScene(place, filter);
  const home = fileOf(subject).subsystem;
  for (const card of cards) {
    const reached = affected.filter(({ symbol }) => fileOf(symbol).subsystem === card.community);
    card.marked = reached.length > 0 || card.community === home;
    card.faded = !card.marked;
    card.caption = card.marked ? `${number(reached.length)} affected` : "not affected";
    card.details = card.community === home ? ["the change is here"] : [];
  }
  for (const arrow of arrows) arrow.faded = arrow.from.faded || arrow.to.faded;
  return { flow, cards, arrows };
}

export function impactScene(place) {
  const subject = symbolAt(place.at);
  if (subject === undefined) return undefined;
  const depth = DEPTHS.has(place.depth) ? place.depth : "2";
  const maxDepth = depth === "all" ? undefined : Number(depth);
  const filter = new Filter(place.hide, [subject]);
  const affected = impactOf(subject, filter, maxDepth);
  const hidden = impactOf(subject, new Filter([]), maxDepth).length - affected.length;
  const reachedFiles = new Set(affected.map(({ symbol }) => fileOf(symbol)));
  const reachedSubsystems = new Set(Array.from(reachedFiles, (file) => file.subsystem));
  const onMap = place.on === "map";
  const variant = (change) => ({ ...place, arrow: undefined, open: [], ...change });
  const columns = byDepth(affected);
  const beyond = onMap ? 0 : columns.slice(MOST_COLUMNS).flat().length;
  return {
    ...(onMap ? litMap(subject, affected, filter, place) : ripples(subject, affected, place)),
    trail: [...symbolTrail(subject), { label: "Impact", to: place }],
    panel: [
      about(subject, "impact"),
      paragraph("A change here can reach:"),
      figures(
        [affected.length, "symbol"],
        [reachedFiles.size, "file"],
        [reachedSubsystems.size, "subsystem"],
      ),
      tabs(
        Array.from(DEPTHS, ([name, label]) => ({
          label,
          to: variant({ depth: name }),
          isCurrent: name === depth,
        })),
      ),
      tabs([
        { label: "Step by step", to: variant({ on: undefined }), isCurrent: !onMap },
        { label: "On the map", to: variant({ on: "map" }), isCurrent: onMap },
      ]),
      columns.map((column, index) =>
        section(stepsAway(index + 1), column, ({ symbol }) => symbolRow(symbol)),
      ),
      caveats(subject),
    ],
    notes: (now) => [
      affected.length === 0 && "Nothing known depends on this.",
      beyond > 0 && `The panel lists ${count(beyond, "symbol")} further away.`,
      hiddenNote(hidden, "affected symbol", now),
    ],
  };
}
