// What the build puts in, and the files that the bundler understands.

declare module "built:answers/*" {
  const answers: { verb: string; args: unknown; result: unknown }[];
  export default answers;
}

declare module "built:notices" {
  const notices: { name: string; licence: string; text: string }[];
  export default notices;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: never;
  export default createPyodideModule;
}

declare module "*.css";

declare module "*.py" {
  const code: string;
  export default code;
}
