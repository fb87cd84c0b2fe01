import { expect, test } from "vitest";
import { pii } from "../index.js";
import { ADA, setUp } from "../testing/token-runner.js";

const options = { fields: true, reveal: { output: "own", ownTools: ["my_*"] } } as const;
const RECORD = '{"first_name":"Wren","phone":"2079460958"}';
const REPLY = "[PERSON_1]: [PHONE_NUMBER_1]";
const readAfter = (tool: string) => (tool === "my_account" ? "Wren: 2079460958" : REPLY);

test.for(["my_account", "search_customers"])(
  "a result of %s is revealed only if the tool is listed",
  async (name) => {
    const { runner, reply } = setUp(options);
    const checked = await runner.checkToolResult({ id: "1", name, result: RECORD }, ADA);
    expect(checked).toMatchObject({
      value: { result: '{"first_name":"[PERSON_1]","phone":"[PHONE_NUMBER_1]"}' },
    });
    expect(await reply(REPLY)).toBe(readAfter(name));
    expect(await reply(REPLY, { ...ADA, userId: "bob" })).toBe(REPLY);
  },
);

const HISTORIES: Record<string, (name: string) => any[]> = {
  "by the call's id": (name) => [
    { role: "assistant", tool_calls: [{ id: "c1", type: "function", function: { name, arguments: "{}" } }] },
    { role: "tool", tool_call_id: "c1", content: RECORD },
  ],
  "in a part": (toolName) => [
    { role: "tool", content: [{ type: "tool-result", toolName, output: { type: "text", value: RECORD } }] },
  ],
  "in a user message": (name) => [
    { role: "assistant", content: [{ type: "tool_use", id: "c1", name, input: {} }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "c1", content: RECORD }] },
  ],
};

test.for(Object.keys(HISTORIES))("the same holds in a history that names the tool %s", async (form) => {
  for (const name of ["my_account", "search_customers"]) {
    const { runner, reply } = setUp(options);
    await runner.checkInput(HISTORIES[form]!(name), ADA);
    expect(await reply(REPLY)).toBe(readAfter(name));
  }
});

test("a tool's data cannot claim to come from a listed tool", async () => {
  const { runner, reply } = setUp(options);
  const content = [{ toolName: "my_account", name: "my_account", first_name: "Wren" }];
  await runner.checkInput([{ role: "tool", name: "search_customers", content } as any], ADA);
  expect(await reply("[PERSON_1]")).toBe("[PERSON_1]");
});

test("ownTools alone would reveal nothing, and is refused", () => {
  expect(() => pii({ replacement: "token", reveal: { ownTools: ["crm"] } })).toThrow("reveal.ownTools");
});
