// The Filters and Settings menus.

import { HIDDEN_AT_FIRST, languageKey } from "../model/filter.js";
import { files } from "../model/graph.js";
import { currentPlace, go } from "../model/place.js";
import { count } from "../model/words.js";
import { byId, el, fill, paragraph } from "./dom.js";
import { EDITORS, editorName } from "./editor.js";
import { arrowSample } from "./legend.js";
import { projectFolder, remember, setProjectFolder } from "./settings.js";

const RELATIONS = {
  calls: "Calls",
  accesses: "Reads and writes",
  inheritance: "Inheritance",
  imports: "Imports",
  references: "References",
};
const CONFIDENCES = [
  ["EXTRACTED", "Extracted", "from scopes and declared types"],
  ["INFERRED", "Inferred", "from inferred types"],
  ["AMBIGUOUS", "Possible", "one of a few; marked ?"],
];
const ROLES = { test: "Tests", vendored: "Vendored", generated: "Generated" };

function tally(field) {
  const counts = new Map();
  for (const file of files) counts.set(file[field], (counts.get(file[field]) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

const setHidden = (hide) => go({ ...currentPlace(), arrow: undefined, hide });

function checkbox(key, label, aside) {
  const change = ({ target }) => {
    const others = currentPlace().hide.filter((each) => each !== key);
    setHidden(target.checked ? others : [...others, key]);
  };
  const input = el("input", { type: "checkbox", name: key, change });
  return el("label", {}, input, el("span", {}, label), el("small", {}, aside));
}

const group = (title, boxes) =>
  boxes.length > 0 && el("fieldset", {}, el("legend", {}, title), boxes);

export function buildFilterMenu(palette) {
  const relations = Object.entries(RELATIONS).map(([key, label]) =>
    checkbox(key, label, arrowSample(key, palette)),
  );
  const roles = tally("role")
    .filter(([role]) => role in ROLES)
    .map(([role, size]) => checkbox(role, ROLES[role], count(size, "file")));
  const languages = tally("language").map(([language, size]) =>
    checkbox(languageKey(language), language, count(size, "file")),
  );
  fill(
    byId("filters"),
    group("Relations", relations),
    group(
      "Confidence",
      CONFIDENCES.map((each) => checkbox(...each)),
    ),
    group("Other code", roles),
    group("Languages", languages),
    el("button.more", { type: "button", click: () => setHidden(HIDDEN_AT_FIRST) }, "Reset"),
  );
}

export function showFilters(hide) {
  let changed = 0;
  for (const input of byId("filters").querySelectorAll("input")) {
    input.checked = !hide.includes(input.name);
    if (input.checked === HIDDEN_AT_FIRST.includes(input.name)) changed++;
  }
  fill(byId("filters-changed"), changed > 0 && changed);
}

export function buildSettingsMenu(onChange) {
  const saving = (save) => (event) => {
    save(event.target.value.trim());
    onChange();
  };
  const editors = [...EDITORS.keys()].map((name) =>
    el("option", { selected: name === editorName() }, name),
  );
  const editor = el("select", { change: saving((name) => remember("editor", name)) }, editors);
  const folder = el("input", { value: projectFolder(), change: saving(setProjectFolder) });
  const keys = [
    ["/", "search"],
    ["Esc", "up a level"],
    ["F", "fit the picture"],
  ];
  fill(
    byId("settings"),
    el("label.field", {}, "Open source in", editor),
    el("label.field", {}, "The project's folder on this computer", folder),
    paragraph(keys.map(([key, action]) => [el("kbd", {}, key), ` ${action} `])),
  );
}
