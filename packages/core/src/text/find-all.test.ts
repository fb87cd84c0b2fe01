import { array, assert, asyncProperty, constantFrom, integer } from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { createRunner, GuardrailError, textGuard } from "../index.js";
import { user } from "../testing/guards.js";

const spansOf = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ({ 0: { length }, index }) => ({
    type: "NAME",
    start: index,
    end: index + length,
  }));
const findNames = async (texts: readonly any[]) => texts.map(({ text }) => spansOf(text, /Ada King/g));
const runnerWith = (findAll: any, more = {}) =>
  createRunner({ guards: [textGuard({ name: "ner", findAll, ...more })] });

async function streamed(runner: any, text: string, size: number) {
  let shown = "";
  try {
    const chunks = text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [];
    for await (const piece of runner.stream(chunks)) shown += piece;
    return { shown };
  } catch (error) {
    return { shown, error };
  }
}

test("a check's texts go out together, each with its place and nothing of its neighbours", async () => {
  const findAll = vi.fn(findNames);
  const result = await runnerWith(findAll).checkToolResult({
    id: "1",
    name: "crm",
    result: { owner: { note: "One\nAda King" }, json: '["Ada King"]' },
  });
  expect(result).toMatchObject({ value: { result: { owner: { note: "One\n[NAME]" }, json: '["[NAME]"]' } } });
  expect(findAll).toHaveBeenCalledOnce();
  expect(findAll.mock.calls[0]![0]).toContainEqual({
    text: "Ada King",
    place: { kind: "string", key: "note", fields: ["owner", "note"], before: "One\n" },
  });
});

test("batches and segments are bounded, and a value at any offset of a long line is found", async () => {
  const findAll = vi.fn(findNames);
  const texts = Array.from({ length: 300 }, (_, at) => `${"x".repeat(750 + at)}Ada King${"y".repeat(900)}`);
  const { value } = (await runnerWith(findAll).checkInput(texts.map(user))) as any;
  expect(value).toEqual(texts.map((text) => user(text.replace("Ada King", "[NAME]"))));
  const batches = findAll.mock.calls.map(([batch]) => batch);
  expect(Math.max(...batches.map(({ length }) => length))).toBe(256);
  expect(Math.max(...batches.flat().map(({ text }) => text.length))).toBe(1000);
});

test("a title or an initial ends no segment", async () => {
  const findAll = vi.fn(findNames);
  await runnerWith(findAll).checkOutput(
    "The parcel for Dr. A. King at 4 St. Mary Rd. Leeds has arrived. Bye now",
  );
  expect(findAll.mock.calls[0]![0].map(({ text }) => text)).toEqual([
    "The parcel for Dr. A. King at 4 St. Mary Rd. Leeds has arrived. ",
    "Bye now",
  ]);
});

test("a stream equals the whole, for a finder that any other cut would sway", async () => {
  const touchy = async (texts: any[]) =>
    texts.map(({ text, place }) =>
      (text.length + place.before.length) % 3 ? spansOf(text, /\S+\s*$|^\S\S/g) : [],
    );
  const stream = { settled: (text: string) => text.search(/\d*$/) };
  const find = (text: string) => spansOf(text, /\d+/g).map((span) => ({ ...span, type: "N" }));
  const runner = runnerWith(touchy, { find, stream });
  const pieces = constantFrom(
    "Ada ",
    "arrived. ",
    "So",
    "! ",
    "\n",
    "😀",
    "𐐀",
    "12",
    "。",
    "word ".repeat(90),
    "z".repeat(333),
  );
  await assert(
    asyncProperty(
      array(pieces, { maxLength: 30, size: "max" }),
      integer({ min: 1, max: 1200 }),
      async (parts, size) => {
        const text = parts.join("");
        const { value } = (await runner.checkOutput(text)) as any;
        for (const each of [size, 1 + (size % 4)])
          expect(await streamed(runner, text, each)).toEqual({ shown: value });
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

test("a stream releases each line once it is read, and nothing of a match that blocks", async () => {
  const stream = runnerWith(findNames, { action: "block" }).openStream();
  expect(await stream.push("Hello\nI am Ada")).toBe("Hello\n");
  expect(await stream.push(" King")).toBe("");
  await expect(stream.end()).rejects.toMatchObject({ code: "violation", reason: "found 1 NAME" });
});

describe.for([
  ["nothing", async () => undefined],
  ["too few lists", async () => []],
  ["a hole", async () => new Array(1)],
  ["a span outside its text", async () => [[{ type: "NAME", start: 0, end: 99 }]]],
  ["a span with no type", async () => [[{ start: 0, end: 1 }]]],
] as const)("a findAll that returns %s", ([, findAll]) => {
  test("blocks, even with failOpen", async () => {
    const runner = runnerWith(findAll, { failOpen: true });
    expect(await runner.checkOutput("Ada King")).toMatchObject({ action: "block", code: "failure" });
    expect(await streamed(runner, "Ada King", 2)).toMatchObject({ shown: "", error: { code: "failure" } });
  });
});

test("a rejection blocks without quoting the text, and failOpen loses no text", async () => {
  const fails = async ([{ text }]: any) => Promise.reject(new Error(`cannot read ${text}`));
  const result = await runnerWith(fails).checkOutput("Ada King");
  expect(result).toMatchObject({ action: "block", code: "failure" });
  expect(JSON.stringify(result)).not.toContain("Ada");
  expect(await streamed(runnerWith(fails, { failOpen: true }), "One\nTwo\nThree", 3)).toEqual({
    shown: "One\nTwo\nThree",
  });
});

test("a timeout blocks, tells the finder, and sends no further batch", async () => {
  let answered: Promise<unknown> | undefined;
  const findAll = vi.fn((texts: any[], { signal }: any) => {
    answered = new Promise((resolve) => signal.addEventListener("abort", () => resolve(texts.map(() => []))));
    return answered;
  });
  const runner = runnerWith(findAll, { timeoutMs: 5 });
  expect(await runner.checkOutput("line\n".repeat(600))).toMatchObject({
    code: "failure",
    reason: expect.stringContaining("timed out"),
  });
  await answered;
  await new Promise((resume) => setTimeout(resume));
  expect(findAll).toHaveBeenCalledOnce();
  const { shown, error } = await streamed(runner, "line\nline\n", 3);
  expect([shown, GuardrailError.is(error)]).toEqual(["", true]);
});

test("the caller's abort ends a check that is waiting", async () => {
  const controller = new AbortController();
  const check = runnerWith(() => new Promise(() => {})).checkOutput("Ada", { signal: controller.signal });
  controller.abort(new Error("gone"));
  await expect(check).rejects.toThrow("gone");
});

test("a value that changes while its texts are out does not pass unread", async () => {
  const value = { note: "nothing" };
  const findAll = async (texts: any[]) => {
    value.note = "Ada King";
    return findNames(texts);
  };
  expect(await runnerWith(findAll).checkOutput(value)).toMatchObject({ action: "block", code: "failure" });
});

test("a stream's finder may not name text that has been released", async () => {
  let taken = 0;
  const late = (chunk: string) => {
    taken += chunk.length;
    return { findings: taken > 2 ? [{ type: "N", start: 0, end: 1 }] : [], settled: taken };
  };
  const runner = runnerWith(undefined, { find: () => [], streamFinders: () => [late] });
  expect(await streamed(runner, "abcd", 2)).toMatchObject({ shown: "ab", error: { code: "failure" } });
});
