// From a place to its scene, and from a selected arrow to its panel.

import { edges } from "../model/graph.js";
import { count } from "../model/words.js";
import { el, link, paragraph } from "../ui/dom.js";
import { heading, section, siteRow, symbolRow, verbOf } from "../ui/lists.js";
import { focusScene } from "./focus.js";
import { impactScene } from "./impact.js";
import { insideScene } from "./inside.js";
import { cyclesScene, godsScene, surprisesScene } from "./insights.js";
import { mapScene, projectScene } from "./map.js";
import { pathScene } from "./path.js";

const VIEWS = new Map([
  ["map", mapScene],
  ["inside", insideScene],
  ["focus", focusScene],
  ["path", pathScene],
  ["impact", impactScene],
  ["gods", godsScene],
  ["surprises", surprisesScene],
  ["cycles", cyclesScene],
]);

/** A link to something that is gone, or never was, leads to the map and says so. */
export function sceneOf(place) {
  const scene = VIEWS.get(place.view)?.(place);
  if (scene) return scene;
  const map = projectScene({ ...place, view: "map", at: undefined });
  const warning = el(
    "p.warning",
    { role: "alert" },
    `“${place.at ?? place.view}” is not in this graph.`,
  );
  return { ...map, panel: [warning, map.panel] };
}

const tally = (sites, keyOf) =>
  [...Map.groupBy(sites, keyOf)].sort((a, b) => b[1].length - a[1].length);

export function arrowPanel({ from, to, sites }, place) {
  const targets = tally(sites, (edge) => edges.target[edge]);
  const targetRow = ([symbol, uses]) => symbolRow(symbol, { amount: `×${uses.length}` });
  const titled = (verb) => verb[0].toUpperCase() + verb.slice(1);
  return [
    heading("Behind the arrow", `${from.title} → ${to.title}`),
    paragraph(
      `${count(sites.length, "place")} in the code. `,
      link({ ...place, arrow: undefined }, "Close"),
    ),
    sites.length > 8 && section("Most used", targets, targetRow, 4),
    tally(sites, verbOf).map(([verb, some]) => section(titled(verb), some, siteRow, 12)),
  ];
}
