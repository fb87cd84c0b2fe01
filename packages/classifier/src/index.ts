export { classifier } from "./classifier.js";
export type { ClassifierOptions, Score, ScoreFunction } from "./options.js";
