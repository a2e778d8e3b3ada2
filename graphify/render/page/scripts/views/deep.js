// What deep mode suggested. It stays in the panel, apart from the edges that are drawn.

import { project } from "../model/graph.js";
import { contents } from "../model/symbols.js";
import { el, paragraph } from "../ui/dom.js";
import { section, symbolLink } from "../ui/lists.js";

export function summaryOf(community) {
  const summary = project.summaries[community.id];
  return summary && paragraph(el("em", {}, "A model’s summary: "), summary);
}

function semanticRow({ ends, kind, reason }) {
  const verb = el("span.verb", {}, ` → ${kind.replace("_", " ")} → `);
  const link = el("div", {}, symbolLink(ends[0]), verb, symbolLink(ends[1]));
  return el("div.site", {}, link, el("div.reason", {}, reason));
}

/** Those at a symbol or inside it, or with no symbol, all. */
export function semanticEdges(symbol) {
  const inside = symbol !== undefined && new Set(contents(symbol));
  const found = project.semantic.filter(
    ({ ends }) => !inside || ends.some((end) => inside.has(end)),
  );
  return section("Suggested by a model", found, semanticRow, 5);
}
