import { GuardrailError } from "../contract/error.js";
import { isObject, type MaybePromise } from "../contract/values.js";
import { copy } from "../text/containers.js";
import { didReveal, type Scope } from "./scope.js";
import { refusalText } from "./verdicts.js";

/** What a tool's schema made of its arguments: the parsed value, or an error. */
export type Parsed<T> =
  { readonly success: true; readonly value: T } | { readonly success: false; readonly error: Error };

/** Puts what the model wrote back wherever revealing changed it, and collects the revealed texts. */
function hideAgain(parsed: unknown, written: unknown, revealed: unknown, hidden: string[]): unknown {
  if (typeof written === "string" && typeof revealed === "string" && written !== revealed) {
    hidden.push(revealed);
    return typeof parsed === "string" ? written : parsed;
  }
  if (!isObject(written) || !isObject(revealed)) return parsed;
  for (const key of Object.keys(written)) {
    const present = isObject(parsed) && Object.hasOwn(parsed, key);
    const value = hideAgain(present ? parsed[key] : undefined, written[key], revealed[key], hidden);
    if (present) parsed[key] = value;
  }
  return parsed;
}

/** A schema that wants an e-mail address refuses a token. So arguments that fail are tried again with tokens revealed. */
export async function parseRevealed<T>(
  scope: Scope,
  name: string,
  args: unknown,
  parse: (args: unknown) => MaybePromise<Parsed<T>>,
): Promise<Parsed<T>> {
  const asWritten = await parse(args);
  if (asWritten.success) return asWritten;
  // The call's id is not known here. With a random one, a request that the preview opens cannot approve the real call.
  const preview = await scope.runner.previewToolCall({ id: crypto.randomUUID(), name, args }, scope.context);
  if (!preview.trace.some(didReveal)) return asWritten;
  if (preview.action === "block") {
    const cause = GuardrailError.from(preview, "toolCall");
    if (scope.onBlockedCall === "halt") throw cause;
    return { success: false, error: new Error(await refusalText(scope, preview), { cause }) };
  }
  const revealed = preview.action === "confirm" ? preview.request.args : preview.value.args;
  const parsed = await parse(copy(revealed));
  // The second error could quote a revealed value.
  if (!parsed.success) return asWritten;
  const hidden: string[] = [];
  const value = hideAgain(copy(parsed.value), args, revealed, hidden) as T;
  // A schema's transform may have moved a value to where it cannot be hidden again.
  const [before, after] = [args, value].map((one) => JSON.stringify(one).toLowerCase());
  const spellings = hidden.map((text) => JSON.stringify(text).slice(1, -1).toLowerCase());
  const leaks = spellings.some((text) => after?.includes(text) && !before?.includes(text));
  return leaks ? asWritten : { success: true, value };
}
