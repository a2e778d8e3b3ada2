// Inside a file or a type: what it defines, and how those use each other.

import { Filter } from "../model/filter.js";
import { childrenOf, symbols, symbolsOfFile } from "../model/graph.js";
import {
  addressOf,
  contents,
  fileOf,
  isFile,
  isType,
  labelOf,
  symbolAt,
} from "../model/symbols.js";
import { count, lineCount } from "../model/words.js";
import { el } from "../ui/dom.js";
import { row, section, symbolPlace } from "../ui/lists.js";
import { about, caveats } from "./about.js";
import { levelScene } from "./level.js";
import { symbolCard, symbolTrail } from "./parts.js";

/** A file also holds the members that it writes for a type of another file. */
function definedIn(subject) {
  if (!isFile(subject)) return [...childrenOf(subject)];
  const file = symbols.file[subject];
  const isOutermost = (symbol) =>
    symbols.parent[symbol] === subject || symbols.file[symbols.parent[symbol]] !== file;
  return [...symbolsOfFile(file)].filter((symbol) => symbol !== subject && isOutermost(symbol));
}

function partOf(symbol, subject) {
  const members = contents(symbol).filter(
    (each) => !isFile(subject) || symbols.file[each] === symbols.file[subject],
  );
  const inner = isType(symbol) && childrenOf(symbol).length;
  const lines = symbols.lines[symbol];
  const card = () =>
    symbolCard(symbol, {
      title: symbols.parent[symbol] === subject ? symbols.name[symbol] : labelOf(symbol),
      caption: `${symbols.kind[symbol]} · ${inner ? count(inner, "member") : lineCount(lines)}`,
    });
  return { card, lines, symbols: members };
}

function partRow(part) {
  const { to, hue, title, caption } = part.card();
  return row({ to, hue, title, amount: caption });
}

export function insideScene(place) {
  const subject = symbolAt(place.at);
  if (subject === undefined) return undefined;
  const parts = definedIn(subject).map((symbol) => partOf(symbol, subject));
  const own = symbolCard(subject, { title: isFile(subject) ? "top-level code" : labelOf(subject) });
  const level = {
    key: addressOf(subject),
    title: labelOf(subject),
    noun: "symbol",
    growth: 0.45,
    parts: parts.length > 0 ? parts : [{ card: () => own, lines: 1, symbols: [subject] }],
    outsideOf: (symbol) => fileOf(symbol).symbol,
    outsideCard: (file) => {
      const isHome = file === fileOf(subject).symbol;
      const title = isHome ? `rest of ${labelOf(file)}` : labelOf(file);
      return symbolCard(file, {
        key: `${addressOf(file)}/`,
        title,
        caption: "",
        to: symbolPlace(file),
      });
    },
  };
  const scene = levelScene(level, new Filter(place.hide, [subject]), place);
  const packages = isFile(subject) ? fileOf(subject).packages : [];
  const panel = [
    about(subject, "inside"),
    section("Defines", parts, partRow, 12),
    scene.neighbours,
    section("External imports", packages, (name) => el("code", {}, name)),
    caveats(subject),
  ];
  return { ...scene, trail: symbolTrail(subject), panel };
}
