// Paint arrows, their labels, and the headings of columns.
//
// The dashes say which relation an arrow stands for, so colour is never the only sign.

import { cut } from "../layout/routes.js";
import { plain } from "../model/words.js";

const DASHES = {
  imports: [7, 4],
  references: [1.5, 4],
  accesses: [3.5, 2.5],
  indirect: [9, 3, 2, 3],
};

const colourOf = (arrow, palette, selected) =>
  selected || arrow.marked ? palette.colour("mark") : palette.hue(arrow.hue);

function paintHead(ctx, [x, y], [tipX, tipY], halfWidth, fill) {
  const angle = Math.atan2(tipY - y, tipX - x);
  const [dx, dy] = [Math.sin(angle) * halfWidth, -Math.cos(angle) * halfWidth];
  ctx.beginPath();
  ctx.moveTo(tipX, tipY);
  ctx.lineTo(x + dx, y + dy);
  ctx.lineTo(x - dx, y - dy);
  ctx.closePath();
  ctx.fillStyle = fill ?? ctx.strokeStyle;
  ctx.fill();
  ctx.lineWidth = 1.3;
  if (fill) ctx.stroke();
}

export function paintArrow(ctx, arrow, palette, { opacity = 0.7, selected = false } = {}) {
  const width = (arrow.thickness ?? 1.5) + (selected || arrow.marked ? 1 : 0);
  const isHollow = arrow.style === "inheritance";
  const shaft = cut(arrow.points, -(8 + width * 0.7 + (isHollow ? 2 : 0)));
  ctx.save();
  ctx.globalAlpha = arrow.faded ? opacity * 0.4 : opacity;
  ctx.strokeStyle = colourOf(arrow, palette, selected);
  ctx.lineWidth = width;
  ctx.lineJoin = "round";
  ctx.setLineDash((DASHES[arrow.style] ?? []).map((dash) => dash * Math.max(1, width / 1.8)));
  ctx.beginPath();
  for (const [x, y] of shaft) ctx.lineTo(x, y);
  ctx.stroke();
  ctx.setLineDash([]);
  const fill = isHollow ? palette.colour("canvas") : undefined;
  paintHead(ctx, shaft.at(-1), arrow.points.at(-1), (isHollow ? 5 : 3.4) + width * 0.65, fill);
  ctx.restore();
}

export function paintLabel(ctx, arrow, palette) {
  if (!arrow.labelBox || arrow.faded) return;
  const { x, y, width, height } = arrow.labelBox;
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  ctx.fillStyle = palette.colour("canvas");
  ctx.fill();
  ctx.font = palette.font(10.5, 600);
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.fillStyle = palette.colour(arrow.marked ? "mark" : "muted");
  ctx.fillText(plain(arrow.label), x, y + 0.5);
}

export function paintHeading(ctx, { text, x, y }, palette) {
  ctx.font = palette.font(11, 650);
  ctx.textAlign = "left";
  ctx.textBaseline = "middle";
  ctx.fillStyle = palette.colour("muted");
  ctx.fillText(text.toUpperCase(), x + 2, y);
}

function paintFrame(ctx, { x, y, width, height, hue }, palette) {
  ctx.save();
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - height / 2, width, height, 18);
  ctx.fillStyle = palette.hue(hue);
  ctx.strokeStyle = palette.hue(hue);
  ctx.globalAlpha = 0.04;
  ctx.fill();
  ctx.globalAlpha = 0.3;
  ctx.lineWidth = 1;
  ctx.stroke();
  ctx.restore();
}

/** All that lies under the cards. Pointing at a card or an arrow brings it forward. */
export function paintBackdrop(ctx, picture, palette, { lit = null, selected = null, all = false }) {
  if (picture.frame) paintFrame(ctx, picture.frame, palette);
  const isLit = (arrow) => arrow === selected || lit?.has(arrow);
  const shown = picture.arrows.filter((arrow) => !arrow.weak || all || isLit(arrow));
  for (const arrow of shown.filter((each) => !isLit(each))) {
    const opacity = arrow.weak ? 0.22 : 0.72;
    paintArrow(ctx, arrow, palette, { opacity: lit || selected ? opacity * 0.25 : opacity });
  }
  for (const arrow of shown.filter(isLit)) {
    const opacity = arrow.weak && arrow !== selected ? 0.6 : 1;
    paintArrow(ctx, arrow, palette, { opacity, selected: arrow === selected });
  }
  for (const arrow of lit || selected ? shown.filter(isLit) : shown)
    paintLabel(ctx, arrow, palette);
  for (const heading of picture.headings) paintHeading(ctx, heading, palette);
}
