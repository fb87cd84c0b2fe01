import { readFileSync } from "node:fs";
import type { Rule } from "@baluster/core";

/** "allow", or why the rule refuses the value. */
export async function verdict(rule: Rule, value: unknown): Promise<string | undefined> {
  const { issues } = await rule["~standard"].validate(value);
  return issues ? issues[0]?.message : "allow";
}

/** Model-labelled. The values are strings to classify, and none is ever run. */
export const CASES: any[] = readFileSync(new URL("cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
