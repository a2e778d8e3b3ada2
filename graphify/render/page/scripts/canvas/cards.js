// Measure and paint cards.
//
// A card has a `title`, perhaps a `caption` and a `detail`, a `hue`, and a `look`: "area" (sized by
// its `share`, from 0 to 1), "symbol", "subject", "outside" or "fold".

import { plain, total } from "../model/words.js";

const ruler = document.createElement("canvas").getContext("2d");
const HANDLE_RADIUS = 10;
const WORD_START = /(?<=[ /:-])(?![ :])|(?<=\.)(?=\w{5})|(?<=[^\W_]_)(?!_)|(?<=[a-z])(?=[A-Z])/g;

function widthOf(text, font) {
  ruler.font = font;
  return ruler.measureText(text).width;
}

/** Shortens from the start, because names and paths differ most at their ends. */
function shorten(text, font, room) {
  if (widthOf(text, font) <= room) return text;
  const characters = [...text].slice(-80);
  while (characters.length > 1 && widthOf(`…${characters.join("")}`, font) > room)
    characters.shift();
  return `…${characters.join("")}`;
}

/** One line if it fits, or else halves of like length, broken between words. */
function wrap(text, font, room, splits = 2) {
  if (splits === 0 || widthOf(text, font) <= room) return [text];
  const breaks = Array.from(text.matchAll(WORD_START), (m) => m.index);
  const offCentre = (at) => Math.abs(at - text.length / 2) + (text[at - 1] === " " ? 0 : 8);
  const [at] = breaks.sort((a, b) => offCentre(a) - offCentre(b));
  const halves = at ? [text.slice(0, at).trim(), text.slice(at)] : [];
  return at ? halves.flatMap((half) => wrap(half, font, room + 24, splits - 1)) : [text];
}

function metricsOf({ look, share = 0 }) {
  if (look === "area") {
    const size = 14 + Math.round(share * 7);
    return { size, least: 112 + share * 112, room: 136 + share * 80, pad: 9 + share * 13 };
  }
  if (look === "subject") return { size: 17, least: 200, room: 270, pad: 14 };
  return { size: 13, least: look === "symbol" ? 140 : 80, room: 236, pad: 7 };
}

/** Sets a card's `rows` of text, `width` and `height`. */
export function measureCard(card, palette) {
  const { size, least, room, pad } = metricsOf(card);
  const titleFont = palette.font(size, card.look === "outside" || card.look === "fold" ? 500 : 650);
  const small = palette.font(11);
  const title = plain(card.title);
  const titles = card.look === "symbol" || card.dock ? [title] : wrap(title, titleFont, room);
  const row = (text, font, height, ink) => ({
    text: shorten(text, font, room + 24),
    font,
    height,
    ink,
  });
  card.rows = titles.map((text) => row(text, titleFont, size * 1.22, "text"));
  if (card.caption) card.rows.push(row(plain(card.caption), small, 16, "muted"));
  const widest = () =>
    Math.max(least - 28, ...card.rows.map((each) => widthOf(each.text, each.font)));
  const details = (card.details ?? []).map(plain);
  while (details.length > 0 && widthOf(details.join(" · "), small) > widest() + 12) details.pop();
  if (details.length > 0) card.rows.push(row(details.join(" · "), small, 16, "soft"));
  card.width = Math.ceil(widest()) + (card.handle ? 34 : 28);
  card.height = Math.ceil(total(card.rows, (each) => each.height) + 2 * pad);
}

export function measureLabel(arrow, palette) {
  if (arrow.label) arrow.labelWidth = widthOf(plain(arrow.label), palette.font(10.5, 600)) + 10;
}

/** The round button on a card's outer side, which unfolds the next step. */
export const handleOf = (card) =>
  card.handle && {
    x: card.x + (card.handle.side * card.width) / 2,
    y: card.y,
    width: 2 * HANDLE_RADIUS,
    height: 2 * HANDLE_RADIUS,
  };

function paintHandle(ctx, card, palette) {
  const { x, y } = handleOf(card);
  ctx.beginPath();
  ctx.arc(x, y, HANDLE_RADIUS - 1.5, 0, 2 * Math.PI);
  ctx.fillStyle = palette.colour("surface");
  ctx.fill();
  ctx.lineWidth = 1.2;
  ctx.stroke();
  ctx.fillStyle = palette.colour("text");
  ctx.fillRect(x - 4, y - 0.75, 8, 1.5);
  if (!card.handle.isOpen) ctx.fillRect(x - 0.75, y - 4, 1.5, 8);
}

function paintBox(ctx, card, palette, { hovered, opacity }) {
  const { x, y, width, height, look } = card;
  const hue = palette.hue(card.hue);
  const isHollow = look === "outside" || look === "fold";
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - height / 2, width, height, isHollow ? 16 : 9);
  ctx.fillStyle = palette.colour(isHollow ? "canvas" : "surface");
  ctx.fill();
  const tint = { area: 0.15, subject: 0.2, symbol: 0.07 }[look] ?? 0;
  ctx.globalAlpha = opacity * (tint + (hovered ? 0.1 : 0));
  ctx.fillStyle = hue;
  ctx.fill();
  ctx.globalAlpha = opacity;
  ctx.strokeStyle = card.marked ? palette.colour("mark") : hue;
  ctx.lineWidth = look === "subject" || card.marked ? 2.5 : 1.25;
  ctx.setLineDash(isHollow ? [4, 3] : []);
  ctx.stroke();
  ctx.setLineDash([]);
}

export function paintCard(ctx, card, palette, { hovered = false, faded = false } = {}) {
  const opacity = faded || (card.faded && !hovered) ? 0.35 : 1;
  ctx.save();
  paintBox(ctx, card, palette, { hovered, opacity });
  const isCentred = card.look !== "symbol";
  ctx.textAlign = isCentred ? "center" : "left";
  ctx.textBaseline = "middle";
  let top = card.y - total(card.rows, (row) => row.height) / 2;
  for (const { text, font, height, ink } of card.rows) {
    ctx.font = font;
    ctx.fillStyle = palette.colour(ink);
    ctx.fillText(text, isCentred ? card.x : card.x - card.width / 2 + 15, top + height / 2 + 1);
    top += height;
  }
  if (card.handle) paintHandle(ctx, card, palette);
  ctx.restore();
}
