// Which of a project's earlier versions are worth their room.

export interface Version {
  /** When it was replaced, in milliseconds since 1970. */
  at: number;
  /** What it came before, such as "before deleting art.ts". */
  why: string;
  size: number;
}

export const VERSION_LIMITS = { count: 50, bytes: 60_000_000 };

/**
 * The versions to drop, of a list with the oldest first. The first and the last stay. Between them, the one goes whose
 * neighbours are closest together for its age, so that there are many of today's and a few of last month's.
 */
export function surplus(versions: readonly Version[]): Version[] {
  const kept = [...versions];
  const dropped: Version[] = [];
  const isTooMuch = (): boolean =>
    kept.length > VERSION_LIMITS.count || kept.reduce((sum, { size }) => sum + size, 0) > VERSION_LIMITS.bytes;
  while (kept.length > 2 && isTooMuch()) {
    const newest = kept[kept.length - 1].at;
    const worths = kept.slice(1, -1).map(({ at }, i) => (kept[i + 2].at - kept[i].at) / (newest - at + 1));
    dropped.push(...kept.splice(1 + worths.indexOf(Math.min(...worths)), 1));
  }
  return dropped;
}
