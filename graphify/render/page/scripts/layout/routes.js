// The lines that arrows follow, as lists of points.

const SAMPLES = 24;
const STUB = 11; // a straight end, for the arrowhead to sit on

function bezier(a, b, c, d) {
  return Array.from({ length: SAMPLES + 1 }, (_, step) => {
    const t = step / SAMPLES;
    const s = 1 - t;
    const mix = (n) => s * s * s * a[n] + 3 * s * t * (s * b[n] + t * c[n]) + t * t * t * d[n];
    return [mix(0), mix(1)];
  });
}

/** An S between two layers. Points are [across, along]. */
export function bend([x1, y1], [x2, y2]) {
  const stub = Math.sign(y2 - y1) * STUB;
  const middle = (y1 + y2) / 2;
  return bezier([x1, y1 + stub], [x1, middle], [x2, middle], [x2, y2 - stub]);
}

/** A U between two cards of one layer, dipping into the gap after it. */
export function loop(x1, x2, y, gap) {
  const dip = y + Math.min(gap * 0.85, 30 + Math.abs(x2 - x1) / 10);
  return bezier([x1, y + STUB], [x1, dip], [x2, dip], [x2, y + STUB]);
}

/** A slight bow from one card's border to another's, whatever lies between. */
export function direct(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const via = (share) => [from.x + dx * share - dy * 0.1, from.y + dy * share + dx * 0.1];
  const border = (card, [x, y]) => {
    const reach = Math.max(
      Math.abs(x - card.x) / (card.width / 2),
      Math.abs(y - card.y) / (card.height / 2),
    );
    return [card.x + (x - card.x) / reach, card.y + (y - card.y) / reach];
  };
  return bezier(border(from, via(0.45)), via(0.45), via(0.55), border(to, via(0.55)));
}

export function distanceTo(points, x, y) {
  let nearest = Number.POSITIVE_INFINITY;
  for (let index = 1; index < points.length; index++) {
    const x1 = points[index - 1][0];
    const y1 = points[index - 1][1];
    const dx = points[index][0] - x1;
    const dy = points[index][1] - y1;
    const along = ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.max(0, Math.min(1, along));
    nearest = Math.min(nearest, (x1 + share * dx - x) ** 2 + (y1 + share * dy - y) ** 2);
  }
  return Math.sqrt(nearest);
}

/** The line up to a distance from its start, or, for a negative one, from its end. */
export function cut(points, distance) {
  let left = distance < 0 ? lengthOf(points) + distance : distance;
  for (let index = 1; index < points.length; index++) {
    const [[x1, y1], [x2, y2]] = [points[index - 1], points[index]];
    const step = Math.hypot(x2 - x1, y2 - y1);
    if (step >= left && step > 0) {
      return [
        ...points.slice(0, index),
        [x1 + ((x2 - x1) * left) / step, y1 + ((y2 - y1) * left) / step],
      ];
    }
    left -= step;
  }
  return points;
}

export function lengthOf(points) {
  return points
    .slice(1)
    .reduce(
      (sum, [x, y], index) => sum + Math.hypot(x - points[index][0], y - points[index][1]),
      0,
    );
}
