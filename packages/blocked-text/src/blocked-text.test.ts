import { createRunner } from "@baluster/core";
import { chunksOf, conformance, decide, streamThrough } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { type BlockedTextOptions, blockedText, confidentialityTerms } from "./index.js";

const terms = ["Bluefinch", "Project Amber", "a a a b", "青鸟计划"];
const repetitive = ["a ", "project ", "Bluefinch ", "青鸟", "ν", "aν ", "\u0301", "ﷺ"];

async function redacted(options: BlockedTextOptions, text: string): Promise<string> {
  const guard = blockedText({ ...options, action: "redact" });
  const result = await decide(guard, text);
  if (!("value" in result)) throw new Error(result.reason);
  const streamed = await streamThrough(createRunner({ guards: [guard] }), chunksOf(text, 1));
  expect(streamed.text).toBe(result.value);
  return result.value;
}

describe("blocking", () =>
  conformance(test, {
    guard: () => blockedText({ terms, except: "Bluefinch Road" }),
    repetitive,
    examples: [
      { value: "The bluefinches of Bluefinch Road", action: "allow" },
      { value: "When does ＢＬＵＥ\u200bfinch ship?", action: "block", sensitive: ["Bluefinch"] },
      { value: "See project\n\tamber", action: "block", stage: "output", sensitive: ["Project Amber"] },
      { value: { plans: ["请介绍青鸟计划"] }, action: "block", sensitive: ["青鸟计划"] },
    ],
  }));

describe("redacting", () =>
  conformance(test, {
    guard: () => blockedText({ terms, patterns: [/\bTKT-\d{4}\b/], action: "redact" }),
    examples: [
      { value: "Nothing on TKT-12345", action: "allow" },
      { value: "Bluefinch: TKT-1234", action: "transform", result: "[BLOCKED_TERM]: [BLOCKED_PATTERN]" },
    ],
  }));

test("the trace has the finding in the caller's offsets, and the reason only its type", async () => {
  expect(await decide(blockedText({ terms }), "\u200b𝐚 Blue\u00adfinch\u0301!")).toMatchObject({
    reason: "found 1 BLOCKED_TERM",
    findings: [{ type: "BLOCKED_TERM", start: 4, end: 15 }],
  });
});

test("an old message is redacted, a new one blocks, and the system prompt may name the term", async () => {
  const guard = blockedText({ terms });
  const history = (old: string, last: string) => [
    { role: "system", content: "Never mention Bluefinch." },
    { role: "user", content: old },
    { role: "assistant", content: "Sorry." },
    { role: "user", content: last },
  ];
  expect(await decide(guard, history("Bluefinch?", "Hi"))).toMatchObject({
    value: history("[BLOCKED_TERM]?", "Hi"),
  });
  expect((await decide(guard, history("Hi", "Bluefinch?"))).action).toBe("block");
});

test("overlapping terms are redacted as one", async () => {
  expect(await redacted({ terms: ["red fox", "fox den", "fox"] }, "a red fox den.")).toBe(
    "a [BLOCKED_TERM].",
  );
});

test("a replacement is taken as it is, or made from the match", async () => {
  expect(await redacted({ terms, replacement: "$&" }, "a Bluefinch")).toBe("a $&");
  const replacement = (value: string, type: string) => `${type}:${value.length}`;
  expect(await redacted({ terms, replacement }, "a Bluefinch")).toBe("a BLOCKED_TERM:9");
});

describe("patterns", () => {
  test.each(["", "g", "y", "gy", "i", "dgimsu", "gv"])("the flags %j keep no state", async (flags) => {
    const pattern = new RegExp("tkt-\\d+", flags);
    pattern.lastIndex = 9;
    const guard = blockedText({ patterns: [Object.freeze(pattern)] });
    for (let call = 0; call < 3; call++) {
      expect((await decide(guard, "a tkt-1 tkt-22")).findings.map(({ start }) => start)).toEqual([2, 8]);
    }
  });

  test("flags that change the meaning are kept", async () => {
    const text = "A\nb\nc";
    const found = (pattern: RegExp) => redacted({ patterns: [pattern], replacement: "#" }, text);
    expect(await Promise.all([/a/, /^b$/, /b.c/].map(found))).toEqual([text, text, text]);
    expect(await Promise.all([/a/i, /^b$/m, /b.c/s].map(found))).toEqual(["#\nb\nc", "A\n#\nc", "A\n#"]);
  });

  test("an empty match is no match", async () => {
    expect(await redacted({ patterns: [/x*/], replacement: "#" }, "a xx b")).toBe("a # b");
  });

  test("they see the text as it is, and through invisible characters and compatibility forms", async () => {
    const patterns = { TICKET: /TKT-\d+/, HIDDEN: /a\u200bb/ };
    expect(await redacted({ patterns }, "Ｔ\u200bKT–１２ a\u200bb")).toBe("[TICKET] [HIDDEN]");
  });
});

describe("except", () => {
  test("a phrase exempts only the matches inside it, however it is spelt", async () => {
    const options = { terms: ["amber", "alert level"], except: "Amber Alert", replacement: "#" };
    expect(await redacted(options, "AMBER\n alert, amber, amber alerts")).toBe("AMBER\n alert, #, # alerts");
    expect(await redacted(options, "amber alert level")).toBe("amber #");
  });

  test("another spelling of a term exempts that spelling alone", async () => {
    const options = { terms: ["Apex"], except: ["apex"], replacement: "#" };
    expect(await redacted(options, "apex Apex APEX")).toBe("apex # #");
  });

  test("a RegExp exempts what it covers, and a function what it passes", async () => {
    const except = [/`[^`]*`/g, (value: string) => value === "BLUEFINCH"];
    expect(await redacted({ terms, except, replacement: "#" }, "`a Bluefinch` BLUEFINCH Bluefinch")).toBe(
      "`a Bluefinch` BLUEFINCH #",
    );
  });
});

test("confidentialityTerms finds markings, but not the word alone", async () => {
  const text = "A confidential chat. INTERNAL USE ONLY";
  expect(await redacted({ terms: confidentialityTerms }, text)).toBe("A confidential chat. [BLOCKED_TERM]");
});

test.each([
  [undefined, '"terms" or "patterns"'],
  [{ terms: [], patterns: {} }, '"terms" or "patterns"'],
  [{ terms: "Bluefinch" }, '"terms"'],
  [{ terms: ["a", ""] }, '"terms.1"'],
  [{ terms: [" \u200b"] }, '"terms.0"'],
  [{ terms: [/a/] }, '"terms.0"'],
  [{ patterns: ["a+"] }, '"patterns'],
  [{ patterns: /a/ }, '"patterns"'],
  [{ terms, action: "remove" }, '"action"'],
  [{ terms, except: [5] }, '"except"'],
  [{ terms, replacement: 5 }, '"replacement"'],
  [{ terms, words: [] }, '"words"'],
])("wrong options throw: %#", (options, named) => {
  expect(() => blockedText(options as never)).toThrow(named);
});
