// The view lives in the URL's fragment, so that Back works and a link can be shared.
//
// view: map, inside, focus, path, impact, gods, surprises or cycles; at, to: what it shows;
// open: what has been unfolded; arrow: the selected one; all: whether to draw the weak arrows too;
// depth, on: how far a change is followed, and where that is drawn; hide: the filters.

import { HIDDEN_AT_FIRST } from "./filter.js";

const SINGLE = ["view", "at", "to", "depth", "on", "arrow", "all"];

export function currentPlace() {
  const query = new URLSearchParams(location.hash.slice(1));
  const place = Object.fromEntries(SINGLE.map((name) => [name, query.get(name) ?? undefined]));
  const hide = query.get("hide")?.split(",").filter(Boolean) ?? HIDDEN_AT_FIRST;
  return { ...place, view: place.view ?? "map", open: query.getAll("open"), hide };
}

const encode = (value) =>
  encodeURIComponent(String(value).toWellFormed()).replace(/%2F|%3A|%2C|%40/g, decodeURIComponent);

/** The link to a place. The filters carry over unless it sets its own. */
export function hrefOf(place) {
  const pairs = SINGLE.filter((name) => place[name] !== undefined).map((name) => [
    name,
    place[name],
  ]);
  pairs.push(...(place.open ?? []).map((value) => ["open", value]));
  const hide = (place.hide ?? currentPlace().hide).toSorted().join();
  if (hide !== HIDDEN_AT_FIRST.toSorted().join()) pairs.push(["hide", hide]);
  return `#${pairs.map(([name, value]) => `${name}=${encode(value)}`).join("&")}`;
}

export function go(place) {
  location.hash = hrefOf(place);
}

/** The same place with one more thing unfolded. */
export const unfolding = (place, name) => ({
  ...place,
  arrow: undefined,
  open: [...place.open, name],
});

export const timesUnfolded = (place, name) => place.open.filter((each) => each === name).length;
