import { describe, expect, test } from "vitest";
import type { FindPiiOptions } from "../index.js";
import { findPii } from "../index.js";
import { expectStreamsEqualWhole, valuesIn } from "./texts.js";

export interface Examples {
  /** Texts with each value between « and ». Nothing else in them may be found. */
  readonly finds?: readonly string[];
  readonly leaves?: readonly string[];
  readonly type?: string;
  readonly options?: FindPiiOptions;
}

/** Registers a test for each text, whole and streamed. */
export function examples(name: string, { finds = [], leaves = [], type, options }: Examples): void {
  describe(name, () => {
    for (const marked of [...finds, ...leaves]) {
      test(`${finds.includes(marked) ? "finds" : "leaves"} ${JSON.stringify(marked)}`, async () => {
        const text = marked.replace(/[«»]/g, "");
        expect(valuesIn(text, options)).toEqual(marked.match(/(?<=«)[^»]*/g) ?? []);
        expect(marked === text).toBe(leaves.includes(marked));
        if (type) for (const finding of findPii(text, options)) expect(finding.type).toBe(type);
        await expectStreamsEqualWhole(text, options);
      });
    }
  });
}
