export { Button, type ButtonOptions } from "./button.js";
export { addButtons, type ButtonActions, buttonAt } from "./buttons.js";
export { addDialogue, type DialogueOptions, type OpenDialogue } from "./dialogue.js";
export type { DialogueStyle } from "./dialogue-box.js";
export { addMenu } from "./menu.js";
export type {
  MenuChoice,
  MenuConfig,
  MenuEntry,
  MenuEntryBase,
  MenuItem,
  MenuOptions,
  MenuSlider,
  MenuValue,
} from "./menu-options.js";
export { type BarStyle, drawBar, drawPanel, type PanelStyle } from "./panel.js";
export type { DialogueChoice, DialogueLine, Speech } from "./speech.js";
