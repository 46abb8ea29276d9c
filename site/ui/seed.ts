/** 48 random bits, as many as Python takes. */
export function freshSeed(): string {
  return String(crypto.getRandomValues(new Uint8Array(6)).reduce((seed, byte) => seed * 256 + byte, 0));
}
