import { createRunner } from "@baluster/core";
import { findPii, type PiiOptions, pii } from "@baluster/pii";
import { chunksOf, streamThrough } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { identifiers } from "../index.js";

const alone = { entities: [], detectors: [identifiers()] };

export const runnerOf = (options: PiiOptions = {}) =>
  createRunner({ guards: [pii({ ...alone, ...options })] });

const labelling = runnerOf();
const masking = runnerOf({ replacement: "mask" });

export const findingsIn = (text: string, detector = alone.detectors[0]!) =>
  findPii(text, { entities: [], detectors: [detector] }).map(({ start, end, type }) => ({
    value: text.slice(start, end),
    type,
  }));

export async function redact(result: unknown, runner = labelling) {
  const checked = await runner.checkToolResult({ id: "1", name: "crm", result }, { conversationId: "chat" });
  if (checked.action === "block") throw new Error("blocked");
  return checked.value.result;
}

export interface Examples {
  /** Texts with each value between « and ». Nothing else in them may be found. */
  readonly finds?: readonly string[];
  readonly leaves?: readonly string[];
  readonly type?: string;
}

/** Registers a test for each text: whole, streamed, with CRLF, and coming back once it is redacted. */
export function examples(name: string, { finds = [], leaves = [], type }: Examples): void {
  describe(name, () => {
    for (const marked of [...finds, ...leaves]) {
      test(`${finds.includes(marked) ? "finds" : "leaves"} ${JSON.stringify(marked)}`, async () => {
        const text = marked.replace(/[«»]/g, "");
        const found = findingsIn(text);
        expect(found.map(({ value }) => value)).toEqual(marked.match(/(?<=«)[^»]*/g) ?? []);
        expect(marked === text).toBe(leaves.includes(marked));
        if (type) for (const finding of found) expect(finding.type).toBe(type);
        expect(findingsIn(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(found);

        const redacted = await redact(text);
        const { text: whole } = await streamThrough(labelling, [text]);
        for (const { value } of found)
          expect(whole.split(value).length).toBeLessThan(text.split(value).length);
        for (const size of [1, 7]) {
          expect((await streamThrough(labelling, chunksOf(text, size))).text).toBe(whole);
        }
        expect(findingsIn(redacted as string)).toEqual([]);
        expect(findingsIn((await redact(text, masking)) as string)).toEqual([]);
      });
    }
  });
}
