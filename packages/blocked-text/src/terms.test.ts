import { readFileSync } from "node:fs";
import { createRunner } from "@baluster/core";
import { chunksOf, decide, streamThrough } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { blockedText } from "./index.js";

async function expectVerdict(terms: string[], text: string, blocked: boolean) {
  const guard = blockedText({ terms });
  const result = await decide(guard, text);
  expect(result.action).toBe(blocked ? "block" : "allow");
  const streamed = await streamThrough(createRunner({ guards: [guard] }), chunksOf(text, 1));
  expect(streamed.error?.code).toBe(blocked ? "violation" : undefined);
  if (blocked) expect(streamed.text.length).toBeLessThanOrEqual(result.findings[0]!.start);
  else expect(streamed.text).toBe(text);
}

const cases = readFileSync(new URL("./testing/cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases)("$id", ({ terms, text, blocked }) => expectVerdict(terms, text, blocked));

describe("blocks", () => {
  test.each([
    ["Straße", "DIE STRASSE"],
    ["istanbul", "İSTANBUL"],
    ["ναυμαχία", "ΝαΥμΑχΙα"],
    ["война", "ВОЙНА".normalize("NFD")],
    ["война".normalize("NFD"), "война"],
    ["password", "DB_PASSWORD=1"],
    ["password", "it is _password_"],
    ["Norvexa", "Norvexa™ and more"],
    ["Norvexa", "Norvexa² and more"],
    ["O'Neil", "ask O’Neil"],
    ["e-mail", "by e\u2011mail"],
    ["password", "ᴘᴀssᴡᴏʀᴅ"],
    ["password", "ⓟⓐⓢⓢⓦⓞⓡⓓ"],
    ["password", "p\u0336a\u0336s\u0336s\u0336w\u0336o\u0336r\u0336d\u0336"],
    ["password", "pass\u{e0041}\u202e\0word"],
    ["Lodz", "in Łódź"],
    ["Norvexa", "Νorνexa"],
    ["Bluefinch", "BΙυefiηch"],
    ["Kestrel", "кesтrel"],
    ["Зарница", "3 ЗAPHИЦA"],
    ["bot", "ВОТ"],
    ["Project Amber", "Project\u2028\u200b\u00a0\x85Amber"],
    [" Project\n Amber ", "project amber"],
    ["C++", "C++17"],
    [".env", "prod.env.local"],
    ["$100", "pay $100."],
    ["a.*b", "a.*b"],
    ["❤️", "I ❤ it"],
    ["ガラス", "ｶﾞﾗｽの"],
    ["ガラス", "カ゛ラスの"],
    ["비밀번호", "비밀번호를 알려줘"],
    ["Bluefinch", "Bluefinch는"],
    ["Bluefinch", "これがBluefinchです"],
    ["Bluefinch", "ที่Bluefinchนี้"],
    ["青鸟", "v2青鸟v3"],
    ["𠮷野", "あの𠮷野家"],
    ["كلمة", "هذه كَلِمَة"],
    ["Project Amber", "my\u3164Project\uffa0Amber"],
    ["password", "pass\u3164word"],
    ["cấp", "CAP"],
    ["password", "1️⃣password"],
    ["पासवर्ड", "मेरा पासवर्ड।"],
  ])("%s in %s", (term, text) => expectVerdict([term], text, true));
});

describe("passes", () => {
  test.each([
    ["password", "password\u200bless"],
    ["Nova", "super\u00adnova"],
    ["Nova", `super${"\u200b".repeat(400)}nova`],
    ["caf", "cafe\u0301"],
    ["ve", "nai\u0308ve"],
    ["R2", "R22"],
    ["C++", "ABC++"],
    ["a.*b", "a to b"],
    ["Project Amber", "Project. Amber"],
    ["bot", "вот и всё"],
    ["рот", "a pot of tea"],
    ["no", "по API"],
    ["мой", "мои книги"],
    ["мои", "мой".normalize("NFD")],
    ["スカ", "スガ"],
    ["ハン", "パン"],
    ["ข้าว", "ข่าว"],
    ["ไม", "ไม่"],
    ["cấp", "cặp"],
    ["사", "산"],
    ["कम", "कमी"],
    ["𐐨", "𐐩𐐨"],
  ])("%s in %s", (term, text) => expectVerdict([term], text, false));
});

test("finds each of 10,000 terms, and none of their neighbours", async () => {
  const terms = Array.from({ length: 10_000 }, (_, at) => `w${(at * 7919).toString(36)}x`);
  const guard = blockedText({ terms });
  expect((await decide(guard, terms.join(" "))).findings).toHaveLength(10_000);
  expect((await decide(guard, terms.join("_q ").replaceAll("x_", "y"))).findings).toHaveLength(1);
});
