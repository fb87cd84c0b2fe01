import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { createTool } from "@mastra/core/tools";
import * as z from "zod";
import type { Driver, Job } from "../../../testkit/src/testing/index.ts";
import { withGuards } from "../index.js";

process.env.MASTRA_TELEMETRY_DISABLED = "1";

/** A real Chat Completions model for the server at this URL. */
export const modelAt = (baseURL: string, name = "scripted") =>
  createOpenAICompatible({ name, baseURL, includeUsage: true, supportsStructuredOutputs: true })("scripted");

/** The suite's two tools, in this framework's form. */
export const toolsOf = ({ look_up, refund }: Job["tools"]) => ({
  look_up: createTool({
    id: "look_up",
    description: "Finds a customer.",
    inputSchema: z.object({ email: z.email() }),
    execute: (args) => look_up(args),
  }),
  refund: createTool({
    id: "refund",
    description: "Refunds a customer.",
    inputSchema: z.object({ email: z.email(), amount: z.number() }),
    execute: (args) => refund(args),
  }),
});

/** Mastra returns the application's own messages unchanged in its chunks and results. */
const withoutHistory = (value: unknown) =>
  JSON.parse(
    JSON.stringify(value, (key, item) => (key === "messages" && !Array.isArray(item) ? undefined : item)),
  );

async function start(agent: Agent, job: Job, runId: string | undefined): Promise<any> {
  const { messages: planted, ...settings } = (job.request ?? {}) as any;
  const options = {
    ...settings,
    abortSignal: job.signal,
    includeRawChunks: true,
    onStepFinish: job.onKept,
    ...(job.structured && { structuredOutput: { schema: z.object({ summary: z.string() }) } }),
  };
  if (job.resume) {
    const verb = job.resume.approved ? "approveToolCall" : "declineToolCall";
    return agent[job.stream ? verb : (`${verb}Generate` as const)]({ ...options, runId });
  }
  const messages =
    planted ??
    job.messages.map(({ role, content }) => ({
      role,
      content: typeof content === "string" ? content : content.map((text) => ({ type: "text", text })),
    }));
  return job.stream ? agent.stream(messages, options) : agent.generate(messages, options);
}

/** The suite's driver, on Chat Completions. */
export const drive: Driver = async (job) => {
  const model = modelAt(job.url);
  const plain = {
    id: "support",
    name: "Support",
    instructions: "Help the customer.",
    model: job.retries ? [model, modelAt(job.url)].map((one) => ({ model: one, maxRetries: 2 })) : model,
    tools: toolsOf(job.tools),
  };
  const agent: Agent = new Agent(
    job.guarded ? withGuards(job.runner, plain, job.context, job.options) : plain,
  );
  const storage = new InMemoryStore();
  new Mastra({ agents: { agent }, storage, logger: false });
  const workflows = await storage.getStore("workflows");
  const paused = JSON.parse(job.resume?.state ?? "{}");
  for (const run of paused.runs ?? []) await workflows?.persistWorkflowSnapshot(run);

  let result = await start(agent, job, paused.runId);
  if (job.stream) {
    for await (const chunk of result.fullStream) {
      job.onShown(withoutHistory(chunk));
      if (chunk.type === "text-delta") job.onText(chunk.payload.text);
    }
    result = await result.getFullOutput();
  } else job.onShown({ text: result.text, reasoning: result.reasoning, sources: result.sources });
  if (result.error) throw result.error;
  const { messages, rememberedMessages: _, ...kept } = result;
  job.onKept(kept);
  const { runs } = (await workflows?.listWorkflowRuns()) ?? {};
  return {
    text: result.steps.at(-1)?.text ?? result.text,
    blocks: result.steps.at(-1)?.content.flatMap(({ type, text }: any) => (type === "text" ? { text } : [])),
    output: result.object,
    history: messages.map(({ role, content }: any) => ({ role, parts: content.parts })),
    totalTokens: result.totalUsage.totalTokens ?? 0,
    state: result.finishReason === "suspended" ? JSON.stringify({ runId: result.runId, runs }) : undefined,
  };
};
