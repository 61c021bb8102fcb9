// `tickwright/testing` in Node, where games can also be loaded from files.
export { loadGame } from "../loading/load.js";
export * from "./portable.js";
