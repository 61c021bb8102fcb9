import type { Controls } from "../../core/keys.js";
import { actionLabel, isPadKey, keyLabel } from "../../graphics/key-names.js";

function alone(controls: Controls, own: string[], columns: number): string {
  let keys = Object.entries(controls).flatMap(([action, [key]]) =>
    key ? `${keyLabel(key)} ${actionLabel(action)}` : [],
  );
  const line = (): string => [...keys, ...own].join("  ");
  // Where there is no room for all of the game's keys, the arrows go first: they explain themselves.
  if (line().length > columns) keys = keys.filter((key) => !/^[←→↑↓]/.test(key));
  while (keys.length > 0 && line().length > columns) keys.pop();
  return line();
}

/** The status line of a game in play: as much as fits of each seat's keys, and then the host's `own`. */
export function keysLine(seats: Controls[], own: string[], columns: number): string {
  const typed = seats.map((controls) =>
    Object.entries(controls).flatMap(([action, keys]) => {
      const key = keys.find((each) => !isPadKey(each));
      return key ? { action, key } : [];
    }),
  );
  if (seats.length < 2) return alone(seats[0] ?? {}, own, columns);
  if (typed.slice(1).flat().length === 0)
    return alone(Object.fromEntries(typed[0].map(({ action, key }) => [action, [key]])), own, columns);
  const parts = (named: boolean): string[] =>
    typed.flatMap((keys, i) => {
      const words = keys.map(({ action, key }) => keyLabel(key) + (named ? ` ${actionLabel(action)}` : ""));
      return keys.length > 0 ? `P${i + 1}: ${words.join(named ? ", " : " ")} ` : [];
    });
  // Whose keys are whose matters more than what each does, which the menu says.
  const short = parts(false);
  const lines = [
    [...parts(true), ...own],
    [...short, ...own],
    [...short, ...own.slice(-2)],
  ];
  const fewer = short.map((_, i) => [...short.slice(0, short.length - i), ...own.slice(-1)]);
  return [...lines, ...fewer].map((line) => line.join("  ")).find((line) => line.length <= columns) ?? own.join("  ");
}
