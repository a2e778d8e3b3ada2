// Order and space the slots of each layer, so that arrows cross little and run straight.
//
// A slot is a card, or a gap through which an arrow passes. It has a `size` across the flow, and
// the slots that it is tied to: `before`, `after` and `beside`.

import { total } from "../model/words.js";

function renumber(layer) {
  for (const [index, slot] of layer.entries()) slot.index = index;
}

/** How many arrows cross if `left` stays to the left of `right`. */
function crossings(left, right, side) {
  let found = 0;
  for (const a of left[side]) for (const b of right[side]) if (a.index > b.index) found++;
  return found;
}

const detours = (slot) => total(slot.beside, (other) => Math.abs(other.index - slot.index) - 1);

function tangle(layers) {
  let found = 0;
  for (const layer of layers) {
    for (const [index, left] of layer.entries()) {
      found += detours(left) / 2;
      for (const right of layer.slice(index + 1)) found += crossings(left, right, "after");
    }
  }
  return found;
}

function sortByNeighbours(layer, side) {
  const last = Math.max(1, layer.length - 1);
  for (const slot of layer) {
    const tied = [...slot[side], ...slot.beside];
    const share = (other) => other.index / Math.max(1, other.layer.length - 1);
    slot.pull = tied.length ? total(tied, share) / tied.length : slot.index / last;
  }
  renumber(layer.sort((a, b) => a.pull - b.pull));
}

/** Swapping also `onTies` lets a whole line move past another, a layer at a time. */
function swapNeighbours(layer, onTies) {
  const cost = (a, b) =>
    crossings(a, b, "before") + crossings(a, b, "after") + detours(a) + detours(b);
  for (let index = 0; index + 1 < layer.length; index++) {
    const [a, b] = [layer[index], layer[index + 1]];
    const before = cost(a, b);
    [a.index, b.index] = [index + 1, index];
    if (cost(b, a) < before + (onTies && before > 0 ? 0.5 : 0)) layer.splice(index, 2, b, a);
    else [a.index, b.index] = [index, index + 1];
  }
}

/** Tries several starting orders, which are the same each time, and keeps the tidiest result. */
export function untangle(layers, keepOrder) {
  layers.forEach(renumber);
  if (keepOrder) return;
  const copy = () => layers.map((layer) => [...layer]);
  let best = { cost: tangle(layers), layers: copy() };
  let seed = 1;
  const tries = Math.min(10, Math.ceil(500 / total(layers, (layer) => layer.length)));
  for (let attempt = 0; attempt < tries && best.cost > 0; attempt++) {
    for (let sweep = 0; sweep < 6; sweep++) {
      const downwards = sweep % 2 === 0;
      for (const layer of downwards ? layers : layers.toReversed()) {
        sortByNeighbours(layer, downwards ? "before" : "after");
      }
      for (const onTies of [true, false, false])
        for (const layer of layers) swapNeighbours(layer, onTies);
      const cost = tangle(layers);
      if (cost < best.cost) best = { cost, layers: copy() };
    }
    for (const slot of layers.flat()) {
      seed = (seed * 48271) % 2147483647;
      slot.pull = seed;
    }
    for (const layer of layers) renumber(layer.sort((a, b) => a.pull - b.pull));
  }
  for (const [rank, layer] of layers.entries()) {
    layer.splice(0, layer.length, ...best.layers[rank]);
    renumber(layer);
  }
}

/** Puts each slot as near to where it is wanted as its neighbours allow (pooled violators). */
function settle(layer, wanted, gapBetween) {
  const pools = [];
  let offset = 0;
  for (const [index, slot] of layer.entries()) {
    const previous = layer[index - 1];
    if (previous) offset += (previous.size + slot.size) / 2 + gapBetween(previous, slot);
    slot.offset = offset;
    const [across, weight] = wanted(slot);
    const pool = { sum: (across - offset) * weight, weight, slots: [slot] };
    const centre = (each) => each.sum / each.weight;
    while (pools.length > 0 && centre(pools.at(-1)) > centre(pool)) {
      const earlier = pools.pop();
      pool.sum += earlier.sum;
      pool.weight += earlier.weight;
      pool.slots.push(...earlier.slots);
    }
    pools.push(pool);
  }
  for (const { sum, weight, slots } of pools) {
    for (const slot of slots) slot.across = sum / weight + slot.offset;
  }
}

/** Sets `across` on every slot. A pull towards the middle keeps the picture compact. */
export function space(layers, gapBetween, gravity) {
  for (const layer of layers) settle(layer, () => [0, 1], gapBetween);
  const wanted = (slot) => {
    const tied = [...slot.before, ...slot.after];
    // A card without arrows keeps close to the others, and does not push them.
    if (tied.length === 0)
      return [total(slot.layer, (other) => other.across) / slot.layer.length, gravity];
    const weight = tied.length + gravity;
    return [total(tied, (other) => other.across) / weight, weight];
  };
  for (let round = 0; round < 24; round++) {
    for (const layer of layers) settle(layer, wanted, gapBetween);
  }
}
