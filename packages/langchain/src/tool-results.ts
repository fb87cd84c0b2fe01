import type { CallName, GuardedRun, ResultOrigin } from "@baluster/core/adapter";
import { ToolMessage } from "@langchain/core/messages";
import { Command, isCommand } from "@langchain/langgraph";

/** A tool message that tells the model of an error. */
export const errorMessage = ({ id, name }: CallName, content: string): ToolMessage =>
  new ToolMessage({ tool_call_id: id, name, content, status: "error" });

const asContent = (value: unknown) =>
  typeof value === "string" || (Array.isArray(value) && value.every((part) => typeof part?.type === "string"))
    ? value
    : (JSON.stringify(value) ?? "");

/** A call, with `args` only if it ran in a guarded tool. */
type Ran = CallName & Pick<ResultOrigin, "args">;

async function checkMessage(run: GuardedRun, call: Ran, message: ToolMessage, isReply: boolean) {
  const origin = { ...("args" in call && { args: call.args }), isError: message.status === "error" };
  const content = await run.result(call, message.content, origin);
  if (content.action === "withhold") return errorMessage(call, content.message);
  // The model never gets the artifact, but every stream does, so check it too.
  const artifact =
    message.artifact === undefined ? undefined : await run.result(call, message.artifact, origin);
  const { id, name, status, metadata, tool_call_id, additional_kwargs, response_metadata } = message;
  return new ToolMessage({
    ...{ id, name, status, tool_call_id },
    ...(await run.clean({ metadata, additional_kwargs, response_metadata }, { stage: "toolResult", call })),
    content: asContent(isReply && status !== "error" ? await run.output(content.value) : content.value),
    artifact: artifact?.action === "pass" ? artifact.value : undefined,
  });
}

async function checkCommand(run: GuardedRun, call: Ran, command: Command): Promise<Command> {
  const { update, resume, goto, graph } = command;
  if (!update) return command;
  const entries: [string, unknown][] = [];
  let unread = false;
  for (const [key, value] of Array.isArray(update) ? update : Object.entries(update)) {
    const messages = [];
    for (const one of key === "messages" ? [value].flat() : []) {
      const isResult = ToolMessage.isInstance(one) && one.tool_call_id === call.id;
      messages.push(isResult ? await checkMessage(run, call, one, false) : one);
      unread ||= !isResult;
    }
    unread ||= key !== "messages";
    entries.push([key, key === "messages" ? messages : value]);
  }
  if (unread) run.uninspected("toolResult", `the state that ${call.name} writes with a Command`);
  return new Command({
    update: Array.isArray(update) ? entries : Object.fromEntries(entries),
    resume,
    goto,
    graph,
  });
}

/** Checks what a tool returned. With `returnDirect` the result is also the reply, so output guards check it too. */
export function checkOutput(run: GuardedRun, call: Ran, output: unknown, isReply: boolean) {
  if (isCommand(output)) return checkCommand(run, call, output);
  const message = ToolMessage.isInstance(output)
    ? output
    : new ToolMessage({ tool_call_id: call.id, name: call.name, content: asContent(output) });
  return checkMessage(run, call, message, isReply);
}
