import { messageText } from "@baluster/core";
import { withoutPauses } from "@baluster/core/toolkit";
import { expect, test } from "vitest";
import { messagesText } from "./subject.js";

const text = "the words";
const ALL = { most: Infinity };

test.each([
  ["useChat", { id: "m1", parts: [{ type: "step-start" }, { type: "text", text, state: "done" }] }],
  ["useChat with content too", { content: text, parts: [{ type: "text", text }] }],
  ["Gemini", { parts: [{ text }, { inlineData: { mimeType: "image/png", data: "AAAA" } }] }],
  ["parts within content", { content: { parts: [{ type: "text", text }] } }],
  ["a text field", { text }],
])("the judge and messageText read the words once: %s", (_, fields) => {
  const message = { role: "user", ...fields };
  expect([withoutPauses(messagesText([message], ALL)), messageText(message)]).toEqual([text, text]);
});

test.each([
  { parts: [{ type: "tool-lookUp", toolCallId: "c", output: { note: text } }] },
  { parts: [{ functionResponse: { name: "look_up", response: { note: text } } }] },
  { type: "function_call_output", call_id: "c", output: text },
  { content: "Hi", unheard_of: text },
])("the judge reads whatever else a text guard does: %j", (fields) => {
  expect(withoutPauses(messagesText([{ role: "user", ...fields }], ALL))).toContain(text);
});
