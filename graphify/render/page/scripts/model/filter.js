// Which files and edges a view may show.

import { edges, files, relationOf, symbols } from "./graph.js";
import { fileOf } from "./symbols.js";

const FAMILIES = {
  calls: "calls",
  imports: "imports",
  references: "references",
  reads: "accesses",
  writes: "accesses",
};
const LANGUAGE = "lang.";
const hasSource = files.some((file) => file.role === "source");

export const HIDDEN_AT_FIRST = [
  "AMBIGUOUS",
  ...(hasSource ? ["test", "vendored", "generated"] : []),
];

/** Every way of deriving from a type, and overriding, is one family. */
const familyOfRelation = (relation) => FAMILIES[relation] ?? "inheritance";
/** The different kinds, each a relation and a confidence, among some edges. */
export function kindsAmong(sites) {
  const seen = [];
  for (const edge of sites) seen[edges.kind[edge]] = true;
  return edges.kinds.filter((_, kind) => seen[kind]);
}

export const familiesAmong = (sites) =>
  new Set(kindsAmong(sites).map((kind) => familyOfRelation(kind.relation)));
export const familyOf = (edge) => familyOfRelation(relationOf(edge));
export const languageKey = (language) => LANGUAGE + language;

export class Filter {
  /** Code like that of the `subjects` is never hidden: whoever looks at a test wants tests. */
  constructor(hide, subjects = []) {
    const hidden = new Set(hide);
    for (const file of subjects.map(fileOf)) {
      hidden.delete(file.role);
      hidden.delete(languageKey(file.language));
    }
    const languages = new Set(
      [...hidden]
        .filter((key) => key.startsWith(LANGUAGE))
        .map((key) => key.slice(LANGUAGE.length)),
    );
    this.files = files.map((file) => !hidden.has(file.role) && !languages.has(file.language));
    this.kinds = Uint8Array.from(
      edges.kinds,
      (kind) => !hidden.has(familyOfRelation(kind.relation)) && !hidden.has(kind.confidence),
    );
  }

  showsSymbol(symbol) {
    return this.files[symbols.file[symbol]];
  }

  showsEdge(edge) {
    return (
      this.kinds[edges.kind[edge]] === 1 &&
      this.showsSymbol(edges.source[edge]) &&
      this.showsSymbol(edges.target[edge])
    );
  }
}
