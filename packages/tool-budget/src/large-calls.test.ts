import { createRunner } from "@baluster/core";
import { afterEach, expect, test, vi } from "vitest";
import { toolBudget } from "./index.js";

afterEach(() => void vi.restoreAllMocks());

const context = { conversationId: "c" };
const items = Array(20_000).fill({ price: 0.1 });
const budget = (most: number) => toolBudget({ tools: { buy: { sum: { "items[].price": most } } } });

test.for([{ items }, JSON.stringify({ items })])("a long list is summed exactly (%#)", async (args) => {
  const check = (most: number) =>
    createRunner({ guards: [budget(most)] }).checkToolCall({ id: "1", name: "buy", args }, context);
  expect([(await check(2000)).action, (await check(1999.99)).action]).toEqual(["allow", "block"]);
});

// The guard is called directly, as the runner pauses for large values too.
test.for([{ items }, JSON.stringify({ items })])(
  "an abort stops the sum before the store is read (%#)",
  async (args) => {
    // With the clock stopped, work is paused after a fixed number of steps.
    vi.spyOn(performance, "now").mockReturnValue(0);
    const [controller, get] = [new AbortController(), vi.fn()];
    const checking = (budget(1) as any).toolCall(
      { name: "buy", args },
      { ...context, signal: controller.signal, store: { get } },
    );
    controller.abort(new Error("left"));
    await expect(checking).rejects.toThrow("left");
    expect(get).not.toHaveBeenCalled();
  },
);
