import { element } from "../../hosts/browser/dom.js";
import { Dialog, paragraph } from "./dialog.js";

const KEYS = [
  ["Ctrl+Enter", "Run from the start, and play"],
  ["Ctrl+Shift+Enter", "Stop"],
  ["Ctrl+S", "Give your edits to the running game now"],
  ["Ctrl+. and Ctrl+, or F6", "Move between the lesson, the code and the game"],
  ["Escape, then Tab", "Leave the code"],
  ["Ctrl+Space", "Show what can be typed here"],
  ["Ctrl+I", "Explain the name or the error at the cursor"],
  ["F8", "Go to the next error"],
  ["Alt+Enter", "Draw the sprite, or play the sound, that the cursor is in"],
  ["Ctrl+F", "Find and replace"],
  ["Ctrl+/", "Turn lines into comments, and back"],
];

export function showHelp(): void {
  const rows = KEYS.map(([keys, does]) =>
    element("tr", {}, element("th", { scope: "row" }, keys), element("td", {}, does)),
  );
  new Dialog("Help").fill(
    paragraph(
      "Change the code, and the game changes as it runs. Click the game to play it. The slider under it winds time back, and Find bugs has the engine play by itself.",
    ),
    paragraph("Your work is saved as you type, in this browser only. To keep it anywhere else, use Share or Download."),
    element("table", {}, element("caption", {}, "Keys. On a Mac, Cmd is Ctrl."), ...rows),
    element("p", {}, element("a", { href: "licences.txt", target: "_blank" }, "The libraries that this is made with")),
  );
}
