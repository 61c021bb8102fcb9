export { addMenu } from "./menu.js";
export type { MenuEntry, MenuItem, MenuOptions, MenuSetup } from "./menu-options.js";
export { type BarStyle, drawBar, drawPanel, type PanelStyle } from "./panel.js";
