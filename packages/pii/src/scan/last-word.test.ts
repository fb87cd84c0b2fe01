import { expect, test } from "vitest";
import { lastOf } from "./last-word.js";
import { wordsOf } from "./words.js";

const lastIn =
  lastOf(String.raw`(?:tele)?phones? t[ée]l e\.?164 es\d* ss(?=#) go(?!"|ne) (?<!the\s)call my_number
  contact contacte[rz] [tm](?=:) номер 电话 📞 a{2}h`);

function last(text: string): string | undefined {
  const span = lastIn(wordsOf(text));
  return span && text.slice(...span);
}

// Words are first sifted by their opening, which must understand every kind of syntax that a cue can have.
test.for([
  ["a Telephone", "Telephone"],
  ["two PHONES", "PHONES"],
  ["Tél.", "Tél"],
  ["in e164", "e164"],
  ["in E.164", "E.164"],
  ["es2015", "es2015"],
  ["SS#", "SS"],
  ["go on", "go"],
  ["call", "call"],
  ["my-number", "my-number"],
  ["mynumber", "mynumber"],
  ["contacter", "contacter"],
  ["M: ", "M"],
  ["НОМЕР", "НОМЕР"],
  ["my电话是", "电话"],
  ["x📞", "📞"],
  ["aah", "aah"],
  ["homePhone", "Phone"],
  ["IPPhone", "Phone"],
  ["2_phone", "phone"],
  ["call the phone", "phone"],
] as const)("the last word of %j is %j", ([text, word]) => expect(last(text)).toBe(word));

test.for(["ss 1", 'go"', "the call", "saxophone", "phoney", "éphone", "M 1", "[PHONE_NUMBER] ", ""])(
  "%j has none of the words",
  (text) => expect(last(text)).toBeUndefined(),
);
