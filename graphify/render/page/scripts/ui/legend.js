// What the kinds of arrow mean, drawn by the code that draws the arrows themselves.

import { paintArrow } from "../canvas/arrows.js";
import { el } from "./dom.js";

const MEANINGS = {
  calls: "calls",
  mixed: "uses",
  inheritance: "inherits or overrides",
  imports: "imports",
  references: "refers to",
  accesses: "reads or writes",
  indirect: "through a base's member",
};

export function arrowSample(style, palette) {
  const canvas = el("canvas.sample", { width: 72, height: 28, "aria-hidden": true });
  const ctx = canvas.getContext("2d");
  ctx.scale(2, 2);
  const points = [0, 35].map((x) => [x, 7]);
  paintArrow(ctx, { style, points }, palette, { opacity: 1 });
  return canvas;
}

/** Explains only the styles that are in the picture. */
export function legend(arrows, palette) {
  const styles = new Set(arrows.filter((arrow) => !arrow.weak).map((arrow) => arrow.style));
  if (styles.has("mixed")) styles.delete("calls");
  return Object.entries(MEANINGS)
    .filter(([style]) => styles.has(style))
    .map(([style, meaning]) => el("span", {}, arrowSample(style, palette), meaning));
}
