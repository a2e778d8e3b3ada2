// Parse and draw the diagrams on stdin (a JSON list) with Mermaid, and print a list of their SVG.
// The argument is the folder whose node_modules holds it.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const require = createRequire(join(process.argv[2], "index.js"));
const { default: mermaid } = await import(pathToFileURL(require.resolve("mermaid")));

const pictures = [];
for (const text of JSON.parse(readFileSync(0, "utf8"))) {
  await mermaid.parse(text);
  pictures.push((await mermaid.render("diagram", text)).svg);
}
console.log(JSON.stringify(pictures));
