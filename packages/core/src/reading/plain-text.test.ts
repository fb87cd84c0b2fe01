import { expect, test } from "vitest";
import { fold } from "../text/fold.js";
import { withoutPauses } from "../text/pace.js";
import { plainText } from "./plain-text.js";
import { plainTextInSteps } from "./plain-text-in-steps.js";

test.for([
  ["a\\u0040b\\/c", "a@b/c"],
  ["a\\_b\\.c\\-d", "a_b.c-d"],
  ["Zo%C3%A9%20%e6%9d%8e%40x", "Zoé 李@x"],
  ["a&#64;b&#x2E;c&commat;d &amp; O&apos;Neil", "a@b.c@d & O'Neil"],
  ["J&uuml;rgen&nbsp;&Aring;s&#x1F600;", "Jürgen Ås😀"],
  ["\u001b[1;31mred\u001b[0m", " red "],
  ["１２\u200b３", "123"],
  ["%C0%80 &#9999999; &unknown; &amp;", "%C0%80 &#9999999; &unknown; &"],
] as const)("%j reads as %j", ([written, plain]) => {
  expect(plainText(written)?.text).toBe(plain);
});

test("a span maps back to whole escapes", () => {
  const written = "to &#90;o%C3%A9, now";
  const { start, end } = plainText(written)!.original(3, 6);
  expect(written.slice(start, end)).toBe("&#90;o%C3%A9");
});

test("plain text has no other form", () => {
  expect(plainText("R&D is 50% off, see C:\\x")).toBeUndefined();
  expect(plainText("Αθήνα, %C0%80 &unknown;")).toBeUndefined();
});

test("can keep escaped line breaks, and join a word that a colour code splits", () => {
  const written = "a\\nb \x1b[31mse\x1b[mcr\\_et\x1b[0m!";
  const plain = plainText(written, { keepControls: true, dropColours: true });
  expect(plain?.text).toBe("a\\nb secr_et!");
  const { start, end } = plain!.original(5, 12);
  expect(written.slice(start, end)).toBe("se\x1b[mcr\\_et");
});

test("passes over no character that folds to another", () => {
  const characters = Array.from({ length: 0x2100 }, (_, code) => String.fromCharCode(code));
  expect(characters.filter((each) => !plainText(each) && fold(each).text !== each)).toEqual([]);
});

test("a long text has the same plain form in steps, and the same way back", () => {
  const written = "Write to Zo%C3%A9 at ｚoe&#64;example.com, or not. ".repeat(2000);
  const [whole, stepped] = [plainText(written)!, withoutPauses(plainTextInSteps(written))!];
  expect(stepped.text).toBe(whole.text);
  for (let at = 0; at + 9 < whole.text.length; at += 97) {
    expect(stepped.original(at, at + 9)).toEqual(whole.original(at, at + 9));
  }
  expect(withoutPauses(plainTextInSteps("plain ".repeat(5000)))).toBeUndefined();
});
