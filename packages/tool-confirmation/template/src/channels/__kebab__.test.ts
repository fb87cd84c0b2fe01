import { decide } from "@baluster/testkit";
import { expect, test, vi } from "vitest";
import { toolConfirmation } from "../tool-confirmation.js";
import { __camel__Channel, type __Pascal__Client } from "./__kebab__.js";

function check(post: __Pascal__Client["post"]) {
  const guard = toolConfirmation({ tools: ["refund"], ask: __camel__Channel({ post }) });
  return decide(guard, { id: "1", name: "refund", args: { amount: 500 } });
}

test("shows the call, and lets it run once it is approved", async () => {
  const post = vi.fn(async (_text: string) => ({ from: "ada", text: "Approve" }));
  expect((await check(post)).action).toBe("allow");
  expect(post.mock.calls[0]?.[0]).toContain('{"amount":500}');
});

test("any other reply rejects, and reaches the model", async () => {
  const result = await check(async () => ({ from: "ada", text: "do not approve" }));
  expect(result).toMatchObject({ action: "block", reason: expect.stringContaining("do not approve") });
});

test("blocks when the service is down", async () => {
  const result = await check(() => Promise.reject(new Error("down")));
  expect(result).toMatchObject({ action: "block", code: "failure" });
});
