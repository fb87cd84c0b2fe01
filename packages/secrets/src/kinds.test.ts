import { describe, expect, test } from "vitest";
import { CLEAN_TEXTS } from "./testing/clean-texts.js";
import { expand } from "./testing/expand.js";
import { LABELS_AND_CODE } from "./testing/labels-and-code.js";
import { marked, unmarked } from "./testing/marked.js";
import { PLACED_SECRETS } from "./testing/placed-secrets.js";
import { SECRET_TEXTS } from "./testing/secret-texts.js";

describe.each([
  ["finds exactly the secret in", { ...SECRET_TEXTS, ...PLACED_SECRETS }],
  ["finds nothing in", { ...CLEAN_TEXTS, ...LABELS_AND_CODE }],
])("%s", (_, kinds) => {
  describe.each(Object.entries(kinds))("%s", (_, templates) => {
    test.each(templates)("%j", async (template) => {
      for (let seed = 0; seed < 10; seed++) {
        const text = expand(template, `${seed}`);
        expect(await marked(unmarked(text))).toBe(text);
      }
    });
  });
});
