// Usage: node bundle.mjs FOLDER PART=SOURCE...
// Bundles the page and its other scripts into the folder, which already holds the answers and notices.json.
// Each part gets a script of its own, which the page runs when that part is opened.
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { build } from "esbuild";

const [folder, ...parts] = process.argv.slice(2);
const answers = ["app", "strategy", "puzzles", "practice"].map((script) => [
  `built:answers/${script}`,
  join(folder, `${script}-answers.json`),
]);
const alias = {
  ...Object.fromEntries(answers),
  "built:notices": join(folder, "notices.json"),
  "built:lent": join(folder, "lent.js"),
};
const shared = { bundle: true, minify: true, format: "iife", target: "es2022", outdir: folder, alias };
const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));

// What such a script imports from outside its folder, the page lends it, so that there is only one of each.
// Modules would do this by themselves, but a page opened from a file cannot load them.
const lent = new Set();
const borrowing = (source) => ({
  name: "borrowing",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(\.\.\/|preact)/ }, ({ path, resolveDir }) => {
      const file = path.startsWith(".") && resolve(resolveDir, path);
      if (path.endsWith(".py") || (file && !relative(source, file).startsWith(".."))) return;
      const name = file ? relative(folder, file).replaceAll("\\", "/") : path;
      lent.add(name);
      return { path: name, namespace: "lent" };
    });
    onLoad({ filter: /./, namespace: "lent" }, ({ path }) => ({
      contents: `module.exports = window.lent[${JSON.stringify(path)}];`,
    }));
  },
});
for (const [part, source] of parts.map((pair) => pair.split("="))) {
  await build({
    ...shared,
    entryPoints: { [`${part}-views`]: `./${source}/index` },
    loader: { ".css": "text", ".py": "text" },
    plugins: [borrowing(source)],
  });
}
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
    "service-worker": "site/offline/service-worker.ts",
  },
  loader: { ".woff2": "dataurl" },
});

// It must run in a browser that is too old for the rest, to say so.
await build({ ...shared, target: "es2015", entryPoints: { rescue: "site/offline/rescue.ts" } });

// One classic script, since a page opened from a file may start no other kind of worker.
await build({
  ...shared,
  entryPoints: { worker: "site/engine/worker.ts" },
  define: { "import.meta.url": '"https://runtime.invalid/"', PYODIDE_INFO: JSON.stringify(info) },
  external: ["node:*", "ws"],
  logOverride: { "direct-eval": "silent" },
});
