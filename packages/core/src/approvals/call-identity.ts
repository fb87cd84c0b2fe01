import type { Context } from "../contract/context.js";
import type { ToolCall } from "../contract/values.js";
import { parseArgumentsInSteps, parseWith } from "../helpers/parse-arguments.js";
import { fingerprintInSteps } from "../state/fingerprint.js";
import type { Limited } from "../text/limits.js";
import { type Steps, withoutPauses } from "../text/pace.js";

// A float keeps 15 digits, unless the exponent is extreme.
const mayBeRounded = (written: string): boolean =>
  (written.length > 15 || /e.?\d{3}/i.test(written)) && `${Number(written)}` !== written;

/**
 * The arguments as a person is shown them: parsed, with each number that parsing would round as a string. Text that is
 * not one plain JSON object, as when it repeats a key, is taken as it is written.
 */
function* readExactly(args: unknown, context?: Limited): Steps<{ shown: unknown; hasExact: boolean }> {
  let hasExact = false;
  function exactly(written: string): unknown {
    if (!mayBeRounded(written)) return Number(written);
    hasExact = true;
    return written;
  }
  const parsed = yield* args && typeof args === "string"
    ? parseWith(args, exactly, context)
    : parseArgumentsInSteps(args);
  return { shown: parsed ?? args, hasExact: !!parsed && hasExact };
}

export const shownArguments = (args: unknown): unknown => withoutPauses(readExactly(args)).shown;

/** What an approval is bound to, and what the person is shown of it. */
export interface CallIdentity {
  /** It is part of stored keys, so changing it changes the format. */
  readonly hash: string;
  readonly shown: unknown;
}

export function* identify(
  { id, name, args }: ToolCall,
  { userId, conversationId }: Context,
  limited: Limited,
): Steps<CallIdentity> {
  const { shown, hasExact } = yield* readExactly(args, limited);
  const readings = hasExact ? [yield* parseArgumentsInSteps(args), shown] : [shown];
  return { hash: yield* fingerprintInSteps([userId, conversationId, id, name, ...readings]), shown };
}
