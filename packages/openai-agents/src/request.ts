import type { Message } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import type { AgentInputItem, ModelRequest } from "@openai/agents";

type Prompt = NonNullable<ModelRequest["prompt"]>;

/** Turns an item into a message for guards. Calls, results and reasoning have no role, so they get a temporary one. */
export function toMessage(item: AgentInputItem): Message {
  if ("role" in item) return item;
  return { ...item, role: /_(result|output)$/.test(item.type) ? "tool" : "assistant" };
}

/** Undoes `toMessage`. */
export function toItem(message: Message): AgentInputItem {
  const { role: _lent, ...item } = message as Message & { type?: string };
  return (item.type === undefined || item.type === "message" ? message : item) as AgentInputItem;
}

/**
 * Checks a stored prompt's variables as a user message. It is marked `synthetic`, as the user may not have written
 * them.
 */
async function checkPrompt(run: GuardedRun, prompt: Prompt): Promise<Prompt> {
  const entries = Object.entries(prompt.variables ?? {});
  if (entries.length === 0) return prompt;
  const content = entries.map(([, value]) =>
    typeof value === "string" ? { type: "input_text", text: value } : value,
  );
  const checked = (await run.input([{ role: "user", content, synthetic: true }])).findLast(
    ({ role }) => role === "user",
  );
  const variables = entries.map(([name, value], at) => {
    const part = checked?.content[at];
    return [name, typeof value === "string" ? Object(part).text : part];
  });
  return { ...prompt, variables: Object.fromEntries(variables) };
}

/** Checks everything in a request that goes to the provider. A block throws. */
export async function checkRequest(
  run: GuardedRun,
  request: ModelRequest,
): Promise<{ request: ModelRequest; messages: readonly Message[] }> {
  const { input, systemInstructions, prompt, previousResponseId, conversationId } = request;
  if (previousResponseId || conversationId) run.uninspected("input", "the history that the provider keeps");
  const items: AgentInputItem[] = typeof input === "string" ? [{ role: "user", content: input }] : input;
  const instructions: Message[] = systemInstructions ? [{ role: "system", content: systemInstructions }] : [];

  const messages = await run.storedInput([...instructions, ...items.map(toMessage)]);
  const { modelSettings, tools, handoffs, outputType } = request;
  const settings = { modelSettings, tools, handoffs, outputType };
  const [first] = messages;
  const checkedInstructions =
    systemInstructions && first?.role === "system" && typeof first.content === "string"
      ? first.content
      : undefined;
  return {
    messages,
    request: {
      ...request,
      ...(await run.clean(settings, { stage: "input", keep: ["retry"] })),
      systemInstructions: checkedInstructions,
      input: messages.slice(checkedInstructions === undefined ? 0 : 1).map(toItem),
      prompt: prompt && (await checkPrompt(run, prompt)),
    },
  };
}
