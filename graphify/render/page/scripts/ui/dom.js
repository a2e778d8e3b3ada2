// Make elements. Text only ever enters the page here, as text nodes: never as markup.

import { hueName } from "../canvas/palette.js";
import { hrefOf } from "../model/place.js";
import { plain } from "../model/words.js";

export const byId = (id) => document.getElementById(id);

function nodesOf(children) {
  return children
    .flat(Number.POSITIVE_INFINITY)
    .filter((child) => child !== undefined && child !== null && child !== false && child !== "")
    .map((child) => (child instanceof Node ? child : plain(child)));
}

/** `el("a.row.wide", { href }, "text")`. An attribute whose value is a function is a listener. */
export function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, plain(value));
  }
  element.append(...nodesOf(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
}

export const link = (place, ...children) => el("a", { href: hrefOf(place) }, children);
export const dot = (hue) => el(`span.dot.${hueName(hue)}`, {});
export const paragraph = (...children) => el("p", {}, children);
