import { describe, expect, test } from "vitest";
import { identifiers } from "../index.js";
import { compact, passesCheck } from "../read/numbers.js";
import { phrasesIn } from "../read/phrases.js";
import { findingsIn, redact } from "../testing/examples.js";
import { IDS } from "./index.js";

const valuesIn = (text: string) => findingsIn(text).map(({ value }) => value);

describe.for(IDS)("$type $example", (id) => {
  const { type, country, example, unmistakable } = id;
  const cues = phrasesIn(id.cues).map((cue) => cue.replace("*", ""));
  const [cue = ""] = cues;
  const mistyped = example.replace(/\d(?=\D*$)/, (digit) => `${(Number(digit) + 1) % 10}`);

  test("has a valid example", () => {
    expect(compact(example)).toMatch(id.shape);
    expect(passesCheck(id, compact(example))).toBe(true);
  });

  test("is found after each of its cues", () => {
    for (const each of cues) expect(valuesIn(`${each}: ${example}.`), each).toEqual([example]);
  });

  test("has its type", () => {
    const detector = identifiers({ countries: [country ?? "IS"] });
    expect(findingsIn(`My ${cue} is ${example}, thanks`, detector)).toEqual([{ value: example, type }]);
  });

  test("is found however it is written", () => {
    const spaced = example.replace(/[-./]/g, " ");
    const dashed = example.replaceAll(" ", "-");
    for (const value of [compact(example), example.toLowerCase(), spaced, dashed, mistyped]) {
      expect(valuesIn(`my ${cue} is ${value} and I need help`)).toEqual([value]);
    }
  });

  test("is found before its cue, as an answer, in a field and in a column", async () => {
    expect(valuesIn(`${example} is my ${cue}.`)).toEqual([example]);
    expect(valuesIn(`What is your ${cue}?\n${example}`)).toEqual([example]);
    const key = cue.replaceAll(" ", "_");
    expect(await redact({ [key]: example })).toEqual({ [key]: expect.stringMatching(/^\[\w+\]$/) });
    expect(valuesIn(`plan,${key},seats\nteam,${example},12\nfree,${example},3\n`)).toEqual([
      example,
      example,
    ]);
  });

  test("is left without a cue, unless it is unmistakable, and as an order number", () => {
    expect(valuesIn(`It says ${example} here.`)).toEqual(unmistakable?.test(example) ? [example] : []);
    expect(valuesIn(`Order ${example} is late.`)).toEqual([]);
    expect(valuesIn(`I gave you my ${cue} for invoice no. ${example}`)).toEqual([]);
  });
});

test("there are ids of more than 50 countries", () => {
  expect(new Set(IDS.flatMap(({ country }) => country ?? [])).size).toBeGreaterThan(50);
});
