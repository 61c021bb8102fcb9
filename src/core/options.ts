import { expectKnown, fail } from "./errors.js";

/** The settings of one run, such as its mode. */
export type Options = Record<string, string | number | boolean>;

/** The type of the options with these defaults: one that is `false` by default may also be `true`. */
export type Widened<O extends Options> = { [Key in keyof O]: O[Key] extends boolean ? boolean : O[Key] };

/** A game's defaults with a run's overrides. Text, as from a command line, becomes the type of the default. */
export function resolveOptions(
  game: { name: string; options: Options; choices: Partial<Record<string, readonly unknown[]>> },
  given: Partial<Options> = {},
): Options {
  const options = { ...game.options };
  for (const [key, raw] of Object.entries(given)) {
    expectKnown(key, Object.keys(game.options), `an option of ${game.name}`);
    if (raw === undefined) continue;
    const type = typeof options[key];
    let value = raw;
    if (typeof raw === "string" && type === "number" && raw.trim() && Number.isFinite(Number(raw))) value = Number(raw);
    if (type === "boolean" && (raw === "true" || raw === "false")) value = raw === "true";
    if (typeof value !== type) {
      fail(`The option ${key} must be ${type === "boolean" ? "true or false" : `a ${type}`}, not "${raw}".`);
    }
    const choices = game.choices[key];
    if (choices) expectKnown(String(value), choices.map(String), `a choice for the option ${key}`);
    options[key] = value;
  }
  return options;
}
