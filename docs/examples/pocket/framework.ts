// Pocket: an agent framework made up for the manual. Its provider answers with one part on each line.
export type Call = { type: "call"; id: string; name: string; args: unknown };

/** In a stream, the parts of one `block` are the pieces of one text. */
export type Part =
  | { type: "text" | "reasoning"; block: number; text: string }
  | { type: "source"; block: number; url: string; title: string; startIndex: number; endIndex: number }
  | Call
  | { type: "result"; id: string; value: unknown }
  | { type: "end"; totalTokens: number };

export interface Message {
  role: string;
  content: string | Part[];
}

export interface Request {
  messages: Message[];
  format?: "json";
  metadata?: Record<string, string>;
}

/** `approved` is a person's answer, when the run goes on from a pause. */
export interface Step {
  signal?: AbortSignal;
  approved?: boolean;
}

export interface Agent {
  generate(request: Request, step: Step): Promise<Part[]>;
  stream(request: Request, step: Step): AsyncIterable<Part>;
  useTool(call: Call, step: Step): Promise<{ value: unknown } | "pause">;
}

export function createAgent(url: string, tools: Record<string, (args: never) => Promise<unknown>>): Agent {
  async function post(body: object, { signal }: Step): Promise<Response> {
    const response = await fetch(`${url}/pocket`, { method: "POST", body: JSON.stringify(body), signal });
    if (!response.ok) throw new Error(`The provider answered ${response.status}.`);
    return response;
  }
  return {
    generate: async (request, step) => (await (await post(request, step)).json()).parts,
    async *stream(request, step) {
      const { body } = await post({ ...request, stream: true }, step);
      let rest = "";
      for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? []) {
        const lines = (rest + chunk).split("\n");
        rest = lines.pop() ?? "";
        for (const line of lines) yield JSON.parse(line);
      }
    },
    useTool: async ({ name, args }) => ({ value: await tools[name]?.(args as never) }),
  };
}

async function streamed(parts: AsyncIterable<Part>, onPart: (part: Part) => void): Promise<Part[]> {
  const whole: Part[] = [];
  for await (const part of parts) {
    onPart(part);
    const last = whole.at(-1);
    if ("text" in part && last && "text" in last && last.block === part.block) last.text += part.text;
    else whole.push({ ...part });
  }
  return whole;
}

/** Calls the model and its tools in turn, until it answers or a tool pauses. Given `onPart`, it streams. */
export async function runAgent(
  agent: Agent,
  request: Request,
  { signal, approved, onPart }: Step & { onPart?: (part: Part) => void },
) {
  const messages = [...request.messages];
  for (let answer = approved; ; answer = undefined) {
    const last = messages.at(-1)?.content;
    const calls = Array.isArray(last) ? last.filter((part) => part.type === "call") : [];
    for (const call of calls) {
      const used = await agent.useTool(call, { signal, approved: answer });
      if (used === "pause") return { messages, paused: true };
      messages.push({ role: "tool", content: [{ type: "result", id: call.id, value: used.value }] });
    }
    const asked = { ...request, messages };
    const content = await (onPart
      ? streamed(agent.stream(asked, { signal }), onPart)
      : agent.generate(asked, { signal }));
    messages.push({ role: "assistant", content });
    if (!content.some(({ type }) => type === "call")) return { messages, paused: false };
  }
}
