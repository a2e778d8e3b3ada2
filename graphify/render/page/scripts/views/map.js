// The map: the project's subsystems, a subsystem's features, or a feature's files.

import { Filter } from "../model/filter.js";
import { communities, files, project, subsystems, symbols, symbolsOfFile } from "../model/graph.js";
import { fileOf } from "../model/symbols.js";
import { count, lineCount, shortPath, total } from "../model/words.js";
import { el, paragraph } from "../ui/dom.js";
import {
  communityPlace,
  figures,
  heading,
  row,
  section,
  symbolPlace,
  symbolRow,
} from "../ui/lists.js";
import { semanticEdges, summaryOf } from "./deep.js";
import { levelScene } from "./level.js";
import { communityTrail, hiddenNote, projectName, rootTrail, symbolCard } from "./parts.js";

function communityCard(community) {
  const { id, name, hue, folders } = community;
  return {
    key: String(id),
    title: name,
    hue,
    to: communityPlace(community),
    tip: [name, ...folders],
  };
}

function communityPart(community, filter) {
  const shown = community.files.filter((file) => filter.files[file]);
  const lines = total(shown, (file) => files[file].lines);
  const caption = `${count(shown.length, "file")} · ${lineCount(lines)}`;
  const details = community.keys.slice(0, 3).map((key) => symbols.name[key]);
  const card = () => ({ ...communityCard(community), caption, details, community });
  return { card, lines, files: shown };
}

/** Each file's name, with as many folders as tell it from the others. */
function distinctNames(rows) {
  const ending = (file, parts) => files[file].path.split("/").slice(-parts).join("/");
  const names = new Map();
  for (let parts = 1, left = rows; left.length > 0; parts++) {
    const uses = new Map();
    for (const file of left) {
      names.set(file, ending(file, parts));
      uses.set(names.get(file), (uses.get(names.get(file)) ?? 0) + 1);
    }
    left = left.filter((file) => uses.get(names.get(file)) > 1);
  }
  return names;
}

function fileParts(rows) {
  return Array.from(distinctNames(rows), ([file, title]) => {
    const { symbol, lines } = files[file];
    const card = () =>
      symbolCard(symbol, { title, caption: lineCount(lines), to: symbolPlace(symbol) });
    return { card, lines, files: [file] };
  });
}

function partRow(part) {
  const { to, hue, title, community } = part.card();
  const caption = community?.folders
    .slice(0, 2)
    .map((folder) => shortPath(folder, 34))
    .join(", ");
  return row({ to, hue, title, caption, amount: lineCount(part.lines) });
}

function sizes(rows) {
  const lines = total(rows, (file) => files[file].lines);
  const defined = total(rows, (file) => symbolsOfFile.count(file) - 1);
  return figures([rows.length, "file"], [defined, "symbol"], [lines, "line"]);
}

function trust(rows) {
  const calls = total(rows, (file) => files[file].calls);
  const known = calls - total(rows, (file) => files[file].unresolved);
  const share =
    calls > 0 && `The target of ${Math.floor((100 * known) / calls)}% of calls is known. `;
  const skipped =
    project.skipped > 0 &&
    `Skipped: ${count(project.skipped, "file or folder", "files or folders")}.`;
  return el("p.aside", {}, share, skipped);
}

const withFiles = (parts) => parts.filter((part) => part.files.length > 0);

export function projectScene(place, filter = new Filter(place.hide)) {
  const parts = withFiles(subsystems.map((each) => communityPart(each, filter)));
  const scene = levelScene(
    { parts, noun: "subsystem", first: 30, arrowsPerCard: 1.5 },
    filter,
    place,
  );
  const rows = [...files.keys()].filter((file) => filter.files[file]);
  const entries = project.entries.filter((file) => filter.files[file]);
  const panel = [
    heading("Architecture", projectName()),
    sizes(rows),
    paragraph(
      "Each box is a subsystem, sized by its code. Arrows point to what it uses, so the foundations lie at the bottom. Click a box to look inside, or an arrow for the calls behind it.",
    ),
    section(
      "Subsystems",
      parts.toSorted((a, b) => b.lines - a.lines),
      partRow,
      30,
    ),
    section("Entry points", entries, (file) => symbolRow(files[file].symbol), 5),
    semanticEdges(),
    trust(rows),
  ];
  const notes = (now) => [...scene.notes(now), hiddenNote(files.length - rows.length, "file", now)];
  return { ...scene, trail: rootTrail(), panel, notes };
}

function communityScene(community, place) {
  const filter = new Filter(place.hide);
  const subsystem = community.subsystem ?? community;
  const rows = community.files.filter((file) => filter.files[file]);
  const hasFeatures = community.features?.length > 1;
  const level = {
    key: String(community.id),
    title: community.name,
    noun: hasFeatures ? "feature" : "file",
    growth: hasFeatures ? 0.9 : 0.5,
    parts: hasFeatures
      ? withFiles(community.features.map((each) => communityPart(each, filter)))
      : fileParts(rows),
    outsideOf: (symbol) => {
      const file = fileOf(symbol);
      return file.subsystem === subsystem ? file.feature : file.subsystem;
    },
    outsideCard: communityCard,
  };
  const scene = levelScene(level, filter, place);
  const panel = [
    heading(community.subsystem ? "Feature" : "Subsystem", community.name, community.hue),
    el(
      "p.folders",
      {},
      community.folders.map((folder) => el("code", { title: folder }, shortPath(folder))),
    ),
    sizes(rows),
    summaryOf(community),
    section("Key symbols", community.keys, (key) => symbolRow(key), 5),
    section(hasFeatures ? "Features" : "Files", scene.ranked, partRow),
    scene.neighbours,
  ];
  const hidden = community.files.length - rows.length;
  const notes = (now) => [...scene.notes(now), hiddenNote(hidden, "file", now)];
  return { ...scene, trail: communityTrail(community), panel, notes };
}

export function mapScene(place) {
  if (place.at === undefined) return projectScene(place);
  const community = communities.get(Number(place.at));
  return community && communityScene(community, place);
}
