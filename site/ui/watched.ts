import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the views, and that views can follow. */
export class Watched<T> {
  private watchers = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T) {
    this.value = value;
    for (const watcher of this.watchers) watcher(value);
  }

  watch(watcher: (value: T) => void) {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }

  until(holds: (value: T) => boolean) {
    return new Promise<void>((done) => {
      const look = (value: T) => holds(value) && done(stop());
      const stop = this.watch(look);
      look(this.value);
    });
  }
}

export function useWatched<T>(watched: Watched<T>): T {
  const [, redraw] = useState(watched.value);
  useLayoutEffect(() => watched.watch(redraw), [watched]);
  return watched.value;
}
