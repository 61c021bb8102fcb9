import * as guard from "../../instrument/loop-guard.js";
import { METER, type Meter } from "../../instrument/meter.js";
import type { Program } from "./gather.js";
import type { Module } from "./link.js";
import { nameInStacks } from "./urls.js";

/** What compiled code finds around it. */
export interface Scope {
  console: object;
  meter?: Meter;
}

type Maker = (...scope: unknown[]) => Module["run"];

/** A module's function. It begins on the code's first line, so that the rest keep their numbers. The code may have a `module` of its own. */
export const functionFor = (code: string): string => `function (module, exports, require) { (() => {${code}\n})() }`;

/** Runs a script as if the page had it. The sandbox can fetch none, so it is given their text. */
// biome-ignore lint/security/noGlobalEval: running the author's code is what the sandbox is for
export const runScript = (text: string): unknown => globalThis.eval(text);

/** Makes functions of a program's code, once. What it returns gives them a scope, as often as is wanted. */
export function evaluate({ modules }: Program): (scope: Scope) => Record<string, Module> {
  const makers = Object.entries(modules).map(([path, { code, links }]) => {
    const text = `(console, ${METER}, { ${Object.keys(guard)} }) => ${functionFor(code)}`;
    return { path, links, make: runScript(`${text}\n//# sourceURL=${nameInStacks(path)}`) as Maker };
  });
  return ({ console, meter }) =>
    Object.fromEntries(makers.map(({ path, links, make }) => [path, { links, run: make(console, meter, guard) }]));
}
