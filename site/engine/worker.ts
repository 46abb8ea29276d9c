// Runs Python. It is given the runtime as bytes and never uses the network.
import "./confine";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { HOME, supply } from "./confine";
import type { FromWorker, ToWorker } from "./messages";

const post = (message: FromWorker) => postMessage(message);
const crash = (why: unknown) => post({ kind: "crashed", why: String(why).trim().split("\n").pop() ?? "" });

let answer: (request: string) => string;

async function boot(wasm: ArrayBuffer, library: ArrayBuffer) {
  supply("pyodide.asm.wasm", wasm, "application/wasm");
  supply("python.zip", library, "application/zip");
  // When the wasm cannot start, Pyodide only warns, and then waits for ever.
  console.warn = crash;
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: HOME,
    packageBaseUrl: HOME,
    stdLibURL: `${HOME}python.zip`,
    lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
    stdout: (doing) => post({ kind: "working", doing }),
  });
  const browser = pyodide.pyimport("pushluck.browser");
  browser.start();
  answer = browser.answer;
  post({ kind: "ready" });
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "boot") return await boot(data.wasm, data.library);
    post({ kind: "working", doing: "" });
    post({ kind: "reply", reply: answer(data.request) });
  } catch (error) {
    crash(error);
  }
};

/** The `info` of Pyodide's lock file, put in by the bundler. */
declare const PYODIDE_INFO: object;
