import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createRunner, type Guard, type Limits, outputGuard, type Runner, textGuard } from "../index.js";
import { patternFinder } from "../toolkit.js";
import type { TextGuardOptions } from "./text-options.js";

const findOrders = patternFinder(/ORD-\d{6}/, "ORDER");
const stream = { settled: (text: string) => Math.max(0, text.length - 9) };
const LINE = 'Order ORD-123456 says "😀".\n';
const REDACTED = LINE.replace("ORD-123456", "[ORDER]");
const COPIES = 12_000;

/** The clock moves only as the guard reads, 1 ms for each 1,000 characters, so no test depends on the machine. */
let now = 0;
const orders = (options: Partial<TextGuardOptions> = {}): Guard =>
  textGuard({
    name: "orders",
    stream,
    find(text) {
      now += text.length / 1000;
      return findOrders(text);
    },
    ...options,
  });
const runnerWith = (guard: Guard, limits?: Partial<Limits>) => createRunner({ guards: [guard], limits });

beforeEach(() => void vi.spyOn(performance, "now").mockImplementation(() => now));
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Calls `onTurn` in every turn of the event loop until the work ends. */
async function watching<T>(work: () => Promise<T>, onTurn: () => void): Promise<T> {
  let next = setImmediate(function tick() {
    onTurn();
    next = setImmediate(tick);
  });
  return work().finally(() => clearImmediate(next));
}

async function streamed(runner: Runner, chunks: string[], signal?: AbortSignal): Promise<string> {
  let text = "";
  for await (const chunk of runner.stream(chunks, { signal })) text += chunk;
  return text;
}

const passedValue = (result: object) => (result as { value?: unknown }).value;
const many = (line: string) => Array.from({ length: COPIES }, () => line);
const WHOLES: Record<string, (line: string) => unknown> = {
  "one text": (line) => line.repeat(COPIES),
  "one field": (line) => ({ body: line.repeat(COPIES) }),
  "many strings": many,
  "JSON text of many strings": (line) => [JSON.stringify(many(line))],
  "JSON text of one string": (line) => [JSON.stringify({ body: line.repeat(COPIES) })],
};
const history = (line: string) => many(line).map((content) => ({ role: "user", content }));

type Case = [
  name: string,
  check: (runner: Runner, signal?: AbortSignal) => Promise<unknown>,
  expected: unknown,
];
const CASES: Case[] = [
  ...Object.entries(WHOLES).map(
    ([name, make]): Case => [
      name,
      (runner, signal) => runner.checkOutput(make(LINE), { signal }).then(passedValue),
      make(REDACTED),
    ],
  ),
  [
    "a history",
    (runner, signal) => runner.checkInput(history(LINE), { signal }).then(passedValue),
    history(REDACTED),
  ],
  ["one chunk", (runner, signal) => streamed(runner, [LINE.repeat(COPIES)], signal), REDACTED.repeat(COPIES)],
  ["ready chunks", (runner, signal) => streamed(runner, many(LINE), signal), REDACTED.repeat(COPIES)],
];

describe.each(CASES)("%s", (_, check, expected) => {
  test("is redacted with a turn at least every 50 ms", async () => {
    const turns = [now];
    const value = await watching(
      () => check(runnerWith(orders())),
      () => turns.push(now),
    );
    expect(JSON.stringify(value) === JSON.stringify(expected)).toBe(true);
    expect(now - (turns[0] as number)).toBeGreaterThan(300);
    expect(Math.max(...turns.map((time, at) => (turns[at + 1] ?? now) - time))).toBeLessThan(50);
  });

  test("stops being read at an abort", async () => {
    const [controller, started] = [new AbortController(), now];
    const aborted = watching(
      () => check(runnerWith(orders()), controller.signal),
      () => now > started && controller.abort(new Error("gone")),
    );
    await expect(aborted).rejects.toThrow("gone");
    expect(now - started).toBeLessThan(50);
  });
});

test("timeoutMs ends a long check, and a failOpen stream then releases the whole chunk", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const text = LINE.repeat(COPIES);
  const passTime = () => void vi.advanceTimersByTime(10);
  expect(
    await watching(() => runnerWith(orders({ timeoutMs: 20 })).checkOutput(text), passTime),
  ).toMatchObject({
    code: "failure",
    reason: "the guard timed out after 20 ms",
  });
  const forgiving = runnerWith(orders({ timeoutMs: 20, failOpen: true }));
  expect((await watching(() => streamed(forgiving, [text]), passTime)) === text).toBe(true);
});

test.each([
  ["under fake timers", () => vi.useFakeTimers({ toFake: ["setTimeout", "performance"] })],
  ["without MessageChannel", () => vi.stubGlobal("MessageChannel", undefined)],
])("a long check takes turns and ends %s", async (_, arrange) => {
  arrange();
  let turns = 0;
  const check = () => runnerWith(orders()).checkOutput(LINE.repeat(COPIES));
  expect(passedValue(await watching(check, () => turns++)) === REDACTED.repeat(COPIES)).toBe(true);
  expect(turns).toBeGreaterThan(0);
});

