export { addMenu, type MenuItem, type MenuOptions } from "../menu.js";
