// Place ranked cards in layers, and lead the arrows between them, around the cards.
//
// It works across and along the flow, which runs down or to the right, and turns that into x and y
// at the end. No physics and no chance: the same scene gives the same picture.

import { space, untangle } from "./order.js";
import { bend, loop } from "./routes.js";

const FLOWS = {
  down: { cardGap: 40, layerGap: 70, portGap: 26, gravity: 0.35, turn: ([a, b]) => [a, b] },
  right: { cardGap: 10, layerGap: 104, portGap: 0, gravity: 0.02, turn: ([a, b]) => [b, a] },
};
const LANE_GAP = 16;

function addSlot(layer, size, depth, card) {
  const slot = { layer, size, depth, card, before: [], after: [], beside: [], ports: [[], []] };
  layer.push(slot);
  return slot;
}

/** The slots that an arrow visits, from the earlier layer to the later. */
function thread(first, last, layers) {
  if (first.layer === last.layer) {
    first.beside.push(last);
    last.beside.push(first);
    return [first, last];
  }
  const between = layers.slice(layers.indexOf(first.layer) + 1, layers.indexOf(last.layer));
  const chain = [first, ...between.map((layer) => addSlot(layer, 0, 0)), last];
  for (let index = 1; index < chain.length; index++) {
    chain[index - 1].after.push(chain[index]);
    chain[index].before.push(chain[index - 1]);
  }
  return chain;
}

function stack(layers, gap) {
  let along = 0;
  for (const layer of layers) {
    layer.start = along;
    layer.end = along + Math.max(...layer.map((slot) => slot.depth));
    layer.middle = (layer.start + layer.end) / 2;
    along = layer.end + gap;
  }
}

/** A place on a card's near (0) or far (1) side. `spreadPorts` settles where exactly. */
function addPort(slot, side, towards) {
  const port = { towards: towards.across, along: slot.layer.middle + (side - 0.5) * slot.depth };
  slot.ports[side].push(port);
  return port;
}

function spreadPorts(slot, portGap) {
  for (const ports of slot.ports) {
    const step = Math.min(portGap, (slot.size - 28) / Math.max(1, ports.length - 1));
    ports.sort((a, b) => a.towards - b.towards);
    for (const [index, port] of ports.entries()) {
      port.across = slot.across + (index - (ports.length - 1) / 2) * step;
    }
  }
}

/** Claims an arrow's ports, and returns a function that gives its points once they are settled. */
function plan(chain, layerGap) {
  const [first, last] = [chain[0], chain.at(-1)];
  const { layer } = first;
  const point = (port) => [port.across, port.along];
  if (layer !== last.layer) {
    const [out, into] = [addPort(first, 1, chain[1]), addPort(last, 0, chain.at(-2))];
    return () => {
      const stops = [out, ...chain.slice(1, -1), into].map((stop) => stop.across);
      const bends = chain
        .slice(1)
        .flatMap((slot, n) =>
          bend([stops[n], chain[n].layer.end], [stops[n + 1], slot.layer.start]),
        );
      return [point(out), ...bends, point(into)];
    };
  }
  const sign = Math.sign(last.index - first.index);
  const [start, end] = [
    first.across + (sign * first.size) / 2,
    last.across - (sign * last.size) / 2,
  ];
  const between = layer.slice(
    Math.min(first.index, last.index) + 1,
    Math.max(first.index, last.index),
  );
  if (!between.some((slot) => slot.card) && Math.abs(end - start) > 24) {
    const isMutual = first.beside.filter((slot) => slot === last).length > 1;
    const along = layer.middle + (isMutual ? sign * 11 : 0);
    return () => [start, end].map((across) => [across, along]);
  }
  const [out, into] = [addPort(first, 1, last), addPort(last, 1, first)];
  return () => [point(out), ...loop(out.across, into.across, layer.end, layerGap), point(into)];
}

/** Sets `x` and `y` on the cards, and `points` on the arrows. */
export function placeInLayers(cards, arrows, { flow, keepOrder, stretch = 0 }) {
  const { cardGap, portGap, gravity, turn } = FLOWS[flow];
  const layerGap = FLOWS[flow].layerGap + stretch;
  const ranks = [...new Set(cards.map((card) => card.rank))].sort((a, b) => a - b);
  const layers = ranks.map(() => []);
  const slots = new Map();
  for (const card of cards) {
    const [size, depth] = turn([card.width, card.height]);
    slots.set(card, addSlot(layers[ranks.indexOf(card.rank)], size, depth, card));
  }
  const chains = arrows.map(({ from, to }) => {
    const [first, last] = from.rank > to.rank ? [to, from] : [from, to];
    return thread(slots.get(first), slots.get(last), layers);
  });
  untangle(layers, keepOrder);
  const gapBetween = (a, b) => {
    if (!a.card || !b.card) return LANE_GAP;
    return a.beside.includes(b) && flow === "down" ? cardGap + 26 : cardGap;
  };
  space(layers, gapBetween, gravity);
  stack(layers, layerGap);
  const plans = chains.map((chain) => plan(chain, layerGap));
  for (const [card, slot] of slots) {
    spreadPorts(slot, portGap);
    [card.x, card.y] = turn([slot.across, slot.layer.middle]);
  }
  for (const [index, arrow] of arrows.entries()) {
    arrow.points = plans[index]().map(turn);
    if (arrow.from.rank > arrow.to.rank) arrow.points.reverse();
  }
}
