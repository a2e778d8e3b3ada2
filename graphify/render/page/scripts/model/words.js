// Numbers and repository text, made ready to read.

const digits = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** Spells out what would be invisible or reorder its surroundings. All shown text passes here. */
export const plain = (text) =>
  String(text).replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
    return `\\u${character.codePointAt(0).toString(16).padStart(4, "0")}`;
  });

/** Drops a long path's first folders: its end tells more. */
export function shortPath(path, room = 40) {
  const parts = path.split("/");
  const least = path.endsWith("/") ? 2 : 1;
  while (parts.length > least && parts.join("/").length > room) parts.shift();
  const rest = parts.join("/");
  return rest === path ? path : `…/${rest}`;
}

export const number = (value) => digits.format(value);
export const roughly = (value) => compact.format(value).replace("K", "k");
export const count = (value, noun, plural = `${noun}s`) =>
  `${number(value)} ${value === 1 ? noun : plural}`;
export const lineCount = (lines) => (lines === 1 ? "1 line" : `${roughly(lines)} lines`);
export const total = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0);
