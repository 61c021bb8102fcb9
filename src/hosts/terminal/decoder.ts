/** What a terminal has reported. A key's `phase` is known only under the kitty keyboard protocol. */
export type Report =
  | { type: "key"; code: string; control: boolean; phase?: "press" | "repeat" | "release" }
  | { type: "mouse"; column: number; row: number; button: number; phase: "press" | "move" | "release" }
  | { type: "blur" };

const BY_LETTER: Record<string, string> = {
  A: "ArrowUp",
  B: "ArrowDown",
  C: "ArrowRight",
  D: "ArrowLeft",
  H: "Home",
  F: "End",
  P: "F1",
  Q: "F2",
  R: "F3",
  S: "F4",
  Z: "Tab",
};

const BY_NUMBER: Record<number, string> = {
  ...{ 1: "Home", 2: "Insert", 3: "Delete", 4: "End", 5: "PageUp", 6: "PageDown", 7: "Home", 8: "End" },
  ...Object.fromEntries([11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((number, i) => [number, `F${i + 1}`])),
};

/** Keys by the characters that they type on a US keyboard, with and without Shift. */
const BY_CHARACTER = Object.entries({
  ...{
    Space: " ",
    Enter: "\r\n",
    Tab: "\t",
    Escape: "\x1b",
    Backspace: "\x7f\b",
    Minus: "-_",
    Equal: "=+",
    Comma: ",<",
    Period: ".>",
  },
  ...{
    Slash: "/?",
    Backslash: "\\|",
    Semicolon: ";:",
    Quote: "'\"",
    Backquote: "`~",
    BracketLeft: "[{",
    BracketRight: "]}",
  },
  ...Object.fromEntries([...")!@#$%^&*("].map((shifted, digit) => [`Digit${digit}`, digit + shifted])),
});

/** The kitty protocol's numbers for keys that type nothing. */
const FUNCTIONAL: Record<number, string> = {
  57358: "CapsLock",
  ...Object.fromEntries(
    [..."0123456789", "Decimal", "Divide", "Multiply", "Subtract", "Add", "Enter"].map((name, i) => [
      57399 + i,
      `Numpad${name}`,
    ]),
  ),
  ...Object.fromEntries(
    ["Shift", "Control", "Alt", "Meta"].flatMap((name, i) => [
      [57441 + i, `${name}Left`],
      [57447 + i, `${name}Right`],
    ]),
  ),
};

function codeOf(character: string): string {
  if (/^[a-z]$/i.test(character)) return `Key${character.toUpperCase()}`;
  return BY_CHARACTER.find(([, characters]) => characters.includes(character))?.[0] ?? `Other${character}`;
}

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these read a terminal's escape sequences
const SEQUENCE = /^\x1b(?:\[([<?>]?)([\d;:]*)([@-~])|O([A-Z]))/;
const UNFINISHED = /^\x1b(?:\[[<?>]?[\d;:]{0,40}|O)?$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

/** Reads keys and the mouse from a terminal's bytes, in the kitty keyboard protocol or the old way. */
export class Decoder {
  /** True once the terminal has shown that it reports releases. */
  reportsReleases = false;
  #pending = "";

  get waiting(): boolean {
    return this.#pending !== "";
  }

  /** A sequence may come in pieces. Pass `final` when no more is coming, so that a lone escape is the Escape key. */
  read(text: string, final = false): Report[] {
    const reports: Report[] = [];
    let rest = this.#pending + text;
    while (rest && (final || !UNFINISHED.test(rest))) {
      const match = SEQUENCE.exec(rest);
      // Alt sends an escape before its key.
      const alt = !match && rest[0] === "\x1b" && rest.length > 1 && rest[1] !== "\x1b" ? 1 : 0;
      const character = String.fromCodePoint(rest.codePointAt(alt) as number);
      const report = match
        ? this.#sequence(match[1], match[2] ?? "", match[3] ?? match[4])
        : this.#character(character);
      if (report) reports.push(report);
      rest = rest.slice(match ? match[0].length : alt + character.length);
    }
    this.#pending = rest;
    return reports;
  }

  #character(character: string): Report {
    const control = character < " " && !"\r\n\t\b\x1b".includes(character);
    return {
      type: "key",
      control,
      code: codeOf(control ? String.fromCharCode(character.charCodeAt(0) + 96) : character),
    };
  }

  #sequence(prefix: string | undefined, parameters: string, last: string): Report | undefined {
    const [first, second = [], third = []] = parameters.split(";").map((each) => each.split(":").map(Number));
    if (prefix === "?" && last === "u") this.reportsReleases = (first[0] & 2) > 0;
    if (prefix === "<" && first[0] < 64) {
      const phase = first[0] & 32 ? "move" : last === "M" ? "press" : "release";
      return { type: "mouse", column: second[0] - 1, row: third[0] - 1, button: first[0] & 3, phase };
    }
    if (prefix) return undefined;
    if (last === "O" && !parameters) return { type: "blur" };
    // The third number is the key in the same place on a US keyboard, which is what controls name.
    const key = first[2] || first[0];
    const code =
      last === "u"
        ? (FUNCTIONAL[key] ?? (key <= 0x10ffff ? codeOf(String.fromCodePoint(key)) : ""))
        : last === "~"
          ? BY_NUMBER[key]
          : BY_LETTER[last];
    if (second[1]) this.reportsReleases = true;
    const phase = this.reportsReleases ? (["press", "repeat", "release"] as const)[(second[1] || 1) - 1] : undefined;
    return code ? { type: "key", code, control: (((second[0] || 1) - 1) & 4) > 0, phase } : undefined;
  }
}
