// The pieces from which panels are built.

import { kindsAmong } from "../model/filter.js";
import { edges, relationOf, symbols } from "../model/graph.js";
import { hrefOf } from "../model/place.js";
import { addressOf, fileOf, isFile, labelOf } from "../model/symbols.js";
import { count, number, roughly, shortPath } from "../model/words.js";
import { dot, el, link } from "./dom.js";
import { sourceLink } from "./editor.js";

const CONFIDENCE = { INFERRED: "inferred", AMBIGUOUS: "possible" };

export const communityPlace = (community) => ({ view: "map", at: community.id });
export const symbolPlace = (symbol) => ({
  view: isFile(symbol) ? "inside" : "focus",
  at: addressOf(symbol),
});
export const symbolLink = (symbol) => link(symbolPlace(symbol), labelOf(symbol));

export const heading = (kind, title, hue) => [
  el("p.kind", {}, hue !== undefined && dot(hue), kind),
  el("h1", {}, title),
];

/** `figures([12, "file"], …)` */
export const figures = (...pairs) =>
  el(
    "div.figures",
    {},
    pairs.map(([value, name]) =>
      el(
        "div",
        {},
        el("b", {}, value < 1e4 ? number(value) : roughly(value)),
        " ",
        el("span", {}, value === 1 ? name : `${name}s`),
      ),
    ),
  );

export const tabs = (choices) =>
  el(
    "nav.tabs",
    {},
    choices.map(({ label, to, isCurrent }) =>
      el("a", { href: hrefOf(to), "aria-current": isCurrent && "page" }, label),
    ),
  );

export function row({ to, hue, title, caption, amount, hint }) {
  return el(
    "a.row",
    { href: hrefOf(to), title: hint },
    dot(hue),
    el("span.words", {}, el("span.name", {}, title), caption && el("span.caption", {}, caption)),
    amount && el("span.amount", {}, amount),
  );
}

export function symbolRow(symbol, overrides = {}) {
  const { path, subsystem } = fileOf(symbol);
  const hint = isFile(symbol) ? path : `${path}:${symbols.line[symbol]}`;
  const caption = shortPath(hint);
  const hue = subsystem.hue;
  return row({ to: symbolPlace(symbol), hue, title: labelOf(symbol), caption, hint, ...overrides });
}

/** How sure the surest of some sites is, unless it is certain. */
export function doubtOf(sites) {
  const levels = new Set(kindsAmong(sites).map((kind) => kind.confidence));
  if (levels.has("EXTRACTED")) return undefined;
  return levels.has("INFERRED") ? CONFIDENCE.INFERRED : CONFIDENCE.AMBIGUOUS;
}

export const verbOf = (edge) => relationOf(edge).replace("_", " ");

export function siteRow(edge, sequel) {
  const doubt = doubtOf([edge]);
  const ends = [symbolLink(edges.source[edge]), symbolLink(edges.target[edge])];
  return el(
    "div.site",
    {},
    el("div", {}, ends[0], el("span.verb", {}, ` ${verbOf(edge)} `), ends[1], sequel),
    sourceLink(edges.file[edge], edges.line[edge]),
    [doubt, edges.kinds[edges.kind[edge]].mechanism].map((tag) => tag && el("span.tag", {}, tag)),
  );
}

/** A titled list, or nothing if it is empty. Rows are only made as the reader asks for them. */
export function section(title, items, rowOf, first = 8) {
  if (items.length === 0) return null;
  const list = el("ul", {});
  const more = el("button.more", { type: "button", click: () => extend(100) });
  const extend = (by) => {
    const start = list.children.length;
    list.append(...items.slice(start, start + by).map((item) => el("li", {}, rowOf(item))));
    const left = items.length - list.children.length;
    more.hidden = left === 0;
    more.textContent = left > 100 ? `Show 100 of ${count(left, "other")}` : `Show ${left} more`;
  };
  extend(items.length <= first + 2 ? items.length : first);
  const header = el("h2", {}, title, " ", el("span", {}, number(items.length)));
  return el("section", {}, header, list, more);
}
