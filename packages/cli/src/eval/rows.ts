import type { Stage } from "@baluster/core";
import * as z from "zod";
import { nameOf, readText } from "../source.js";
import { causeOf } from "../status.js";

const offset = z.int().nonnegative();

const Line = z.object({
  text: z.string().optional(),
  messages: z.array(z.looseObject({ role: z.string() })).optional(),
  call: z.looseObject({ name: z.string() }).optional(),
  stage: z.enum(["input", "output", "toolCall", "toolResult"]).optional(),
  spans: z.array(z.object({ start: offset, end: offset, type: z.string().min(1) })).optional(),
  expected: z.enum(["allow", "transform", "block", "confirm"]).optional(),
});

export interface Row extends Pick<z.infer<typeof Line>, "spans" | "expected"> {
  readonly file: string;
  readonly line: number;
  readonly stage: Stage;
  readonly value: unknown;
}

function parseRow(json: string, defaultStage: Stage): Omit<Row, "file" | "line"> {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    // The parser's message is not shown, as it quotes the line.
    throw new Error("not valid JSON");
  }
  const parsed = Line.safeParse(data);
  if (!parsed.success) {
    throw new Error(
      parsed.error.issues.map(({ path, message }) => `${path.join(".") || "row"}: ${message}`)[0],
    );
  }
  const { text, messages, call, spans, expected } = parsed.data;
  const values = [text, messages, call].filter((value) => value !== undefined);
  if (values.length !== 1) throw new Error('needs one of "text", "messages" and "call"');
  if (!spans && !expected) throw new Error('needs "spans" (an empty list for clean text) or "expected"');
  if (spans && text === undefined) throw new Error('"spans" need a "text"');
  const stray = spans?.findIndex(({ start, end }) => start >= end || end > (text?.length ?? 0)) ?? -1;
  if (stray >= 0) throw new Error(`spans.${stray}: is empty, or not within the text`);
  const implied = call ? "toolCall" : messages ? "input" : undefined;
  const stage = parsed.data.stage ?? implied ?? defaultStage;
  if (implied ? stage !== implied : stage === "toolCall")
    throw new Error(`its value does not fit the ${stage} stage`);
  return { value: values[0], stage, spans, expected };
}

/** Reads all rows before any is checked, so that a bad line costs no model calls. */
export async function readRows(path: string, stage: Stage, encoding?: string): Promise<Row[]> {
  const file = nameOf(path);
  let text = "";
  try {
    for await (const piece of readText(path, { encoding })) text += piece;
  } catch (error) {
    throw new Error(`${file}: ${causeOf(error)}`);
  }
  const rows = text.split(/\r\n?|\n/).flatMap((json, index): Row[] => {
    try {
      return json.trim() ? [{ file, line: index + 1, ...parseRow(json, stage) }] : [];
    } catch (error) {
      throw new Error(`${file}: line ${index + 1}: ${causeOf(error)}`);
    }
  });
  if (rows.length === 0) throw new Error(`${file}: has no rows`);
  return rows;
}
