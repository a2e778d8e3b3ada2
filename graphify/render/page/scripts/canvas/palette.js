// The theme's colours and fonts, read from the style sheet for use on a canvas.

const HUES = 7;

export const hueName = (hue) => (hue === undefined ? "muted" : `hue-${hue % HUES}`);

export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const known = new Map();
  const colour = (name) => {
    if (!known.has(name)) known.set(name, style.getPropertyValue(`--${name}`).trim());
    return known.get(name);
  };
  return {
    colour,
    hue: (hue) => colour(hueName(hue)),
    font: (size, weight = 400) => `${weight} ${size}px ${colour("sans")}`,
  };
}
