import type { RunData } from "../../core/data.js";
import type { AnyGame } from "../../core/definition.js";
import type { Kinds } from "../../core/kinds.js";
import type { Options } from "../../core/options.js";
import type { Fields } from "../../state/forms.js";
import { construct, fieldsOf, instancesIn, type Sample, takeDefaults, unpack } from "./defaults.js";
import { gainFields } from "./gain.js";
import { type Samples, samplesOf } from "./samples.js";
import { type Remade, type Stale, stalenessOf } from "./stale.js";

/** Brings a run from one version of a game's code to the next, and says what could not be brought. */
export class Upgrade {
  /** Such as "Hero.gravity". */
  readonly taken = new Set<string>();
  readonly renamed: string[] = [];
  readonly stale: Stale = {};
  #game: AnyGame;
  #kinds: Kinds;
  #old: Samples;
  #now: Samples;
  #data: RunData;
  /** The classes that the run has instances of. */
  #living = new Set<string>();

  /** `data` is the run, which `apply` will change. */
  constructor(game: AnyGame, old: Samples, data: RunData) {
    this.#game = game;
    this.#kinds = game.kinds;
    this.#old = old;
    this.#data = data;
    data.options = takeOptions(game, old, data.options);
    this.#now = samplesOf(game, data);
  }

  /** It throws, saying why, if the run cannot go on under this code at all. `earlier` is what it lacked already. */
  apply(earlier: Stale): void {
    this.#change(this.#data, true);
    // A scene's `onEnter` may read what the run has just gained.
    this.#now = samplesOf(this.#game, this.#data);
    for (const [id, remade] of [...this.#builds(), ...this.#constructors()]) {
      const staleness = remade ? stalenessOf(remade, this.#kinds, earlier[id]) : earlier[id];
      if (staleness) this.stale[id] = staleness;
    }
  }

  /** What the old code built, with all the changes that the run has been given, beside what the new code builds. */
  #builds(): [string, Remade | undefined][] {
    return Object.entries(this.#now.builds).map(([id, { maker, isRun, heap }]) => {
      const [old, now] = [this.#old.builds[id]?.heap, heap].map((each) => unpack<RunData>(each, this.#kinds));
      if (!this.#old.builds[id]?.heap || !now) return [id, undefined];
      if (old && isRun) this.#change(Object.assign(old, { options: now.options, input: now.input }), false);
      return [id, { maker, old, now, showsValues: true }];
    });
  }

  /** The fields that depend on a constructor's arguments, which are not known for the objects that it has made. */
  #constructors(): [string, Remade][] {
    return [...this.#living].map((name) => {
      const varies = ([key]: [string, unknown]): boolean =>
        this.#varies(name, key) || this.#varies(name, key, this.#old);
      const [old, now] = [this.#old, this.#now].map(({ classes }) => ({
        ...Object.fromEntries(Object.entries(fieldsOf(classes[name].numbered, this.#kinds)).filter(varies)),
        something: classes[name].opaque,
      }));
      return [`class ${name}`, { maker: `The constructor of ${name}`, old, now, showsValues: false }];
    });
  }

  /** Whether a field of a class depends on what its constructor is given. */
  #varies(name: string, key: string, samples = this.#now): boolean {
    const { plain, numbered } = samples.classes[name];
    return JSON.stringify(plain[key]) !== JSON.stringify(numbered[key]);
  }

  /** Makes the same changes to the run itself, when it is `live`, or to something that the old code built. */
  #change(data: RunData, live: boolean): void {
    const kinds = this.#kinds;
    const note = (path: string): unknown => live && this.taken.add(path);
    for (const [name, objects] of instancesIn(data, kinds)) {
      if (!this.#old.classes[name] || !this.#now.classes[name]) continue;
      if (live) this.#living.add(name);
      for (const key of this.#changeInstances(name, objects)) note(`${name}.${key}`);
    }
    for (const own of [data.profile, ...(data.players ?? []).map((player) => player["@profile"])]) {
      // Each takes copies of its own, or two players would share a list.
      const [before, after] = [this.#old, this.#now].map((each) => fieldsOf(each.profile, kinds));
      for (const key of own ? takeDefaults(own as Fields, before, after, kinds) : []) note(`profile.${key}`);
    }
    const [old, now] = [this.#old, this.#now].map(({ builds }) => unpack<RunData>(builds.setup.heap, kinds));
    if (!old || !now) return;
    const { gained, renamed } = gainFields(data, old, now, kinds, live);
    for (const path of gained) note(path);
    if (live) this.renamed.push(...renamed);
  }

  /** Returns the fields that any of them took. */
  #changeInstances(name: string, objects: Fields[]): string[] {
    const kinds = this.#kinds;
    if (this.#old.classes[name].opaque || this.#now.classes[name].opaque) return [];
    const [old, now] = [this.#old, this.#now].map(({ classes }) => classes[name].plain);
    const changed = Object.keys({ ...old, ...now }).filter(
      (key) => JSON.stringify(old[key]) !== JSON.stringify(now[key]),
    );
    const only = (sample: Sample): Sample =>
      Object.fromEntries(Object.entries(sample).filter(([key]) => changed.includes(key)));
    const guessed = changed.filter((key) => !(key in old) && this.#varies(name, key));
    const before = fieldsOf(only(old), kinds);
    return (changed.length > 0 ? objects : []).flatMap((object) => {
      const after = fieldsOf(only(now), kinds);
      // What it was made from is not known. Most things are made from their place.
      const remade = guessed.length > 0 ? construct(kinds.byName.get(name), [object.x, object.y]) : undefined;
      for (const key of guessed) if (remade) after[key] = remade[key];
      return takeDefaults(object, before, after, kinds).filter((key) => key in now);
    });
  }
}

/** A run's options, with the new default for each that had the old one. */
export function takeOptions(game: AnyGame, old: Samples, options: Options): Options {
  const taken = { ...options };
  takeDefaults(taken, fieldsOf(old.options, game.kinds), { ...game.options }, game.kinds);
  return taken;
}
