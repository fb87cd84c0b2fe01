import { decide } from "@baluster/testkit";
import { expect, test } from "vitest";
import { lengthLimit } from "./index.js";

const user = (content) => ({ role: "user", content });
const system = { role: "system", content: "Be kind" };
const call = { role: "assistant", content: null, tool_calls: [{ type: "function", id: "1", args: "{}" }] };
const result = (content) => ({ role: "tool", tool_call_id: "1", content });
const old = [user("An old question"), call, result("found"), { role: "assistant", content: "An answer" }];
const history = [system, ...old, user("Why"), user("not?")];

const truncated = async (messages, options) =>
  (await decide(lengthLimit({ action: "truncate", ...options }), messages)).value;

test.each([
  [{}, 7],
  [{ scope: "all" }, 45],
  [{ scope: "all", roles: ["user"] }, 22],
])("with %o the history has a length of %i", async (options, length) => {
  expect((await decide(lengthLimit({ input: 99, ...options }), history)).meta.length).toBe(length);
});

test("in a tool loop the turn is still the user's message", async () => {
  const messages = [system, ...old, user("abcdef"), call, result("a long result")];
  expect(await truncated(messages, { input: 4 })).toEqual(messages.with(5, user("abcd")));
});

test("the newest message of a turn gets the room first", async () => {
  expect(await truncated(history, { input: 6 })).toEqual([system, ...old, user("Wh"), user("not?")]);
  expect(await truncated(history, { input: 3 })).toEqual([system, ...old, user("not")]);
});

test("a whole history loses its oldest turns first, and keeps its instructions", async () => {
  const twice = [system, ...old, ...old, user("Why")];
  expect(await truncated(twice, { input: 41, scope: "all" })).toEqual([system, ...old, user("Why")]);
  expect(await truncated(twice, { input: 40, scope: "all" })).toEqual([system, user("Why")]);
  expect(await truncated(twice, { input: 9, scope: "all" })).toEqual([system, user("Wh")]);
});

test("a tool's result is cut before the question, and its call never", async () => {
  const messages = [user("Why"), call, result("a long result")];
  expect(await truncated(messages, { input: 11, scope: "all" })).toEqual(messages.with(2, result("a long")));
});

test("instructions that are over the limit by themselves block", async () => {
  const guard = lengthLimit({ input: 5, scope: "all", action: "truncate" });
  expect((await decide(guard, history)).reason).toContain("too little of it can be cut");
});
