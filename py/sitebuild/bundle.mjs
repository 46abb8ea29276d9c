// Usage: node bundle.mjs FOLDER
// Bundles the page and its other scripts into the folder, which already holds answers.json and notices.json.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const [folder] = process.argv.slice(2);
const shared = { bundle: true, minify: true, format: "iife", target: "es2022", outdir: folder };
const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));

await build({
  ...shared,
  entryPoints: {
    app: "site/main.tsx",
    editor: "site/pages/lab/codemirror.ts",
    frame: "site/engine/frame.ts",
    rescue: "site/offline/rescue.ts",
    "service-worker": "site/offline/service-worker.ts",
  },
  alias: { "built:answers": join(folder, "answers.json"), "built:notices": join(folder, "notices.json") },
  loader: { ".woff2": "dataurl", ".py": "text" },
});

// One classic script, since a page opened from a file may start no other kind of worker.
await build({
  ...shared,
  entryPoints: { worker: "site/engine/worker.ts" },
  define: { "import.meta.url": '"https://runtime.invalid/"', PYODIDE_INFO: JSON.stringify(info) },
  external: ["node:*", "ws"],
  logOverride: { "direct-eval": "silent" },
});
