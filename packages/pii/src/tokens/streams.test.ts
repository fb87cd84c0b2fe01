import { type AuditEvent, createRunner, memoryStore, type Store } from "@baluster/core";
import { chunksOf, streamThrough } from "@baluster/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { pii } from "../index.js";
import { ADA, HOUR, setUp } from "../testing/token-runner.js";

afterEach(() => void vi.useRealTimers());

const ALL = { reveal: { output: "all" } } as const;
const FILLER = "That should be all you need. ";
const numbered = (count: number, make: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => make(at)).join("\n");

test.each([
  ["[EMAIL_ADDRESS_1] first. … ada@example.com", "[EMAIL_ADDRESS_1] first. … ada@example.com"],
  [
    "[email address 1], EMAIL_ADDRESS_2 … a@example.com",
    "[email address 1], EMAIL_ADDRESS_2 … a@example.com",
  ],
  ["a@example.com … [EMAIL_ADDRESS_2] … b@example.com", "a@example.com … [EMAIL_ADDRESS_2] … b@example.com"],
  ["a@example.com … [EMAIL_ADDRESS_1]", "a@example.com … a@example.com"],
])("in a reply, a token stands only for a value that came before it: %s", async (written, revealed) => {
  for (const gap of [FILLER.repeat(5), FILLER.repeat(700)]) {
    const [text, expected] = [written, revealed].map((each) => each.replaceAll("…", gap)) as [string, string];
    expect(await setUp(ALL).reply(text)).toBe(expected);
    for (const size of [3, 64, 9000]) {
      expect((await streamThrough(setUp(ALL).runner, chunksOf(text, size), ADA)).text).toBe(expected);
    }
  }
});

test("a value that is found as two types gets the first, whole and streamed", async () => {
  const options = { patterns: { ORDER: /(?<=order )\d{6}/, TICKET: /(?<=ticket )\d{6}/ } };
  const text = `order 123456. ${FILLER.repeat(40)}\nticket 123456`;
  const whole = await setUp(options).reply(text);
  expect(whole.match(/\[\w+\]/g)).toEqual(["[ORDER_1]", "[ORDER_1]"]);
  expect((await streamThrough(setUp(options).runner, chunksOf(text, 7), ADA)).text).toBe(whole);
});

test("what a streamed reveal reads and writes grows with the number of tokens, and no faster", async () => {
  async function traffic(count: number) {
    const memory = memoryStore();
    let characters = 0;
    const store: Store = {
      async get(keys) {
        const values = await memory.get(keys);
        characters += values.join("").length;
        return values;
      },
      compareAndSet(writes) {
        characters += writes.map(({ value }) => value).join("").length;
        return memory.compareAndSet(writes);
      },
    };
    const { say, runner } = setUp(ALL, store);
    const text = numbered(count, (at) => `user${at}@example.com`);
    const chunks = chunksOf(await say(text), 20);
    characters = 0;
    expect((await streamThrough(runner, chunks, ADA)).text).toBe(text);
    return characters;
  }
  expect((await traffic(1024)) / (await traffic(256))).toBeLessThan(5);
});

const CODES = { ...ALL, patterns: { CODE: /(?<=code )\w{6}/ }, tokenTtlMs: HOUR };
const code = (at: number) => `X${10_000 + at}`;

test("every revealed value is known again without its cue, however many there are", async () => {
  const { say, reply } = setUp(CODES);
  const tokens = (await say(numbered(300, (at) => `code ${code(at)}`))).replaceAll("code ", "");
  expect(await say(await reply(tokens))).toBe(tokens);
});

test("a revealed value is known again after the list's first page has expired", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { say, reply } = setUp(CODES);
  await say(numbered(130, (at) => `code ${code(at)}`));
  await reply("[CODE_129]");
  vi.advanceTimersByTime(HOUR * 0.5);
  await reply("[CODE_130]");
  vi.advanceTimersByTime(HOUR * 0.7);
  expect(await say("code Y12345")).toBe("code [CODE_131]");
  expect(await say(await reply("[CODE_131]"))).toBe("[CODE_131]");
});

test("the audit log counts each token that is put back, in replies, streams and calls", async () => {
  const events: AuditEvent[] = [];
  const runner = createRunner({
    guards: [pii({ replacement: "token", reveal: { output: "own", tools: { send: ["to"] } } })],
    onAudit: (event) => events.push(event),
  });
  await runner.checkInput("a@example.com 203.0.113.9", ADA);
  const text = "[EMAIL_ADDRESS_1] [IP_ADDRESS_1] [EMAIL_ADDRESS_1] [EMAIL_ADDRESS_9]";
  await runner.checkOutput(text, ADA);
  await streamThrough(runner, chunksOf(text, 3), ADA);
  await runner.checkToolCall({ id: "1", name: "send", args: { to: "[EMAIL_ADDRESS_1]", body: text } }, ADA);
  expect(events.filter(({ type }) => type === "reveal").map(({ counts }) => counts)).toEqual([
    { EMAIL_ADDRESS: 2, IP_ADDRESS: 1 },
    { EMAIL_ADDRESS: 2, IP_ADDRESS: 1 },
    { EMAIL_ADDRESS: 1 },
  ]);
});
