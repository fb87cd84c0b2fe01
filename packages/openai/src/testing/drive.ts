// The support agent, three ways: a loop of one's own over each API, and the client's `runTools`.
import { GuardrailError } from "@baluster/core";
import OpenAI from "openai";
import { zodFunction, zodResponseFormat, zodTextFormat } from "openai/helpers/zod";
import * as z from "zod";
import type { Driver, Job, Outcome } from "../../../../scripts/adapter-job/driver.ts";
import { guardTools, withGuards } from "../index.js";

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

/** Asks the model, and adds its reply to the history. */
type Step = (history: any[]) => Promise<{ text: string; output?: unknown; tokens: number; done: boolean }>;

/** Pauses and resumes as the README says. `pending` gives the reply whose calls have no results yet. */
async function drive(
  job: Job,
  textPart: string,
  pending: (history: any[]) => any,
  makeStep: (client: OpenAI) => Step,
): Promise<Outcome> {
  const client = withGuards(job.runner, clientAt(job.url), job.context, job.options);
  const runCalls = guardTools(client, job.tools);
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
    // A stale answer is refused here. The calls are run all the same, to show that they too are refused.
    await answer(stored.requestId, {}, job.context).catch(() => {});
  }
  let totalTokens = 0;
  try {
    for (let first = !job.resume; ; first = false) {
      if (!first) history.push(...(await runCalls(pending(history))));
      const turn = await step(history);
      totalTokens += turn.tokens;
      if (turn.done) return { text: turn.text, output: turn.output, history, totalTokens };
    }
  } catch (error) {
    if (!GuardrailError.is(error) || !error.request) throw error;
    const state = JSON.stringify({ history, requestId: error.request.id });
    return { text: "", history, totalTokens, state };
  }
}

const lastMessage = (history: any[]) => history.at(-1);

export const driveChat: Driver = (job) =>
  drive(job, "text", lastMessage, (client) => async (messages) => {
    const body = {
      model,
      messages,
      tools: declared.map((tool) => ({ type: "function" as const, function: { ...tool, strict: true } })),
      response_format: job.structured ? zodResponseFormat(summary, "summary") : undefined,
    };
    const { completions } = client.chat;
    const completion = await (job.stream
      ? completions
          .stream(body, { signal: job.signal })
          .on("chunk", job.onShown)
          .on("content", (delta) => job.onText(delta))
          .finalChatCompletion()
      : completions.parse(body, { signal: job.signal }));
    job.onShown(completion);
    const { message } = completion.choices[0] as (typeof completion.choices)[0];
    messages.push(message);
    const tokens = completion.usage?.total_tokens ?? 0;
    return { text: message.content ?? "", output: message.parsed, tokens, done: !message.tool_calls?.length };
  });

const lastCalls = (history: any[]) =>
  history.slice(history.findLastIndex(({ type }) => type !== "function_call") + 1);

export const driveResponses: Driver = (job) =>
  drive(job, "input_text", lastCalls, (client) => async (input) => {
    const body = {
      model,
      input,
      tools: declared.map((tool) => ({ type: "function" as const, ...tool })),
      text: job.structured ? { format: zodTextFormat(summary, "summary") } : undefined,
    };
    const response = await (job.stream
      ? client.responses
          .stream(body, { signal: job.signal })
          .on("event", job.onShown)
          .on("response.output_text.delta", ({ delta }) => job.onText(delta))
          .finalResponse()
      : client.responses.parse(body, { signal: job.signal }));
    job.onShown(response);
    input.push(...response.output);
    return {
      text: response.output_text,
      output: response.output_parsed,
      tokens: response.usage?.total_tokens ?? 0,
      done: lastCalls(input).length === 0,
    };
  });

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
    const body: any = { model, messages, tools, response_format, stream: job.stream };
    const loop: any = client.chat.completions.runTools(body, { signal: job.signal });
    loop.on("message", job.onShown);
    if (job.stream) loop.on("chunk", job.onShown).on("content", (delta: string) => job.onText(delta));
    try {
      const { content, parsed } = await loop.finalMessage();
      return { text: content, output: parsed, tokens: (await loop.totalUsage()).total_tokens, done: true };
    } finally {
      messages.splice(0, messages.length, ...loop.messages);
    }
  });
