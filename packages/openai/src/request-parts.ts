// What a request to Chat Completions and one to Responses have in common.
import { failure, type Message } from "@baluster/core";
import type { GuardedRun, ReplyFormat } from "@baluster/core/adapter";
import type { Session } from "./session.js";
import { type Fields, listOf, wordOf } from "./wire.js";

export interface CheckedRequest {
  readonly body: Fields;
  /** The checked prompt, for the context of later stages. */
  readonly messages: readonly Message[];
  readonly format: ReplyFormat;
}

const LABELS = ["user", "safety_identifier", "prompt_cache_key", "metadata"];

/** Fields that the provider keeps, though the model never reads them. They count as a system message. */
export async function checkLabels(run: GuardedRun, body: Fields): Promise<Fields> {
  const given = LABELS.filter((name) => body[name]);
  if (given.length === 0) return {};
  const labels = Object.fromEntries(given.map((name) => [name, body[name]]));
  const checked: readonly Fields[] = await run.input([{ role: "system", content: "", ...labels }]);
  return Object.fromEntries(given.map((name) => [name, checked.find((one) => name in one)?.[name]]));
}

/** Checks content that stands outside the history as a user's message. */
export async function checkAlone(run: GuardedRun, content: unknown): Promise<unknown> {
  const checked = await run.input([{ role: "user", content } as Message]);
  const message = checked.findLast(({ role }) => role === "user");
  if (!message) throw failure("a guard removed a part of the request that cannot be left out");
  return message.content;
}

export function reportTools(run: GuardedRun, tools: unknown): void {
  for (const { type } of listOf(tools)) {
    if (type !== "function" && type !== "custom" && type !== "namespace") {
      run.uninspected("toolCall", `calls to a tool of type ${wordOf(type)}`);
    }
  }
}

/** The result of a tool that the application ran by itself first shows up in a request. */
export async function checkSentResult(
  session: Session,
  run: GuardedRun,
  { id, name = session.names.get(id) }: { id: string; name: string | undefined },
  content: unknown,
): Promise<unknown> {
  if (typeof content === "string" && session.results.get(id) === content) return content;
  if (name === undefined) run.uninspected("toolResult", "the name of the tool that a result comes from");
  const verdict = await run.result({ id, name: name ?? "" }, content);
  return verdict.action === "pass" ? verdict.value : verdict.message;
}
