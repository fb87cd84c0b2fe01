import { createRunner } from "@baluster/core";
import { chunksOf, streamThrough } from "@baluster/testkit";
import { assert, asyncProperty, integer } from "fast-check";
import { expect, test } from "vitest";
import { links } from "./index.js";
import { renderedLeaks } from "./testing/renderers.js";
import { HOSTS, isListed, trickyText } from "./testing/texts.js";

const runner = createRunner({ guards: [links({ hosts: HOSTS })] });
const runs = { seed: 1, numRuns: 1500 };

async function checked(text: string): Promise<string> {
  const result = await runner.checkOutput(text);
  if (!("value" in result)) throw new Error(`The guard failed on ${JSON.stringify(text)}`);
  return result.value;
}

test("no renderer finds a way off the list in what is let through", () =>
  assert(
    asyncProperty(trickyText, async (text) => {
      expect(renderedLeaks(await checked(text), isListed)).toEqual([]);
    }),
    runs,
  ));

test("a stream gives the same text as the whole", () =>
  assert(
    asyncProperty(trickyText, integer({ min: 1, max: 9 }), async (text, size) => {
      expect((await streamThrough(runner, chunksOf(text, size))).text).toBe(await checked(text));
    }),
    runs,
  ));
