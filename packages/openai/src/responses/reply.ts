import { clearCalls, isCallItem } from "../tools/call.js";
import { type Exchange, type Fields, fieldsOf, formatOf, listOf, textOf, usageOf } from "../wire.js";
import { awaitsAnswer, checkItem } from "./items.js";

/** Half a reply could end in half a match. */
export const isUnfinished = ({ status }: Fields): boolean => status === "queued" || status === "in_progress";

/** A stored response says itself which format was asked for. */
export const withFormatOf = (exchange: Exchange, { text }: Fields): Exchange =>
  exchange.stored ? { ...exchange, format: formatOf(fieldsOf(text).format) } : exchange;

export function withOutput(response: Fields, output: readonly Fields[]): Fields {
  if (!("output_text" in response)) return { ...response, output };
  const parts = output.flatMap((item) => (item.type === "message" ? listOf(item.content) : []));
  return { ...response, output, output_text: parts.map(({ text }) => textOf(text)).join("") };
}

/** The items with their calls as they may be handed to the application. A block throws. */
export async function withClearedCalls(exchange: Exchange, items: readonly Fields[]): Promise<Fields[]> {
  const calls = await clearCalls(exchange, items.filter(isCallItem));
  return items.map((item) => (isCallItem(item) ? (calls.shift() as Fields) : item));
}

/** An empty reply is checked too, as it may lack what a guard requires. */
export async function checkIfEmpty({ run }: Exchange, { status }: Fields, items: readonly Fields[]) {
  const answered = items.some((item) => item.type === "message" || awaitsAnswer(item));
  if (status === "completed" && !answered) await run.reply("");
}

export async function checkResponse(given: Exchange, response: Fields): Promise<Fields> {
  if (isUnfinished(response)) return withOutput(response, []);
  if (!Array.isArray(response.output)) {
    given.run.uninspected("output", "a response without output");
    return response;
  }
  const run = given.run.with({ usage: usageOf(response.usage) });
  const exchange = { ...withFormatOf(given, response), run };
  const items = listOf(response.output);
  const reply = items.some(awaitsAnswer) ? undefined : items.findLast(({ type }) => type === "message");
  const output: Fields[] = [];
  for (const item of items)
    output.push(await checkItem({ ...exchange, run: run.with({ final: item === reply }) }, item));
  await checkIfEmpty(exchange, response, items);
  // Last, so that nothing is spent on the calls of a reply that is then blocked.
  return withOutput(response, await withClearedCalls(exchange, output));
}
