// A text game written in code. It lists its commands, so `explore` can judge it.
import { defineGame } from "tickwright";

const CARGO = ["wolf", "goat", "cabbage"];

const game = defineGame({
  name: "riddle",
  title: "The Crossing",
  commands: [...CARGO, "row"],
  setup({ say }) {
    say('Get the wolf, the goat and the cabbage over the river. Name one to take with you, or "row" alone.');
    return { across: { you: false, wolf: false, goat: false, cabbage: false } as Record<string, boolean> };
  },
});

game.onLine(({ state: { across }, say, end }, line) => {
  const cargo = line.trim().toLowerCase();
  const beside = (a: string, b: string): boolean => across[a] === across[b];
  if (cargo !== "row" && !(CARGO.includes(cargo) && beside(cargo, "you"))) return say("That is not on this bank.");
  for (const each of cargo === "row" ? ["you"] : ["you", cargo]) across[each] = !across[each];
  const over = Object.keys(across).filter((each) => across[each]);
  say(`On the far bank: ${over.join(", ") || "nothing"}.`);
  if (over.length === 4) end("won");
  else if (!beside("goat", "you") && (beside("goat", "wolf") || beside("goat", "cabbage"))) {
    say("Behind you, something is eaten.");
    end("lost");
  }
});

export default game;
