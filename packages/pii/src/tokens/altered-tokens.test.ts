import { createRunner, memoryStore } from "@baluster/core";
import { chunksOf, streamThrough } from "@baluster/testkit";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { pii } from "../index.js";
import { ADA, HOUR, outcome, setUp } from "../testing/token-runner.js";

afterEach(() => void vi.useRealTimers());

const MAIL = "a@example.com";
const ANY_TYPE = {
  detectors: [(text: string) => (text === "K9" ? [{ type: "DOG", start: 0, end: 2 }] : [])],
};

/** With `alone`, no finder of pii's joins the chunks into words before they are revealed. */
async function chat(options = {}) {
  const store = memoryStore();
  const parts = setUp(options, store);
  await parts.say(MAIL);
  const { reveal } = pii({ replacement: "token", reveal: { output: "own" }, ...options });
  const guard = { contractVersion: 1, name: "reveal", output() {}, reveal } as const;
  const stream = () => ({ push: (chunk: string) => chunk, end: () => "" });
  return { ...parts, alone: createRunner({ guards: [{ ...guard, stream }], store }) };
}

describe.each([{}, ANY_TYPE])("with options %#", (options) => {
  test.each([
    ...[
      "EMAIL_ADDRESS_1",
      "email_address_1",
      "[Email_Address_1]",
      "[ EMAIL_ADDRESS_1 ]",
      "[Email address 1]",
    ],
    ...[
      "\\[EMAIL_ADDRESS_1\\]",
      "\\[EMAIL\\_ADDRESS\\_1]",
      "EMAIL\\_ADDRESS\\_1",
      "\\\\[EMAIL_ADDRESS_1\\\\]",
    ],
    ...[
      "%5BEMAIL_ADDRESS_1%5d",
      "&#91;EMAIL&#95;ADDRESS&#95;1&#93;",
      "【EMAIL_ADDRESS_1】",
      "[email-address-1]",
    ],
  ])("%s is the token", async (token) => {
    const { call, reply, runner, alone } = await chat(options);
    expect(await call({ to: token, body: token })).toEqual({ to: MAIL, body: token });
    expect(await call(JSON.stringify({ to: `A <${token}>` }))).toBe(`{"to":"A <${MAIL}>"}`);
    const around = (text: string) => `${text}, **${text}** 给${text}。 ${text}`;
    expect(await reply(around(token))).toBe(around(MAIL));
    for (const each of [runner, alone]) {
      expect((await streamThrough(each, chunksOf(around(token), 1), ADA)).text).toBe(around(MAIL));
    }
  });

  test.each([
    ...[
      "email_address_2",
      "person_1",
      "MAX_SIZE_1",
      "MY_EMAIL_ADDRESS_1",
      "EMAIL_ADDRESS_1_OLD",
      "EMAIL_ADDRESS_1a",
    ],
    ...["const EMAIL_ADDRESS_2 = 5;", "email address 1", "[Email address 2]", "user.email_address_1"],
    ...["email_address_1()", 'the key "email_address_1": x', "$email_address_1", "email_address_12"],
  ])("%s stays", async (text) => {
    const { call, reply } = await chat(options);
    expect(await call({ to: text })).toEqual({ to: text });
    expect(await reply(text)).toBe(text);
  });

  test("any text streams as it is checked whole", async () => {
    const { alone } = await chat(options);
    const piece = fc.constantFrom(
      ...["EMAIL_ADDRESS_1", "email_address_1", "[EMAIL_ADDRESS_1]", "[email address 1", "email address 1]"],
      ...["%5B", "%5D", "&#91;", "&#93;", "x".repeat(600), "\\_", ...'[] \\_1a.":(@$-\n【】'],
    );
    const size = fc.constantFrom(1, 2, 3, 7, 50);
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 12 }), size, async (pieces, size) => {
      const text = pieces.join("");
      const streamed = await streamThrough(alone, chunksOf(text, size), ADA);
      expect(streamed.text).toBe(outcome(await alone.checkOutput(text, ADA)));
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

test.each([
  ["_EMAIL_ADDRESS_1_", `_${MAIL}_`],
  ["[EMAIL_ADDRESS_1, EMAIL_ADDRESS_1]", `[${MAIL}, ${MAIL}]`],
  ["C:\\Users\\[EMAIL_ADDRESS_1]\\a", `C:\\Users\\${MAIL}\\a`],
  ["\\\\[EMAIL_ADDRESS_1]\\share", `\\\\${MAIL}\\share`],
])("the text around %s is kept", async (text, expected) => {
  expect(await (await chat()).reply(text)).toBe(expected);
});

test("a field's name is no token", async () => {
  const { call } = await chat({ reveal: { tools: { send_email: ["EMAIL_ADDRESS_1"] } } });
  const args = (value: string) => ({ EMAIL_ADDRESS_1: { email_address_1: value } });
  expect(await call(args("EMAIL_ADDRESS_1"))).toEqual(args(MAIL));
});

test("types of your own are read in any case", async () => {
  const { say, reply } = await chat({ ...ANY_TYPE, patterns: { staffId: /E-\d{5}/ } });
  expect([await say("E-10442"), await say("K9")]).toEqual(["[staffId_1]", "[DOG_1]"]);
  expect(await reply("STAFFID_1 dog_1 \\[DOG\\_1\\] cat_1")).toBe("E-10442 K9 K9 cat_1");
});

test.each(["IBAN_CODE_1", "Ada <EMAIL_ADDRESS_2>", "[email_address_2]", "to = \\[EMAIL\\_ADDRESS\\_2\\]"])(
  "%s is unknown, and blocks",
  async (to) => {
    expect(await (await chat()).call({ to })).toMatch(/^block: argument "to" .* unknown/);
  },
);

test("an expired token blocks in lower case too", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { call } = await chat({ tokenTtlMs: HOUR });
  vi.advanceTimersByTime(HOUR);
  expect(await call({ to: "email_address_1" })).toMatch(/^block: .* expired/);
});

test("an altered token reveals no more than the exact one", async () => {
  const { fetched, reply, call } = await chat();
  await fetched("b@example.com");
  expect(await reply("EMAIL_ADDRESS_2 \\[email_address_2\\]")).toBe("EMAIL_ADDRESS_2 \\[email_address_2\\]");
  expect(await reply("EMAIL_ADDRESS_1", { ...ADA, userId: "eve" })).toBe("EMAIL_ADDRESS_1");
  expect(await call({ to: "EMAIL_ADDRESS_1" }, ADA, "search")).toEqual({ to: "EMAIL_ADDRESS_1" });
});

test("a name in code that the model has read is not given to a value", async () => {
  const { fetched, call } = setUp();
  const read = await fetched(`email_address_1 = "${MAIL}" # ip_address_20240131 203.0.113.9`);
  expect(read).toBe('email_address_1 = "[EMAIL_ADDRESS_2]" # ip_address_20240131 [IP_ADDRESS_1]');
  expect(await call({ to: read })).toEqual({
    to: `email_address_1 = "${MAIL}" # ip_address_20240131 203.0.113.9`,
  });
});

test.each([
  ["Read the manu", "Read the "],
  ["See [the long manu", "See [the long "],
  ["To [email addr", "To "],
])("a stream of %j holds back only what may be a token", async (text, released) => {
  const { reveal } = pii({ replacement: "token", reveal: { output: "own" } });
  expect(reveal?.stream?.({} as never)?.push(text)).toBe(released);
});
