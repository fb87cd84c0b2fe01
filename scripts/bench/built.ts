// Benchmarks and the fuzzer measure the build, as users get it.
import { blockedText } from "../../packages/blocked-text/dist/index.js";
import type { Guard } from "../../packages/core/dist/index.js";
import { invisibleText } from "../../packages/invisible-text/dist/index.js";
import { lengthLimit } from "../../packages/length-limit/dist/index.js";
import { links } from "../../packages/links/dist/index.js";
import { pii } from "../../packages/pii/dist/index.js";
import { secrets } from "../../packages/secrets/dist/index.js";

export { createRunner, outputGuard, type Runner } from "../../packages/core/dist/index.js";
export { chunksOf, REPETITIVE_TEXTS, streamThrough } from "../../packages/testkit/dist/index.js";
export { blockedText, pii, secrets };

/** Every guard that scans text, set to rewrite replies, so that it reads to the end. */
export const textGuards = (): Guard[] => [
  pii(),
  secrets(),
  blockedText({ terms: ["secret plan", "a a a b", "C++", ".env", "机密", "café"], action: "redact" }),
  links({ hosts: ["example.com"] }),
  invisibleText({ stages: ["output"] }),
  lengthLimit({ output: 5_000_000, unit: "graphemes", action: "truncate", name: "lengthLimit, graphemes" }),
  lengthLimit({ output: 5_000_000, unit: "words", action: "truncate", name: "lengthLimit, words" }),
];
