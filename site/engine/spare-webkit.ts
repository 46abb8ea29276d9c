// WebKit before Safari 26 can crash on two small modules that use wasm-gc (pyodide/pyodide#5428 and #5670).
// Pyodide does without them where they fail to compile, so here they are made to. Evaluate this before it.

const { userAgent } = navigator;
// An iPad calls itself a Mac, and an app's own browser names no version.
const isOldWebKit =
  userAgent.includes("AppleWebKit") &&
  !userAgent.includes("Chrome/") &&
  !(Number(/Version\/(\d+)/.exec(userAgent)?.[1]) >= 26);

const RISKY_EXPORTS = ["trampoline_call", "JsvError_Check"];

if (isOldWebKit) {
  const { Module, compile, CompileError } = WebAssembly;
  const vetted = (module: WebAssembly.Module) => {
    if (Module.exports(module).some(({ name }) => RISKY_EXPORTS.includes(name))) throw new CompileError();
    return module;
  };
  Object.assign(WebAssembly, {
    Module: new Proxy(Module, { construct: (_, [bytes]) => vetted(new Module(bytes)) }),
    compile: async (bytes: BufferSource) => vetted(await compile(bytes)),
  });
}

export {};
