import { decide } from "@baluster/testkit";
import { expect, test } from "vitest";
import { llmJudge, policies } from "../index.js";
import { reply, scripted } from "../testing/scripted.js";

test("the model is given the policy, and its verdict stands", async () => {
  const { model, requests } = scripted(() => reply(true));
  const result = await decide(llmJudge({ model, policy: policies.__camel__ }), "Is their lamp better?");
  expect(requests[0]?.system).toContain(policies.__camel__);
  expect(result).toMatchObject({ code: "violation" });
});
