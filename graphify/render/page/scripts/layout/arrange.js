// Turn a scene's measured cards and its arrows into a picture: positions, lines and labels.

import { total } from "../model/words.js";
import { placeInLayers } from "./layers.js";
import { assignRanks } from "./ranks.js";
import { cut, direct, distanceTo, lengthOf } from "./routes.js";

const INDENT = 44;
const FEW_ARROWS = 48; // beyond this, finding a clear spot for each label takes too long
const HEADING_RISE = 18;
const [DOCK_GAP, DOCK_RISE] = [14, 48];

const overlaps = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + 2 &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 + 2;
const leftOf = (card) => card.x - card.width / 2;

/** Cards that hang from another, above (-1) or below (1) it, are set out like a folder tree. */
function hang(cards, arrows) {
  const reach = new Map();
  for (const card of cards) {
    const { parent, side, root } = card.hangs;
    const edge = reach.get(side) ?? root.y + side * (root.height / 2 + 26);
    card.x = leftOf(parent) + INDENT + card.width / 2;
    card.y = edge + side * (10 + card.height / 2);
    reach.set(side, card.y + (side * card.height) / 2);
    const trunk = leftOf(parent) + 18;
    const arrow = arrows.find((each) => each.hanging === card);
    if (!arrow) continue;
    arrow.points = [
      [trunk, parent.y + (side * parent.height) / 2],
      [trunk, card.y - side * 5],
      [trunk + 5, card.y],
      [leftOf(card), card.y],
    ];
    if (arrow.from === card) arrow.points.reverse();
  }
}

/** Cards of one column read best at one width. */
function evenColumns(cards) {
  const columnOf = (card) => (card.hangs ? `hanging ${card.hangs.side}` : card.rank);
  const boxes = cards.filter((card) => card.look !== "fold");
  const widths = new Map();
  for (const card of boxes)
    widths.set(columnOf(card), Math.max(widths.get(columnOf(card)) ?? 0, card.width));
  for (const card of boxes) card.width = widths.get(columnOf(card));
}

/** Sets a level's neighbours in a row above or below its frame, each with a short arrow to it. */
function dock(cards, arrows, frame, side) {
  const border = frame.y + (side * frame.height) / 2;
  const length = total(cards, (card) => card.width + DOCK_GAP) - DOCK_GAP;
  frame.width = Math.max(frame.width, length);
  let left = frame.x - length / 2;
  for (const card of cards) {
    card.x = left + card.width / 2;
    card.y = border + side * (DOCK_RISE + 15);
    left += card.width + DOCK_GAP;
    const arrow = arrows.find((each) => each.docking === card);
    arrow.points = [card.y - (side * card.height) / 2, border].map((y) => [card.x, y]);
    if (arrow.to === card) arrow.points.reverse();
  }
}

/** The outline of a level, if it has neighbours to stand outside it. */
function frameAround(inner, routed, { cards, arrows }) {
  if (!cards.some((card) => card.dock)) return undefined;
  const { x, y, width, height } = boundsOf(inner, routed, []);
  const frame = { x, y, width: width + 20, height: height + 44, hue: inner[0]?.hue };
  for (const side of [-1, 1])
    dock(
      cards.filter((card) => card.dock === side),
      arrows,
      frame,
      side,
    );
  return frame;
}

function widenRoots(hanging) {
  const indent = (card) => (card.hangs ? INDENT + indent(card.hangs.parent) : 0);
  for (const card of hanging) {
    const { root } = card.hangs;
    root.width = Math.max(root.width, indent(card) + card.width);
  }
}

/** Gives each label, the heaviest arrow's first, a free spot on its line. Without one it is left out. */
function placeLabels(arrows, cards) {
  const taken = [...cards];
  for (const arrow of arrows.filter((each) => each.label)) {
    const length = lengthOf(arrow.points);
    const near = arrow.labelNear;
    const shares = [0.5, 0.38, 0.62, 0.27, 0.73, 0.18, 0.84, 0.1, 0.05];
    const distances = near ? [near * (arrow.labelWidth / 2 + 18)] : [];
    const spots = [...distances, ...shares.map((share) => share * (length - 8))].map((distance) => {
      const [x, y] = cut(arrow.points, distance).at(-1);
      return { x, y, width: arrow.labelWidth, height: 16 };
    });
    const free = spots.filter((spot) => !taken.some((other) => overlaps(spot, other)));
    // Where lines cross or run together, nobody can tell whose label it is.
    const isClear = ({ x, y }) =>
      arrows.every((other) => other === arrow || distanceTo(other.points, x, y) > 11);
    arrow.labelBox = (!near && arrows.length <= FEW_ARROWS && free.find(isClear)) || free[0];
    if (arrow.labelBox) taken.push(arrow.labelBox);
  }
}

function placeHeadings(headings, cards) {
  return headings.flatMap(({ text, over, isBeside }) => {
    const under = cards.filter(over);
    if (under.length === 0) return [];
    const x = Math.min(...under.map(leftOf));
    const y = Math.min(...under.map((card) => card.y - card.height / 2)) - HEADING_RISE;
    return [isBeside ? { text, x: x - 72, y: under[0].y } : { text, x, y: y + 6 }];
  });
}

function boundsOf(cards, arrows, headings) {
  const points = [
    ...cards.flatMap(({ x, y, width, height }) => [
      [x - width / 2 - 14, y - height / 2],
      [x + width / 2 + 14, y + height / 2],
    ]),
    ...arrows.flatMap((arrow) => arrow.points),
    ...headings.map(({ x, y }) => [x, y - 8]),
  ];
  const span = (axis) => {
    const values = points.map((point) => point[axis]).sort((a, b) => a - b);
    return [values[0] ?? 0, values.at(-1) ?? 0];
  };
  const [[left, right], [top, bottom]] = [span(0), span(1)];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/** Weak arrows help to order the rows, but get no route: they are drawn on demand, straight across. */
export function arrange(scene, aspect) {
  const { cards, arrows } = scene;
  const hanging = cards.filter((card) => card.hangs);
  const layered = cards.filter((card) => !card.hangs && !card.dock);
  const strong = arrows.filter((arrow) => !arrow.weak);
  const routed = strong.filter((arrow) => !arrow.hanging && !arrow.docking);
  if (scene.flow === "right") evenColumns(cards);
  widenRoots(hanging);
  if (layered.some((card) => card.rank === undefined)) {
    // Of two arrows between one pair, the heavier decides which card is above.
    const telling = arrows.filter(
      (arrow) => !arrow.isBackwash && !arrow.from.dock && !arrow.to.dock,
    );
    assignRanks(layered, telling, cards.some((card) => card.dock) ? aspect * 1.35 : aspect);
  }
  placeInLayers(layered, routed, scene);
  hang(hanging, strong);
  const frame = frameAround(layered, routed, scene);
  const weak = arrows.filter((arrow) => arrow.weak);
  for (const arrow of weak) arrow.points = direct(arrow.from, arrow.to);
  placeLabels(strong, cards);
  const headings = placeHeadings(scene.headings ?? [], cards);
  const drawn = arrows.filter((arrow) => arrow.points);

  const bounds = boundsOf(frame ? [...cards, frame] : cards, strong, headings);
  return { cards, arrows: drawn, headings, frame, bounds };
}
