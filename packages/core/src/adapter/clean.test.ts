import { expect, test, vi } from "vitest";
import { createRunner, textGuard } from "../index.js";
import { digits } from "../testing/guards.js";
import { play } from "../testing/replies.js";
import { patternFinder } from "../toolkit.js";
import { fields, guardRun } from "./index.js";

const runOf = (guard = digits(), options = {}) => guardRun(createRunner({ guards: [guard] }), {}, options);
const STRUCTURE = {
  id: "r_1234",
  model: "m-20250101",
  finishReason: "stop1234",
  signature: "ab1234==",
  created: 1766,
};

test.each(["input", "output", "toolResult"])("on %s, all but structure is checked", async (stage) => {
  const value = (text) => ({
    ...STRUCTURE,
    unheard_of: [{ deep: text, [`key ${text}`]: true }],
    type: `no ${text}`,
    metadata: { id: text },
    map: new Map([["a", text]]),
  });
  expect(await runOf().clean(value("1234"), { stage })).toEqual(value("[N]"));
  const harmless = value("a");
  expect(await runOf().clean(harmless, { stage })).toBe(harmless);
});

test("a blocked string is emptied, and its neighbours stay", async () => {
  const value = { a: "one", b: "1234", c: ["two", "5678"], input: { pin: 1234 } };
  expect(await runOf(digits({ action: "block" })).clean(value)).toEqual({
    a: "one",
    b: "",
    c: ["two", ""],
    input: {},
  });
});

test("a guard that fails empties every string, and on input throws", async () => {
  const run = runOf({
    contractVersion: 1,
    name: "broken",
    input: () => JSON.parse(""),
    output: () => JSON.parse(""),
  });
  expect(await run.clean({ id: "r", a: "one", b: "two" })).toEqual({ id: "r", a: "", b: "" });
  await expect(run.clean({ a: "one" }, { stage: "input" })).rejects.toThrow("failure in broken");
});

test("kept keys stay, and so do a request's credentials", async () => {
  const value = { mine: { a: "1234" }, headers: { "x-key": "1234" } };
  expect(await runOf().clean(value, { stage: "input", keep: ["mine"] })).toBe(value);
  expect((await runOf().clean(value)).headers).toEqual({ "x-key": "[N]" });
});

const maxes = () => textGuard({ name: "names", find: patternFinder(/\bmax\b/i, "P") });

test("a schema keeps the words of its code, and loses those of its data", async () => {
  const schema = (name) => {
    const inner = {
      type: "object",
      properties: {
        max: { enum: ["max", name], default: "max", description: name },
        [`${name} 1`]: { const: "max" },
      },
      required: ["max", `${name} 1`],
    };
    return { ...inner, properties: { ...inner.properties, input: inner, headers: inner } };
  };
  expect(await runOf(maxes()).clean(schema("Max"), { stage: "input" })).toEqual(schema("[P]"));
  const data = { required: ["max"], default: "max" };
  expect(await runOf(maxes()).clean(data, { stage: "input" })).toEqual({ required: ["[P]"], default: "[P]" });
  const form = await runOf(maxes()).clean(schema("Max"), { stage: "toolResult" });
  expect(form).toMatchObject({ properties: { max: { enum: ["[P]", "[P]"] } }, required: ["max", "[P] 1"] });
});

test("a request keeps its model, and what the provider needs to reach a tool's server", async () => {
  const url = "https://1234.example/mcp";
  const request = (text) => ({
    model: "Hermes 1234",
    mcp_servers: [{ url, note: text }, { url: `see ${text}` }],
    tools: [
      { type: "mcp", server_url: url, allowed_tools: ["1234"], format: { syntax: "1234" } },
      { type: "provider", args: { serverUrl: url, authorization: "Bearer 1234", serverDescription: text } },
    ],
    car: { model: `a ${text}`, url: `a/${text}`, args: { authorization: text } },
  });
  expect(await runOf().clean(request("1234"), { stage: "input" })).toEqual(request("[N]"));
});

test.each([
  [{ type: "image", data: "AAAA1234" }, "image"],
  [{ audio: { data: "AAAA1234" } }, "audio"],
  [{ type: "image_generation_call", result: "1234".repeat(40) }, "image"],
  [{ body: new Uint8Array(4) }, "file"],
  [{ later: Promise.resolve("1234") }, "object"],
])("what cannot be read is reported, and stays: %j", async (value, type) => {
  expect(await runOf().clean(value)).toBe(value);
  await expect(runOf(digits(), { onUninspected: "block" }).clean(value)).rejects.toThrow(`of type ${type}`);
});

test("a cycle fails with its cause", async () => {
  const value = { list: [] };
  value.list.push(value, value);
  await expect(runOf().clean(value)).rejects.toThrow("has a cycle");
});

test("a stream's repeated metadata is checked once, and what may be half a match is emptied", async () => {
  const output = vi.fn();
  const events = [
    fields({ note: "a" }),
    fields({ note: "a" }),
    fields({ id: "r", note: "12" }, undefined, { partial: true }),
  ];
  const written = await play(
    [{ contractVersion: 1, name: "own", output }],
    [...events, { type: "end", failed: true }],
    1,
  );
  expect([written, output.mock.calls.length]).toEqual([
    [{ note: "a" }, { note: "a" }, { id: "r", note: "" }],
    1,
  ]);
});
