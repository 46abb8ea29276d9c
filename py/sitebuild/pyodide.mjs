// Usage: node pyodide.mjs SCRIPT.py FOLDER
// Runs the script's `main` coroutine in the real Pyodide, with the folder mounted at /work.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
// Bytecode without column numbers is a good deal smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/work", folder);
pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
await pyodide.globals.get("main")();
