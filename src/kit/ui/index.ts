export { Button, type ButtonOptions } from "./button.js";
export { addButtons, type ButtonActions, buttonAt } from "./buttons.js";
export { addDialogue, type DialogueOptions, type Talk } from "./dialogue.js";
export type { DialogueLooks } from "./dialogue-box.js";
export { addMenu } from "./menu.js";
export type {
  Live,
  MenuChoice,
  MenuEntry,
  MenuItem,
  MenuLine,
  MenuOptions,
  MenuSetup,
  MenuSlider,
} from "./menu-options.js";
export { type BarStyle, drawBar, drawPanel, type PanelStyle } from "./panel.js";
export type { Choice, Remark, Speech } from "./speech.js";
