// The canvas. vis-network holds the cards and moves the camera; arrows are painted beneath them,
// because its own edges cannot be led around a card.

import { arrange } from "../layout/arrange.js";
import { distanceTo } from "../layout/routes.js";
import { paintBackdrop } from "./arrows.js";
import { handleOf, measureCard, measureLabel, paintCard } from "./cards.js";
import { readPalette } from "./palette.js";

const OPTIONS = {
  physics: false,
  autoResize: false,
  layout: { improvedLayout: false, randomSeed: 1 },
  interaction: {
    dragNodes: false,
    selectable: false,
    zoomSpeed: 0.6,
    keyboard: { enabled: true, bindToWindow: false, autoFocus: false },
  },
};
const MARGIN = 20;
const DWELL_MS = 140;
const [LEAST_LEGIBLE, CLOSE_UP, LARGEST] = [0.36, 0.62, 1.3];

const holds = (box, { x, y }) =>
  box && Math.abs(x - box.x) <= box.width / 2 && Math.abs(y - box.y) <= box.height / 2;

export class Stage {
  picture = { cards: [], arrows: [], headings: [], bounds: { x: 0, y: 0, width: 0, height: 0 } };
  palette = readPalette();
  emphasis = {};

  /** `onPick` and `onPoint` get `{ card, isHandle }`, `{ arrow }` or `{}`. */
  constructor(container, { onPick, onPoint }) {
    this.container = container;
    this.network = new vis.Network(container, {}, OPTIONS);
    this.network.on("beforeDrawing", (ctx) => {
      if (!this.isDue) paintBackdrop(ctx, this.picture, this.palette, this.emphasis);
    });
    // The second half of a double click would land on whatever the first has just opened.
    container.addEventListener("mousedown", (event) => {
      this.isRepeat = event.detail > 1;
    });
    this.network.on("click", ({ pointer }) => this.isRepeat || onPick(this.hitAt(pointer.canvas)));
    container.addEventListener("pointermove", (event) => {
      if (event.buttons || event.pointerType === "touch") return;
      const hit = this.hitAt(this.network.DOMtoCanvas({ x: event.offsetX, y: event.offsetY }));
      this.pointAt(hit);
      onPoint(hit, event);
    });
    container.addEventListener("pointerleave", (event) => {
      this.pointAt({});
      onPoint({}, event);
    });
    new ResizeObserver(() => this.fit()).observe(container);
  }

  show(scene) {
    for (const card of scene.cards) measureCard(card, this.palette);
    for (const arrow of scene.arrows) measureLabel(arrow, this.palette);
    // Two shapes only, so that resizing a window does not rearrange the map.
    this.picture = arrange(scene, this.container.clientWidth < 600 ? 0.55 : 1.45);
    this.emphasis = {};
    this.pointed = undefined;
    clearTimeout(this.dwell);
    this.repaint();
    this.network.setData({
      nodes: scene.cards.map((card, id) => this.nodeOf(card, id)),
      edges: [],
    });
    this.fit();
  }

  nodeOf(card, id) {
    const { x, y, width, height } = card;
    const ctxRenderer = ({ ctx }) => ({
      nodeDimensions: { width, height },
      drawNode: () => {
        if (this.isDue) return;
        const faded = this.emphasis.near ? !this.emphasis.near.has(card) : false;
        paintCard(ctx, card, this.palette, { hovered: this.pointed === card, faded });
      },
    });
    return { id, x, y, size: Math.max(width, height) / 2, shape: "custom", ctxRenderer };
  }

  /** Paints once, at the next frame. Until then, the redraws that vis-network starts are left blank. */
  repaint() {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.network.redraw();
    });
  }

  select(selected, all) {
    Object.assign(this.emphasis, { selected, all });
    this.repaint();
  }

  pointAt({ card, arrow }) {
    const pointed = card ?? arrow;
    if (pointed === this.pointed) return;
    this.pointed = pointed;
    this.container.classList.toggle("pointing", pointed !== undefined);
    clearTimeout(this.dwell);
    // A pointer that only passes over must not make the picture flash.
    this.dwell = setTimeout(() => this.light(pointed), DWELL_MS);
  }

  light(pointed) {
    const lit = this.picture.arrows.filter((each) => [each, each.from, each.to].includes(pointed));
    this.emphasis.lit = lit.length > 0 ? new Set(lit) : null;
    this.emphasis.near = lit.length > 0 ? new Set(lit.flatMap(({ from, to }) => [from, to])) : null;
    this.repaint();
  }

  hitAt(point) {
    const { cards, arrows } = this.picture;
    const handled = cards.find((card) => holds(handleOf(card), point));
    const card = handled ?? cards.find((each) => holds(each, point));
    if (card) return { card, isHandle: card === handled };
    const shown = arrows.filter((arrow) => !arrow.weak || this.emphasis.all);
    let nearest = { distance: 8 / this.network.getScale() };
    for (const arrow of shown.filter((each) => each.sites.length > 0)) {
      const onLabel = holds(arrow.labelBox, point);
      const distance = onLabel ? -1 : distanceTo(arrow.points, point.x, point.y);
      if (distance < nearest.distance) nearest = { distance, arrow };
    }
    return { arrow: nearest.arrow };
  }

  /** Shows the whole picture, unless that would be too small to read: then, its main card. */
  fit({ whole = false } = {}) {
    const { clientWidth: width, clientHeight: height } = this.container;
    const { bounds, cards } = this.picture;
    if (width <= 2 * MARGIN || height <= 2 * MARGIN) return;
    this.network.setSize(`${width}px`, `${height}px`);
    const room = { x: width - 2 * MARGIN, y: height - 2 * MARGIN };
    const fitting = Math.min(LARGEST, room.x / bounds.width, room.y / bounds.height);
    const scale = whole || fitting >= LEAST_LEGIBLE ? fitting : CLOSE_UP;
    const main = cards.find((card) => card.look === "subject") ?? cards[0] ?? bounds;
    const centre = (axis, size) => {
      const slack = Math.max(0, size - room[axis] / scale) / 2;
      return Math.min(Math.max(main[axis], bounds[axis] - slack), bounds[axis] + slack);
    };
    const position = { x: centre("x", bounds.width), y: centre("y", bounds.height) };
    this.network.moveTo({ position, scale });
  }

  zoom(factor) {
    this.network.moveTo({ scale: this.network.getScale() * factor });
  }

  recolour() {
    this.palette = readPalette();
    this.repaint();
  }

  /** What is drawn, and where in the window: a canvas has no elements for tests to find. */
  describe() {
    const frame = this.container.getBoundingClientRect();
    const scale = this.network.getScale();
    const onScreen = ({ x, y, width = 0, height = 0 }) => {
      const at = this.network.canvasToDOM({ x, y });
      return { x: frame.x + at.x, y: frame.y + at.y, width: width * scale, height: height * scale };
    };
    const cards = this.picture.cards.map((card) => {
      const { title, caption, look, marked = false } = card;
      const handle = card.handle && onScreen(handleOf(card));
      return { title, caption, look, marked, handle, ...onScreen(card) };
    });
    const arrows = this.picture.arrows.map(({ from, to, points, labelBox, ...arrow }) => {
      const [x, y] = points[points.length >> 1];
      const { label, style, weak = false, marked = false } = arrow;
      return {
        from: from.title,
        to: to.title,
        label,
        style,
        weak,
        marked,
        ...onScreen(labelBox ?? { x, y }),
      };
    });
    return { cards, arrows };
  }
}
