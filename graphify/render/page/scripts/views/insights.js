// What the analysis found: god nodes, surprising connections and import cycles.

import { Filter } from "../model/filter.js";
import { childrenOf, edges, edgesFrom, files, project, relationOf } from "../model/graph.js";
import { contents, fileOf, isData, labelOf } from "../model/symbols.js";
import { count, shortPath } from "../model/words.js";
import { el, paragraph } from "../ui/dom.js";
import { sourceLink } from "../ui/editor.js";
import { heading, row, section, symbolLink, symbolRow } from "../ui/lists.js";
import { levelScene } from "./level.js";
import { arrowOf, MOST_CARDS, rootTrail, symbolCard } from "./parts.js";

const GODS_DRAWN = 16;
const [RINGS_DRAWN, RINGS_IN_ROW] = [6, 3];

const trailTo = (label, view) => [...rootTrail(), { label, to: { view } }];
/** An initialiser's edges count as those of its type or file. */
const sitesBetween = (source, target) =>
  [source, ...childrenOf(source).filter(isData)].flatMap((each) =>
    [...edgesFrom(each)].filter((edge) => edges.target[edge] === target),
  );

export function godsScene(place) {
  const filter = new Filter(place.hide);
  const shown = (list) => list.filter((god) => filter.showsSymbol(god.symbol));
  const gods = shown(project.gods);
  const parts = gods.slice(0, GODS_DRAWN).map(({ symbol, ...reach }) => {
    const users = reach.files > 0 ? count(reach.files, "file") : "its own file";
    const caption =
      reach.subtypes > reach.files ? count(reach.subtypes, "subtype") : `used by ${users}`;
    const card = () => symbolCard(symbol, { caption, details: [fileOf(symbol).subsystem.name] });
    return { card, lines: Math.max(reach.files, reach.subtypes), symbols: contents(symbol) };
  });
  const scene = levelScene({ parts, noun: "god node" }, filter, place);
  const godRow = (god) => {
    const reach =
      god.files > 0 ? [count(god.files, "file"), count(god.subsystems, "subsystem")] : [];
    if (god.subtypes > 0) reach.push(count(god.subtypes, "subtype"));
    return symbolRow(god.symbol, { caption: reach.join(" · ") });
  };
  return {
    ...scene,
    empty: "Nothing is used widely enough to be a god node.",
    trail: trailTo("God nodes", "gods"),
    panel: [
      heading("God nodes", "What the design turns on"),
      paragraph(
        "The abstractions that most code depends on, sized by the files that use them, or by their subtypes.",
      ),
      section("Most central first", gods, godRow, GODS_DRAWN),
      section("Utilities used as widely", shown(project.utilities), godRow, 5),
    ],
  };
}

function surpriseRow({ source, target, relation, file, line, reason }) {
  const verb = el("span.verb", {}, ` ${relation.replace("_", " ")} `);
  const ends = el("div", {}, symbolLink(source), verb, symbolLink(target));
  return el("div.site", {}, ends, el("div.reason", {}, reason), sourceLink(file, line));
}

export function surprisesScene() {
  const { surprises } = project;
  const end = (symbol, rank) =>
    symbolCard(symbol, { rank, caption: `in ${fileOf(symbol).subsystem.name}` });
  const arrows = surprises.slice(0, MOST_CARDS / 2).map(({ source, target, relation }) =>
    arrowOf(end(source, 0), end(target, 1), sitesBetween(source, target), {
      label: relation.replace("_", " "),
      marked: true,
      thickness: 1,
    }),
  );
  return {
    flow: "right",
    keepOrder: true,
    stretch: 90,
    cards: arrows.flatMap(({ from, to }) => [from, to]),
    arrows,
    empty: "No connection stands out as surprising.",
    trail: trailTo("Surprises", "surprises"),
    panel: [
      heading("Surprises", "Connections against the grain"),
      paragraph("Rare, certain edges between distant subsystems, or against the usual direction."),
      section("Oddest first", surprises, surpriseRow, 20),
    ],
  };
}

/** Down the left and up the right, so that it reads as a ring. */
function ring(cycle, top) {
  const members = cycle.files.map((file) => files[file].symbol);
  const cards = members.map((symbol, index) => {
    const rank = top + Math.min(index, members.length - index);
    return symbolCard(symbol, {
      look: "area",
      share: 0.2,
      rank,
      caption: `in ${fileOf(symbol).subsystem.name}`,
    });
  });
  const arrows = members.map((symbol, index) => {
    const next = (index + 1) % members.length;
    const sites = sitesBetween(symbol, members[next]).filter(
      (edge) => relationOf(edge) === "imports",
    );
    const cut = index === 0 && { marked: true, label: "cut" };
    return arrowOf(cards[index], cards[next], sites, {
      style: "imports",
      label: "",
      thickness: 2,
      ...cut,
    });
  });
  return { cards, arrows };
}

function rings(cycles) {
  const picture = { cards: [], arrows: [] };
  for (let start = 0; start < cycles.length; start += RINGS_IN_ROW) {
    const top = Math.max(-1, ...picture.cards.map((card) => card.rank)) + 1;
    for (const cycle of cycles.slice(start, start + RINGS_IN_ROW)) {
      const { cards, arrows } = ring(cycle, top);
      picture.cards.push(...cards);
      picture.arrows.push(...arrows);
    }
  }
  return picture;
}

export function cyclesScene(place) {
  const { cycles } = project;
  const chosen = cycles[Number(place.at) - 1];
  const picture = rings(chosen ? [chosen] : cycles.slice(0, RINGS_DRAWN));
  const cycleRow = (cycle) => {
    const names = cycle.files.map((file) => labelOf(files[file].symbol));
    const to = { view: "cycles", at: cycles.indexOf(cycle) + 1 };
    const { subsystem, path } = files[cycle.files[0]];
    const item = row({
      to,
      hue: subsystem.hue,
      title: names.join(" → "),
      caption: `cut ${shortPath(path, 36)}:${cycle.line}`,
    });
    if (cycle === chosen) item.setAttribute("aria-current", "true");
    return item;
  };
  const tangle =
    chosen?.tangle > chosen?.files.length &&
    ` It is part of a tangle of ${count(chosen.tangle, "file")}.`;
  return {
    ...picture,
    flow: "down",
    notes: () => [
      !chosen && cycles.length > RINGS_DRAWN && `The worst ${RINGS_DRAWN}. The panel lists all.`,
    ],
    empty: "No files import each other at load time.",
    trail: [
      ...trailTo("Cycles", "cycles"),
      ...(chosen ? [{ label: `Cycle ${place.at}`, to: place }] : []),
    ],
    panel: [
      heading("Import cycles", "Files that load each other"),
      !chosen && paragraph("In each, the marked import is the one to cut."),
      chosen &&
        paragraph(
          "To break this one, cut the import at ",
          sourceLink(chosen.files[0], chosen.line),
          ".",
          tangle,
        ),
      section("Worst first", cycles, cycleRow, 20),
    ],
  };
}
