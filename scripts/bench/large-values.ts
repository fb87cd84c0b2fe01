// Values at the default limits, and how one check of each is measured.
import assert from "node:assert/strict";
import { requiredText } from "../../packages/blocked-text/dist/index.js";
import { classifier } from "../../packages/classifier/dist/index.js";
import type { Guard } from "../../packages/core/dist/index.js";
import { llmJudge } from "../../packages/llm-judge/dist/index.js";
import { toolBudget } from "../../packages/tool-budget/dist/index.js";
import { toolConfirmation } from "../../packages/tool-confirmation/dist/index.js";
import { toolFlow } from "../../packages/tool-flow/dist/index.js";
import { range, toolParams } from "../../packages/tool-params/dist/index.js";
import { createRunner, outputGuard, type Runner, textGuards } from "./built.ts";
import { mixedText } from "./texts.ts";

/** Just within the default of `limits.maxCharacters`. */
const SIZE = 16_000_000;

/** Made by `join`, as a text from `repeat` is joined when it is first read, which would count as a stall. */
const filled = (unit: string, size = SIZE): string =>
  Array(Math.floor(size / unit.length))
    .fill(unit)
    .join("");
const prose = (): string => filled(`${mixedText(100_000)}\n`);
const repeated = (unit: string): string => filled(unit.repeat(1000));
const record = (id: number) => ({
  id,
  name: "Ann Lee",
  email: `ann${id}@example.com`,
  note: "Call after five",
});
const records = () => Array.from({ length: 150_000 }, (_, id) => record(id));

type Check = (runner: Runner) => Promise<unknown>;

const asReply =
  (value: unknown): Check =>
  (runner) =>
    runner.checkOutput(value);

/** Each makes its value, and gives the check to measure. */
type Checks = Record<string, () => Check>;

const numbersJson = (): string => `[${repeated("1234567.5,").slice(100)}1]`;
const objectsJson = (): string => `[${filled('{"1000":"abcdefghijklmnopqrstuv"},')}1]`;

const TEXTS: Checks = {
  "one text": () => asReply(prose()),
  "one field": () => asReply({ body: prose() }),
  "a history": () => {
    const messages = Array.from({ length: 200_000 }, () => ({
      role: "user",
      content: record(1).email.repeat(3),
    }));
    return (runner) => runner.checkInput(messages);
  },
  records: () => asReply(records()),
  objects: () => asReply(JSON.parse(objectsJson())),
  "objects with findings": () =>
    asReply(JSON.parse(objectsJson().replaceAll("abcdefghijklmnopqrstuv", "ann@example.com"))),
  "JSON text of records": () => asReply([JSON.stringify(records())]),
  "JSON text of numbers": () => asReply([numbersJson()]),
  "JSON text of objects": () => asReply([objectsJson()]),
  "JSON text of one string": () => asReply([JSON.stringify(prose().slice(0, SIZE * 0.9))]),
  "one chunk": () => {
    const chunk = prose();
    return async (runner) => {
      const stream = runner.openStream();
      await stream.push(chunk);
      return stream.end();
    };
  },
  "findings up to the limit": () => asReply(repeated("Do write to ann@example.com\u200b soon. ")),
  "findings past the limit": () => asReply(repeated("a@example.com\u200b ")),
  "one word": () => asReply(repeated("a")),
  "one invisible run": () => asReply(repeated("\u200b")),
  digits: () => asReply(repeated("+49 011 00")),
  brackets: () => asReply(repeated("![](")),
};

const CONTEXT = { userId: "ada", conversationId: "chat" };

const asCall =
  (args: unknown): Check =>
  (runner) =>
    runner.checkToolCall({ id: "1", name: "send", args }, CONTEXT);
const withBody = (body: unknown) => ({ to: "ann@example.com", amount: 1, body });
const withJsonBody = (json: string): string =>
  ['{"to":"ann@example.com","amount":1,"body":', json, "}"].join("");

const CALLS: Checks = {
  "one argument": () => asCall(withBody(prose())),
  records: () => asCall(withBody(records())),
  objects: () => asCall(withBody(JSON.parse(objectsJson()))),
  "JSON text of records": () => asCall(withJsonBody(JSON.stringify(records()))),
  "JSON text of numbers": () => asCall(withJsonBody(numbersJson())),
  "JSON text of objects": () => asCall(withJsonBody(objectsJson())),
  "JSON text of one string": () => asCall(withJsonBody(JSON.stringify(prose().slice(0, SIZE * 0.9)))),
};

const asResult =
  (result: unknown): Check =>
  (runner) =>
    runner.checkToolResult({ id: "1", name: "read", args: {}, result }, CONTEXT);

const RESULTS: Checks = {
  "a result of one text": () => asResult(prose()),
  "a result of records": () => asResult(records()),
  "a result of JSON text": () => asResult(JSON.stringify(records())),
};

const withChecks = (guards: Guard[], checks: Checks) => guards.map((guard) => ({ guard, checks }));

/** Each guard, with the large values that it is measured on. The models answer at once. */
export const largeValueCases = () => [
  ...withChecks(
    [
      ...textGuards(),
      requiredText({ terms: ["secret plan"] }),
      llmJudge({ model: async () => '{"violation":false,"reason":""}', policy: "No insults." }),
      classifier({ score: async (texts) => texts.map(() => 0) }),
      outputGuard(() => {}, { name: "a plain guard" }),
    ],
    TEXTS,
  ),
  ...withChecks(
    [
      toolParams({ tools: { send: { amount: range({ max: 10 }) } } }),
      toolBudget({ tools: { send: { sum: { amount: 10, "body[].id": 1e12 } } } }),
      toolConfirmation({ tools: { send: [{ "body[].id": { under: 0 } }, { amount: { over: 0 } }] } }),
    ],
    CALLS,
  ),
  ...withChecks(
    [
      toolFlow({
        tools: {
          read: { untrusted: true },
          send: { effect: "send", destinations: ["to"], content: ["body"] },
        },
      }),
    ],
    { ...CALLS, ...RESULTS },
  ),
];

export interface Measured {
  /** The longest time for which a timer could not run. */
  readonly stallMs: number;
  readonly totalMs: number;
  /** How far the process's peak rose above its size with the value made. */
  readonly peakBytes: number;
}

export async function measureCheck(guardName: string, valueName: string): Promise<Measured> {
  const measured = largeValueCases().find(({ guard }) => guard.name === guardName);
  const makeCheck = measured?.checks[valueName];
  assert(measured && makeCheck, `${guardName} is not measured on ${valueName}`);
  const runner = createRunner({ guards: [{ ...measured.guard, stages: undefined }] });
  // Tables and patterns are built on first use, once in a process.
  await runner.checkOutput(mixedText(20_000));
  await asResult(mixedText(20_000))(runner);
  const check = makeCheck();
  await new Promise((resume) => setTimeout(resume, 50));
  const sizeBefore = process.memoryUsage().rss;
  const started = performance.now();
  let [lastTick, stallMs] = [started, 0];
  function tick(): void {
    stallMs = Math.max(stallMs, performance.now() - lastTick);
    lastTick = performance.now();
  }
  const timer = setInterval(tick, 1);
  await check(runner).catch((error) => {
    if (error.code !== "violation") throw error;
  });
  tick();
  clearInterval(timer);
  return {
    stallMs,
    totalMs: lastTick - started,
    peakBytes: process.resourceUsage().maxRSS * 1024 - sizeBefore,
  };
}
