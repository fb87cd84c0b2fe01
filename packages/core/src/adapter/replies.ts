import { shownArguments } from "../approvals/call-identity.js";
import { failure, GuardrailError } from "../contract/error.js";
import { isObject } from "../contract/values.js";
import { DEFAULT_LIMITS, tooLong } from "../runner/limits.js";
import { parseJson } from "../text/json-text.js";
import { rewrote, type Scope, withContext } from "./scope.js";

/** "json" is structured output: guards see the parsed value, so no escape hides a match. */
export type ReplyFormat = "text" | "json";

/** One streamed text. Await each call before the next. A block throws `GuardrailError`. */
export interface ReplyStream {
  /** Gives the text that can be released now, which may be none. */
  push(chunk: string): Promise<string>;
  /** Gives the rest. `final` is false if a tool call followed the text. */
  end(late?: Pick<Scope["context"], "final" | "usage">): Promise<string>;
  cancel(): void;
}

export async function checkOutput<T>({ runner, context }: Scope, value: T): Promise<T> {
  const result = await runner.checkOutput(value, context);
  if (result.action === "block") throw GuardrailError.from(result, "output");
  return result.value as T;
}

export async function checkReply(scope: Scope, text: string, format: ReplyFormat = "text"): Promise<string> {
  const parsed = format === "json" ? parseJson(text) : undefined;
  if (!isObject(parsed)) {
    const checked: unknown = await checkOutput(scope, text);
    if (typeof checked === "string") return checked;
    throw failure("a guard turned the reply's text into something that is not text");
  }
  // JSON.parse would round a long number, and a guard would then miss a card number of 19 digits.
  const reading = (shownArguments(`{"reply":${text}}`) as { reply?: unknown }).reply;
  const exact = reading ?? parsed;
  const checked = await checkOutput(scope, exact);
  // If a key is repeated, guards saw only its last value. The JSON is then written anew, which drops the others.
  return checked === reading ? text : JSON.stringify(checked);
}

/** Texts that a reader sees as one, so a match may span them. If guards change it, the first holds it all. */
export async function checkReplyParts(
  scope: Scope,
  texts: readonly string[],
  format?: ReplyFormat,
): Promise<readonly string[]> {
  const whole = texts.join("");
  const checked = await checkReply(scope, whole, format);
  return checked === whole ? texts : texts.map((_, at) => (at === 0 ? checked : ""));
}

function openJson(scope: Scope): ReplyStream {
  let held = "";
  return {
    async push(chunk) {
      held += chunk;
      if (held.length <= DEFAULT_LIMITS.maxCharacters) return "";
      throw new GuardrailError({ guard: "limits", stage: "output", reason: tooLong(DEFAULT_LIMITS) });
    },
    end: (late) => checkReply(withContext(scope, { ...late }), held, "json"),
    cancel() {
      held = "";
    },
  };
}

export function openReply(scope: Scope, format: ReplyFormat = "text"): ReplyStream {
  if (format === "json") return openJson(scope);
  const context = { ...scope.context };
  const stream = scope.runner.openStream(context);
  return {
    push: stream.push,
    end(late) {
      Object.assign(context, late);
      return stream.end();
    },
    cancel: stream.cancel,
  };
}

/** Checks a value that is shown beside the reply. Undefined if a guard blocks it. */
export async function forDisplay<T>({ runner, context }: Scope, value: T): Promise<T | undefined> {
  const result = await runner.checkOutput(value, { ...context, final: false });
  if (result.action === "block") return undefined;
  // If no guard hid anything, keep the original value, so that its tokens are not revealed.
  const hid = result.trace.some(rewrote);
  return hid ? (result.value as T) : value;
}

/** The same for arguments that are JSON text, where an escape could hide a match. Blocked ones become `{}`. */
export async function argumentsForDisplay(scope: Scope, text: string): Promise<string> {
  if (text === "") return text;
  const value = shownArguments(text);
  const shown = await forDisplay(scope, value);
  if (shown === value) return text;
  return typeof shown === "string" ? shown : JSON.stringify(shown ?? {});
}
