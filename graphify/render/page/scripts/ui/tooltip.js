// What a card or an arrow stands for, beside the pointer.

import { byId, el, fill } from "./dom.js";

export function showTooltip(lines, event) {
  const tooltip = byId("tooltip");
  const [title, ...rest] = lines.filter(Boolean);
  tooltip.hidden = title === undefined;
  if (tooltip.hidden) return;
  fill(
    tooltip,
    el("b", {}, title),
    rest.map((line) => el("div", {}, line)),
  );
  const beside = (at, size, room) =>
    at + 18 + size > room ? Math.max(4, at - 12 - size) : at + 16;
  tooltip.style.left = `${beside(event.clientX, tooltip.offsetWidth, innerWidth)}px`;
  tooltip.style.top = `${beside(event.clientY, tooltip.offsetHeight, innerHeight)}px`;
}
