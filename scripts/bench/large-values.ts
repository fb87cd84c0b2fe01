// Values at the default limits, and how one check of each is measured.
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
export const LARGE_VALUES: Record<string, () => Check> = {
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
  "JSON text of records": () => asReply([JSON.stringify(records())]),
  "JSON text of numbers": () => asReply([`[${repeated("1234567.5,").slice(10)}1]`]),
  "JSON text of objects": () => asReply([`[${filled('{"1000":"abcdefghijklmnopqrstuv"},')}1]`]),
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

export const largeValueGuards = () => [...textGuards(), outputGuard(() => {}, { name: "a plain guard" })];

export interface Measured {
  /** The longest time for which a timer could not run. */
  readonly stallMs: number;
  readonly totalMs: number;
  /** How far the process's peak rose above its size with the value made. */
  readonly peakBytes: number;
}

export async function measureCheck(guardName: string, valueName: string): Promise<Measured> {
  const guards = largeValueGuards()
    .filter(({ name }) => name === guardName)
    .map((guard) => ({ ...guard, stages: undefined }));
  const runner = createRunner({ guards });
  // Tables and patterns are built on first use, once in a process.
  await runner.checkOutput(mixedText(20_000));
  const check = (LARGE_VALUES[valueName] as () => Check)();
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
