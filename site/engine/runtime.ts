// Gets the runtime's files: from the site, or from the page itself in the one-file edition.

export interface Runtime {
  worker: Blob;
  wasm: Blob;
  library: Blob;
}

const PARTS = ["worker", "wasm", "library"] as const;
const PATIENCE = 30_000;

export async function loadRuntime(onShare: (share: number) => void): Promise<Runtime> {
  const total = PARTS.reduce((sum, part) => sum + source(part).bytes, 0);
  const giveUp = new AbortController();
  const waitAnew = () => setTimeout(() => giveUp.abort(new Error("The download stalled.")), PATIENCE);
  let stalled = waitAnew();
  let loaded = 0;
  const arrived = (bytes: number) => {
    clearTimeout(stalled);
    stalled = waitAnew();
    loaded += bytes;
    if (!giveUp.signal.aborted) onShare(loaded / total);
  };
  try {
    const blobs = PARTS.map(async (part) => [part, await load(part, arrived, giveUp.signal)]);
    return Object.fromEntries(await Promise.all(blobs));
  } catch (error) {
    giveUp.abort();
    throw error;
  } finally {
    clearTimeout(stalled);
  }
}

function source(part: string) {
  const tag = document.querySelector<HTMLMetaElement>(`meta[name="runtime:${part}"]`);
  return { address: tag?.content ?? "", bytes: Number(tag?.dataset.bytes) };
}

export async function load(part: string, arrived?: (bytes: number) => void, signal?: AbortSignal) {
  const { address, bytes } = source(part);
  const packed = address.startsWith("data:");
  const name = packed ? part : address.split("/").pop();
  const response = await fetch(address, { signal }).catch(() => {
    throw new Error(`${name} could not be fetched. Are you offline?`);
  });
  if (!response.ok || !response.body) throw new Error(`${name} is missing (error ${response.status}).`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      arrived?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const body = packed ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
  const content = await new Response(body.pipeThrough(counter)).arrayBuffer();
  if (content.byteLength !== bytes) throw new Error(`${name} arrived damaged.`);
  return new Blob([content], { type: part === "worker" ? "text/javascript" : "" });
}
