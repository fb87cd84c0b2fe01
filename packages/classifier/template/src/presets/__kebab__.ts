import type { Guard } from "@baluster/core";
import { classifier } from "../classifier.js";
import type { ScoreFunction } from "../options.js";

/** `classifier`, with the window and the threshold that suit one model. */
export const __camel__Preset = (score: ScoreFunction): Guard =>
  classifier({ name: "__kebab__", score, windowSize: 1000, threshold: 0.8 });
