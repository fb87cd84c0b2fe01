// Shared by the adapters for frameworks that give a reply in deltas, and then again whole.
export type { PartOf } from "./pieces.js";
export { type DeltaShape, ReplyRelay, type WholeText } from "./relay.js";
