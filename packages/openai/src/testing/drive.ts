// Drives the support agent in three ways: with a hand-written loop over each API, and with the client's `runTools`.
import { GuardrailError } from "@baluster/core";
import OpenAI from "openai";
import { zodFunction, zodResponseFormat, zodTextFormat } from "openai/helpers/zod";
import * as z from "zod";
import type { Driver, Job, Outcome } from "../../../testkit/src/testing/index.ts";
import { guardTools, withGuards } from "../index.js";

/** A real client for the server at this URL. */
export const clientAt = (baseURL: string) => new OpenAI({ baseURL, apiKey: "none" });

const model = "scripted";
const summary = z.object({ summary: z.string() });
const schemas = {
  look_up: z.object({ email: z.email() }),
  refund: z.object({ email: z.email(), amount: z.number() }),
};
const declared = Object.entries(schemas).map(([name, schema]) => ({
  name,
  parameters: z.toJSONSchema(schema),
  strict: false,
}));

type Turn = Pick<Outcome, "text" | "output" | "blocks"> & { tokens: number; done: boolean };

/** Asks the model, and adds its reply to the history. */
type Step = (history: any[]) => Promise<Turn>;

const cited = ({ url, start_index, end_index }: any) => ({ url, start: start_index, end: end_index });

function textOf({ content, annotations }: any) {
  const text = content ?? "";
  return { text, blocks: [{ text, citations: annotations?.map((one: any) => cited(one.url_citation)) }] };
}

/** Gives the data of a whole reply, and hands its raw body to the suite. */
async function withRawBody<T>(
  job: Job,
  asking: { withResponse(): Promise<{ data: T; response: Response }> },
) {
  const { data, response } = await asking.withResponse();
  if (!response.bodyUsed) job.onKept(await response.text());
  return data;
}

async function runUnguarded(job: Job, reply: any) {
  const run = async ({ name, arguments: args }: any) =>
    JSON.stringify(await job.tools[name as "refund"](JSON.parse(args)));
  const answer = async (call: any) =>
    call.function
      ? { role: "tool", tool_call_id: call.id, content: await run(call.function) }
      : { type: "function_call_output", call_id: call.call_id, output: await run(call) };
  return Promise.all((reply.tool_calls ?? reply).map(answer));
}

/** Pauses and resumes as the README says. `pending` gives the reply whose calls have no results yet. */
async function drive(
  job: Job,
  textPart: string,
  pending: (history: any[]) => any,
  makeStep: (client: OpenAI) => Step,
): Promise<Outcome> {
  const context = { ...job.context, signal: job.signal };
  const plain = clientAt(job.url).withOptions({ maxRetries: job.retries ? 2 : 0 });
  const client = job.guarded ? withGuards(job.runner, plain, context, job.options) : plain;
  const runCalls = job.guarded ? guardTools(client, job.tools) : (reply: any) => runUnguarded(job, reply);
  const step = makeStep(client);
  const stored = job.resume && JSON.parse(job.resume.state);
  const history: any[] =
    stored?.history ??
    job.messages.map(({ role, content }) => ({
      role,
      content: typeof content === "string" ? content : content.map((text) => ({ type: textPart, text })),
    }));
  if (job.resume) {
    const answer = job.resume.approved ? job.runner.approve : job.runner.reject;
    // A stale answer is refused here. Try the calls anyway, to show that they are refused too.
    await answer(stored.requestId, {}, job.context).catch(() => {});
  }
  let totalTokens = 0;
  try {
    for (let first = !job.resume; ; first = false) {
      if (!first) history.push(...(await runCalls(pending(history))));
      const { tokens, done, ...turn } = await step(history);
      totalTokens += tokens;
      if (done) return { ...turn, history, totalTokens };
    }
  } catch (error) {
    if (!GuardrailError.is(error) || !error.request) throw error;
    const state = JSON.stringify({ history, requestId: error.request.id });
    return { text: "", history, totalTokens, state };
  }
}

const lastMessage = (history: any[]) => history.at(-1);

/** The suite's driver for a hand-written loop on Chat Completions. */
export const driveChat: Driver = (job) =>
  drive(job, "text", lastMessage, (client) => async (messages) => {
    const body = {
      model,
      messages,
      tools: declared.map((tool) => ({ type: "function" as const, function: { ...tool, strict: true } })),
      response_format: job.structured ? zodResponseFormat(summary, "summary") : undefined,
      ...(job.request as object),
    };
    const { completions } = client.chat;
    const completion = await (job.stream
      ? completions
          .stream(body, { signal: job.signal })
          .on("chunk", (chunk: unknown) => job.onShown(chunk))
          .on("content", (delta) => job.onText(delta))
          .finalChatCompletion()
      : withRawBody(job, completions.parse(body, { signal: job.signal })));
    job.onShown(completion);
    const { message } = completion.choices[0] as (typeof completion.choices)[0];
    messages.push(message);
    const tokens = completion.usage?.total_tokens ?? 0;
    return { ...textOf(message), output: message.parsed, tokens, done: !message.tool_calls?.length };
  });

const lastCalls = (history: any[]) =>
  history.slice(history.findLastIndex(({ type }) => type !== "function_call") + 1);

/** The suite's driver for a hand-written loop on Responses. */
export const driveResponses: Driver = (job) =>
  drive(job, "input_text", lastCalls, (client) => async (input) => {
    const body = {
      model,
      input,
      tools: declared.map((tool) => ({ type: "function" as const, ...tool })),
      text: job.structured ? { format: zodTextFormat(summary, "summary") } : undefined,
      ...(job.request as object),
    };
    const response = await (job.stream
      ? client.responses
          .stream(body, { signal: job.signal })
          .on("event", job.onShown)
          .on("response.output_text.delta", ({ delta }) => job.onText(delta))
          .finalResponse()
      : withRawBody(job, client.responses.parse(body, { signal: job.signal })));
    job.onShown(response);
    input.push(...response.output);
    const parts = response.output.flatMap((item): any[] => (item.type === "message" ? item.content : []));
    return {
      text: parts.map(({ text }) => text).join(""),
      blocks: parts.map(({ text, annotations }) => ({ text, citations: annotations?.map(cited) })),
      output: response.output_parsed,
      tokens: response.usage?.total_tokens ?? 0,
      done: lastCalls(input).length === 0,
    };
  });

/** The suite's driver for the client's `runTools`. */
export const driveRunTools: Driver = (job) =>
  drive(job, "text", lastMessage, (client) => async (messages) => {
    const tools = Object.entries(schemas).map(([name, parameters]) =>
      zodFunction({
        name,
        parameters,
        // `runTools` ends the run when a function throws.
        function: (args: any) => job.tools[name as "refund"](args).catch(String),
      }),
    );
    const response_format = job.structured ? zodResponseFormat(summary, "summary") : undefined;
    const body: any = {
      model,
      messages,
      tools,
      response_format,
      stream: job.stream,
      ...(job.request as object),
    };
    const loop: any = client.chat.completions.runTools(body, { signal: job.signal });
    loop.on("message", (message: unknown) => job.onShown(message, "messages"));
    job.onKept(loop);
    if (job.stream)
      loop
        .on("chunk", (chunk: unknown) => job.onShown(chunk))
        .on("content", (delta: string) => job.onText(delta));
    try {
      const { content, parsed, annotations } = await loop.finalMessage();
      return {
        ...textOf({ content, annotations }),
        output: parsed,
        tokens: (await loop.totalUsage()).total_tokens,
        done: true,
      };
    } finally {
      messages.splice(0, messages.length, ...loop.messages);
    }
  });
