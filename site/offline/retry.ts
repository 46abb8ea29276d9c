/** Milliseconds before each further try. */
const PAUSES = [300, 1000, 3000];

/** For what a busy host or a weak signal can spoil. */
export async function retrying<T>(attempt: (again: boolean) => Promise<T>): Promise<T> {
  for (const [tries, pause] of PAUSES.entries()) {
    try {
      return await attempt(tries > 0);
    } catch {
      await new Promise((done) => setTimeout(done, pause));
    }
  }
  return attempt(true);
}
