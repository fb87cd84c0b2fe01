import {
  Agent,
  type AgentInputItem,
  type AgentOutputItem,
  type Model,
  OpenAIChatCompletionsModel,
  OpenAIResponsesModel,
  RunState,
  run,
  setTraceProcessors,
  tool,
} from "@openai/agents";
import OpenAI from "openai";
import * as z from "zod";
import type { Driver, Job, TextBlock } from "../../../testkit/src/testing/index.ts";
import { withGuards } from "../index.js";

// Spans are still made, as in an application, but none is exported.
setTraceProcessors([]);

/** A real client for the server at this URL. */
export const clientAt = (baseURL: string) => new OpenAI({ baseURL, apiKey: "none", maxRetries: 0 });
/** A real Chat Completions model for the server at this URL. */
export const chatModel = (url: string): Model => new OpenAIChatCompletionsModel(clientAt(url), "scripted");
/** A real Responses model for the server at this URL. */
export const responsesModel = (url: string): Model => new OpenAIResponsesModel(clientAt(url), "scripted");

/** The suite's two tools, in this framework's form. */
export const toolsOf = ({ look_up, refund }: Job["tools"], refundOptions: object = {}) => [
  tool({
    name: "look_up",
    description: "Finds a customer.",
    parameters: z.object({ email: z.email() }),
    execute: (args) => look_up(args),
  }),
  tool({
    name: "refund",
    description: "Refunds an order.",
    parameters: z.object({ email: z.email(), amount: z.number() }),
    execute: (args) => refund(args),
    ...refundOptions,
  }),
];

/** Restores a paused run, and answers each of its interruptions. */
export async function answered(agent: Agent<any, any>, stored: string, approved = true) {
  const state = await RunState.fromString(agent, stored);
  for (const waiting of state.getInterruptions()) state[approved ? "approve" : "reject"](waiting);
  return state;
}

const itemsOf = ({ messages }: Job): AgentInputItem[] =>
  messages.map(({ role, content }) =>
    role === "assistant"
      ? {
          role,
          status: "completed",
          content: [content].flat().map((text) => ({ type: "output_text", text })),
        }
      : {
          role,
          content:
            typeof content === "string" ? content : content.map((text) => ({ type: "input_text", text })),
        },
  );

/** The last reply's texts, each with its citations in either API's form. */
const blocksOf = (output: readonly AgentOutputItem[] = []): TextBlock[] =>
  output
    .flatMap((item: any) => (item.role === "assistant" ? item.content : []))
    .filter(({ type }) => type === "output_text")
    .map(({ text, providerData }) => ({
      text,
      citations: (providerData?.annotations ?? [])
        .map((annotation: any) => annotation.url_citation ?? annotation)
        .map(({ url, start_index, end_index }: any) => ({ url, start: start_index, end: end_index })),
    }));

const RETRY = { maxRetries: 2, backoff: { initialDelayMs: 1 }, policy: () => true };

const driver =
  (modelAt: (url: string) => Model): Driver =>
  async (job) => {
    const { input: items = itemsOf(job), hosted, ...settings } = Object(job.request);
    const plain = new Agent({
      name: "Support",
      model: modelAt(job.url),
      tools: [...toolsOf(job.tools), ...(hosted ? [hosted] : [])],
      outputType: job.structured ? z.object({ summary: z.string() }) : "text",
      ...(job.retries && { modelSettings: { retry: RETRY } }),
      ...settings,
    });
    const agent = job.guarded ? withGuards(job.runner, plain, job.context, job.options) : plain;
    const input = job.resume ? await answered(agent, job.resume.state, job.resume.approved) : items;
    const { signal } = job;
    const errorHandlers = job.retries ? { default: () => ({ finalOutput: "Handled." }) } : undefined;
    const result = job.stream
      ? await run(agent, input, { signal, errorHandlers, stream: true })
      : await run(agent, input, { signal, errorHandlers });
    try {
      if ("completed" in result) {
        for await (const event of result) {
          if (event.type !== "raw_model_stream_event") job.onShown(event, "items");
          else job.onShown(event.data, event.data.type === "model" ? "raw" : "events");
          if (Object(event).data?.type === "output_text_delta") job.onText(Object(event).data.delta);
        }
        await result.completed;
      }
    } finally {
      job.onKept([result.newItems.map(({ rawItem }) => rawItem), result.state.toJSON().modelResponses]);
    }
    job.onShown([result.newItems, result.rawResponses], "result");
    const paused = result.interruptions.length > 0;
    const output = paused || signal?.aborted ? "" : result.finalOutput;
    return {
      text: typeof output === "string" ? output : JSON.stringify(output),
      blocks: blocksOf(result.rawResponses.at(-1)?.output),
      output,
      history: result.history,
      totalTokens: result.state.usage.totalTokens,
      state: paused ? result.state.toString() : undefined,
    };
  };

/** The suite's driver, on Chat Completions. */
export const chatCompletions = driver(chatModel);
/** The suite's driver, on Responses. */
export const responses = driver(responsesModel);
