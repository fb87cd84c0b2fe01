export { type InvisibleTextOptions, invisibleText } from "./invisible-text.js";
