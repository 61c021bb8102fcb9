import { assertReplay, explore, loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";

const game = await loadGame(new URL("./world.yaml", import.meta.url));

test("The Last Lamp can be won, has no dead ends, and has nothing in it that is never used", () => {
  const report = explore(game);
  expect(report).toMatchObject({
    complete: true,
    deadStates: "0",
    unreachedRooms: [],
    unusedRules: [],
    unheldItems: [],
    noWayBack: [],
  });
  expect(simulate(game).type("n. w. take net. e. e. catch the fish. take it")).toContain("You take the herring.");
  const run = simulate(game);
  run.type(report.win.join(". "));
  expect([run.outcome, run.state.visited.length > 17]).toEqual(["won", true]);
});

test("a replay from the first release, which tries what has since been given new words, still plays exactly", () => {
  assertReplay(game, new URL("./released.replay.json", import.meta.url));
});

const BOATHOUSE = "n. w";
const POOLS = `${BOATHOUSE}. take all. e. e`;
const LEDGE = `${POOLS}. catch herring. take it. drop net. w. n. e`;
const YARD = `${LEDGE}. feed gull. take key. w. n`;
const WELL = `${YARD}. unlock door. e. tie rope`;
const LOFT = `${WELL}. d. take crank. u. n. take all. s. w. w. take matches. light lantern. s. take pickles. n. u`;
const TOWER = `${LOFT}. wake keeper. drop pickles. d. e. say stormy petrel`;
const STAIR = `${TOWER}. s. s. e. n. e. take plank. w. s. w. n. n. n. u. drop plank`;

test.each([
  ["listen", "look", "the sea"],
  ["score", "look", "There is no score."],
  ["enter boathouse", "n", "It smells of tar"],
  ["smell", BOATHOUSE, "salt"],
  ["look under rope", BOATHOUSE, "You find nothing of interest."],
  ["x herring", POOLS, "going round and round"],
  ["x pool", POOLS, "with a herring"],
  ["catch herring. catch herring", POOLS, "as caught as"],
  ["eat", LEDGE, "What do you want to eat?"],
  ["eat herring", LEDGE, "no time to be eating the herring"],
  ["throw rope at gull", LEDGE, "You think better of throwing the rope."],
  ["gull, give me the key", LEDGE, "makes no move to hand anything over"],
  ["drop herring. feed gull", LEDGE, "looks you over for fish"],
  ["feed herring to gull", LEDGE, "The gull takes the herring"],
  ["feed gull. look", LEDGE, "with no gull on it.\nThe nest holds a brass key."],
  ["feed gull. take key. x nest", LEDGE, "Twigs and weed."],
  ["use key on door. look", YARD, "The cottage door stands open"],
  ["unlock door. unlock door", YARD, "The cottage is open already"],
  ["unlock door. x key", YARD, "in the cottage door"],
  ["say stormy petrel", YARD, "once the keeper has given it"],
  ["x winch", WELL, "your rope made fast to it"],
  ["x rope", WELL, "tied fast to the winch"],
  ["climb down rope", WELL, "Bottom of the Well"],
  ["d. climb rope", WELL, "Walled Garden"],
  ["light lantern", LOFT, "It is burning already."],
  ["hug keeper", LOFT, "She snores"],
  ["wake up keeper", LOFT, "THE LAMP!"],
  ["wake her", LOFT, "THE LAMP!"],
  ["wake her. wake her", LOFT, "never been more awake"],
  ["wake her. talk to her", LOFT, /in the logbook\.$/],
  ["n. e. fill can. fill can", TOWER, "It is full already."],
  ["x gap", STAIR, "the plank is a little longer"],
  ["x plank", STAIR, "It spans the gap"],
  ["u. wind machine. g. g. x machine", STAIR, "It is fully wound."],
  ["u. u. fill lamp", STAIR, "You have brought no oil."],
  ["hint", STAIR, "wind the machine"],
])('"%s" gets a true reply', (line, before, reply) => {
  const run = simulate(game);
  run.type(before);
  expect(run.type(line)).toMatch(reply);
});
