import { Command, MemorySaver } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { AIMessage, type BaseMessage, createAgent, providerStrategy, tool } from "langchain";
import * as z from "zod";
import type { Driver, Job } from "../../../../scripts/adapter-job/driver.ts";
import { withGuards } from "../index.js";

export const modelAt = (baseURL: string, fields: object = {}) =>
  new ChatOpenAI({ model: "scripted", apiKey: "none", maxRetries: 0, configuration: { baseURL }, ...fields });

export const toolsOf = ({ look_up, refund }: Job["tools"]) => [
  tool((args) => look_up(args), { name: "look_up", schema: z.object({ email: z.email() }) }),
  tool((args) => refund(args), {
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

const driver =
  (fields: object): Driver =>
  async (job) => {
    const checkpointer = restore(job.resume?.state);
    const responseFormat: any = job.structured
      ? providerStrategy(z.object({ summary: z.string() }))
      : undefined;
    const settings = {
      model: modelAt(job.url, fields),
      tools: toolsOf(job.tools),
      checkpointer,
      responseFormat,
    };
    const agent = createAgent(withGuards(job.runner, settings, job.context, job.options));
    const config = { configurable: { thread_id: "thread-1" }, signal: job.signal };
    // No checkpoint holds the structured response.
    let output: unknown;
    if (job.stream) {
      const streamMode = [
        "messages",
        "updates",
        "values",
        "tools",
        "custom",
        "debug",
        "tasks",
        "checkpoints",
      ] as const;
      for await (const [mode, data] of (await agent.stream(inputOf(job), {
        ...config,
        streamMode: [...streamMode],
      })) as any) {
        job.onShown(data);
        if (mode === "values") output = data.structuredResponse;
        if (mode === "messages" && AIMessage.isInstance(data[0]) && data[0].text) job.onText(data[0].text);
      }
    } else {
      const result: any = await agent.invoke(inputOf(job), config);
      job.onShown(result);
      output = result.structuredResponse;
    }
    const { values, next } = await agent.graph.getState(config);
    const messages: BaseMessage[] = values.messages;
    return {
      text: messages.at(-1)?.text ?? "",
      output,
      history: messages,
      totalTokens: messages.reduce(
        (sum, message) => sum + (Object(message).usage_metadata?.total_tokens ?? 0),
        0,
      ),
      state: next.length > 0 ? dump(checkpointer) : undefined,
    };
  };

export const chatCompletions = driver({});
export const responses = driver({ useResponsesApi: true });
