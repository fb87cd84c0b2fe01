import fc from "fast-check";
import { expect, test } from "vitest";
import { fold } from "./fold.js";

const letters = (text: string) => fold(text, { letters: true }).text;

test.each([
  ["ａ＠ｂ．ｃｏ", "a@b.co"],
  ["٤١ ४१ 𝟜𝟙", "41 41 41"],
  ["1\u00a02\u20133\u22124", "1 2-3-4"],
  ["a\u200bb\u00adc\u{e0041}", "abc"],
  ["Café Жук 10² Acme™", "Café Жук 10² Acme™"],
])("the plain fold makes %s into %s", (text, plain) => {
  expect(fold(text).text).toBe(plain);
});

test.each([
  ["PÁSSWÖRD pa\u0301ss\u20ddword", "password password"],
  ["Арех ΚΕSΤREL ϲօԁе", "apex kestrel code"],
  ["ᴘᴀꜱꜱ ⓟⓐⓢⓢ 🅟🅐🅢🅢 🅿🅰🆂🆂 𝐏𝐀𝐒𝐒 ᏢᎪᏚᏚ", "pass pass pass pass pass pass"],
  ["ꓑꓮꓢꓢ ⲥⲟⲣⲩ ᏔᎥᏕᏂ", "pass copy wish"],
  ["é\t\r\né", "e\t\r\ne"],
  ["Łódź Søren STRAẞE Œuvre İzmir ﬁx", "lodz soren strasse oeuvre izmir fix"],
  ["O’Neil “so”", 'o\'neil "so"'],
  ["a\0b\x7fc\x85d\u2028e\tf", "abc d e\tf"],
])("the fold of letters makes %s into %s", (text, plain) => {
  expect(letters(text)).toBe(plain);
});

test.each([
  ["ΚΌΣΜΟΣ", "κοσμος"],
  ["ЁЛКА ЙОД", "елка йод"],
  ["ｶﾞﾗｽ", "ガラス"],
  ["비밀".normalize("NFD"), "비밀"],
  ["שָׁלוֹם", "שלום"],
  ["کتابی", "كتابي"],
  ["كَلِمـــة", "كلمة"],
])("%s and %s are one word", (one, other) => {
  expect(letters(one)).toBe(letters(other));
});

test.each([
  ["ガラス", "カラス"],
  ["ข้าว", "ข่าว"],
  ["कल", "कुल"],
  ["мой", "мои"],
])("%s and %s stay two words", (one, other) => {
  expect(letters(one)).not.toBe(letters(other));
});

test("a span maps back over dropped, shrunk and grown characters", () => {
  const source = "\u200b𝐚\u200bb ﬁx";
  const { text, original } = fold(source);
  expect(text).toBe("ab fix");
  expect(original(0, 2)).toEqual({ start: 1, end: 5 });
  expect(original(4, 6)).toEqual({ start: 6, end: 8 });
});

test.each([false, true])("each code point folds alone and maps back to itself (letters: %s)", (letters) => {
  const character = fc.oneof(
    fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
    fc.constantFrom(..."aΣςßİﬁ가ガ𝐚 \u200b\u0301\0"),
  );
  fc.assert(
    fc.property(fc.array(character), (characters) => {
      const source = characters.join("");
      const { text, original } = fold(source, { letters });
      let at = 0;
      for (const own of characters) {
        const piece = fold(own, { letters }).text;
        expect(text.slice(at, at + piece.length)).toBe(piece);
        const { start, end } = original(at, at + piece.length);
        if (piece) expect(source.slice(start, end)).toBe(own);
        at += piece.length;
      }
      expect(at).toBe(text.length);
    }),
    { seed: 1, numRuns: 500 },
  );
});
