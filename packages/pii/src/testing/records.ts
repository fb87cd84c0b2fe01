import { createRunner } from "@baluster/core";
import { describe, expect, test } from "vitest";
import { type PiiOptions, pii } from "../index.js";

/** What a guard makes of a tool's result. */
export async function result(value: unknown, options: PiiOptions = { fields: true }): Promise<unknown> {
  const checked = await createRunner({ guards: [pii(options)] }).checkToolResult({
    id: "1",
    name: "crm",
    result: value,
  });
  if (checked.action === "block") throw new Error(checked.reason);
  return checked.value.result;
}

/** Values between « and » must go, and all else stay, in the value and in its JSON text. */
export function records(name: string, marked: unknown[]): void {
  describe(name, () => {
    test.for(marked.map((each) => JSON.stringify(each)))("%s", async (json) => {
      const given = JSON.parse(json.replace(/"«#([^»]*)»"/g, "$1").replace(/[«»]/g, ""));
      const wanted = json.replace(/«[^»]*»/g, "[]");
      const unlabelled = (text: unknown) => `${text}`.replace(/\[[A-Z_]+\]/g, "[]");
      const hidden = await result(given);
      expect(unlabelled(JSON.stringify(hidden))).toBe(wanted);
      expect(unlabelled(await result(JSON.stringify(given)))).toBe(wanted);
      expect(await result(hidden)).toBe(hidden);
    });
  });
}
