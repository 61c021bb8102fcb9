/** Numbers the parts of a graph within which every node can reach every other. */
export function components(count: number, edges: readonly (readonly [number, number])[]): number[] {
  const lists = (end: 0 | 1): number[][] => {
    const result = Array.from({ length: count }, (): number[] => []);
    for (const edge of edges) result[edge[end]].push(edge[1 - end]);
    return result;
  };
  const [onward, back] = [lists(0), lists(1)];
  // Kosaraju's way: the order in which a search finishes with nodes, then the reversed graph in the opposite order.
  const finished: number[] = [];
  const seen = new Set<number>();
  for (let first = 0; first < count; first++) {
    for (const stack = seen.has(first) ? [] : [first]; stack.length > 0; ) {
      const node = stack[stack.length - 1];
      const next = onward[node].pop();
      seen.add(node);
      if (next === undefined) finished.push(stack.pop() as number);
      else if (!seen.has(next)) stack.push(next);
    }
  }
  const parts: number[] = new Array(count).fill(-1);
  let part = 0;
  for (const first of finished.reverse()) {
    if (parts[first] >= 0) continue;
    const members = new Set([first]);
    for (const node of members) for (const other of back[node]) if (parts[other] < 0) members.add(other);
    for (const node of members) parts[node] = part;
    part++;
  }
  return parts;
}
