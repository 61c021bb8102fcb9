import type { Store } from "./store.js";

/** A store that lasts only as long as its page. */
export function memoryStore(): Store {
  const files = new Map<string, string>();
  return {
    read: (name) => files.get(name),
    write: (name, text) => void files.set(name, text),
    remove: (name) => void files.delete(name),
    list: () => [...files.keys()],
    exclusively: (task) => task(),
  };
}
