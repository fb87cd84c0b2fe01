import { createRunner } from "@baluster/core";
import { findPii, pii } from "@baluster/pii";
import { chunksOf, streamThrough } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { addresses, names } from "../index.js";

const BOTH = [names(), addresses()];
const labelling = createRunner({ guards: [pii({ entities: [], detectors: BOTH })] });

/** A text with its names between « and », and its addresses between ‹ and ›. */
export const marked = (text: string, detectors = BOTH): string =>
  findPii(text, { entities: [], detectors }).reduceRight((result, { start, end, type }) => {
    const [open, close] = type === "PERSON" ? "«»" : "‹›";
    return result.slice(0, start) + open + result.slice(start, end) + close + result.slice(end);
  }, text);

export async function redactedResult(result: unknown) {
  const checked = await labelling.checkToolResult({ id: "1", name: "crm", result });
  return checked.action === "block" ? checked : checked.value.result;
}

/** Registers a test for each marked text: whole, with CRLF, streamed, and coming back redacted. */
export function examples(title: string, texts: readonly string[]): void {
  describe(title, () => {
    test.for(texts)("%j", async (expected) => {
      const text = expected.replace(/[«»‹›]/g, "");
      const redacted = expected.replace(/«.*?»/g, "[PERSON]").replace(/‹.*?›/g, "[STREET_ADDRESS]");
      expect(marked(text)).toBe(expected);
      expect(marked(text.replaceAll("\n", "\r\n"))).toBe(expected.replaceAll("\n", "\r\n"));
      expect((await streamThrough(labelling, chunksOf(text, 3))).text).toBe(redacted);
      expect(marked(redacted)).toBe(redacted);
    });
  });
}
