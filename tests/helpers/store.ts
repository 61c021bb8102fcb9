/** A host's store that keeps its files in a map. */
export function memoryStore(entries = []) {
  const files = new Map(entries);
  return {
    files,
    read: (name) => files.get(name),
    write: (name, text) => files.set(name, text),
    remove: (name) => files.delete(name),
  };
}
