import type { GuardedRun } from "../guarded-run.js";
import { fields } from "../reply/events.js";
import { guardReply } from "../reply/guard-reply.js";
import { cleanFailure } from "./errors.js";
import { PartReader, withoutLogprobs } from "./parts.js";
import { changesReasoning, checkPrompt } from "./prompt.js";
import { closeTextFiles } from "./text-files.js";
import type { ModelHost, ModelParams, ModelPart, ModelResult, PromptMessage } from "./types.js";

/** One call of a language model, once its request has passed. Give it the reply in one of its two forms. */
export interface GuardedModelCall<Params> {
  /** Makes the request with its checked form. What the provider's error quotes is cleaned. */
  send<Reply extends object>(request: (params: Params) => PromiseLike<Reply>): Promise<Reply>;
  /** Checks what `doGenerate` gave. The raw body is left out. A block throws. */
  whole<Result extends ModelResult>(result: Result): Promise<Result>;
  /** Checks the parts that `doStream` gave. Raw chunks are left out. A block throws. */
  stream<Part extends { readonly type: string }>(parts: ReadableStream<Part>): AsyncIterableIterator<Part>;
}

type ReplyOptions = { readonly run: GuardedRun; readonly host: ModelHost; readonly format: "text" | "json" };

function reportTools(run: GuardedRun, host: ModelHost, { tools = [] }: ModelParams): void {
  for (const { type, name } of tools) {
    const kind = host.toolKind(name);
    if (kind) continue;
    const why = type === "function" ? "was not given to withGuards" : "the provider runs";
    run.uninspected("toolCall", `calls to ${name}, which ${why}`);
  }
}

async function checkWhole<Result extends ModelResult>({ run, host, format }: ReplyOptions, result: Result) {
  const { content: written, request, response, ...rest } = withoutLogprobs(result);
  const content: ModelPart[] = [];
  const reader = new PartReader(run, host, (part) => content.push(part));
  const reply = guardReply(run, { format, addText: (text) => void content.push({ type: "text", text }) });
  const beside = { ...rest, response: response && { ...response, body: undefined } };
  const checked = { request, content };
  await reply.whole([
    ...(written as ModelPart[]).flatMap((part, at) => [...reader.content(withoutLogprobs(part), at)]),
    reader.end(result),
    fields(beside, (clean) => Object.assign(checked, clean), { keep: ["headers"] }),
  ]);
  return checked as object as Result;
}

function checkStream({ run, host, format }: ReplyOptions, parts: ReadableStream<ModelPart>) {
  const reply = guardReply<ModelPart>(run, {
    format,
    addText(delta) {
      const id = crypto.randomUUID();
      reply.send({ type: "text-start", id });
      reply.send({ type: "text-delta", id, delta });
      reply.send({ type: "text-end", id });
    },
  });
  const reader = new PartReader(run, host, (part) => reply.send(part));
  return reply.stream<ModelPart>(parts, {
    read: (part: ModelPart) => reader.streamed(withoutLogprobs(part)),
    end: () => [reader.end({ type: "finish" })],
    idle(part, send) {
      const keepAlive = part.type.endsWith("-delta") && part.delta !== "" && host.keepAlive?.(part);
      if (keepAlive) send(keepAlive);
    },
  });
}

/**
 * Checks a request to a language model of the AI SDK's specification, which other frameworks use too. A block
 * throws.
 */
export async function guardModelCall<Params extends ModelParams>(
  given: GuardedRun,
  host: ModelHost,
  params: Params,
): Promise<GuardedModelCall<Params>> {
  const { prompt, abortSignal, headers, ...settings } = params;
  const run = given.with({ signal: abortSignal });
  reportTools(run, host, params);
  const messages = await checkPrompt(run, host, prompt as PromptMessage[]);
  const rest = await run.clean(settings, { stage: "input" });
  const hidesRequest = changesReasoning(prompt as PromptMessage[], messages);
  const format = params.responseFormat?.type === "json" ? "json" : "text";
  const options: ReplyOptions = { run: run.with({ messages }), host, format };
  return {
    async send(request) {
      try {
        const reply = await request({ ...params, ...rest, prompt: closeTextFiles(messages) });
        return hidesRequest ? { ...reply, request: {} } : reply;
      } catch (error) {
        if (hidesRequest) Reflect.deleteProperty(Object(error), "requestBodyValues");
        await cleanFailure(run, error);
        throw error;
      }
    },
    whole: (result) => checkWhole(options, result),
    stream: (parts) => checkStream(options, parts) as AsyncIterableIterator<never>,
  };
}
