// Every hash covers these fields, and every save holds them. docs/architecture.md says how to add one safely.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { body, gameObject, movable } from "tickwright";
import "tickwright/physics";
import "tickwright/webgl";
import { simulate } from "tickwright/testing";
import ts from "typescript";
import { expect, test } from "vitest";
import { storedFields } from "../src/core/kinds.js";
import { canonicalEntries } from "../src/state/heap.js";
import { RECORDED, recordedGame, releasedFile } from "./helpers/released.js";

/** Only ever add to this: a new kind, or a field that ends in "?". */
const LISTS = {
  GameObject: "width height dead lifetimeMs livedMs x y type",
  Movable: "vx vy",
  moveTo: "",
  Player: "index name present @profile? @area?",
  Cooldown: "durationMs usedAtMs sceneId",
  Animation: "frames frameMs options",
  SheetPart: "sheet key options",
  Body: "gravity maxFallSpeed blocked ground @squeezes? @nudge?",
  body: "vx vy moveTo gravity maxFallSpeed blocked ground stepMotion @squeezes? @nudge?",
  Pushable: "solid pushSpeed",
  Platformer:
    "runSpeed startMs stopMs airControl jumpHeight minJumpHeight riseMs fallMs coyoteMs bufferMs airJumps cornerPixels " +
    "wallSlideSpeed wallJumpHeight wallJumpMs climbsOneWall maxFallSpeed facing pose jumped landed @legs",
  Physics: "gravity x y type width height dead lifetimeMs livedMs visible",
  RigidBody: "rotation spin fixed sensor upright bounce friction density gravityScale drag spinDrag points mass?",
  Joint: "sort body to frames",
  MotorJoint: "limits speed strength",
  Hinge: "",
  Slider: "",
  Rope: "length",
  Spring: "length hz damping",
  attached: "stepMotion? @attachment?",
  Camera: "x y zoom follow bounds lagMs screen moved @framing?",
  Tiles: "map layers changes @cells? @standing?",
  BlankMap: "source columns rows",
  DistanceMap: "diagonal blocks",
  Button: "label message size disabled @hovered @selected @pressedMs font? panel?",
  MenuCursor: "type x y width height visible lifetimeMs livedMs index pointer first? grabbed? held?",
  Conversation: "type pages answer after typed isAnswered",
  Darkness: "color coarseColor layer",
  Light: "radius color follow shadows depth flicker glow angle spread layer",
  Emitter:
    "follow rate durationMs area speed angle spread gravity size endSize colors colorsByAge shape fade blend @sinceMs?",
  Backdrop: "picture parallax parallaxY repeat driftX driftY tint layer",
  TunedShader: "shader uniforms",
  crt: "",
  outline: "",
  glow: "",
  Tween: "target to from options ageMs dead width height lifetimeMs livedMs x y type visible",
};

const ADVICE = "A stored field has changed: see 'A field' in docs/architecture.md";

const words = (list) => list.split(" ").filter(Boolean);
const always = (name) => words(LISTS[name]).filter((field) => !field.endsWith("?"));

test("each engine kind lists these fields", () => {
  expect(storedFields, ADVICE).toEqual(LISTS);
});

test("each class declares no field that it does not list, even one that is seldom set", () => {
  const declared = {};
  for (const name of readdirSync("src", { recursive: true }).filter((each) => /(?<!\.test)\.ts$/.test(each))) {
    const text = readFileSync(join("src", name), "utf8");
    if (!text.includes("engineKind(")) continue;
    for (const node of ts
      .createSourceFile(name, text, ts.ScriptTarget.Latest, true)
      .statements.filter(ts.isClassDeclaration)) {
      const fields = node.members.filter(
        (member) =>
          ts.isPropertyDeclaration(member) && !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static),
      );
      if (node.name.text in LISTS) declared[node.name.text] = fields.map((field) => field.name.text);
    }
  }
  expect(Object.keys(declared).sort()).toEqual(
    Object.keys(LISTS)
      .filter((name) => /^[A-Z]/.test(name))
      .sort(),
  );
  for (const [name, fields] of Object.entries(declared))
    expect(words(LISTS[name].replaceAll("?", "")), `${ADVICE} (${name})`).toEqual(expect.arrayContaining(fields));
});

test("the traits spread these fields", () => {
  expect([gameObject, movable, body].map(Object.keys)).toEqual([
    always("GameObject"),
    [...always("Movable"), "moveTo"],
    always("body"),
  ]);
});

test("in the released games, every kind's objects have the fields that it lists, and those of the release", async () => {
  const fieldsByKind = (heaps) => {
    const found = {};
    for (const { kind, fields } of heaps.flat())
      if (kind?.startsWith("@"))
        found[kind.slice(1)] = [...new Set([...(found[kind.slice(1)] ?? []), ...Object.keys(fields)])].sort();
    return found;
  };
  const [then, now] = [[], []];
  for (const name of RECORDED) {
    const game = await recordedGame(name);
    const { heap } = JSON.parse(releasedFile(`recorded/${name}.save.json`));
    const { events, seed, highScores } = JSON.parse(releasedFile(`recorded/${name}.replay.json`));
    const { engine } = simulate(game, { seed, highScores });
    while (engine.data.tick < heap[0].fields.tick)
      engine.step(events.flatMap(([tick, ...event]) => (tick === engine.data.tick + 1 ? [event] : [])));
    then.push(heap);
    now.push(canonicalEntries(engine.flushed(), game.kinds));
  }
  const found = fieldsByKind(now);
  expect(found, ADVICE).toEqual(fieldsByKind(then));
  for (const name of ["Cooldown", "Animation", "SheetPart", "Camera", "Tween"])
    expect(found[name]).toEqual(always(name).sort());
  expect(found.Tiles).toEqual(["GameObject", "Tiles"].flatMap(always).sort());
  expect(found.Body).toEqual(["GameObject", "Movable", "Body"].flatMap(always).sort());
});
