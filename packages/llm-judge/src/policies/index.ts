import { harmfulContent } from "./harmful-content.js";
import { offTopic } from "./off-topic.js";
import { professionalAdvice } from "./professional-advice.js";
import { promptInjection } from "./prompt-injection.js";

/** Ready texts for the `policy` option. */
export const policies = {
  harmfulContent,
  offTopic,
  professionalAdvice,
  promptInjection,
} as const;
