import { clearCalls } from "../tools/call.js";
import {
  type Exchange,
  type Fields,
  fieldsOf,
  formatOf,
  isFields,
  listOf,
  textOf,
  usageOf,
} from "../wire.js";

/** A message's calls, the deprecated `function_call` last. */
export const callsOf = ({ tool_calls, function_call }: Fields): Fields[] => [
  ...listOf(tool_calls),
  ...(isFields(function_call) ? [{ function: function_call }] : []),
];

/** The message with its calls as they may be handed to the application. A block throws. */
export async function withClearedCalls(exchange: Exchange, message: Fields): Promise<Fields> {
  const calls = await clearCalls(exchange, callsOf(message));
  const legacy = isFields(message.function_call) && { function_call: calls.pop()?.function };
  return { ...message, ...legacy, ...(calls.length > 0 && { tool_calls: calls }) };
}

/** Whether a field is what the user reads as the reply. Any other text, such as reasoning, is beside it. */
export const isReply = (field: string): boolean => field === "content" || field === "refusal";

export const isStructure = (field: string): boolean =>
  ["role", "tool_calls", "function_call"].includes(field);

async function checkField({ run, format }: Exchange, field: string, value: unknown): Promise<unknown> {
  if (!value || isStructure(field) || (Array.isArray(value) && value.length === 0)) return value;
  if (typeof value === "string") {
    const own = isReply(field) ? run : run.with({ final: false });
    return own.reply(value, field === "content" ? format : "text");
  }
  if (field === "content") return run.output(value);
  if (field !== "audio") return run.display(value);
  run.uninspected("output", "content of type audio");
  return { ...value, transcript: await run.reply(textOf(fieldsOf(value).transcript)) };
}

async function checkChoice(exchange: Exchange, choice: Fields): Promise<Fields> {
  const written = fieldsOf(choice.message);
  const final = callsOf(written).length === 0;
  const run = exchange.run.with({ final });
  const message: Fields = {};
  for (const [field, value] of Object.entries(written)) {
    message[field] = await checkField({ ...exchange, run }, field, value);
  }
  // An empty reply is checked too, as it may lack what a guard requires.
  if (final && !written.content && !written.refusal && !written.audio) await run.reply("");
  // Log probabilities spell out the reply as the model wrote it.
  const changed = Object.keys(written).some((field) => message[field] !== written[field]);
  return { ...choice, message, ...(changed && !!choice.logprobs && { logprobs: null }) };
}

export async function checkCompletion(given: Exchange, completion: Fields): Promise<Fields> {
  if (!Array.isArray(completion.choices)) {
    given.run.uninspected("output", "a reply without choices");
    return completion;
  }
  const run = given.run.with({ usage: usageOf(completion.usage) });
  const format = given.stored ? formatOf(completion.response_format) : given.format;
  const exchange = { ...given, run, format };
  const choices: Fields[] = [];
  for (const choice of listOf(completion.choices)) choices.push(await checkChoice(exchange, choice));
  // Last, so that nothing is spent on the calls of a reply that is then blocked.
  for (const choice of choices) choice.message = await withClearedCalls(exchange, fieldsOf(choice.message));
  return { ...completion, choices };
}
