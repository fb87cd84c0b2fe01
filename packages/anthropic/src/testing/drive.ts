// Drives the support agent in two ways: with a hand-written loop, and with the client's tool runner.
import Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { zodOutputFormat } from "@anthropic-ai/sdk/helpers/zod";
import { GuardrailError } from "@baluster/core";
import * as z from "zod";
import type { Driver, Job, Outcome } from "../../../testkit/src/testing/index.ts";
import { guardTools, withGuards } from "../index.js";

/** A real client for the server at this URL. */
export const clientAt = (url: string) => new Anthropic({ baseURL: url.replace(/\/v1$/, ""), apiKey: "none" });

const summary = z.object({ summary: z.string() });
const schemas = {
  look_up: z.object({ email: z.email() }),
  refund: z.object({ email: z.email(), amount: z.number() }),
};

/** Runs until the last reply, and keeps `body.messages` up to date. `heard` is called with each reply or its stream. */
type Loop = (client: Anthropic, body: any, heard: (reply: any) => Promise<any>) => Promise<void>;

/** Pauses and resumes as the README says. */
async function drive(job: Job, loop: Loop): Promise<Outcome> {
  const plain = clientAt(job.url).withOptions({ maxRetries: job.retries ? 2 : 0 });
  const context = { ...job.context, signal: job.signal };
  const client = job.guarded ? withGuards(job.runner, plain, context, job.options) : plain;
  const stored = job.resume && JSON.parse(job.resume.state);
  const given = job.messages.map(({ role, content }) => ({
    role,
    content: typeof content === "string" ? content : content.map((text) => ({ type: "text", text })),
  }));
  const body = {
    model: "scripted",
    max_tokens: 100,
    messages: stored?.history ?? given,
    output_config: job.structured ? { format: zodOutputFormat(summary) } : undefined,
    ...structuredClone(job.request as object),
  };
  if (job.resume) {
    const answer = job.resume.approved ? job.runner.approve : job.runner.reject;
    // A stale answer is refused here. Try the calls anyway, to show that they are refused too.
    await answer(stored.requestId, {}, job.context).catch(() => {});
  }
  let [last, totalTokens]: [any, number] = [undefined, 0];
  async function heard(reply: any) {
    if (job.stream)
      reply
        .on("streamEvent", (event: unknown) => job.onShown(event))
        .on("text", (text: string) => job.onText(text));
    job.onKept(reply);
    last = job.stream ? await reply.finalMessage() : reply;
    job.onShown(last);
    totalTokens += last.usage.input_tokens + last.usage.output_tokens;
    return last;
  }
  try {
    await loop(client, body, heard);
  } catch (error) {
    if (!GuardrailError.is(error) || !error.request) throw error;
    const state = JSON.stringify({ history: body.messages, requestId: error.request.id });
    return { text: "", history: body.messages, totalTokens, state };
  }
  const blocks = last.content
    .filter(({ type }: any) => type === "text")
    .map(({ text, citations }: any) => ({ text, citations: citations?.map(({ url }: any) => ({ url })) }));
  const text = blocks.map((block: any) => block.text).join("");
  const output = job.structured ? (last.parsed_output ?? JSON.parse(text)) : undefined;
  return { text, blocks, output, history: body.messages, totalTokens };
}

const callsOf = (message: any) => message.content.filter(({ type }: any) => type === "tool_use");

/** The suite's driver for a hand-written tool loop. */
export const driveLoop: Driver = (job) =>
  drive(job, async (client, body, heard) => {
    const answer = async ({ id, name, input }: any) => {
      const content = JSON.stringify(await job.tools[name as "refund"](input));
      return { type: "tool_result", tool_use_id: id, content };
    };
    const runCalls = job.guarded
      ? guardTools(client, job.tools)
      : (message: any) => Promise.all(callsOf(message).map(answer));
    const tools = Object.entries(schemas).map(([name, schema]) => ({
      name,
      input_schema: z.toJSONSchema(schema),
    }));
    const ask = (params: any) =>
      client.messages[job.stream ? "stream" : "parse"](params, { signal: job.signal });
    for (let first = !job.resume; ; first = false) {
      if (!first) body.messages.push({ role: "user", content: await runCalls(body.messages.at(-1)) });
      const message = await heard(await ask({ tools, ...body }));
      body.messages.push({ role: "assistant", content: message.content });
      if (callsOf(message).length === 0) return;
    }
  });

/** The suite's driver for the client's tool runner. */
export const driveToolRunner: Driver = (job) =>
  drive(job, async (client, body, heard) => {
    const tools = Object.entries(schemas).map(([name, inputSchema]) =>
      betaZodTool({
        name,
        description: name,
        inputSchema,
        run: async (args: any) => JSON.stringify(await job.tools[name as "refund"](args)),
      }),
    );
    // The suite looks for the whole history in each request, and a thread would send only what is new.
    const runner = client.beta.messages.toolRunner(
      { tools, ...body, stream: job.stream, thread: false },
      { signal: job.signal },
    );
    job.onKept(runner);
    try {
      const results = job.resume && (await runner.generateToolResponse());
      if (results) runner.pushMessages(results);
      for await (const reply of runner) await heard(reply);
    } finally {
      body.messages = runner.params.messages;
    }
  });
