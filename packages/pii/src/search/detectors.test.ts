import { createRunner } from "@baluster/core";
import { conformance, decide } from "@baluster/testkit";
import { describe, expect, test, vi } from "vitest";
import { findPii, type PiiOptions, pii } from "../index.js";
import { expectStreamsEqualWhole, redact } from "../testing/texts.js";
import { ADA, setUp } from "../testing/token-runner.js";

const spansOf = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ({ 0: { length }, index }) => ({ start: index, end: index + length }));
const findNames = (text: string) => spansOf(text, /Wren Tal|(?<=I am )\p{Lu}\w+/gu);
const findAll = async (texts: readonly { text: string }[]) => texts.map(({ text }) => findNames(text));
const service = { type: "PERSON", findAll };
const tagger = { type: "PERSON", segments: true, find: findNames } as const;

describe.each([
  ["findAll", service],
  ["segments", tagger],
])("a detector with %s", (_, detector) => {
  const detectors = [detector];

  describe.each([
    ["label", "Hello.\n[PERSON], [EMAIL_ADDRESS]\ndob: [DATE_OF_BIRTH]"],
    ["mask", "Hello.\n**** Tal, ***********.com\ndob: ******2-17"],
    ["token", "Hello.\n[PERSON_1], [EMAIL_ADDRESS_1]\ndob: [DATE_OF_BIRTH_1]"],
  ] as const)("and fields, with a %s", (replacement, result) => {
    const context = { conversationId: "chat" };
    conformance(test, {
      guard: () => pii({ detectors, fields: true, replacement }),
      examples: [
        { value: "Order 48213 left on 2026-03-14.", action: "allow", context },
        { value: "Hello.\nWren Tal, ada@example.com\ndob: 1991-02-17", action: "transform", result, context },
        {
          value: { id: "1", name: "crm", result: { note: "I am Okonkwo", dob: new Date("1991-02-17") } },
          action: "transform",
          sensitive: ["Okonkwo", "1991"],
          context,
        },
      ],
      ...(replacement === "label" &&
        detector === tagger && { repetitive: ["name: ", "dob,x\n", "surname:'a\n", "{user:["] }),
    });
  });

  test("takes except and validate", async () => {
    const text = "I am Ada. I am Bo. I am Cyd.";
    const options = {
      detectors: [{ ...detector, validate: (name: string) => name !== "Bo" }],
      except: "Cyd",
    };
    expect(await redact(text, options)).toBe("I am [PERSON]. I am Bo. I am Cyd.");
    await expectStreamsEqualWhole(text, options);
  });

  test("lets a stream go line by line", async () => {
    const stream = createRunner({ guards: [pii({ detectors })] }).openStream();
    expect(await stream.push("I am Ada\nand I am B")).toBe("I am [PERSON]\n");
  });

  test("hides a short name that comes back with no cue once it has been revealed", async () => {
    const { say, reply } = setUp({ detectors });
    expect(await say("I am Li")).toBe("I am [PERSON_1]");
    expect(await reply("Hello [PERSON_1]")).toBe("Hello Li");
    expect(await say("Hello Li, Lisbon is far")).toBe("Hello [PERSON_1], Lisbon is far");
  });
});

test("with tokens, a service is asked once, and only about the roles that are covered", async () => {
  const asked = vi.fn(findAll);
  const { runner } = setUp({
    detectors: [{ type: "PERSON", findAll: asked }],
    roles: ["user"],
  } as PiiOptions);
  const system = { role: "system", content: "I am Helper" };
  const checked = await runner.checkInput([system, { role: "user", content: "I am Wren\nWren again" }], ADA);
  expect(checked).toMatchObject({ value: [system, { content: "I am [PERSON_1]\n[PERSON_1] again" }] });
  expect(asked.mock.calls.map(([texts]) => texts.map(({ text }) => text))).toEqual([
    ["I am Wren\n", "Wren again"],
  ]);
});

test("every kind of find hears of the place", async () => {
  const whole = (text: string) => [{ type: "YEAR", start: 0, end: text.length }];
  const find = (text: string, { fields }: any) => (fields.join(".") === "trip.year" ? whole(text) : []);
  const batched = (texts: readonly any[]) => texts.map(({ text, place }) => find(text, place));
  for (const detector of [
    find,
    { type: "YEAR", find },
    { ...tagger, find },
    { type: "YEAR", findAll: batched },
  ]) {
    expect(await redact({ trip: { year: 2026 }, year: 2026 }, { detectors: [detector] })).toEqual({
      trip: { year: "[YEAR]" },
      year: 2026,
    });
  }
});

test("a segment's detector hears of columns, in text and in lists of rows", async () => {
  const find = (text: string, { key, columnAt }: any) =>
    spansOf(text, /Ely/g).filter(({ start }) => (columnAt?.(start) ?? key) === "owner");
  const options = { detectors: [{ ...tagger, find }] };
  const table = `town,owner\n${"Ely,Ely\n".repeat(3000)}`;
  expect(await redact(table, options)).toBe(table.replaceAll(",Ely", ",[PERSON]"));
  await expectStreamsEqualWhole(table.slice(0, 400), options);
  expect(
    await redact(
      [
        ["town", "owner"],
        ["Ely", "Ely"],
      ],
      options,
    ),
  ).toEqual([
    ["town", "owner"],
    ["Ely", "[PERSON]"],
  ]);
});

test.for([
  { type: "PERSON", findAll: async () => [] },
  { type: "PERSON", findAll: async () => [undefined] },
  { ...tagger, find: () => [{ start: 0, end: 5 }] },
  { ...tagger, find: async () => [] },
])("a detector that returns nonsense blocks, even with failOpen: %#", async (detector) => {
  const guard = pii({ detectors: [detector as never], failOpen: true });
  expect(await decide(guard, detector.find ? "One\nTwo" : "One")).toMatchObject({
    action: "block",
    reason: expect.stringContaining("the detector of PERSON must return"),
  });
});

test("findPii takes segments and fields, and refuses findAll", () => {
  expect(findPii("I am Ada\nzip: 02139", { detectors: [tagger], fields: true })).toEqual([
    { type: "PERSON", start: 5, end: 8 },
    { type: "STREET_ADDRESS", start: 14, end: 19 },
  ]);
  expect(() => findPii("I am Ada", { detectors: [service] })).toThrow(/synchronous/);
});
