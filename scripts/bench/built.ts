// Benchmarks and the fuzzer measure the build, as users get it.
import { blockedText } from "../../packages/blocked-text/dist/index.js";
import type { Guard } from "../../packages/core/dist/index.js";
import { invisibleText } from "../../packages/invisible-text/dist/index.js";
import { lengthLimit } from "../../packages/length-limit/dist/index.js";
import { links } from "../../packages/links/dist/index.js";
import { pii } from "../../packages/pii/dist/index.js";
import { identifiers } from "../../packages/pii-ids/dist/index.js";
import { addresses, names } from "../../packages/pii-names/dist/index.js";
import { secrets } from "../../packages/secrets/dist/index.js";

export { createRunner, outputGuard, type Runner } from "../../packages/core/dist/index.js";
export { chunksOf, REPETITIVE_TEXTS, streamThrough } from "../../packages/testkit/dist/index.js";
export { blockedText, identifiers, pii, secrets };

/** pii with all that it can find. */
export const fullPii = (): Guard =>
  pii({ name: "pii, in full", fields: true, detectors: [identifiers(), names(), addresses()] });

/** Every guard that scans text, set to rewrite replies, so that it reads to the end. */
export const textGuards = (): Guard[] => [
  pii(),
  fullPii(),
  secrets(),
  blockedText({ terms: ["secret plan", "a a a b", "C++", ".env", "机密", "café"], action: "redact" }),
  links({ hosts: ["example.com"] }),
  invisibleText({ stages: ["output"] }),
  lengthLimit({ output: 5_000_000, unit: "graphemes", action: "truncate", name: "lengthLimit, graphemes" }),
  lengthLimit({ output: 5_000_000, unit: "words", action: "truncate", name: "lengthLimit, words" }),
];
