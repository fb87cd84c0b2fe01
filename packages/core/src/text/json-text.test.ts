import fc from "fast-check";
import { expect, test } from "vitest";
import { outlineJson } from "./json-outline.js";
import { JsonReader, parseJson } from "./json-text.js";
import { withoutPauses } from "./pace.js";

const MARKS = [...'{}[],:"\\-.e0 \n\u00a0\0', '"a"', '"1":', '"__proto__":', "12", "true", "\\u00e9", ""];

test("JSON text is accepted and read exactly as JSON.parse does", () => {
  const edited = fc
    .tuple(fc.json({ maxDepth: 3 }), fc.nat(), fc.constantFrom(...MARKS), fc.nat(1))
    .map(([json, place, mark, dropped]) => {
      const at = place % (json.length + 1);
      return json.slice(0, at) + mark + json.slice(at + dropped);
    });
  const jumbled = fc.string({ unit: fc.constantFrom(...MARKS), maxLength: 6 });
  const agrees = (text: string) => {
    const value = withoutPauses(outlineJson(text))?.containers[0]?.values[0];
    expect(JSON.stringify(value)).toBe(JSON.stringify(parseJson(text)));
  };
  fc.assert(fc.property(fc.oneof(edited, jumbled), agrees), { seed: 1, numRuns: 5000 });
});

test("tokens keep repeated keys, a number's spelling and their place", () => {
  const json = ' {"a": 1.50, "a": [null, "x\\n"]} ';
  const tokens = [];
  for (const reader = new JsonReader(json, withoutPauses(outlineJson(json))!); !reader.done; ) {
    const token = reader.next();
    if (token) tokens.push(token);
  }
  expect(tokens.map(({ kind, text, key, start, end }) => [kind, text, key, json.slice(start, end)])).toEqual([
    ["key", "a", undefined, '"a"'],
    ["number", "1.50", "a", "1.50"],
    ["key", "a", undefined, '"a"'],
    ["string", "x\n", "a", '"x\\n"'],
  ]);
});
