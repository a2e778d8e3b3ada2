// What this browser remembers: the theme, the editor, and where the project is on disk.

const FOLDER = `folder ${location.pathname}`;
const remembered = new Map(); // for when the browser allows no storage

export function setting(name) {
  try {
    return remembered.get(name) ?? localStorage.getItem(`graphify ${name}`);
  } catch {
    return null;
  }
}

export function remember(name, value) {
  remembered.set(name, value);
  try {
    localStorage.setItem(`graphify ${name}`, value);
  } catch {
    // It still holds until the page is closed.
  }
}

/** The page holds no absolute path, so by default this is the folder above the page's own. */
export function projectFolder() {
  if (setting(FOLDER)) return setting(FOLDER);
  if (location.protocol !== "file:") return "";
  const folder = location.pathname.split("/").slice(0, -2).join("/");
  try {
    return decodeURIComponent(folder);
  } catch {
    return folder;
  }
}

export const setProjectFolder = (folder) => remember(FOLDER, folder);

/** `graphify open` names the folder in the fragment. Take it out, so that links do not carry it. */
export function adoptProjectFolder() {
  const [, rest, encoded] = location.hash.match(/^(.*)&(folder=[^&]*)$/) ?? [];
  if (!encoded) return;
  const folder = new URLSearchParams(encoded).get("folder");
  const isLocal = /^(\/[^/\\]|[a-z]:[/\\])/i.test(folder);
  if (isLocal && location.protocol === "file:") setProjectFolder(folder);
  history.replaceState(null, "", rest);
}
