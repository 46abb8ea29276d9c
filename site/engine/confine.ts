// Makes a classic worker into a place where Pyodide will start from bytes alone.
// It must be evaluated before Pyodide is.

export const HOME = "https://runtime.invalid/";

const files = new Map<string, Response>();

/** Given the buffer itself, a Response would copy it. */
export function supply(name: string, content: ArrayBuffer, type: string) {
  const body = new ReadableStream({
    start(stream) {
      stream.enqueue(new Uint8Array(content));
      stream.close();
    },
  });
  files.set(HOME + name, new Response(body, { headers: { "Content-Type": type } }));
}

export function capMemory(bytes: number) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > bytes) throw new RangeError("Out of memory.");
    return grow.call(this, pages);
  };
}

Object.assign(globalThis, {
  // Pyodide refuses a classic worker, and takes a working importScripts as the sign of one.
  importScripts() {
    throw new TypeError("No script is loaded here.");
  },
  fetch: async (address: unknown) => files.get(String(address)) ?? new Response(null, { status: 404 }),
});
