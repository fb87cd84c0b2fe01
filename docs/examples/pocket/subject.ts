// What the adapter suite needs: a driver that runs Pocket as an application would, and a sample request.
import type { AdapterSubject, Driver, Job, TextBlock } from "@baluster/testkit/adapter";
import { withGuards } from "./adapter.ts";
import { createAgent, type Message, type Part, type Request, runAgent } from "./framework.ts";
import { pocketWire } from "./wire.ts";

const partsOf = (message?: Message): Part[] => (Array.isArray(message?.content) ? message.content : []);

function requestOf({ request, resume, messages, structured }: Job): Request {
  if (request) return request as Request;
  if (resume) return { messages: JSON.parse(resume.state) };
  return {
    format: structured ? "json" : undefined,
    messages: messages.map(({ role, content }) => ({
      role,
      content:
        typeof content === "string" ? content : content.map((text, block) => ({ type: "text", block, text })),
    })),
  };
}

const blocksOf = (parts: Part[]): TextBlock[] =>
  parts.flatMap((part) => {
    if (part.type !== "text") return [];
    const sources = parts.filter((one) => one.type === "source").filter(({ block }) => block === part.block);
    return {
      text: part.text,
      citations: sources.map(({ url, startIndex, endIndex }) => ({ url, start: startIndex, end: endIndex })),
    };
  });

export const driverFor =
  (adapter: typeof withGuards): Driver =>
  async (job) => {
    const plain = createAgent(job.url, job.tools);
    const agent = job.guarded ? adapter(job.runner, plain, job.context, job.options) : plain;
    function onPart(part: Part): void {
      job.onShown(part);
      if (part.type === "text") job.onText(part.text);
    }
    const step = {
      signal: job.signal,
      approved: job.resume?.approved,
      onPart: job.stream ? onPart : undefined,
    };
    const { messages, paused } = await runAgent(agent, requestOf(job), step);
    job.onShown(
      messages.filter(({ role }) => role !== "user"),
      "result",
    );
    const blocks = blocksOf(partsOf(messages.at(-1)));
    const text = blocks.map((block) => block.text).join("");
    return {
      text,
      blocks,
      output: job.structured ? JSON.parse(text) : undefined,
      history: messages,
      totalTokens: messages
        .flatMap(partsOf)
        .reduce((sum, part) => sum + (part.type === "end" ? part.totalTokens : 0), 0),
      state: paused ? JSON.stringify(messages) : undefined,
    };
  };

const request: Request = {
  metadata: { note: "A returning customer." },
  messages: [
    { role: "system", content: "Be brief." },
    { role: "user", content: [{ type: "text", block: 0, text: "Where is my parcel?" }] },
    {
      role: "assistant",
      content: [
        { type: "reasoning", block: 0, text: "I should look." },
        { type: "source", block: 1, url: "https://example.org/", title: "Help", startIndex: 0, endIndex: 0 },
        { type: "call", id: "call_1", name: "look_up", args: { note: "A parcel" } },
      ],
    },
    { role: "tool", content: [{ type: "result", id: "call_1", value: { place: "The depot" } }] },
  ],
};

export const subject: AdapterSubject = {
  name: "Pocket",
  drive: driverFor(withGuards),
  wire: pocketWire,
  request,
};
