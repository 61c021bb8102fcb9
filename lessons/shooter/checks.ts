import { centerOf, overlaps } from "tickwright";
import { defineChecks, type Tester } from "tickwright/lessons";
import { simulate } from "tickwright/testing";

const SCREEN = { x: 0, y: 0, width: 320, height: 240 };

const sent = (tester: Tester, message: string) => tester.messages.filter(({ name }) => name === message);

/** Begins again with an enemy at each of these distances above the ship. One more, far away, keeps the game from being won. */
function begin(tester: Tester, deed: string, heights: number[], lives = 3) {
  tester.restart();
  const [ship, Enemy] = [tester.one("Ship"), tester.kind("Enemy")];
  const enemies = heights.map((height) => new Enemy(centerOf(ship).x - 8, ship.y - height));
  tester.arrange(deed, ({ add, state }) => {
    for (const enemy of tester.all("Enemy")) enemy.dead = true;
    for (const enemy of [...enemies, new Enemy(0, 0)]) add(enemy);
    state.lives = lives;
  });
  return enemies;
}

function expectLastLife(tester: Tester): void {
  begin(tester, "left you two lives, put an enemy on your ship", [10], 2);
  tester.wait(500);
  const goesOn = tester.game.outcome === "playing" && tester.field("lives") === 1;
  tester.expect(goesOn, "", "the game did not go on with one life left");
  begin(tester, "left you one life, put an enemy on your ship", [10], 1);
  tester.wait(2000);
  tester.expect(tester.game.outcome === "lost", "the game was lost", "the game was not lost");
}

/** Whether the invariants hold after one tick that begins with so many lives, and so many enemies on the ship. */
function holdsAfter(tester: Tester, lives: number, hits: number): boolean {
  const definition = tester.load();
  const run = simulate(definition);
  const { x, y } = tester.one("Ship");
  const { Enemy } = Object(definition).config.kinds;
  Object(run.state).lives = lives;
  for (let i = 0; i < hits; i++) run.game.add(new Enemy(x, y));
  try {
    run.step();
    return true;
  } catch {
    return false;
  }
}

