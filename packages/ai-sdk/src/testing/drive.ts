// It loads on every version of `ai` in the peer range.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, type LanguageModel, type ModelMessage, Output, streamText, tool } from "ai";
import * as z from "zod";
import type { Driver, Job } from "../../../testkit/src/testing/index.ts";
import { withGuards } from "../index.js";

/** A real Chat Completions model for the server at this URL. */
export const modelAt = (baseURL: string) =>
  createOpenAICompatible({ name: "scripted", baseURL, includeUsage: true, supportsStructuredOutputs: true })(
    "scripted",
  );

/** The suite's two tools, in this framework's form. */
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

/** The history with an answer to each approval request. */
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

const citationsOf = ({ citations }: any) =>
  citations?.map(({ source, startIndex, endIndex }: any) => ({
    url: source.url,
    start: startIndex,
    end: endIndex,
  }));

/** Version 6 starts a tool while the reply still streams, so its result has no fixed place among the parts. */
const channel = (name: string, { type }: { type: string }) =>
  /^tool-(result|output)/.test(type) ? `results in ${name}` : name;

/** Makes the suite's driver for one provider's model. */
export const driving =
  (modelAt: (url: string) => LanguageModel): Driver =>
  async (job) => {
    const plain = {
      model: modelAt(job.url),
      tools: toolsOf(job.tools),
      messages: messagesOf(job),
      ...(job.request as object),
      stopWhen: ({ steps }: any) => steps.length === 5,
      abortSignal: job.signal,
      maxRetries: job.retries ? 2 : 0,
      ...(job.retries && { streamRetries: 2 }),
      output: (job.structured
        ? Output.object({ schema: z.object({ summary: z.string() }) })
        : undefined) as any,
      include: { rawChunks: true, requestBody: true, responseBody: true },
      includeRawChunks: true,
      onStepFinish: job.onKept,
    };
    const errors: unknown[] = [];
    job.onKept(errors);
    const settings = job.guarded ? withGuards(job.runner, plain, job.context, job.options) : plain;
    const result = job.stream
      ? streamText({ ...settings, onError: ({ error }) => void errors.push(error) })
      : await generateText(settings);
    if ("textStream" in result) {
      const each = async (source: AsyncIterable<any>, take: (item: any) => void) => {
        for await (const item of source) take(item);
      };
      await Promise.all([
        each(result.textStream, job.onText),
        each(result.fullStream, (part) => job.onShown(part, channel("parts", part))),
        each(result.toUIMessageStream({ sendSources: true }), (chunk) =>
          job.onShown(chunk, channel("ui", chunk)),
        ),
      ]);
    } else job.onShown(result.content);
    // If a stream ends before its first step, only `onError` gets the cause.
    job.onKept(await Promise.resolve(result.steps).catch((error) => Promise.reject(errors[0] ?? error)));
    const added = (await result.responseMessages) ?? (await result.response).messages;
    const history = [...plain.messages, ...added];
    return {
      text: await result.text,
      blocks: (await result.steps)
        .at(-1)
        ?.content.flatMap((part) =>
          part.type === "text" ? { text: part.text, citations: citationsOf(part) } : [],
        ),
      output: job.structured ? await result.output : undefined,
      history,
      totalTokens: (await result.totalUsage).totalTokens ?? 0,
      state: waiting(added).length > 0 ? JSON.stringify(history) : undefined,
    };
  };

/** The suite's driver, on Chat Completions. */
export const drive = driving(modelAt);
