import { describe, expect, test } from "vitest";
import { CLEAN_TEXTS } from "./testing/clean-texts.js";
import { expand } from "./testing/expand.js";
import { marked, unmarked } from "./testing/marked.js";
import { SECRET_TEXTS } from "./testing/secret-texts.js";

describe.each([
  ["finds exactly the secret in", SECRET_TEXTS],
  ["finds nothing in", CLEAN_TEXTS],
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
