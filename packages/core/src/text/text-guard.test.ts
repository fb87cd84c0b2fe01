import { describe, expect, test } from "vitest";
import { digits, runnerOf, user } from "../testing/guards.js";

const spans = (...list: [string, number, number][]) =>
  runnerOf(digits({ find: () => list.map(([type, start, end]) => ({ type, start, end })) }));

test("overlapping findings become their union, and neighbours stay apart", async () => {
  const runner = spans(["LONG", 1, 5], ["SHORT", 0, 2], ["NEXT", 5, 6]);
  expect(await runner.checkOutput("abcdefg")).toMatchObject({ value: "[LONG][NEXT]g" });
});

test.each([
  [-1, 2],
  [2, 1],
  [0, 9],
  [0.5, 2],
])("a finding from %d to %d is a failure", async (start, end) => {
  expect(await spans(["X", start, end]).checkOutput("abc")).toMatchObject({ code: "failure" });
});

test("a replacement is put in as it is, with no meaning for $", async () => {
  const runner = runnerOf(digits({ replace: (value: string) => `$&${value.slice(-1)}` }));
  expect(await runner.checkOutput("1234")).toMatchObject({ value: "$&4" });
});

test("replaceAll gets a check's matches together, with their roles", async () => {
  const replaceAll = async (matches: any[]) => matches.map(({ role }) => `<${role} of ${matches.length}>`);
  const result = await runnerOf(digits({ replaceAll })).checkInput([
    user("1111"),
    { role: "tool", content: "2222" },
  ]);
  expect(result).toMatchObject({ value: [{ content: "<user of 2>" }, { content: "<tool of 2>" }] });
});

test("find hears of the nearest field's name, in objects and in JSON text", async () => {
  const find = (text: string, { key }: any) =>
    key === "pin" ? [{ type: "PIN", start: 0, end: text.length }] : [];
  const result = await runnerOf(digits({ find })).checkOutput({
    pin: ["a"],
    json: '{"pin":"b","other":"c"}',
  });
  expect(result).toMatchObject({ value: { pin: ["[PIN]"], json: '{"pin":"[PIN]","other":"c"}' } });
});

describe("in a history", () => {
  const system = { role: "system", content: "never say 1234" };
  const reply = { role: "assistant", content: "no" };
  const blocker = (options = {}) => runnerOf(digits({ action: "block", ...options }));

  test("redaction covers every message", async () => {
    const result = await runnerOf(digits()).checkInput([system, user("5678"), reply, user("hi")]);
    expect(result).toMatchObject({ value: [{ content: "never say [N]" }, user("[N]"), reply, user("hi")] });
  });

  test("a blocker blocks on the last run of user messages, also within a tool loop", async () => {
    expect(await blocker().checkInput([user("1234"), user("hi")])).toMatchObject({ action: "block" });
    expect(await blocker().checkInput([user("1234"), reply])).toMatchObject({ action: "block" });
  });

  test("a blocker redacts older messages, and skips the system's", async () => {
    const result = await blocker().checkInput([system, user("5678"), reply, user("hi")]);
    expect(result).toMatchObject({ action: "transform", value: [system, user("[N]"), reply, user("hi")] });
  });

  test('scope "all" blocks on any', async () => {
    expect(await blocker({ scope: "all" }).checkInput([user("5678"), reply, user("hi")])).toMatchObject({
      action: "block",
    });
  });

  test("roles narrows what is covered", async () => {
    const result = await runnerOf(digits({ roles: ["user"] })).checkInput([system, user("5678")]);
    expect(result).toMatchObject({ value: [system, user("[N]")] });
  });
});

test("a field named value goes by its label, or by the field around it", async () => {
  const find = (text: string, { key }: any) =>
    key === "pin" ? [{ type: "PIN", start: 0, end: text.length }] : [];
  const runner = runnerOf(digits({ find }));
  const holding = (pin: string) => [
    { name: "pin", kind: "text", value: pin, note: "kept" },
    { value: "kept" },
    { ParameterKey: "pin", ParameterValue: pin },
    { label: "pin", value: pin },
    { system: "pin", value: pin },
    { name: "pin", value: 1234 },
    { name: "size", value: "kept" },
    { pin: { value: pin } },
  ];
  for (const write of [(value: unknown) => value, JSON.stringify]) {
    const checked = await runner.checkToolResult({ id: "1", name: "read", result: write(holding("1234")) });
    expect(checked).toMatchObject({ value: { result: write(holding("[PIN]")) } });
  }
});

test("find hears of the fields around a value, and a message's own structure is none of them", async () => {
  const seen: string[] = [];
  const find = (text: string, { kind, fields }: any) => {
    if (kind !== "key") seen.push(`${fields.join(".")}=${text}`);
    return [];
  };
  const record = { dob: { year: 1979 }, tags: [{ name: "pin", value: "x" }], id: { value: "y" } };
  const part = (value: unknown) => ({ type: "tool-result", output: { type: "json", value } });
  for (const value of [record, JSON.stringify(record)]) {
    await runnerOf(digits({ find })).checkInput([{ role: "tool", content: [part(value)] }]);
    expect(seen.splice(0)).toEqual(["dob.year=1979", "tags.name=pin", "tags.pin=x", "id=y"]);
  }
});

test("a Date is read only when asked for", async () => {
  const value = { at: new Date("2026-01-04") };
  expect(await runnerOf(digits()).checkOutput(value)).toMatchObject({ action: "allow" });
  expect(await runnerOf(digits({ dates: true })).checkOutput(value)).toMatchObject({
    value: { at: "[N]-01-04T00:00:00.000Z" },
  });
});
