import { createRunner } from "@baluster/core";
import { chunksOf, streamThrough } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { links } from "./index.js";
import { ALLOWED_TEXTS } from "./testing/allowed-texts.js";
import { redacted, unmarked } from "./testing/marked.js";
import { OTHER_TEXTS, RENDERED_TEXTS } from "./testing/refused-texts.js";
import { renderedLeaks } from "./testing/renderers.js";
import { HOSTS, isListed } from "./testing/texts.js";

const runner = createRunner({ guards: [links({ hosts: HOSTS })] });

describe.each([
  ["takes out", RENDERED_TEXTS],
  ["takes out", OTHER_TEXTS],
  ["leaves", ALLOWED_TEXTS],
])("%s", (_, kinds) => {
  describe.each(Object.entries(kinds))("%s", (_, texts) => {
    test.each(texts)("%j", async (marked) => {
      const [text, expected] = [unmarked(marked), redacted(marked)];
      expect(await runner.checkOutput(text)).toMatchObject({ value: expected });
      expect((await streamThrough(runner, chunksOf(text, 1))).text).toBe(expected);
      if (kinds === RENDERED_TEXTS) expect(renderedLeaks(text, isListed)).not.toEqual([]);
      if (text !== expected) expect(renderedLeaks(expected, isListed)).toEqual([]);
    });
  });
});
