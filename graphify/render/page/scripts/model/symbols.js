// What a symbol is, what it holds, and the name by which a link finds it again.

import { childrenOf, files, symbols, symbolsOfFile } from "./graph.js";

const FUNCTION_KINDS = new Set(["function", "method", "constructor", "macro", "property"]);
const DATA_KINDS = new Set(["field", "constant", "variable", "variant"]);
const fileRows = new Map(files.map((file, row) => [file.path, row]));

const nameOfFile = ({ path }) => path.slice(path.lastIndexOf("/") + 1);
const filesByName = Map.groupBy(files, nameOfFile);

export const fileOf = (symbol) => files[symbols.file[symbol]];
export const isFile = (symbol) => fileOf(symbol).symbol === symbol;
export const isFunction = (symbol) => FUNCTION_KINDS.has(symbols.kind[symbol]);
export const isData = (symbol) => DATA_KINDS.has(symbols.kind[symbol]);
export const isProperty = (symbol) => symbols.kind[symbol] === "property";
/** Whether it is read and written, rather than called. */
export const isAccessed = (symbol) => isData(symbol) || isProperty(symbol);
export const isType = (symbol) => !isFile(symbol) && !isFunction(symbol) && !isData(symbol);

/** The symbol and all that is defined inside it. */
export function contents(symbol) {
  if (isFile(symbol)) return symbolsOfFile(symbols.file[symbol]);
  const found = new Set([symbol]);
  for (const each of found) for (const child of childrenOf(each)) found.add(child);
  return [...found];
}

/** The symbols around this one, from the inside out, short of the file. */
export function enclosing(symbol) {
  const found = new Set();
  let outer = symbols.parent[symbol];
  for (; outer >= 0 && !isFile(outer) && !found.has(outer); outer = symbols.parent[outer]) {
    found.add(outer);
  }
  return [...found];
}

/** The type that a function or data belongs to, or else the symbol itself. */
export function ownerOf(symbol) {
  return isType(symbol) ? symbol : (enclosing(symbol).find(isType) ?? symbol);
}

/** The shortest name that reads well: a member's with its type, a common file's with its folder. */
export function labelOf(symbol) {
  if (isFile(symbol)) {
    const { path } = fileOf(symbol);
    return path
      .split("/")
      .slice(filesByName.get(nameOfFile(fileOf(symbol))).length > 1 ? -2 : -1)
      .join("/");
  }
  const outer = symbols.parent[symbol];
  const name = symbols.name[symbol];
  return outer < 0 || isFile(outer) ? name : `${symbols.name[outer]}.${name}`;
}

/** Data comes last. Java: a link to `size` means `size()`, and not the field above it. */
function namesakes(file, qualified) {
  const found = symbolsOfFile(file).filter((each) => symbols.qualified[each] === qualified);
  return [...found].sort((a, b) => isData(a) - isData(b));
}

/** `path::name`, which outlives a rebuild. Only a later overload needs `@line` as well. */
export function addressOf(symbol) {
  const { path } = fileOf(symbol);
  if (isFile(symbol)) return path;
  const qualified = symbols.qualified[symbol];
  const isFirst = namesakes(symbols.file[symbol], qualified)[0] === symbol;
  return `${path}::${qualified}${isFirst ? "" : `@${symbols.line[symbol]}`}`;
}

/** The symbol at an address, or undefined. A path may itself hold `::`. */
export function symbolAt(address = "") {
  if (fileRows.has(address)) return files[fileRows.get(address)].symbol;
  for (const { index } of address.matchAll(/:(?=:)/g)) {
    const file = fileRows.get(address.slice(0, index));
    if (file === undefined) continue;
    const name = address.slice(index + 2);
    const [, bare, line] = name.match(/^(.*)@(\d+)$/s) ?? [];
    const overloads = namesakes(file, bare);
    const atLine = overloads.findLast((each) => symbols.line[each] === Number(line));
    const found = namesakes(file, name)[0] ?? atLine ?? overloads[0];
    if (found !== undefined) return found;
  }
  return undefined;
}
