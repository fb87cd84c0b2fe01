import { type Context, createRunner, type Guard, type ToolCall } from "@baluster/core";
import { checks, guardsOf } from "../guards.js";
import type { Policy } from "../policy.js";

/** Whether a guard blocks a call to this tool without reading its arguments, and so would block every call. */
async function blocksUnread(guard: Guard, name: string, context: Context): Promise<boolean> {
  let wasRead = false;
  const refuse = (): never => {
    wasRead = true;
    throw new Error("a listing has no arguments");
  };
  const traps = { get: refuse, has: refuse, ownKeys: refuse, getOwnPropertyDescriptor: refuse };
  const call: ToolCall = { id: "listing", name, args: new Proxy({}, traps) };
  const { reveal: _, ...body } = guard;
  const probe: Guard = { ...body, toolCall: (_call, given) => guard.toolCall?.(call, given) };
  // A new runner has an empty store, so a budget that is used up for now hides no tool.
  const result = await createRunner({ guards: [probe] }).previewToolCall(
    { id: call.id, name, args: {} },
    context,
  );
  return result.action === "block" && result.code === "violation" && !wasRead;
}

/** Tells whether the policy refuses a tool whatever its arguments. It spends nothing and asks nobody. */
export function refusesOutright(policy: Policy, context: Context): (name: string) => Promise<boolean> {
  const guards = guardsOf(policy).filter((guard) => checks(guard, "toolCall"));
  return async (name) => {
    for (const guard of guards) if (await blocksUnread(guard, name, context)) return true;
    return false;
  };
}
