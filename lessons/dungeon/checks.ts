import { defineChecks, type Tester } from "tickwright/lessons";

const WAYS = ["north", "south", "east", "west"];
const TO_KITCHEN = ["south", "east"];

const has = (text: string, word: string) => text.toLowerCase().includes(String(word).toLowerCase());
const cheesesIn = (tester: Tester) => tester.field("bag").filter((thing: unknown) => thing === "cheese").length;

/** The way to each room from the first, by the room's name. */
function routesIn(tester: Tester): Map<string, string[]> {
  const routes = new Map([[tester.field("room"), [] as string[]]]);
  for (const [room, route] of routes)
    for (const way of WAYS)
      if (room.exits[way] && !routes.has(room.exits[way])) routes.set(room.exits[way], [...route, way]);
  return new Map([...routes].map(([room, route]) => [room.name.toLowerCase(), route]));
}

function fightUnarmed(tester: Tester): void {
  tester.restart();
  tester.type("south", "fight");
  tester.expect(tester.game.outcome === "lost", "lost, as my bag was empty", "did not lose, though my bag was empty");
}

export default defineChecks({
  "Describe the room"(tester) {
    const room = tester.field("room");
    const reply = tester.type("look");
    tester.expect(has(reply, room.name), "", `it no longer says the room's name. It said "${reply}"`);
    tester.expect(has(reply, room.description), "it described the room", `it said only "${reply}"`);
    tester.arrange("gave the room another description", () => (room.description = "It is full of balloons."));
    tester.expect(
      has(tester.type("look"), "full of balloons"),
      "it told me the new one",
      "it told me the old one. Use the room's field, so that each room can have its own",
    );
  },

  "Handle an event"(tester) {
    const reply = tester.type("help");
    tester.expect(reply, "", "the game said nothing");
    tester.expect(/\blook\b/i.test(reply), `it said "${reply}"`, `it said "${reply}", with no word of "look"`);
    tester.expect(has(tester.type("look"), tester.field("room.name")), "that still works", "that no longer works");
  },

  "Make a second room"(tester) {
    const cave = tester.field("room");
    const hall = cave.exits.south;
    const reply = tester.type("look");
    tester.expect(hall, "", "the cave has no exit to the south");
    tester.expect(
      hall instanceof tester.kind("Room") && hall !== cave && has(reply, hall.name),
      `it said that the ${hall.name} is to the south`,
      "the south exit does not hold a second Room. Write hall with no quotes round it",
    );
    tester.did(`looked at the exits of the ${hall.name}`);
    tester.expect(hall.exits.north === cave, "north leads back", "there is none to the north that holds the cave");
  },

  "Walk about"(tester) {
    const cave = tester.field("room");
    const reply = tester.type("south");
    const hall = tester.field("room");
    tester.expect(hall === cave.exits.south, "", "state.room did not become the room to the south");
    tester.expect(
      has(reply, hall.name) && has(reply, hall.description),
      `was in the ${hall.name}`,
      "I moved, but the new room was not described",
    );
    tester.type("north");
    tester.expect(tester.game.state.room === cave, "was back where I began", "did not get back to where I began");
    const wall = WAYS.findLast((way) => !cave.exits[way]) ?? "west";
    const refusal = tester.type(wall);
    tester.expect(tester.game.state.room === cave, "", "left the room, though there is only a wall that way");
    tester.expect(refusal, `was told "${refusal}"`, "the game said nothing about the wall");
  },

  "Write a method"(tester) {
    const Room = tester.kind("Room");
    const [attic, loft] = [new Room("attic", ""), new Room("loft", "")];
    tester.expect(typeof attic.link === "function", "", "a Room has no method called link. It goes inside the class");
    tester.did('made two rooms, called attic.link("west", loft, "east")');
    attic.link("west", loft, "east");
    tester.expect(attic.exits.west === loft, "", "the attic's west exit did not lead to the loft");
    tester.expect(loft.exits.east === attic, "there was an exit each way", "the loft's east exit did not lead back");
    tester.type("south");
    const hall = tester.field("room");
    tester.type("east");
    const { name } = tester.field("room");
    tester.expect(has(name, "kitchen"), "was in the kitchen", `was in the ${name}, and not in the kitchen`);
    tester.type("west");
    tester.expect(
      tester.field("room") === hall,
      `was back in the ${hall.name}`,
      `did not get back to the ${hall.name}`,
    );
  },

  "Take the cheese"(tester) {
    const reply = tester.type(...TO_KITCHEN);
    tester.expect(tester.field("room").item === "cheese", "", 'the item in that room was not "cheese"');
    tester.expect(has(reply, "cheese"), "saw the cheese", "the room did not mention the cheese");
    tester.type("take");
    tester.expect(cheesesIn(tester) === 1, "it was in my bag", "my bag did not have one cheese in it");
    const again = tester.type("take");
    const { length } = tester.field("bag");
    tester.expect(length === 1, "", `then had ${length} things in my bag, though there was only one to take`);
    tester.expect(again, `was told "${again}"`, "the game did not say that there was nothing left");
    tester.restart();
    tester.type("take");
    tester.expect(cheesesIn(tester) === 0, "", "got cheese without going to the kitchen. Take what the room has");
  },

  "Write a class of your own"(tester) {
    const Monster = tester.kind("Monster");
    const { name, weakness } = new Monster("ghost", "torch");
    tester.did('made a new Monster("ghost", "torch")');
    tester.expect(
      name === "ghost" && weakness === "torch",
      "it kept its name and its weakness",
      `its name was ${name} and its weakness was ${weakness}. Keep each parameter in a field of this`,
    );
    const reply = tester.type("south");
    const { monster } = tester.field("room");
    tester.expect(monster instanceof Monster, "", "there was no Monster in that room");
    tester.expect(has(reply, monster.name), `met the ${monster.name}`, `the room did not mention the ${monster.name}`);
  },

  "Fight the troll"(tester) {
    const reply = tester.type("fight");
    tester.expect(tester.game.outcome === "playing", "", "the game ended, with no monster in the room");
    tester.expect(reply, `was told "${reply}"`, "the game said nothing");
    fightUnarmed(tester);
    tester.restart();
    tester.type(...TO_KITCHEN, "take", "west", "fight");
    tester.expect(tester.game.outcome === "won", "won", "did not win, though I had the cheese");
  },

  "Eat the cheese"(tester) {
    const hungry = tester.type("eat");
    tester.expect(hungry, `was told "${hungry}"`, "the game said nothing");
    const fed = tester.type(...TO_KITCHEN, "take", "eat");
    tester.expect(fed && fed !== hungry, "", "was told nothing new, though this time I had the cheese");
    tester.expect(cheesesIn(tester) === 0, "the cheese was gone from my bag", "the cheese was still in my bag");
  },

  "Test every branch"(tester) {
    const routes = routesIn(tester);
    const [heads = [], ...rows] = tester
      .file("tests.md")
      .toLowerCase()
      .split("\n")
      .map((line) =>
        line
          .split("|")
          .map((box) => box.trim())
          .filter(Boolean),
      );
    for (const [room, route] of routes) {
      const row = rows.find(([from]) => from === room) ?? [];
      tester.expect(row.length > 0, "", `tests.md has no row for the ${room}`);
      for (const way of WAYS) {
        const expected = row[heads.indexOf(way)] ?? "nothing";
        tester.restart();
        tester.type(...route, way);
        const reached = tester.field("room.name").toLowerCase();
        const found = reached === room ? "wall" : reached;
        tester.did(`went ${way} from the ${room}`);
        tester.expect(found === expected, "", `found the ${found}, but your table says ${expected}`);
      }
      tester.did(`tried all four ways from the ${room}`);
      tester.expect(true, "your table was right", "");
    }
  },

  "Let the engine find a bug"(tester) {
    const hungry = tester.type("eat");
    const fed = tester.type(...TO_KITCHEN, "take", "eat");
    tester.expect(
      fed && fed !== hungry,
      `was told "${fed}"`,
      "could not eat the cheese. Players want to, so keep that",
    );
    const isUsedUp = cheesesIn(tester) === 0 || tester.game.outcome !== "playing";
    tester.expect(isUsedUp, "", "the cheese was still in my bag after I had eaten it");
    fightUnarmed(tester);
    tester.expectNoDeadEnds();
  },
});
