// Save the whole picture, sharp and titled, whatever part of it the window shows.

import { plain } from "../model/words.js";
import { paintBackdrop } from "./arrows.js";
import { paintCard } from "./cards.js";

const [MARGIN, TITLE_HEIGHT] = [36, 64];
const LONGEST_SIDE = 8000; // browsers refuse much larger canvases

export function savePng({ picture, palette, emphasis }, title, caption) {
  const { bounds } = picture;
  const width = Math.max(bounds.width, 640) + 2 * MARGIN;
  const height = bounds.height + 2 * MARGIN + TITLE_HEIGHT;
  const scale = Math.min(2, LONGEST_SIDE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * scale, height * scale];
  const ctx = canvas.getContext("2d");
  ctx.scale(scale, scale);
  ctx.fillStyle = palette.colour("canvas");
  ctx.fillRect(0, 0, width, height);
  ctx.fillStyle = palette.colour("text");
  ctx.font = palette.font(20, 650);
  ctx.fillText(plain(title), MARGIN, MARGIN + 8, width - 2 * MARGIN);
  ctx.fillStyle = palette.colour("muted");
  ctx.font = palette.font(12);
  ctx.fillText(caption, MARGIN, MARGIN + 30, width - 2 * MARGIN);
  ctx.translate(width / 2 - bounds.x, MARGIN + TITLE_HEIGHT + bounds.height / 2 - bounds.y);
  paintBackdrop(ctx, picture, palette, { selected: emphasis.selected, all: emphasis.all });
  for (const card of picture.cards) paintCard(ctx, card, palette);

  const link = document.createElement("a");
  link.download = `${title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 80)}.png`;
  link.href = canvas.toDataURL("image/png");
  link.click();
}
