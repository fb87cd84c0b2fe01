import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import {
  generateText,
  isStepCount,
  type ModelMessage,
  Output,
  streamText,
  tool,
  toUIMessageStream,
} from "ai";
import * as z from "zod";
import type { Driver, Job } from "../../../../scripts/adapter-job/driver.ts";
import { withGuards } from "../index.js";

export const modelAt = (baseURL: string) =>
  createOpenAICompatible({ name: "scripted", baseURL, includeUsage: true, supportsStructuredOutputs: true })(
    "scripted",
  );

export const toolsOf = ({ look_up, refund }: Job["tools"]) => ({
  look_up: tool({ inputSchema: z.object({ email: z.email() }), execute: (args) => look_up(args) }),
  refund: tool({
    inputSchema: z.object({ email: z.email(), amount: z.number() }),
    execute: (args) => refund(args),
  }),
});

const waiting = (messages: ModelMessage[]) =>
  messages
    .flatMap(({ content }): any => content)
    .filter((part) => part.type === "tool-approval-request" && !part.isAutomatic);

export const answered = (messages: ModelMessage[], approved = true): ModelMessage[] => [
  ...messages,
  {
    role: "tool",
    content: waiting(messages).map(({ approvalId }) => ({
      type: "tool-approval-response",
      approvalId,
      approved,
    })),
  },
];

function messagesOf({ messages, resume }: Job): ModelMessage[] {
  if (resume) return answered(JSON.parse(resume.state), resume.approved);
  return messages.map(({ role, content }) => ({
    role,
    content: typeof content === "string" ? content : content.map((text) => ({ type: "text" as const, text })),
  }));
}

export const drive: Driver = async (job) => {
  const messages = messagesOf(job);
  const settings = {
    ...withGuards(
      job.runner,
      { model: modelAt(job.url), tools: toolsOf(job.tools) },
      job.context,
      job.options,
    ),
    messages,
    stopWhen: isStepCount(5),
    abortSignal: job.signal,
    output: (job.structured
      ? Output.object({ schema: z.object({ summary: z.string() }) })
      : undefined) as any,
  };
  const result = job.stream ? streamText({ ...settings, onError() {} }) : await generateText(settings);
  if ("textStream" in result) {
    const each = async (source: AsyncIterable<any>, take: (item: any) => void) => {
      for await (const item of source) take(item);
    };
    await Promise.all([
      each(result.textStream, job.onText),
      each(result.stream, job.onShown),
      each(toUIMessageStream({ stream: result.stream }), job.onShown),
    ]);
  } else job.onShown(result.content);
  const added = await result.responseMessages;
  const history = [...messages, ...added];
  return {
    text: await result.text,
    output: job.structured ? await result.output : undefined,
    history,
    totalTokens: (await result.totalUsage).totalTokens ?? 0,
    state: waiting(added).length > 0 ? JSON.stringify(history) : undefined,
  };
};
