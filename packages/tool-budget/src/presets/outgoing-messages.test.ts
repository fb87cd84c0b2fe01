import { type Context, createRunner } from "@baluster/core";
import { afterEach, expect, test, vi } from "vitest";
import { type OutgoingMessagesOptions, outgoingMessagesPreset } from "./outgoing-messages.js";

afterEach(() => void vi.useRealTimers());

function sender(options?: Partial<OutgoingMessagesOptions>) {
  const runner = createRunner({ guards: outgoingMessagesPreset({ tool: "send_*", ...options }) });
  return async function sendUntilBlocked(contextOf: (count: number) => Context) {
    for (let sent = 0; sent < 100; sent++) {
      const call = { id: `${sent}`, name: sent % 2 ? "send_email" : "send_sms", args: {} };
      const result = await runner.checkToolCall(call, contextOf(sent));
      if (result.action === "block") return [sent, result.guard];
    }
    return undefined;
  };
}

test("stops a loop in one conversation, for a minute", async () => {
  vi.useFakeTimers();
  const send = sender();
  const chat = () => ({ userId: "ada", conversationId: "one" });
  expect(await send(chat)).toEqual([5, "outgoing-messages-burst"]);
  vi.advanceTimersByTime(60_000);
  expect(await send(chat)).toEqual([5, "outgoing-messages-burst"]);
});

test("stops a user who spreads messages over conversations", async () => {
  const spread = (count: number) => ({ userId: "ada", conversationId: `${count}` });
  expect(await sender()(spread)).toEqual([50, "outgoing-messages-daily"]);
});

test("limits all users together only if asked to", async () => {
  const anyone = (count: number) => ({ userId: `${count}`, conversationId: `${count}` });
  expect(await sender()(anyone)).toBeUndefined();
  expect(await sender({ totalHourly: 7 })(anyone)).toEqual([7, "outgoing-messages-total"]);
});

test.each([
  [undefined, 'option "tool"'],
  ["send_*", 'option "tool"'],
  [{ tool: "send", perMinute: 1.5 }, 'option "perMinute"'],
  [{ tool: "send", perDay: 1 }, 'unknown option "perDay"'],
])("refuses the options %j", (options, message) => {
  expect(() => outgoingMessagesPreset(options as never)).toThrow(message);
});
