import { checkCall, previewCall } from "../calls.js";
import { ENTER, mapFields } from "../map-fields.js";
import { argumentsForDisplay, checkOutput, checkReply, forDisplay } from "../replies.js";
import { type CallName, checkResult, type ResultOrigin, type ResultVerdict } from "../results.js";
import type { Scope } from "../scope.js";
import { isSignature } from "../structure.js";
import { uninspected } from "../uninspected.js";
import type { CallEvent } from "./events.js";

/** The arguments of a call that the provider has run, fit to show. */
export async function providerArguments(scope: Scope, { call: { args } }: CallEvent): Promise<unknown> {
  uninspected(scope, "toolCall", "a call that the provider runs");
  return typeof args === "string"
    ? argumentsForDisplay(scope, args)
    : ((await forDisplay(scope, args)) ?? {});
}

/** The provider needs the encrypted parts of its own result back unchanged, so guards do not see them. */
export async function providerResult(
  scope: Scope,
  call: CallName,
  value: unknown,
  origin: ResultOrigin,
): Promise<ResultVerdict> {
  const signatures: string[] = [];
  const mapSignatures = (holder: unknown, map: (signature: string) => unknown) =>
    mapFields(holder, {
      value: (item, { key }) => (typeof item === "string" && isSignature(key, item) ? map(item) : ENTER),
    });
  const numbered = mapSignatures(value, (signature) => `${signatures.push(signature) - 1}`);
  const verdict = await checkResult(scope, call, numbered, { ...origin, providerExecuted: true });
  if (verdict.action === "withhold") return verdict;
  if (verdict.value === numbered) return { action: "pass", value };
  return {
    action: "pass",
    value: mapSignatures(verdict.value, (number) => signatures[Number(number)] ?? number),
  };
}

/**
 * Decides on the calls that were held until the reply's text had passed, and gives each one's arguments. The
 * application may run whatever it gets, so a call of its own that does not pass is thrown.
 */
export async function clearCalls(
  scope: Scope,
  events: readonly CallEvent[],
  stored: boolean,
): Promise<Map<CallEvent, unknown>> {
  const cleared = new Map<CallEvent, unknown>(events.map((event) => [event, event.call.args]));
  const runBy = (who: CallEvent["runBy"]) => events.filter((event) => event.runBy === who);
  for (const event of runBy("answer")) {
    const { args } = event.call;
    cleared.set(
      event,
      await (typeof args === "string" ? checkReply(scope, args, "json") : checkOutput(scope, args)),
    );
  }
  const handedOut = runBy("caller");
  // Previews come first, so that nothing is spent on a reply that is then thrown away.
  for (const check of stored
    ? [previewCall]
    : handedOut.length > 1
      ? [previewCall, checkCall]
      : [checkCall]) {
    let waiting: Error | undefined;
    for (const event of handedOut) {
      const verdict = await check(scope, event.call, { fromModel: !stored });
      if (verdict.action === "refuse") throw verdict.error;
      if (verdict.action === "ask") waiting ??= verdict.error;
      else cleared.set(event, sameForm(event.call.args, verdict.args));
    }
    if (waiting) throw waiting;
  }
  for (const event of handedOut) {
    const { id, name } = event.call;
    scope.issued.handOut(scope.context, { id, name, args: cleared.get(event) });
  }
  if (!stored) for (const { call } of runBy("guarded")) scope.issued.note(scope.context, call);
  else if (handedOut.length > 0)
    uninspected(scope, "toolCall", "how often the calls of a stored reply are run");
  return cleared;
}

/** A guard may rewrite JSON text to an object. */
const sameForm = (written: unknown, args: unknown): unknown =>
  typeof written === "string" && typeof args !== "string" ? JSON.stringify(args) : args;
