export { type LinksOptions, links } from "./links.js";
