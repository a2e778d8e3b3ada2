// The top of a symbol's or file's panel: what it is, where, and the ways to look at it.

import { childrenOf, symbols } from "../model/graph.js";
import { addressOf, fileOf, isAccessed, isFile, labelOf } from "../model/symbols.js";
import { count, number } from "../model/words.js";
import { el, paragraph } from "../ui/dom.js";
import { sourceLink } from "../ui/editor.js";
import { heading, tabs } from "../ui/lists.js";

export function about(symbol, view) {
  const { role, language, subsystem } = fileOf(symbol);
  const at = addressOf(symbol);
  const hasInside = isFile(symbol) || childrenOf(symbol).length > 0;
  const views = { focus: "Neighbours", inside: "Inside", impact: "Impact", path: "Path to…" };
  const kind = [role !== "source" && role, language, symbols.kind[symbol]]
    .filter(Boolean)
    .join(" ");
  return [
    heading(kind, labelOf(symbol), subsystem.hue),
    sourceLink(symbols.file[symbol], symbols.line[symbol]),
    symbols.signature[symbol] && el("pre", {}, symbols.signature[symbol]),
    symbols.doc[symbol] && paragraph(symbols.doc[symbol]),
    tabs(
      Object.entries(views)
        .filter(([name]) => name !== "inside" || hasInside)
        .map(([name, label]) => ({ label, to: { view: name, at }, isCurrent: name === view })),
    ),
  ];
}

/** What the graph does not know about the symbol's file, so that no picture passes for complete. */
export function caveats(symbol) {
  const { calls, unresolved, broken } = fileOf(symbol);
  return el(
    "p.aside",
    {},
    isAccessed(symbol) && [
      "Uses through values of unknown type, in templates and in strings are not shown. ",
      el("code", {}, "graphify uses"),
      " lists them. ",
    ],
    unresolved > 0 &&
      `In this file, the target of ${number(unresolved)} of ${count(calls, "call")} is not known. `,
    broken && "Parts of this file could not be parsed.",
  );
}
