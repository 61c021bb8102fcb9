export { start } from "./built.js";
