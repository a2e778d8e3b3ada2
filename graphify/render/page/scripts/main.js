// Draws whatever place the URL names, and wires the controls to the URL.

import { savePng } from "./canvas/png.js";
import { Stage } from "./canvas/stage.js";
import { project } from "./model/graph.js";
import { currentPlace, go, hrefOf } from "./model/place.js";
import { prepareSearch } from "./model/search.js";
import { count, plain } from "./model/words.js";
import { byId, el, fill, link } from "./ui/dom.js";
import { finder } from "./ui/finder.js";
import { legend } from "./ui/legend.js";
import { buildFilterMenu, buildSettingsMenu, showFilters } from "./ui/menus.js";
import { adoptProjectFolder, remember, setting } from "./ui/settings.js";
import { showTooltip } from "./ui/tooltip.js";
import { arrowPanel, sceneOf } from "./views/scenes.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;
const chooseTheme = () => {
  root.dataset.theme = setting("theme") ?? (prefersDark.matches ? "dark" : "light");
};
chooseTheme();

const stage = new Stage(byId("canvas"), { onPick: pick, onPoint: point });
let shown = { key: null, scene: null };

function pick({ card, isHandle, arrow }) {
  const place = currentPlace();
  const to = isHandle ? card.handle.to : card?.to;
  if (to) go(to);
  else if (arrow || place.arrow) go({ ...place, arrow: arrow?.key });
}

function point({ card, isHandle, arrow }, event) {
  const ends = arrow && `${arrow.from.title} → ${arrow.to.title}`;
  const arrowTip = arrow && [ends, `${count(arrow.sites.length, "place")}. Click to list them.`];
  showTooltip((isHandle ? [card.handle.tip] : card?.tip) ?? arrowTip ?? [], event);
}

function showNavigation(place) {
  const views = [
    ["map", "Map"],
    ["path", "Path"],
    ["gods", "God nodes"],
    ["surprises", "Surprises", project.surprises.length],
    ["cycles", "Cycles", project.cycles.length],
  ];
  const current = views.some(([view]) => view === place.view) ? place.view : "map";
  const item = ([view, label, size]) =>
    el(
      "a",
      { href: hrefOf({ view }), "aria-current": view === current && "page" },
      label,
      size > 0 && el("small", {}, size),
    );
  fill(byId("views"), views.map(item));
}

function showSurroundings(scene, place) {
  const notes = (scene.notes?.(place) ?? []).filter(Boolean);
  fill(
    byId("trail"),
    scene.trail.map(({ label, to }) => el("li", {}, link(to, label))),
  );
  fill(
    byId("notes"),
    notes.map((note) => el("span", {}, note, " ")),
  );
  fill(byId("legend"), legend(scene.arrows, stage.palette));
  fill(byId("empty"), scene.cards.length === 0 && (scene.empty ?? "No code to show here."));
  showNavigation(place);
  showFilters(place.hide);
  showTooltip([]);
  byId("trail").scrollLeft = byId("trail").scrollWidth;
  document.title = plain(`${scene.trail.at(-1).label} · Graphify`);
}

function render() {
  adoptProjectFolder();
  const place = currentPlace();
  // Selecting an arrow keeps the scene, and so the camera.
  const base = { ...place, arrow: undefined, all: undefined };
  const isNew = shown.key !== hrefOf(base);
  if (isNew) shown = { key: hrefOf(base), scene: sceneOf(base) };
  const { scene } = shown;
  const arrow = [...scene.arrows, ...(scene.bundles ?? [])].find(
    (each) => each.key === place.arrow,
  );
  fill(byId("panel"), arrow ? arrowPanel(arrow, place) : scene.panel);
  showSurroundings(scene, place);
  byId("panel").scrollTop = 0;
  if (isNew) {
    stage.show(scene);
    scrollTo(0, 0);
  }
  stage.select(scene.arrows.includes(arrow) ? arrow : null, Boolean(place.all));
  if (isNew && scene.focusOn) byId(scene.focusOn).focus();
  root.dataset.shown = location.hash;
}

function recolour() {
  chooseTheme();
  stage.recolour();
  buildFilterMenu(stage.palette);
  render();
}

function goUp() {
  const place = currentPlace();
  const above = shown.scene.trail.at(-2);
  if (place.arrow) go({ ...place, arrow: undefined });
  else if (above) go(above.to);
}

function onKey(event) {
  const isTyping = event.target.matches("input, select");
  const hasCommand = event.ctrlKey || event.metaKey;
  if (hasCommand ? event.key === "k" : event.key === "/" && !isTyping) {
    event.preventDefault();
    byId("search").focus();
  }
  if (isTyping || hasCommand || event.altKey || document.querySelector(":popover-open")) return;
  if (event.key === "Escape") goUp();
  if (event.key === "f") stage.fit({ whole: true });
}

const buttons = {
  "zoom-in": () => stage.zoom(1.3),
  "zoom-out": () => stage.zoom(1 / 1.3),
  fit: () => stage.fit({ whole: true }),
  theme: () => {
    remember("theme", root.dataset.theme === "dark" ? "light" : "dark");
    recolour();
  },
  png: () => {
    const title = shown.scene.trail.map(({ label }) => label).join(" › ");
    savePng(stage, title, "Arrows point to what is used. Numbers count the places in the code.");
  },
};
for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
addEventListener("hashchange", render);
addEventListener("keydown", onKey);
prefersDark.addEventListener("change", recolour);

byId("search-box").prepend(
  finder({ id: "search", label: "Search", placeholder: "Search symbols and files" }),
);
recolour();
buildSettingsMenu(() => {
  shown.key = null;
  render();
});
requestAnimationFrame(() => setTimeout(prepareSearch));
globalThis.describePicture = () => stage.describe();
