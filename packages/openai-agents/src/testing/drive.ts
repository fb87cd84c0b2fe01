import {
  Agent,
  type AgentInputItem,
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
import type { Driver, Job } from "../../../../scripts/adapter-job/driver.ts";
import { withGuards } from "../index.js";

// Spans are still made, as in an application, but none is exported.
setTraceProcessors([]);

export const clientAt = (baseURL: string) => new OpenAI({ baseURL, apiKey: "none", maxRetries: 0 });
export const chatModel = (url: string): Model => new OpenAIChatCompletionsModel(clientAt(url), "scripted");
export const responsesModel = (url: string): Model => new OpenAIResponsesModel(clientAt(url), "scripted");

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

const driver =
  (modelAt: (url: string) => Model): Driver =>
  async (job) => {
    const plain = new Agent({
      name: "Support",
      model: modelAt(job.url),
      tools: toolsOf(job.tools),
      outputType: job.structured ? z.object({ summary: z.string() }) : "text",
    });
    const agent = withGuards(job.runner, plain, job.context, job.options);
    const input = job.resume ? await answered(agent, job.resume.state, job.resume.approved) : itemsOf(job);
    const { signal } = job;
    const result = job.stream
      ? await run(agent, input, { signal, stream: true })
      : await run(agent, input, { signal });
    if ("completed" in result) {
      for await (const event of result) {
        job.onShown(event);
        if (event.type === "raw_model_stream_event" && event.data.type === "output_text_delta") {
          job.onText(event.data.delta);
        }
      }
      await result.completed;
    }
    job.onShown([result.newItems, result.rawResponses]);
    const paused = result.interruptions.length > 0;
    const output = paused || signal?.aborted ? "" : result.finalOutput;
    return {
      text: typeof output === "string" ? output : JSON.stringify(output),
      output,
      history: result.history,
      totalTokens: result.state.usage.totalTokens,
      state: paused ? result.state.toString() : undefined,
    };
  };

export const chatCompletions = driver(chatModel);
export const responses = driver(responsesModel);
