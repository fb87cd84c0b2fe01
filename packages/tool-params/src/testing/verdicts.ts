import { readFileSync } from "node:fs";
import { decide } from "@baluster/testkit";
import { toolParams } from "../index.js";

export const call = (args: unknown, name = "pay") => ({ id: "1", name, args });

/** "allow", or the reason for the block. */
export async function verdict(rules: any, args: unknown): Promise<string | undefined> {
  const { action, reason } = await decide(toolParams({ tools: { pay: rules } }), call(args));
  return action === "allow" ? action : reason;
}

/** Tells a refusal from a crash, which blocks as well. */
export async function allows(rule: unknown, value: unknown): Promise<boolean> {
  const outcome = await verdict({ value: rule }, { value });
  if (outcome !== "allow" && !outcome?.includes("(rule: ")) throw new Error(outcome);
  return outcome === "allow";
}

/** Model-labelled cases. */
export const casesOf = (rule: string): any[] =>
  readFileSync(new URL("cases.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((row) => row.rule === rule);
