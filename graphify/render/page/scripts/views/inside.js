// Inside a file or a type: what it defines, and how those use each other.

import { Filter } from "../model/filter.js";
import { childrenOf, symbols, symbolsOfFile } from "../model/graph.js";
import { timesUnfolded, unfolding } from "../model/place.js";
import {
  addressOf,
  contents,
  fileOf,
  isData,
  isFile,
  isType,
  labelOf,
  symbolAt,
} from "../model/symbols.js";
import { count, lineCount, number } from "../model/words.js";
import { el } from "../ui/dom.js";
import { row, section, symbolPlace } from "../ui/lists.js";
import { about, caveats } from "./about.js";
import { levelScene } from "./level.js";
import { symbolCard, symbolTrail } from "./parts.js";

const FEW_DATA = 4;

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
  const size = inner ? count(inner, "member") : lineCount(lines);
  const card = () =>
    symbolCard(symbol, {
      title: symbols.parent[symbol] === subject ? symbols.name[symbol] : labelOf(symbol),
      caption: isData(symbol) ? symbols.kind[symbol] : `${symbols.kind[symbol]} · ${size}`,
    });
  return { card, lines, symbols: members };
}

/** Beside code, more than a few fields or constants share one card, until that is clicked. */
function dataParts(parts, subject, hasCode, place) {
  if (!hasCode || parts.length <= FEW_DATA || timesUnfolded(place, "data") > 0) return parts;
  const members = parts.flatMap((part) => part.symbols);
  const kinds = new Set(parts.map((part) => symbols.kind[part.symbols[0]]));
  const card = () =>
    symbolCard(subject, {
      key: `${addressOf(subject)}/data`,
      title:
        kinds.size === 1 ? count(parts.length, [...kinds][0]) : `Data (${number(parts.length)})`,
      caption: "click to unfold",
      tip: [...kinds].map((kind) => `${kind}s`),
      to: unfolding(place, "data"),
    });
  return [{ card, lines: parts.length, symbols: members }];
}

function partRow(part) {
  const { to, hue, title, caption } = part.card();
  return row({ to, hue, title, amount: caption });
}

export function insideScene(place) {
  const subject = symbolAt(place.at);
  if (subject === undefined) return undefined;
  const defined = Map.groupBy(definedIn(subject), isData);
  const [code, data] = [false, true].map((key) =>
    (defined.get(key) ?? []).map((symbol) => partOf(symbol, subject)),
  );
  const parts = [...code, ...dataParts(data, subject, code.length > 0, place)];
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
    section("Defines", code, partRow, 12),
    section("Data", data, partRow, code.length > 0 ? 5 : 12),
    scene.neighbours,
    section("External imports", packages, (name) => el("code", {}, name)),
    caveats(subject),
  ];
  return { ...scene, trail: symbolTrail(subject), panel };
}
