import { decide } from "@baluster/testkit";
import { secrets } from "../index.js";

const guard = secrets();

export const unmarked = (text: string): string => text.replace(/[«»]/g, "");

/** The text with « and » around what the guard finds in it. */
export async function marked(text: string): Promise<string> {
  const { findings = [] } = await decide(guard, text);
  return findings.reduceRight(
    (result, { start, end }) => `${result.slice(0, start)}«${result.slice(start, end)}»${result.slice(end)}`,
    text,
  );
}
