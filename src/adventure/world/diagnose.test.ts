import { expect, test } from "vitest";
import { parseWorld } from "./file.js";

const WORLD = `start: hall
rooms:
  hall:
    description: A dusty hall.
    exits: { north: den }
  den:
    description: A den.
    exits:
      south: hall
items:
  cheese:
    in: den
    aliases: [food, snack]
counters:
  score: { max: 5 }
rules:
  - command: eat cheese
    say: Tasty.
    add: { score: 1 }
  # Nothing needs these.
  - command: sing
    say: La la.
  - { command: hop, say: Boing., add: { score: 1 } }
`;

function errorsIn(text) {
  try {
    parseWorld(text, "w", "World");
    return [];
  } catch (error) {
    return error.message.split("\n");
  }
}

/** The one error of the world with a slip in it, which must be on the slip's line. */
function errorOf(right, slip) {
  const errors = errorsIn(WORLD.replace(right, () => slip));
  const line = WORLD.slice(0, WORLD.indexOf(right)).split("\n").length;
  expect(errors).toEqual([expect.stringMatching(`^w:${line}:`)]);
  return errors[0];
}

test.each([
  ['"Yum" you say.', 'starts with "'],
  ['"Yum", you say. "It\'s good."', 'starts with "'],
  ["'Tis good.", "starts with '"],
  ["{score} points.", "starts with {"],
  ["{score}", "starts with {"],
  ["[Crunch] Nice.", "starts with ["],
  ["- and so on", "starts with -"],
  ["It says: eat me", "with a colon"],
])("the text %s is told how to be quoted, inside { } too, and that way says just that", (text, why) => {
  for (const right of ["Tasty.", "Boing."]) {
    const error = errorOf(right, text);
    const mended = WORLD.replace(`say: ${right}`, () => error.split("Write it like this: ")[1]);
    expect(error).toContain(why);
    expect(parseWorld(mended, "w", "World").world.rules.map(({ say }) => say)).toContain(text);
  }
});

test.each([
  [
    "Boing.",
    "You have {score} points.",
    'with brackets in it needs quotes around it. Write it like this: say: "You have {score} points."',
  ],
  ["Boing.", "Hop, skip.", 'with a comma in it needs quotes around it. Write it like this: say: "Hop, skip."'],
  ["Tasty.", '"Tasty.', 'no closing one. Write it like this: say: "Tasty."'],
  ["Tasty.", "'It's good.'", 'say: "It\'s good."'],
  ["Tasty.", '"C:\\games"', "say: 'C:\\games'"],
  ["{ north: den }", "{ north: den", "never closed. Write it like this: exits: { north: den }"],
  ["[food, snack]", "[food, snack", "never closed. Write it like this: aliases: [food, snack]"],
  ["{ north: den }", "{ north: den }}", "closes nothing"],
  ["{ north: den }", "{ north: den ]", "must be closed by }"],
  ["{ north: den }", "north: den", "need { } around them. Write it like this: exits: { north: den }"],
  ["{ north: den }", "{ north: den east: den }", "exits: { north: den, east: den }"],
  ["{ north: den }", "{north:den}", "a colon needs a space after it"],
  ["south: hall", "south:hall", "a colon needs a space after it. Write it like this: south: hall"],
  ["start: hall", "start = hall", "Write it like this: start: hall"],
  ["  den:", "  den", "a key needs a colon after it"],
  ["say: Tasty.", "say Tasty.", "Write it like this: say: Tasty."],
  ["  - command: sing", "    command: sing", "starts with a dash. Write it like this, after 2 spaces: - command: sing"],
  ["  - command: eat", "  command: eat", "starts with a dash"],
  ["  - command: sing", "  -command: sing", "a plain dash and a space"],
  ["  cheese:", "  - cheese:", "this is not a list"],
  ["# Nothing", "// Nothing", 'a comment starts with "#"'],
  ["  hall:", "   hall:", "needs 2 spaces before it, and has 3"],
  ["  den:", "den:", "needs 2 spaces before it, and has none"],
  ["      south", "    south", "needs 6 spaces before it, and has 4"],
  ["    say: La", "     say: La", "needs 4 spaces before it, and has 5"],
  ["    in: den\n    aliases", "  in: den\n  aliases", "Move the next line as far"],
  ["    add: { score: 1 }", "    Very tasty.", "if this line goes on with the text above it, it needs 6 spaces"],
  ["    description: A den.", "    A den.", "this line needs a key, a colon and a space"],
])("%j written as %j is told what to do", (right, slip, advice) => {
  expect(errorOf(right, slip)).toContain(advice);
});

test("a second items: is told where the first is, and what it declares is not unknown", () => {
  expect(errorsIn(`${WORLD}  - { command: wave, move: { hat: den } }\nitems:\n  hat: { in: dne }\n`)).toEqual([
    'w:25:1: "items:" can be here only once, and it is already on line 10. Move the entries from this one to under that one, and delete this "items:".',
    expect.stringMatching(/^w:26:14: items.hat.in: "dne"/),
  ]);
});

test("a slip is told with the world's other mistakes, and a wrong key is not taken for one", () => {
  const text = WORLD.replace("Tasty.", "{score}").replace("south: hall", "south: hal\n    colour: red");
  expect(errorsIn(text)).toEqual([
    expect.stringContaining('"hal" is not a room'),
    expect.stringContaining('"colour" is not a known key'),
    expect.stringContaining('say: "{score}"'),
  ]);
});

test("a slip that no guess mends is still told in plain words", () => {
  expect(errorsIn('start: a\nrooms: { a: { name: "A" b, dark: "no" x } }\n')).toEqual([
    expect.stringMatching(/^w:2:\d+: there is more here after a closing quote or bracket/),
  ]);
});

test("a slip deep in a large world is found", () => {
  const rooms = Array.from({ length: 2000 }, (_, i) => `  r${i}:\n    description:${i === 1500 ? "" : " "}Room ${i}\n`);
  expect(errorsIn(`start: r0\nrooms:\n${rooms.join("")}`)).toEqual([
    "w:3004:17: a colon needs a space after it. Write it like this: description: Room 1500",
  ]);
});
