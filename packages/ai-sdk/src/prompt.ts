import type { GuardedRun } from "@baluster/core/adapter";
import type { CallParams, Prompt } from "./model-types.js";
import type { Session } from "./session.js";
import { openTextFiles } from "./text-files.js";

type AssistantPart = Extract<Prompt[number], { role: "assistant" }>["content"][number];
type ToolPart = Extract<Prompt[number], { role: "tool" }>["content"][number];

/** Acts on what became of the calls just before this prompt. The SDK tells no hook of a person's "no". */
async function settleCalls({ refused }: Session, run: GuardedRun, prompt: Prompt): Promise<void> {
  const latest = prompt.slice(prompt.findLastIndex(({ role }) => role === "assistant") + 1);
  let halt: Error | undefined;
  for (const part of latest.flatMap((message) => (message.role === "tool" ? message.content : []))) {
    if (part.type !== "tool-result") continue;
    if (refused.has(part.toolCallId)) halt = refused.take(part.toolCallId) ?? halt;
    else if (part.output.type === "execution-denied") await run.reject(part.toolCallId);
  }
  if (halt) throw halt;
}

function reportTools(session: Session, run: GuardedRun, { tools = [] }: CallParams): void {
  for (const { name } of tools) {
    const tool = session.tool(name);
    if (!tool) run.uninspected("toolCall", `calls to ${name}, which was not given to withGuards`);
    else if (tool.isProviderExecuted)
      run.uninspected("toolCall", `calls to ${name}, which the provider runs`);
  }
}

/** The result of a tool that ran elsewhere, as in a browser, first shows up in the prompt. */
async function checkForeignResult(session: Session, run: GuardedRun, part: ToolPart): Promise<ToolPart> {
  if (part.type !== "tool-result" || session.tool(part.toolName)?.execute) return part;
  const { toolCallId: id, toolName: name, output } = part;
  if (output.type === "execution-denied") return part;
  const verdict = await run.result({ id, name }, output.value);
  if (verdict.action === "withhold")
    return { ...part, output: { type: "error-text", value: verdict.message } };
  return { ...part, output: { ...output, value: verdict.value } as typeof output };
}

/** A stream's history has a call's arguments as they were shown. The model is to see what it wrote. */
function asWritten({ shownCalls }: Session, part: AssistantPart): AssistantPart {
  if (part.type !== "tool-call") return part;
  const call = shownCalls.get(part.toolCallId);
  return call && call.shown === part.input ? { ...part, input: call.written } : part;
}

/** Gives the checked prompt, with its text files still open. A block throws. */
export async function checkPrompt(session: Session, run: GuardedRun, params: CallParams): Promise<Prompt> {
  await settleCalls(session, run, params.prompt);
  reportTools(session, run, params);
  const prompt: Prompt = [];
  for (const message of params.prompt) {
    if (message.role === "tool") {
      const content = await Promise.all(
        message.content.map((part) => checkForeignResult(session, run, part)),
      );
      prompt.push({ ...message, content });
    } else if (message.role === "assistant") {
      prompt.push({ ...message, content: message.content.map((part) => asWritten(session, part)) });
    } else prompt.push(message);
  }
  const hasCustomPart = prompt.some(
    ({ role, content }) => role === "assistant" && content.some(({ type }) => type === "custom"),
  );
  if (hasCustomPart) run.uninspected("input", "content of type custom");
  return run.input(openTextFiles(prompt));
}
