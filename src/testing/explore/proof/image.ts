import { type Diagrams, EMPTY, FULL, type Node } from "./diagrams.js";
import { type Arc, type Relation, type Roots, SAME } from "./relations.js";

const [STEP, IMAGE, MEETS] = [-4, -5, -6];

/** Whether a relation can be done from any state of a set. */
export function meets(sets: Diagrams, node: Node, relation: Relation): boolean {
  if ((sets.roomsIn(node) & relation.rooms) === 0) return false;
  if (relation === SAME) return true;
  const known = sets.recall(node, MEETS, relation.id, 0);
  if (known >= 0) return known === FULL;
  const level = sets.pool[node];
  let found = false;
  sets.budget.spend(sets.sizes[level]);
  if (relation.level === level)
    found = relation.arcs.some(({ from, below }) => meets(sets, sets.child(node, from), below));
  else
    for (let value = 0; value < sets.sizes[level] && !found; value++)
      found = meets(sets, sets.child(node, value), relation);
  sets.remember(node, MEETS, relation.id, 0, found ? FULL : EMPTY);
  return found;
}

/** Adds to a row where some arcs take a node of its level. */
function addSteps(sets: Diagrams, node: Node, arcs: Arc[], row: Int32Array): void {
  let before = EMPTY;
  let relation = SAME;
  let last = EMPTY;
  for (let i = 0; i < arcs.length; i++) {
    const { from, to, below } = arcs[i];
    const child = sets.child(node, from);
    if (child === EMPTY) continue;
    if (child !== before || below !== relation) last = step(sets, (before = child), (relation = below));
    row[to] = sets.union(row[to], last);
  }
}

/** The states that a relation takes a set to. */
export function step(sets: Diagrams, node: Node, relation: Relation): Node {
  if (relation === SAME) return node;
  if ((sets.roomsIn(node) & relation.rooms) === 0) return EMPTY;
  const known = sets.recall(node, STEP, relation.id, 0);
  if (known >= 0) return known;
  const level = sets.pool[node];
  const row = sets.rows[level];
  if (relation.level < level) {
    for (let value = 0, before = EMPTY, last = EMPTY; value < row.length; value++) {
      const child = sets.child(node, value);
      if (child !== before) last = step(sets, (before = child), relation);
      row[value] = last;
    }
  } else {
    for (let value = 0; value < row.length; value++) row[value] = EMPTY;
    addSteps(sets, node, relation.arcs, row);
  }
  return sets.remember(node, STEP, relation.id, 0, sets.make(level));
}

/** Makes a function that gives the states that are one of these moves away from a set. */
export function imageUnder(sets: Diagrams, roots: Roots): (node: Node) => Node {
  const tag = sets.newTag();
  const image = (node: Node): Node => {
    if (node <= FULL) return EMPTY;
    const known = sets.recall(node, IMAGE, tag, 0);
    if (known >= 0) return known;
    const level = sets.pool[node];
    const row = sets.rows[level];
    for (let value = 0; value < row.length; value++) row[value] = image(sets.child(node, value));
    addSteps(sets, node, roots[level]?.arcs ?? [], row);
    return sets.remember(node, IMAGE, tag, 0, sets.make(level));
  };
  return roots.includes(SAME) ? (node) => sets.union(node, image(node)) : image;
}
