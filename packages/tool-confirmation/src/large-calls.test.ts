import { createRunner } from "@baluster/core";
import { afterEach, expect, test, vi } from "vitest";
import { toolConfirmation } from "./index.js";

afterEach(() => void vi.restoreAllMocks());

const items = Array(20_000).fill({ price: 1 });
const guard = toolConfirmation({ tools: { buy: { "items[].price": { over: 100 } } } });

test.for([
  ["100", "allow"],
  ["100.000000000000001", "confirm"],
])("a last price of %s in long JSON text gives %s", async ([price, action]) => {
  const args = JSON.stringify({ items }).replace("]", `,{"price":${price}}]`);
  const result = await createRunner({ guards: [guard] }).checkToolCall(
    { id: "1", name: "buy", args },
    { conversationId: "c" },
  );
  expect(result.action).toBe(action);
});

// The guard is called directly, as the runner pauses for large values too.
test.for([{ items }, JSON.stringify({ items })])(
  "an abort stops the test of a long list (%#)",
  async (args) => {
    // With the clock stopped, work is paused after a fixed number of steps.
    vi.spyOn(performance, "now").mockReturnValue(0);
    const controller = new AbortController();
    const checking = (guard as any).toolCall({ name: "buy", args }, { signal: controller.signal });
    controller.abort(new Error("left"));
    await expect(checking).rejects.toThrow("left");
  },
);
