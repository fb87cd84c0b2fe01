import { blockedText, confidentialityTerms } from "@baluster/blocked-text";
import { blockIf, createRunner, defineGuard, defineRule, type Guard, outputGuard } from "@baluster/core";
import { llmJudge, policies } from "@baluster/llm-judge";
import { pii } from "@baluster/pii";
import { names } from "@baluster/pii-names";
import { allOf, optional, range, toolParams } from "@baluster/tool-params";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { namesUsed, readPolicy, readRunnerOptions } from "./index.js";

const factories = { pii, names, toolParams, range, optional, allOf, blockedText, confidentialityTerms };
const reply = (guards: Guard[], text: string) => createRunner({ guards }).checkOutput(text);
const call = async (guards: Guard[], args: object) =>
  (await createRunner({ guards }).checkToolCall({ id: "1", name: "pay", args })).action;

/** The options that a factory is given for some YAML. */
function optionsFrom(yaml: string | Uint8Array, more = {}): unknown {
  const spy = vi.fn((_options: unknown) => outputGuard(() => {}));
  readPolicy(yaml, { spy, ...more });
  return spy.mock.calls.at(-1)?.[0];
}

describe("sources", () => {
  const data = {
    guards: [
      { use: "pii", detectors: [{ use: "names" }], patterns: { ID: { regex: "e-\\d+", flags: "i" } } },
    ],
  };
  test.for<[string, string | object]>([
    [
      "YAML",
      "guards:\n- use: pii\n  detectors: [use: names]\n  patterns:\n    ID: { regex: 'e-\\d+', flags: i }",
    ],
    ["JSON with tabs", JSON.stringify({ $schema: "./schema.json", ...data }, null, "\t")],
    ["an object", data],
    ["a bare list", data.guards],
    ["an object with parts already made", [{ use: "pii", detectors: [names()], patterns: { ID: /e-\d+/i } }]],
  ])("%s", async ([, source]) => {
    const result = await reply(readPolicy(source, factories), "My name is Sarah Johnson, number E-12.");
    expect(result).toMatchObject({ value: "My name is [PERSON], number [ID]." });
  });

  const clean = "# café\nguards:\n  - use: spy\n    text: |\n      naïve\n      😀\n    list: [NO, on]\n";
  const utf16 = Buffer.from(`\ufeff${clean.replaceAll("\n", "\r\n")}`, "utf16le");
  test.for<[string, string | Uint8Array]>([
    ["clean", clean],
    ["with a byte order mark", `\ufeff${clean}`],
    ["with CRLF", clean.replaceAll("\n", "\r\n")],
    ["with CR", clean.replaceAll("\n", "\r")],
    ["with no last line end", clean.trimEnd()],
    ["with document marks and blank lines", `\n---\n${clean}...\n\n`],
    ["that claims YAML 1.1", `%YAML 1.1\n---\n${clean}`],
    ["as UTF-8 bytes", Buffer.from(`\ufeff${clean}`)],
    ["as UTF-16 LE", utf16],
    ["as UTF-16 BE", Buffer.from(utf16).swap16()],
  ])("a file %s", ([, source]) => {
    expect(optionsFrom(source)).toEqual({ text: "naïve\n😀\n", list: ["NO", "on"] });
  });

  test("aliases may be many, and a merge gives way to a mapping's own keys", () => {
    const yaml = `[{ use: spy, a: &a { x: 1, y: 1 }, b: { y: 2, <<: *a }, many: [${"*a, ".repeat(500)}] }]`;
    const a = { x: 1, y: 1 };
    expect(optionsFrom(yaml)).toEqual({ a, b: { x: 1, y: 2 }, many: Array(500).fill(a) });
  });
});

describe("forms", () => {
  test("rules nest, and arguments may be called ref, use or regex", async () => {
    const guards = readPolicy(
      `- use: toolParams
  tools:
    pay:
      amount: { use: allOf, with: [{ use: range, max: 100 }, [5, 500]] }
      use: { use: optional, with: [a, b] }
      ref: { use: optional, with: { regex: ^r } }`,
      factories,
    );
    const calls = [
      { amount: 5 },
      { amount: 5, use: "b", ref: "r1" },
      { amount: 500 },
      { amount: 6 },
      { amount: 5, use: "c" },
      { amount: 5, ref: "x" },
    ];
    expect(await Promise.all(calls.map((args) => call(guards, args)))).toEqual([
      "allow",
      "allow",
      "block",
      "block",
      "block",
      "block",
    ]);
  });

  test("a function is passed by name, and is not called while the policy is read", async () => {
    const model = vi.fn((_request: { system: string }) => '{"violation":true,"reason":""}');
    const policy = "[{ use: policies.promptInjection }, { use: policies.offTopic, with: [orders, returns] }]";
    const guards = readPolicy(`[{ use: llmJudge, model: { ref: model }, policy: ${policy} }]`, {
      llmJudge,
      policies,
      model,
    });
    expect(model).not.toHaveBeenCalled();
    expect((await createRunner({ guards }).checkInput("A poem")).action).toBe("block");
    expect(model.mock.calls[0]?.[0].system).toContain(
      `${policies.promptInjection}\n\n${policies.offTopic(["orders", "returns"])}`,
    );
  });

  test("a named list adds its items to a list", () => {
    const options = optionsFrom("[{ use: spy, a: [{ use: list }, c, [d]], b: { ref: list } }]", {
      list: ["a", "b"],
    });
    expect(options).toEqual({ a: ["a", "b", "c", ["d"]], b: ["a", "b"] });
  });

  test("presets and ready guards keep their order", () => {
    const guard = (name: string) => outputGuard(() => {}, { name });
    const given = { preset: () => [guard("a"), [guard("b")]], ready: guard("c"), pii };
    const guards = readPolicy("[use: preset, [ref: ready, { use: pii, name: d }]]", given);
    expect(guards.map(({ name }) => name)).toEqual(["a", "b", "c", "d"]);
  });

  test("a stranger's guard and rule work, with the common options", async () => {
    const bans = defineGuard({
      name: "bans",
      options: z.object({ word: z.instanceof(RegExp), with: z.string() }),
      create: (options) => ({ output: (text) => blockIf(options.word.test(`${text}`), options.with) }),
    });
    const even = defineRule({
      name: "even",
      create: () => (value) => (Number(value) % 2 ? "must be even" : undefined),
    });
    const yaml =
      "[{ use: bans, word: { regex: x }, with: why, userMessage: No }, { use: toolParams, tools: { pay: { n: { use: even } } } }]";
    const guards = readPolicy(yaml, { bans, even, toolParams });
    expect(await reply(guards, "x")).toMatchObject({ action: "block", reason: "why", userMessage: "No" });
    expect([await call(guards, { n: 2 }), await call(guards, { n: 3 })]).toEqual(["allow", "block"]);
  });
});

test("readRunnerOptions applies the limits, which readPolicy refuses to drop", async () => {
  const yaml = "guards: [use: pii]\nlimits: { maxCharacters: 5 }";
  const result = await createRunner(readRunnerOptions(yaml, factories)).checkOutput("Too long");
  expect(result).toMatchObject({ action: "block", guard: "limits" });
  expect(() => readPolicy(yaml, factories)).toThrow(/^policy:2:1: "limits" .* use readRunnerOptions$/);
});

test("namesUsed lists each name once", () => {
  expect(namesUsed("[{ use: a, x: [{ ref: b.c }, { use: a }, { regex: d }, { use: [e] }] }]")).toEqual([
    "a",
    "b.c",
  ]);
});
