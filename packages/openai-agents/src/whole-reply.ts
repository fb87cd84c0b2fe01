import { type Context, STRUCTURAL_FIELDS } from "@baluster/core";
import type { GuardedRun, ReplyFormat } from "@baluster/core/adapter";
import type { AgentOutputItem, AssistantMessageItem, ReasoningItem } from "@openai/agents";
import type { Session } from "./session.js";

export interface Reply {
  readonly session: Session;
  readonly run: GuardedRun;
  readonly format: ReplyFormat;
}

interface Response {
  readonly output: readonly AgentOutputItem[];
  readonly usage: NonNullable<Context["usage"]>;
}

type Fields = Record<string, unknown>;
type Part = AssistantMessageItem["content"][number];

/** Gives what a stream has released in place of this text, if it was streamed. */
export type Released = (written: string) => string | undefined;

const CALLS_BACK = /^(function|computer|shell|apply_patch)_call$/;

/** The provider's raw response, or chunk, less the fields that hold the reply as the model wrote it. */
export function withoutReply(raw: Fields | undefined): Fields | undefined {
  if (!raw) return raw;
  const { choices: _choices, output: _output, output_text: _text, logprobs: _logprobs, ...rest } = raw;
  return rest;
}

/** What guards need to know of a response in order to judge its last text. */
export function ending({ output, usage: { inputTokens, outputTokens, totalTokens } }: Response) {
  return {
    final: !output.some(({ type }) => CALLS_BACK.test(type ?? "")),
    usage: { inputTokens, outputTokens, totalTokens },
  };
}

/** Providers put citations, reasoning and log probabilities beside a text. */
async function withCleanExtras<Holder extends { providerData?: Fields }>(run: GuardedRun, holder: Holder) {
  if (!holder.providerData) return holder;
  const { identifiers, signatures, providers } = STRUCTURAL_FIELDS;
  const providerData: Fields = {};
  for (const [key, value] of Object.entries(holder.providerData)) {
    if (key === "logprobs") continue;
    const isEmpty = !value || (Array.isArray(value) && value.length === 0);
    const stays = isEmpty || [identifiers, signatures, providers].some((keys) => keys.includes(key));
    const shown = stays ? value : await run.display(value);
    if (shown !== undefined) providerData[key] = shown;
  }
  return { ...holder, providerData };
}

async function checkPart(run: GuardedRun, part: Part): Promise<Part> {
  if (part.type === "refusal")
    return { ...part, refusal: await run.with({ final: false }).reply(part.refusal) };
  if (part.type !== "output_text") run.uninspected("output", `content of type ${part.type}`);
  return part;
}

async function checkMessage({ run, format }: Reply, message: AssistantMessageItem, released?: Released) {
  const written = message.content.flatMap((part) => (part.type === "output_text" ? part.text : []));
  const whole = written.join("");
  const streamed = released?.(whole);
  let texts = written;
  if (streamed !== undefined) texts = streamed === whole ? written : [streamed];
  else if (written.length > 0) texts = [...(await run.replyParts(written, format))];
  const content: Part[] = [];
  for (const part of message.content) {
    const checked =
      part.type === "output_text" ? { ...part, text: texts.shift() ?? "" } : await checkPart(run, part);
    content.push(await withCleanExtras(run, checked));
  }
  return { ...message, content };
}

async function checkReasoning(run: GuardedRun, item: ReasoningItem): Promise<ReasoningItem> {
  const check = <Text extends { text: string }>(parts: Text[]) =>
    Promise.all(
      parts.map(async (part) => ({ ...part, text: await run.with({ final: false }).reply(part.text) })),
    );
  return {
    ...item,
    content: await check(item.content),
    ...(item.rawContent && { rawContent: await check(item.rawContent) }),
  };
}

/** Checks what the model wrote. A function call keeps its arguments, which its tool is to get. */
export async function checkItems<Item extends AgentOutputItem>(
  reply: Reply,
  response: Response & { readonly output: readonly Item[] },
  released?: Released,
): Promise<Item[]> {
  const { session, run } = reply;
  const { final, usage } = ending(response);
  const isMessage = (item: AgentOutputItem): item is AssistantMessageItem =>
    "role" in item && item.role === "assistant";
  const last = response.output.findLast(isMessage);
  const checked: AgentOutputItem[] = [];
  for (const item of response.output) {
    if (isMessage(item)) {
      const within = { ...reply, run: run.with({ final: final && item === last, usage }) };
      checked.push(await withCleanExtras(run, await checkMessage(within, item, released)));
    } else if (item.type === "reasoning") {
      checked.push(await withCleanExtras(run, await checkReasoning(run, item)));
    } else {
      if (item.type === "function_call") session.prompts.set(item.callId, run.context.messages ?? []);
      else run.uninspected("output", `an item of type ${item.type}`);
      checked.push(item);
    }
  }
  return checked as Item[];
}
