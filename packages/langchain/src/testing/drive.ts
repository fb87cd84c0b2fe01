import { ChatAnthropic } from "@langchain/anthropic";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { Command, MemorySaver } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import {
  AIMessage,
  type BaseMessage,
  createAgent,
  createMiddleware,
  modelFallbackMiddleware,
  modelRetryMiddleware,
  providerStrategy,
  tool,
  toolRetryMiddleware,
} from "langchain";
import * as z from "zod";
import type { Driver, Job, TextBlock } from "../../../testkit/src/testing/index.ts";
import { withGuards } from "../index.js";

// A tracer that the environment switched on would export the tests' runs.
Object.assign(process.env, { LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" });

/** A real Chat Completions model for the server at this URL. */
export const modelAt = (baseURL: string, fields: object = {}) =>
  new ChatOpenAI({ model: "scripted", apiKey: "none", maxRetries: 0, configuration: { baseURL }, ...fields });

/** A real Responses model for the server at this URL. */
export const responsesAt = (url: string, fields: object = {}) =>
  modelAt(url, { ...fields, useResponsesApi: true });

/** A real Anthropic model for the server at this URL. */
export const claudeAt = (anthropicApiUrl: string, fields: object = {}) =>
  new ChatAnthropic({
    model: "claude-sonnet-4-5",
    apiKey: "none",
    maxRetries: 0,
    anthropicApiUrl,
    ...fields,
  });

const QUICK = { initialDelayMs: 1 };

/** The suite's two tools, in this framework's form. */
export const toolsOf = ({ look_up, refund }: Job["tools"], fields: object = {}) => [
  tool((args) => look_up(args), { ...fields, name: "look_up", schema: z.object({ email: z.email() }) }),
  tool((args) => refund(args), {
    ...fields,
    name: "refund",
    schema: z.object({ email: z.email(), amount: z.number() }),
  }),
];

/** The checkpoints as text, standing in for a database that two processes share. */
const dump = ({ storage, writes }: MemorySaver): string =>
  JSON.stringify({ storage, writes }, (_, value) =>
    value instanceof Uint8Array ? { utf8: new TextDecoder().decode(value) } : value,
  );

const restore = (state = "{}"): MemorySaver =>
  Object.assign(
    new MemorySaver(),
    JSON.parse(state, (_, value) =>
      typeof value?.utf8 === "string" ? new TextEncoder().encode(value.utf8) : value,
    ),
  );

function inputOf({ messages, resume }: Job): any {
  if (resume) return new Command({ resume: { type: resume.approved ? "approve" : "reject" } });
  return {
    messages: messages.map(({ role, content }) => ({
      role,
      content: typeof content === "string" ? content : content.map((text) => ({ type: "text", text })),
    })),
  };
}

const blocksOf = ({ content }: BaseMessage): TextBlock[] =>
  (typeof content === "string" ? [{ type: "text", text: content }] : content)
    .filter(({ type }) => type === "text")
    .map(({ text, annotations, citations }: any) => ({
      text,
      citations: (annotations ?? citations ?? []).map(({ url, startIndex, endIndex }: any) => ({
        url,
        start: startIndex,
        end: endIndex,
      })),
    }));

/** Gives `onKept` all that a model or a tool tells its callbacks. */
function listening({ onKept }: Job) {
  const heard = (...told: unknown[]) => onKept(told);
  const names =
    "handleLLMNewToken handleChatModelStreamEvent handleLLMEnd handleLLMError handleToolStart handleToolEnd handleToolError";
  return [{ awaitHandlers: true, ...Object.fromEntries(names.split(" ").map((name) => [name, heard])) }];
}

const STREAM_MODES = ["messages", "updates", "values", "tools", "custom", "debug", "tasks", "checkpoints"];

const driver =
  (modelOf: (url: string, fields: object) => BaseChatModel, asEvents = false): Driver =>
  async (job) => {
    const checkpointer = restore(job.resume?.state);
    const { messages: given, systemPrompt, modelSettings, description } = Object(job.request);
    const model = modelOf(job.url, { callbacks: listening(job) });
    const settings: any = {
      model,
      systemPrompt,
      tools: toolsOf(job.tools, { callbacks: listening(job), description }),
      checkpointer,
      responseFormat: job.structured ? providerStrategy(z.object({ summary: z.string() })) : undefined,
      middleware: [
        createMiddleware({
          name: "Settings",
          wrapModelCall: (request, next) => next({ ...request, modelSettings }),
        }),
        ...(job.retries
          ? [modelRetryMiddleware(QUICK), modelFallbackMiddleware(model), toolRetryMiddleware(QUICK)]
          : []),
      ],
    };
    const agent: any = createAgent(
      job.guarded ? withGuards(job.runner, settings, job.context, job.options) : settings,
    );
    const config = { configurable: { thread_id: "thread-1" }, signal: job.signal, callbacks: listening(job) };
    const input = given ? { messages: given } : inputOf(job);
    // No checkpoint holds the structured response.
    let output: unknown;
    // LangGraph sets a tool message's id just after it emits the message, so those events are shown last.
    const ofTools: unknown[] = [];
    const show = (event: unknown, mode: string) =>
      mode === "tools" ? ofTools.push(event) : job.onShown(event, mode);
    if (job.stream && asEvents) {
      const run = await agent.streamEvents(input, { ...config, version: "v3" });
      // Some versions leave the promise of a tool that threw unhandled.
      (async () => {
        for await (const call of run.toolCalls) call.output.catch(() => {});
      })().catch(() => {});
      for await (const { method, params } of run) {
        show(params.data, method);
        if (params.data?.delta?.type === "text-delta") job.onText(params.data.delta.text);
      }
      output = (await run.output)?.structuredResponse;
    } else if (job.stream) {
      for await (const [mode, data] of await agent.stream(input, { ...config, streamMode: STREAM_MODES })) {
        show(data, mode);
        if (mode === "values") output = data.structuredResponse;
        if (mode === "messages" && AIMessage.isInstance(data[0]) && data[0].text) job.onText(data[0].text);
      }
    } else {
      const result = await agent.invoke(input, config);
      job.onShown(result);
      output = result.structuredResponse;
    }
    for (const event of ofTools) job.onShown(event, "tools");
    const { values, next } = await agent.graph.getState(config);
    const messages: BaseMessage[] = values.messages;
    const last = messages.at(-1);
    return {
      text: last?.text ?? "",
      blocks: last && blocksOf(last),
      output,
      history: messages,
      totalTokens: messages.reduce(
        (sum, message) => sum + (Object(message).usage_metadata?.total_tokens ?? 0),
        0,
      ),
      state: next.length > 0 ? dump(checkpointer) : undefined,
    };
  };

/** The suite's driver, on Chat Completions. */
export const chatCompletions = driver(modelAt);
/** The suite's driver, on Responses. */
export const responses = driver(responsesAt);
/** The suite's driver, on Anthropic's Messages. */
export const anthropic = driver(claudeAt);
/** The suite's driver, on Responses, through `streamEvents`. */
export const responsesEvents = driver(responsesAt, true);
