// A search box that lists matches as one types, and is worked from the keyboard.

import { symbols } from "../model/graph.js";
import { searchCommunities, searchSymbols } from "../model/search.js";
import { fileOf } from "../model/symbols.js";
import { count } from "../model/words.js";
import { el, fill } from "./dom.js";
import { communityPlace, row, symbolPlace, symbolRow } from "./lists.js";

const LIMIT = 20;

function communityRow(community) {
  const { hue, name, subsystem } = community;
  const caption = subsystem ? `in ${subsystem.name}` : community.folders.join(", ");
  const amount = subsystem ? "feature" : "subsystem";
  return row({ to: communityPlace(community), hue, title: name, caption, amount });
}

function resultsFor(query, placeOf) {
  const { found, total } = searchSymbols(query, LIMIT);
  const rows = found.map((symbol) => {
    const { role } = fileOf(symbol);
    const amount = role === "source" ? symbols.kind[symbol] : `${role} ${symbols.kind[symbol]}`;
    return symbolRow(symbol, { to: (placeOf ?? symbolPlace)(symbol), amount });
  });
  // After the best symbols, so that Enter on an exact name still leads to that name.
  const groups = placeOf ? [] : searchCommunities(query, 3).map(communityRow);
  rows.splice(3, 0, ...groups);
  return { rows, total: total + groups.length };
}

/** `placeOf` says where choosing a symbol leads. Without it, communities are found too. */
export function finder({ id, label, placeholder, value = "", placeOf }) {
  let rows = [];
  let active = 0;
  const list = el("div.results", { id: `${id}-results`, role: "listbox", "aria-label": label });
  const input = el("input", {
    id,
    value,
    placeholder,
    role: "combobox",
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": label,
    "aria-controls": list.id,
  });
  const activate = (index) => {
    active = (index + rows.length) % rows.length;
    for (const [n, each] of rows.entries()) each.setAttribute("aria-selected", n === active);
    input.setAttribute("aria-activedescendant", rows[active].id);
    if (active > 0) rows[active].scrollIntoView({ block: "nearest" });
    else list.scrollTop = 0;
  };
  const setOpen = (isOpen) => {
    list.hidden = !isOpen;
    input.setAttribute("aria-expanded", isOpen);
  };
  const update = () => {
    setOpen(input.value.trim() !== "");
    const results = list.hidden ? { rows: [], total: 0 } : resultsFor(input.value, placeOf);
    rows = results.rows;
    for (const [n, each] of rows.entries()) {
      Object.assign(each, { id: `${id}-${n}`, role: "option", tabIndex: -1 });
    }
    const summary = results.total
      ? count(results.total, "match", "matches")
      : "Nothing has that name";
    fill(list, rows, el("p.summary", {}, summary));
    if (rows.length > 0) activate(0);
  };
  const keys = {
    ArrowDown: () => activate(active + 1),
    ArrowUp: () => activate(active - 1),
    Enter: () => rows[active].click(),
  };
  input.addEventListener("input", update);
  input.addEventListener("focus", () => input.select());
  input.addEventListener("blur", () => setOpen(false));
  input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") input.blur();
    if (list.hidden || rows.length === 0 || event.isComposing || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  });
  // Pressing on a result must not take the focus, which would close the list under the pointer.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => {
    input.value = value;
    input.blur();
  });
  setOpen(false);
  return el("div.finder", {}, input, list);
}
