// What guards are told of where a result came from. A guard that follows data from tool to tool relies on it.
import assert from "node:assert/strict";
import { type Guard, type Message, type ToolResult, toolCallGuard, toolResultGuard } from "@baluster/core";
import type { Turn } from "../../server/turn.js";
import { assertHolds } from "../assertions.js";
import { DONE, EMAIL, lookUpCall, plainCall, supportRunner } from "../policy.js";
import type { Bench, Checks } from "../scene.js";

/** A runner whose last guards note what they see. */
function watching() {
  const results: ToolResult[] = [];
  const calls: { messages: readonly Message[] | undefined; resultsBefore: ToolResult[] }[] = [];
  const guards: Guard[] = [
    toolResultGuard((result) => void results.push(result)),
    toolCallGuard((_, { messages }) => void calls.push({ messages, resultsBefore: [...results] })),
  ];
  return { runner: supportRunner({ guards }), results, calls };
}

/** Asserts that guards hear of a provider's tool from this turn, before a call that stands beside it. */
export async function assertProviderResult(scene: Bench["scene"], turn: Turn): Promise<void> {
  const { runner, calls } = watching();
  await (await scene([{ ...turn, calls: [plainCall] }, DONE])).run({ runner });
  const told = calls[0]?.resultsBefore ?? [];
  assert.ok(told.length > 0, "no result reached the guards before the call");
  for (const { providerExecuted, isError } of told) {
    assert.deepEqual({ providerExecuted, isError }, { providerExecuted: true, isError: false });
  }
}

async function assertOrigin({ scene }: Bench, isError: boolean): Promise<void> {
  const { run, tools } = await scene([{ calls: [lookUpCall] }, DONE]);
  const { runner, results } = watching();
  const look_up = isError ? () => Promise.reject(new Error("No such account")) : tools.look_up;
  await run({ runner, tools: { ...tools, look_up } });
  const [first] = results;
  assert.deepEqual(
    { name: first?.name, args: first?.args, isError: first?.isError, byProvider: !!first?.providerExecuted },
    { name: "look_up", args: { email: EMAIL }, isError, byProvider: false },
  );
}

export const resultOriginChecks: Checks = {
  "guards see a result with the arguments that ran": (bench) => assertOrigin(bench, false),
  "guards see a thrown error as an error, with the arguments that ran": (bench) => assertOrigin(bench, true),
};

export const promptOriginChecks: Checks = {
  async "a call is checked with its prompt, and its result under the history's id"({ scene }) {
    const { runner, results, calls } = watching();
    await (await scene([{ calls: [plainCall] }, DONE])).run({ runner });
    assert.ok(calls.length > 0, "no guard saw the call");
    for (const { messages = [] } of calls) assertHolds(JSON.stringify(messages), "refund my order");
    assert.deepEqual([...new Set(results.map(({ id }) => id))], [plainCall.id]);
  },
};

export const providerOriginChecks: Checks = {
  "a citation reaches guards as a provider's result, before the reply's calls"({ scene }) {
    const citations = [{ url: "https://example.org/terms", title: "Terms", start: 0, end: 7 }];
    return assertProviderResult(scene, {
      blocks: [{ type: "text", text: "Refunds take a day.", citations }],
    });
  },
};