test("a guard that is called without a runner answers at once, with the runner's findings", async () => {
  const value = [JSON.stringify({ body: LINE.repeat(COPIES) })];
  const { trace } = await runnerWith(orders()).checkOutput(value);
  const whole = orders({ stream: undefined }).output?.(value, {} as never) as { findings: unknown[] };
  expect(whole.findings).toHaveLength(COPIES);
  expect(JSON.stringify(whole.findings) === JSON.stringify(trace[0]?.findings)).toBe(true);
});

test("a finder that looks at the place gets a long field whole", async () => {
  const find: TextGuardOptions["find"] = (text, { key }) =>
    key === "note" && /^<.*>$/s.test(text) ? [{ type: "NOTE", start: 0, end: text.length }] : [];
  const result = await runnerWith(orders({ find })).checkOutput({ note: `<${LINE.repeat(2000)}>` });
  expect(passedValue(result)).toEqual({ note: "[NOTE]" });
});

test("many findings out of order are merged as a few are", async () => {
  const find = (text: string) => [
    ...findOrders(text).toReversed(),
    ...findOrders(text).map((finding) => ({ ...finding, type: "LATER" })),
  ];
  const result = await runnerWith(orders({ find, stream: undefined })).checkOutput(LINE.repeat(5000));
  expect(passedValue(result) === REDACTED.repeat(5000)).toBe(true);
});

test("a stream that is cancelled during a wait releases nothing that a later guard has not read", async () => {
  const waits = { ...orders(), stream: () => ({ push: async (chunk: string) => chunk, end: () => "" }) };
  const open = createRunner({ guards: [waits, orders()] }).openStream();
  const pushed = open.push(LINE);
  open.cancel();
  expect(await pushed).toBe("");
});

test.each([
  ["names", [0, "content", 0, "input", "ada_lovelace", "#1"]],
  ["positions", [0, "content", 0, "input", "#0", "#1"]],
] as const)("with paths: %s, a finding's path is %j", async (paths, path) => {
  const input = { ada_lovelace: { id: 1, "Ada Lovelace": LINE } };
  const messages = [{ role: "assistant", content: [{ type: "tool_use", input }] }];
  const { trace } = await createRunner({ guards: [orders()], paths }).checkInput(messages);
  expect(trace[0]?.findings?.[0]?.path).toEqual(path);
});

test.each([
  ["moves", (list: string[]) => list.unshift("first")],
  ["drops", (list: string[]) => list.pop()],
])("a value that %s a finding while its replacement is awaited is blocked", async (_, change) => {
  const list = ["clean", LINE];
  async function replaceAll() {
    change(list);
    return ["x"];
  }
  expect(await runnerWith(orders({ replaceAll })).checkOutput(list)).toMatchObject({
    action: "block",
    reason: "the value changed while it was being checked",
  });
});

describe("limits", () => {
  const forgiving = () => orders({ failOpen: true });
  const inBatches = textGuard({
    name: "batches",
    findAll: (texts) => texts.map(({ text }) => findOrders(text)),
  });

  test.each<[keyof Limits, Guard, (count: number) => unknown]>([
    ["maxFindings", forgiving(), (count) => LINE.repeat(count)],
    ["maxFindings", forgiving(), (count) => many(LINE).slice(0, count)],
    ["maxFindings", inBatches, (count) => LINE.repeat(count)],
    ["maxContainers", outputGuard(() => {}), (count) => Array(count - 1).fill({})],
    ["maxContainers", forgiving(), (count) => [JSON.stringify(Array(count - 1).fill([]))]],
    ["maxJsonValues", forgiving(), (count) => [JSON.stringify(Array(count).fill(1))]],
  ])("%s lets a value reach it, and blocks one past it (%#)", async (limit, guard, make) => {
    const runner = runnerWith(guard, { [limit]: 1000 });
    expect((await runner.checkOutput(make(1000))).action).not.toBe("block");
    expect(await runner.checkOutput(make(1001))).toMatchObject({
      code: "violation",
      reason: expect.stringMatching(`limit of 1000 .*\\(limits.${limit}\\)`),
    });
  });

  test("reading stops soon after maxFindings, which counts one chunk of a stream", async () => {
    const runner = runnerWith(forgiving(), { maxFindings: 100 });
    const started = now;
    await runner.checkOutput(LINE.repeat(COPIES));
    await expect(streamed(runner, [LINE.repeat(COPIES)])).rejects.toThrow("limits.maxFindings");
    expect(now - started).toBeLessThan(20);
    expect(await streamed(runner, many(LINE).slice(0, 200))).toBe(REDACTED.repeat(200));
  });
});
