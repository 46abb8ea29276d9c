// Usage: node bundle.mjs FOLDER GAME...
// Bundles the page and its other scripts into the folder, which already holds answers.json and notices.json.
// The Lab and the games that are named get a script each, which the page runs when one is opened.
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { build } from "esbuild";

const [folder, ...apart] = process.argv.slice(2);
const shared = { bundle: true, minify: true, format: "iife", target: "es2022", outdir: folder };
const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));

// What such a script imports from outside its folder, the page lends it, so that there is only one of each.
// Modules would do this by themselves, but a page opened from a file cannot load them.
const lent = new Set();
const borrowing = {
  name: "borrowing",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(\.\.\/\.\.\/|preact)/ }, ({ path, resolveDir }) => {
      if (path.endsWith(".py")) return;
      const name = path.startsWith(".")
        ? relative(folder, resolve(resolveDir, path)).replaceAll("\\", "/")
        : path;
      lent.add(name);
      return { path: name, namespace: "lent" };
    });
    onLoad({ filter: /./, namespace: "lent" }, ({ path }) => ({
      contents: `module.exports = window.lent[${JSON.stringify(path)}];`,
    }));
  },
};
await build({
  ...shared,
  entryPoints: {
    ...Object.fromEntries(apart.map((game) => [`${game}-views`, `site/games/${game}/index.tsx`])),
    "lab-views": "site/pages/lab/index.ts",
  },
  loader: { ".css": "text", ".py": "text" },
  plugins: [borrowing],
});
const names = [...lent].sort().map((name) => JSON.stringify(name));
writeFileSync(
  join(folder, "lent.js"),
  `${names.map((name, n) => `import * as m${n} from ${name};`).join("\n")}
   window.lent = { ${names.map((name, n) => `${name}: m${n}`)} };`,
);

await build({
  ...shared,
  entryPoints: {
    app: "site/main.tsx",
    editor: "site/pages/lab/codemirror.ts",
    maths: "site/ui/maths.ts",
    frame: "site/engine/frame.ts",
    rescue: "site/offline/rescue.ts",
    "service-worker": "site/offline/service-worker.ts",
  },
  alias: {
    "built:answers": join(folder, "answers.json"),
    "built:notices": join(folder, "notices.json"),
    "built:lent": join(folder, "lent.js"),
  },
  loader: { ".woff2": "dataurl" },
});

// One classic script, since a page opened from a file may start no other kind of worker.
await build({
  ...shared,
  entryPoints: { worker: "site/engine/worker.ts" },
  define: { "import.meta.url": '"https://runtime.invalid/"', PYODIDE_INFO: JSON.stringify(info) },
  external: ["node:*", "ws"],
  logOverride: { "direct-eval": "silent" },
});
