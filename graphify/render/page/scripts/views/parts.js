// The cards, arrows and breadcrumbs from which views make their scenes.
//
// A scene has `cards`, `arrows`, a `flow`, a `trail` of breadcrumbs, a `panel` and `notes` that say
// what is left out. `bundles` are arrows that only the panel shows.

import { familiesAmong } from "../model/filter.js";
import { project, symbols } from "../model/graph.js";
import { addressOf, enclosing, fileOf, isFile, labelOf } from "../model/symbols.js";
import { count, roughly } from "../model/words.js";
import { link } from "../ui/dom.js";
import { communityPlace, doubtOf, symbolPlace } from "../ui/lists.js";
import { projectFolder } from "../ui/settings.js";

/** No view draws more cards than this. */
export const MOST_CARDS = 240;

export const projectName = () =>
  project.name || projectFolder().split(/[/\\]/).findLast(Boolean) || "Project";

export function symbolCard(symbol, overrides = {}) {
  const { path, subsystem } = fileOf(symbol);
  const where = isFile(symbol) ? path : `${path}:${symbols.line[symbol]}`;
  const to = { ...symbolPlace(symbol), view: "focus" };
  return {
    key: to.at,
    to,
    look: "symbol",
    title: labelOf(symbol),
    caption: where.split("/").slice(-2).join("/"),
    hue: subsystem.hue,
    tip: [
      symbols.signature[symbol] || labelOf(symbol),
      symbols.doc[symbol],
      `${where}, in ${subsystem.name}`,
    ],
    ...overrides,
  };
}

export const foldCard = (title, to, overrides = {}) => ({
  key: "fold",
  look: "fold",
  title,
  to,
  tip: [to ? "Click to unfold" : "The panel lists them all"],
  ...overrides,
});

/** An arrow that stands for some sites, labelled with their number. */
export function arrowOf(from, to, sites, overrides = {}) {
  const families = familiesAmong(sites);
  const amount = sites.length > 1 ? roughly(sites.length) : "";
  return {
    key: `${from.key}>${to.key}`,
    from,
    to,
    sites,
    style: families.size === 1 ? [...families][0] : "mixed",
    label: sites.length > 0 && doubtOf(sites) === "possible" ? `${amount}?` : amount,
    thickness: Math.min(4, 1.2 + Math.log2(Math.max(1, sites.length)) * 0.4),
    ...overrides,
  };
}

export const rootTrail = () => [{ label: projectName(), to: { view: "map" } }];

export function communityTrail(community) {
  const { subsystem } = community;
  // A subsystem's only feature is not a level of its own.
  const levels = subsystem?.features.length === 1 ? [subsystem] : [subsystem, community];
  const crumbs = levels
    .filter(Boolean)
    .map((each) => ({ label: each.name, to: communityPlace(each) }));
  return [...rootTrail(), ...crumbs];
}

export function symbolTrail(symbol) {
  const file = fileOf(symbol);
  const levels = new Set([file.symbol, ...enclosing(symbol).reverse(), symbol]);
  const crumbs = Array.from(levels, (each) => ({
    label: isFile(each) ? labelOf(each) : symbols.name[each],
    to: each === symbol ? symbolPlace(each) : { view: "inside", at: addressOf(each) },
  }));
  return [...communityTrail(file.feature), ...crumbs];
}

export const hiddenNote = (hidden, noun, place) =>
  hidden > 0 && [
    `The filters hide ${count(hidden, noun)}. `,
    link({ ...place, hide: [] }, "Show everything"),
  ];
