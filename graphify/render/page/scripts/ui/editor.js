// `path:line`, as a link that opens the reader's editor there.

import { files } from "../model/graph.js";
import { el } from "./dom.js";
import { projectFolder, setting } from "./settings.js";

export const EDITORS = new Map([
  ["VS Code", (path, line) => `vscode://file${path}:${line}`],
  ["Cursor", (path, line) => `cursor://file${path}:${line}`],
  ["Zed", (path, line) => `zed://file${path}:${line}`],
  ["IntelliJ IDEA", (path, line) => `idea://open?file=${path}&line=${line}`],
  ["PyCharm", (path, line) => `pycharm://open?file=${path}&line=${line}`],
]);

export const editorName = () => (EDITORS.has(setting("editor")) ? setting("editor") : "VS Code");

export function sourceLink(file, line) {
  const { path } = files[file];
  const text = `${path}:${line}`;
  const folder = projectFolder();
  if (!folder) return el("span.source", { title: "Set the project's folder in Settings" }, text);
  const parts = [...folder.split(/[/\\]/), ...path.split("/")].filter(Boolean);
  const encoded = parts.map((part) => encodeURIComponent(part.toWellFormed())).join("/");
  const absolute = `/${encoded.replace(/^([a-z])%3A/i, "$1:")}`;
  const href = EDITORS.get(editorName())(absolute, line);
  return el("a.source", { href, title: `Open in ${editorName()}` }, text);
}
