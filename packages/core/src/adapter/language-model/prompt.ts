import type { GuardedRun } from "../guarded-run.js";
import type { RefusalTexts } from "./refusals.js";
import { openTextFiles } from "./text-files.js";
import type { ModelHost, ModelPart, PromptMessage } from "./types.js";

interface ResultPart extends ModelPart {
  readonly toolCallId: string;
  readonly toolName: string;
  readonly output: { readonly type: string; readonly value?: unknown; readonly reason?: string };
}

const partsOf = ({ content }: PromptMessage) => (typeof content === "string" ? [] : content);
const isResult = (part: ModelPart): part is ResultPart => part.type === "tool-result";

const reasoningOf = (prompt: readonly PromptMessage[]) =>
  prompt.flatMap(partsOf).flatMap(({ type, text }) => (type === "reasoning" ? [text] : []));

/** Signed reasoning goes back to the provider as it came, and then holds what the caller was not shown. */
export function changesReasoning(
  given: readonly PromptMessage[],
  checked: readonly PromptMessage[],
): boolean {
  const known = new Set(reasoningOf(given));
  return reasoningOf(checked).some((text) => !known.has(text));
}

/** Handles the outcomes of the calls just before this prompt. Rejections are recorded here, as no hook reports them. */
async function settleCalls(run: GuardedRun, { refusals }: ModelHost, prompt: readonly PromptMessage[]) {
  const latest = prompt.slice(prompt.findLastIndex(({ role }) => role === "assistant") + 1);
  let halt: Error | undefined;
  for (const { toolCallId: id, output } of latest.flatMap(partsOf).filter(isResult)) {
    if (refusals.recent.has(id)) halt = refusals.recent.take(id) ?? halt;
    else if (output.type === "execution-denied") await run.reject(id);
  }
  if (halt) throw halt;
}

async function checkResult(
  run: GuardedRun,
  host: ModelHost,
  part: ResultPart,
  refusal: RefusalTexts | undefined,
): Promise<ResultPart> {
  const { toolCallId: id, toolName: name, output } = part;
  const field = output.type === "execution-denied" ? "reason" : "value";
  // A framework may put an error's name before its message.
  if (refusal && `${output[field]}`.endsWith(refusal.shown))
    return { ...part, output: { ...output, [field]: refusal.told } };
  if (field === "reason" || host.toolKind(name) === "guarded") return part;
  // The result of a tool that ran elsewhere, as in a browser, first shows up here.
  const verdict = await run.result({ id, name }, output.value, { isError: output.type.startsWith("error") });
  if (verdict.action === "pass") return { ...part, output: { ...output, value: verdict.value } };
  return { ...part, output: { type: "error-text", value: verdict.message } };
}

/** Gives the checked prompt, with its text files still open. A block throws. */
export async function checkPrompt(run: GuardedRun, host: ModelHost, given: readonly PromptMessage[]) {
  await settleCalls(run, host, given);
  const texts = given
    .flatMap(partsOf)
    .filter(isResult)
    .filter(({ output }) => typeof (output.reason ?? output.value) === "string");
  const refusals = await host.refusals.find(
    run,
    texts.map(({ toolCallId }) => toolCallId),
  );
  const prompt: PromptMessage[] = [];
  for (const message of given) {
    const parts = partsOf(message);
    if (parts.some(({ type }) => type === "custom")) run.uninspected("input", "content of type custom");
    if (message.role === "tool") {
      const content = parts.map((part) =>
        isResult(part) ? checkResult(run, host, part, refusals.get(part.toolCallId)) : part,
      );
      prompt.push({ ...message, content: await Promise.all(content) });
    } else prompt.push(message);
  }
  return run.storedInput(openTextFiles(prompt));
}
