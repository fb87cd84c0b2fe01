import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { nat, sample } from "fast-check";
import { root } from "../lib/workspace.mjs";

const SENTENCES = [
  "Hi, I ordered a desk lamp last week and it still has not shipped.",
  "Thanks for waiting while I look into that for you.",
  "The tracking page has said the same thing since Tuesday.",
  "Could you check whether the blue one is back in stock?",
  "I have restarted the app twice, and the basket is still empty.",
  "We can send a replacement, or refund you in full.",
  "That works for me, as long as it arrives before the weekend.",
  "I am sorry about the trouble, and have passed this on to the warehouse.",
  "Is there anything else that I can help with today?",
  "It should take 3 to 5 working days.",
  "The total was $49.90, including delivery.",
  "Your order 48213 left our depot on 12 March at 09:40.",
];

const NOT_PROSE = [
  "2026-03-14T09:40:12.118Z INFO request 550e8400-e29b-41d4-a716-446655440000 took 132 ms",
  '{"sku":"LMP-2041","quantity":2,"price":24.95,"updated":1773481212}',
  "const total = items.reduce((sum, item) => sum + item.price * item.quantity, 0);",
  "| March | 1,204 | 18.5% | v4.12.0 |",
  "Grüße aus München – die Lieferung kam am Montag.",
];

/** Of the three types that every peer finds. */
export const VALUES = ["ada.lovelace@example.com", "4111 1111 1111 1111", "203.0.113.24"];

/** The same choices in every run. */
function picker(): <T>(items: readonly T[]) => T {
  let draws: number[] = [];
  let seed = 0;
  return <T>(items: readonly T[]) => {
    if (draws.length === 0) draws = sample(nat(), { seed: ++seed, numRuns: 10_000, unbiased: true });
    return items[(draws.pop() ?? 0) % items.length] as T;
  };
}

function fill(length: number, next: () => string): string[] {
  const parts: string[] = [];
  for (let filled = 0; filled < length; filled += (parts.at(-1)?.length ?? 0) + 1) parts.push(next());
  return parts;
}

// Joined and split again, so that V8 holds flat strings, as it would for text from the network.
const flat = (texts: string[]): string[] => JSON.parse(JSON.stringify(texts));

/** Messages of about 1 KB of support chat, a quarter of whose sentences hold harmless numbers. */
export function chatMessages(count: number, values: readonly string[] = []): string[] {
  const pick = picker();
  const message = () =>
    fill(1000 - values.length * 30, () => pick(SENTENCES))
      .map((sentence, at) =>
        at % 4 === 1 && values[at >> 2] ? `${sentence} It is ${values[at >> 2]}.` : sentence,
      )
      .join(" ");
  return flat(Array.from({ length: count }, message));
}

/** Prose, logs, JSON, code and tables, with a value about every kilobyte. */
export function mixedText(length: number): string {
  const pick = picker();
  const lines = [...SENTENCES, ...NOT_PROSE];
  const values = [...VALUES, "(212) 555-0142", "GB82 WEST 1234 5698 7654 32", "536-90-4399"];
  let line = 0;
  return fill(length, () => (++line % 16 === 0 ? `It is ${pick(values)}.` : pick(lines))).join("\n");
}

interface Row {
  readonly text: string;
  readonly spans: readonly { readonly type: string; readonly start: number }[];
}

const rowsOf = (data: string, name: string): Row[] =>
  readFileSync(join(data, `${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const BUILT_IN_TYPE = /^(?:EMAIL_ADDRESS|PHONE_NUMBER|CREDIT_CARD|US_SSN|IBAN_CODE|IP_ADDRESS)$/;

/** Messages of about 1 KB of support chat, each with a row of every list set in it. */
function messagesWith(count: number, lists: readonly (readonly Row[])[]): string[] {
  const pick = picker();
  function message(): string {
    const inserts = lists.map((rows) => pick(rows).text);
    const chat = fill(1000 - inserts.join(" ").length, () => pick(SENTENCES));
    for (const [at, insert] of inserts.entries()) chat.splice(1 + 4 * at, 0, insert);
    return chat.join(" ");
  }
  return flat(Array.from({ length: count }, message));
}

/** Chat with any three sentences of presidio-synth in each message. */
export function mixedMessages(count: number, data: string): string[] {
  const rows = rowsOf(data, "presidio-synth");
  return messagesWith(count, [rows, rows, rows]);
}

/** Chat with three sentences of presidio-synth in each message, all of which hold a value of a built-in type. */
export function denseMessages(count: number, data: string): string[] {
  const rows = rowsOf(data, "presidio-synth").filter(({ spans }) =>
    spans.some(({ type }) => BUILT_IN_TYPE.test(type)),
  );
  return messagesWith(count, [rows, rows, rows]);
}

/** Chat with three sentences of presidio-synth in each message: an international phone's, an IBAN's and a card's. */
export function hardestMessages(count: number, data: string): string[] {
  const rows = rowsOf(data, "presidio-synth");
  const holding = (wanted: string, lead = "") =>
    rows.filter(({ text, spans }) =>
      spans.some(({ type, start }) => type === wanted && text.startsWith(lead, start)),
    );
  return messagesWith(count, [holding("PHONE_NUMBER", "+"), holding("IBAN_CODE"), holding("CREDIT_CARD")]);
}

/** Texts of 1 MB, in which dense chat, this project's manual and the numeric tables take turns by the kilobyte. */
export function longTexts(count: number, data: string): string[] {
  const pick = picker();
  const kilobytes = (text: string) => text.match(/[\s\S]{1000}.*/g) ?? [];
  const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const kinds = [
    denseMessages(500, data),
    pages.flatMap((name) => kilobytes(readFileSync(join(root, "docs", name), "utf8"))),
    rowsOf(data, "clean-tables").flatMap(({ text }) => kilobytes(text)),
  ];
  return flat(Array.from({ length: count }, () => fill(1_000_000, () => pick(pick(kinds))).join("\n\n")));
}

/** Texts of 100 KB that are nothing but candidates for a national phone number, by their shape. */
export function numberFloods(): Record<string, string> {
  const pick = picker();
  const shapes = ["444/", "###/", "0## ### #### / ", "##-", "(0##) ", "##########, ", "0#########\n"];
  const flood = (shape: string) =>
    shape.repeat(100_000 / shape.length).replace(/#/g, () => pick([..."0123456789"]));
  return Object.fromEntries(shapes.map((shape) => [shape, flood(shape)]));
}

/** Invented words that are in no message. */
export function inventedTerms(count: number): string[] {
  const pick = picker();
  const syllable = () => pick([..."bcdfghjklmnprstvwz"]) + pick([..."aeiou"]);
  const terms = new Set<string>();
  while (terms.size < count)
    terms.add(
      Array.from({ length: pick([3, 4, 5]) }, syllable).join("") +
        pick([..."kxz"]) +
        (terms.size % 7 === 0 ? "en" : ""),
    );
  return [...terms];
}