export default defineChecks({
  "Inherit from a class"(tester) {
    const Enemy = tester.kind("Enemy");
    const enemy = tester.all("Enemy").find((each) => each.constructor === Enemy) ?? tester.one("Enemy");
    tester.expect(typeof enemy.moveTo === "function", "", "your Enemy does not extend Movable");
    const { x, y } = enemy;
    tester.expect(
      x >= 0 && x < 320 && y > -17 && y < 120,
      "",
      `the enemy began at ${x}, ${y}, which is not near the top`,
    );
    tester.wait(2000);
    const fell = Math.round(enemy.y - y);
    tester.expect(fell > 0, "", fell < 0 ? "the enemy went up" : "the enemy did not move down");
    tester.expect(
      fell >= 8 && fell <= 40,
      `the enemy drifted down ${fell} pixels`,
      `it went ${fell} pixels. 8 a second would be 16`,
    );
  },

  "Make a fleet"(tester) {
    const fleet = tester.all("Enemy").filter(({ vx }) => !vx);
    const rows = new Set(fleet.map(({ y }) => y)).size;
    tester.did("counted the enemies");
    const found = `found ${fleet.length} in ${rows === 1 ? "one row" : `${rows} rows`}`;
    const isCrowded = fleet.some((one) => fleet.some((other) => one !== other && overlaps(one, other)));
    tester.expect(!isCrowded, "", "some were on top of each other");
    tester.expect(
      fleet.every(({ x, y }) => x >= 0 && x <= 304 && y < 160),
      "",
      "some were off the screen, or too low",
    );
    tester.expect(rows >= 3 && fleet.length >= 12, found, `${found}. Make three full rows`);
  },

  "Steer the ship"(tester) {
    for (const [side, axis, way] of [
      ["Right", "x", 1],
      ["Left", "x", -1],
      ["Up", "y", -1],
      ["Down", "y", 1],
    ] as const) {
      tester.restart();
      const ship = tester.one("Ship");
      // The enemies are out of its way, for a pupil who comes back to this step.
      tester.arrange("put the ship in the middle", () => {
        for (const enemy of tester.all("Enemy")) enemy.y -= 200;
        Object.assign(ship, { x: 148, y: 110 });
      });
      const start = ship[axis];
      tester.hold(`Arrow${side}`, 1000);
      const moved = Math.round((ship[axis] - start) * way);
      tester.did(`held ${side} for a second`);
      tester.expect(moved > 0, "", moved < 0 ? "the ship went the wrong way" : "the ship did not move");
      tester.expect(
        moved >= 30,
        `the ship flew ${side.toLowerCase()}`,
        `the ship crept only ${moved} px. Make it faster`,
      );
      tester.hold(`Arrow${side}`, 4000);
      const edge = ship[axis];
      tester.hold(`Arrow${side}`, 500);
      tester.did(`kept ${side} held`);
      tester.expect(
        overlaps(ship, SCREEN),
        "",
        Math.abs(ship[axis] - edge) < 1
          ? "the ship stopped out of sight. It moves once more after clamp, so make it slower, or check clamp's numbers"
          : "the ship left the screen",
      );
    }
    tester.restart();
    const ship = tester.one("Ship");
    tester.hold("ArrowRight", 100);
    tester.hold("ArrowUp", 100);
    tester.wait(500);
    const { x, y } = ship;
    tester.wait(500);
    tester.did("let go of the keys");
    tester.expect(Math.abs(ship.x - x) + Math.abs(ship.y - y) < 2, "the ship stopped", "the ship went on moving");
  },

  "Extend your own class"(tester) {
    const [Enemy] = ["Enemy", "Scout"].map((name) => tester.kind(name));
    const scout = tester.one("Scout");
    tester.expect(scout instanceof Enemy, "", "your Scout does not extend Enemy");
    const plain = new Enemy().points;
    tester.expect(
      scout.points > plain,
      `a scout is worth ${scout.points} points`,
      `a scout is worth no more than a plain enemy's ${plain} points`,
    );
    const start = `the scout began at ${Math.round(scout.x)}, ${Math.round(scout.y)}`;
    tester.expect(scout.y >= -16 && scout.y <= 20, "", `${start}, which is not at the very top. There, y is 0`);
    // Left to itself, it comes to each edge at its own speed and from its own place.
    tester.arrange("left the scout alone in the sky", () => {
      for (const enemy of tester.all("Enemy")) enemy.dead = enemy !== scout;
    });
    const isGone = () => Math.abs(centerOf(scout).x - 160) > 240 + Math.abs(scout.vx || 0) / 30;
    tester.wait(20_000, isGone);
    const turn =
      scout.x < 0 ? "left and did not come back. It can jump past 0, so test with <" : "right and did not come back";
    tester.expect(!isGone(), "", `it flew off to the ${turn}`);
    for (const [side, x, way] of [
      ["right", 280, 1],
      ["left", 24, -1],
    ] as const) {
      tester.restart();
      const flyer = tester.one("Scout");
      tester.arrange(`sent it towards the ${side} edge`, () =>
        Object.assign(flyer, { x, vx: way * Math.abs(flyer.vx || 0) }),
      );
      const isBack = () => (x - flyer.x) * way > 20;
      tester.wait(5000, isBack);
      tester.expect(isBack(), "it came back", "it did not come back");
    }
  },

  "Compose a laser"(tester) {
    begin(tester, "cleared the sky", []);
    tester.hold("ArrowRight", 400);
    tester.wait(500);
    tester.expect(tester.all("Laser").length === 0, "", "there was a laser before I had fired");
    tester.did("moved the ship");
    tester.tap("Space");
    const [ship, laser] = [tester.one("Ship"), tester.one("Laser")];
    const speed = Math.abs(laser.vy || 0);
    tester.expect(
      speed <= 1400,
      "",
      `the laser flew ${speed} pixels a second, which is too fast to follow. Make it slower`,
    );
    // It has been flying for the two ticks of the tap.
    const isAtNose =
      Math.abs(centerOf(laser).x - centerOf(ship).x) <= 6 && Math.abs(laser.y - ship.y) <= 40 + speed / 30;
    tester.expect(
      isAtNose,
      "a laser came from its nose",
      "the laser did not start at the middle of the ship's top edge",
    );
    const start = laser.y;
    tester.wait(3000, () => laser.dead || laser.y < 16);
    tester.expect(laser.y < start, "", "the laser did not fly up");
    tester.expect(laser.y < 16, "it flew to the top", "it was gone before it got to the top. Make it faster");
  },

  "Give the ship a gun"(tester) {
    const lasers = new Set();
    for (let i = 0; i < 60; i++) {
      tester.tap("Space");
      for (const laser of tester.all("Laser")) lasers.add(laser);
    }
    tester.did("tapped Space 60 times in two seconds");
    tester.expect(lasers.size > 1, "", lasers.size === 0 ? "no laser came out" : "the gun fired only once");
    tester.expect(lasers.size <= 20, `only ${lasers.size} lasers came out`, `${lasers.size} lasers came out`);
  },

  "Publish a message"(tester) {
    const [near, far] = begin(tester, "lined up two enemies", [70, 110]);
    tester.tap("Space");
    tester.wait(1000);
    tester.expect(near.dead, "", "the first was not destroyed");
    tester.expect(!far.dead, "the laser destroyed only the first", "the laser went on and destroyed the second too");
    const shots = sent(tester, "enemyShot");
    const isRight = shots.length === 1 && shots[0].payload === near;
    tester.expect(isRight, '"enemyShot" was published', '"enemyShot" was not published once, with the enemy');
  },

  "Subscribe to it"(tester) {
    const [enemy] = begin(tester, "lined up an enemy", [70]);
    tester.tap("Space");
    tester.wait(1000);
    const score = tester.field("score");
    tester.expect(score === enemy.points, `the score was ${score}`, `the score was ${score}, and not ${enemy.points}`);
    const prize = Object.assign(tester.one("Enemy"), { points: 70 });
    tester.arrange('published "enemyShot" for an enemy worth 70', ({ after }) => after(1, "enemyShot", prize));
    tester.wait(100);
    const gain = tester.field("score") - score;
    tester.expect(gain === 70, "the score went up by 70", `the score went up by ${gain}`);
    const { subscribers } = sent(tester, "enemyShot")[0];
    tester.expect(subscribers > 1, "", "the message has one subscriber. Give the explosion and the score one each");
  },

  "Lose a life"(tester) {
    const [enemy] = begin(tester, "put an enemy on your ship", [10]);
    tester.wait(500, () => tester.field("lives") < 2);
    tester.expect(enemy.dead, "", "the enemy was not destroyed");
    tester.expect(sent(tester, "shipHit").length === 1, "", '"shipHit" was not published once');
    const lives = tester.field("lives");
    tester.expect(lives === 2, "you lost one life", `you had ${lives} lives, and not 2`);
    tester.expect(tester.all("Ship").length > 0, "", "the ship was destroyed too");
    begin(tester, "cleared the sky", []);
    tester.arrange('published "shipHit" myself', ({ after }) => after(1, "shipHit"));
    tester.wait(100);
    tester.expect(tester.field("lives") === 2, "a subscriber took a life", "no subscriber took a life");
  },

  "Win or lose"(tester) {
    tester.wait(1000);
    tester.expect(tester.game.outcome === "playing", "", "the game was already over");
    const [last] = begin(tester, "left one enemy, above your ship", [70]);
    tester.arrange("took aim", () => tester.all("Enemy").map((enemy) => (enemy.dead = enemy !== last)));
    tester.tap("Space");
    tester.wait(3000);
    tester.did("shot the last enemy");
    tester.expect(tester.game.outcome === "won", "the game was won", "the game was not won");
    expectLastLife(tester);
    begin(tester, "cleared the sky", []);
    tester.arrange("let an enemy slip past", () => (tester.one("Enemy").y = 230));
    tester.wait(10_000);
    tester.expect(tester.game.outcome === "lost", "the game was lost", "the game was not lost");
  },

  "Let the engine find a bug"(tester) {
    tester.arrange("set the lives to -1", ({ state }) => (state.lives = -1));
    tester.expect(tester.brokenInvariants().length > 0, "your invariant caught it", "no invariant caught it");
    expectLastLife(tester);
    tester.restart();
    tester.did("left you one life, put two enemies on your ship");
    tester.expect(
      holdsAfter(tester, 1, 2) || !holdsAfter(tester, -1, 0),
      "",
      "the lives went below 0. Your game puts them right, but too late: collisions come after onUpdate, and then the invariant is tested. Mend it where the life is taken",
    );
    begin(tester, "left you one life, sent two enemies at your ship together", [22, 22], 1);
    tester.wait(5000);
    const isMended = tester.game.outcome === "lost" && tester.field("lives") === 0;
    tester.expect(isMended, "the game was lost with 0 lives", "the game was not lost with 0 lives");
    tester.expectNoBugs(3000);
  },
});
