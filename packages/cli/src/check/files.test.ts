// Files as people have them. These call the command's code in this process, which is much quicker than running it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { block, type GuardList, inputGuard, textGuard, transform } from "@baluster/core";
import { patternFinder } from "@baluster/core/toolkit";
import { pii } from "@baluster/pii";
import { secrets } from "@baluster/secrets";
import { describe, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../testkit/src/testing/workspace.ts";
import { policyOf } from "../policy.js";
import { type CheckOptions, check } from "./command.js";

interface Setting extends Partial<CheckOptions> {
  readonly guards?: GuardList;
}

async function checked(name: string, content: string | Uint8Array, setting: Setting = {}) {
  const { guards = [secrets(), pii({ fields: true })], ...options } = setting;
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  const written = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).map((output) =>
    vi.spyOn(process[output], "write").mockImplementation((text, done: any) => {
      written[output] += text;
      done?.();
      return true;
    }),
  );
  try {
    const defaults = { stage: "input", json: false, encoding: undefined, format: undefined } as const;
    const status = await check([file], { ...defaults, ...options, policy: policyOf({ guards }) });
    return { status, ...written };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

const output = async (...args: Parameters<typeof checked>) => (await checked(...args)).stdout;

const hiding = (pattern: RegExp, replacement = "[X]") =>
  textGuard({ name: "hiding", find: patternFinder(pattern, "X"), replace: () => replacement });

describe("JSON", () => {
  test.each(["input", "output", "toolResult"] as const)(
    "stays valid, and its names count, as %s",
    async (stage) => {
      const lines = (phone: string) =>
        `{"phone":${phone}}\r\n\r\n{"order":9876543210, "mobile" : [${phone}]}`;
      expect(await output("a.jsonl", lines("9876543210"), { stage })).toBe(lines('"[PHONE_NUMBER]"'));
    },
  );

  test.each(["a.json", "A.JSON", "a.jsonl", "a.log"])(
    "keeps its spacing and its numbers in %s",
    async (name) => {
      const json = (phone: string) =>
        `\ufeff{\n\t"id": 12345678901234567891,\n\t"price": 1.50, "note": "\\u00e9",\n\t"phone": ${phone}\n}\n`;
      expect(await output(name, json("9876543210"))).toBe(json('"[PHONE_NUMBER]"'));
    },
  );

  test.each([
    ["documents in a row", '{\n"phone": #\n}\n{\n"phone": #\n}\n'],
    ["lists under headings", '["id","phone"]\n[1,#]\n[2,#]\n'],
    ["lines of a log between records", '{"phone":#}\nretrying...\n{"cut":\n{"phone":#}\n'],
  ])("%s", async (_, text) => {
    expect(await output("a.jsonl", text.replaceAll("#", "9876543210"))).toBe(
      text.replaceAll("#", '"[PHONE_NUMBER]"'),
    );
  });

  test("a lone number becomes a string, and a replacement is escaped", async () => {
    const guards = [hiding(/\d{4}/, 'a "b"\n')];
    const lines = (await output("a.jsonl", '1234\n{"a":"x 1234"}\n', { guards })).trim().split("\n");
    expect(lines.map((line) => JSON.parse(line))).toEqual(['a "b"\n', { a: 'x a "b"\n' }]);
  });

  test("a value that runs over lines that are not JSON is found", async () => {
    const guards = [hiding(/BEGIN\nkey\nEND/)];
    expect(await output("a.log", "{}\nBEGIN\nkey\nEND\n{}\n", { guards })).toBe("{}\n[X]\n{}\n");
  });

  test("in a log that only starts with JSON, a number stays with the label above it", async () => {
    expect(await output("a.log", "{}\nPhone:\n9876543210\n")).toBe("{}\nPhone:\n[PHONE_NUMBER]\n");
  });

  test("a file that is not JSON is checked as text, with a note", async () => {
    const { stdout, stderr } = await checked("a.json", '{ // owner\n"to": "ada@example.com" }');
    expect(stdout).toBe('{ // owner\n"to": "[EMAIL_ADDRESS]" }');
    expect(stderr).toContain("note: not JSON");
  });

  test("a guard of the user's sees the file's own text, once", async () => {
    const seen: unknown[] = [];
    const text = '{\n"a": 1\n}\n';
    const refusing = inputGuard(([message]) => {
      seen.push(message?.content);
      return block("no");
    });
    const guards = [pii(), refusing];
    expect(await checked("a.json", text, { guards })).toMatchObject({ status: 1, stdout: "" });
    expect(seen).toEqual([text]);
  });

  const padding = "x ".repeat(500);
  const naming = textGuard({
    name: "naming",
    find: (text, { fields }) =>
      fields.join() === "rows,pin" ? [{ type: "PIN", start: 0, end: text.length }] : [],
  });

  test("a large document is cut between records, which keep their names", async () => {
    const json = (pin: unknown) =>
      JSON.stringify({ total: 1, rows: Array(3000).fill({ note: padding, pin }), end: [1, 2] }, null, 1);
    expect((await output("a.json", json(1234), { guards: [naming] })) === json("[PIN]")).toBe(true);
  });

  test("rows keep their headings across the cuts of a large document", async () => {
    const json = (phone: unknown) =>
      JSON.stringify({ columns: ["note", "phone"], rows: Array(1200).fill([padding, phone]) });
    expect((await output("a.json", json(9876543210))) === json("[PHONE_NUMBER]")).toBe(true);
  });

  test("--json gives positions in the file, in every batch", async () => {
    const line = `{"note":"${padding}","to":"ada@example.com"}\n`;
    const { findings } = JSON.parse(await output("a.jsonl", line.repeat(200), { json: true }));
    const column = line.indexOf("ada") + 1;
    expect(findings).toMatchObject(Array.from({ length: 200 }, (_, at) => ({ line: at + 1, column })));
  });
});

describe("tables", () => {
  test.each([
    ["a match across cells", "a.csv", "a,b,c\n1,key,word\n", /key,word/, "[X]", "a,b,c\n1,[X],[X]\n"],
    [
      "a match across rows",
      "a.csv",
      "a;b\r\n1,5;key\r\nword;2\r\n",
      /key\s+word/,
      "[X]",
      "a;b\r\n1,5;[X]\r\n[X];2\r\n",
    ],
    ["a match that takes a quote", "a.csv", 'a,b\n"1, key",2\n', /key"/, "[X]", 'a,b\n"1, [X]",2\n'],
    ["a match inside quotes", "a.csv", 'a,b\n"k,""e""\ny",2\n', /k,""e""\ny/, "[X]", 'a,b\n"[X]",2\n'],
    [
      "a delimiter in the replacement",
      "a.csv",
      "a,b\nmy key here,2",
      /key/,
      'x,"y"',
      'a,b\n"my x,""y"" here",2',
    ],
    ["a quote in the replacement", "a.csv", 'a,b\n"key",2', /key/, '"y"', 'a,b\n"""y""",2'],
    ["a tab in a match", "a.tsv", "a\tb\nkey\tword", /key\tword/, "", "a\tb\n\t"],
  ])("%s", async (_, name, text, pattern, replacement, expected) => {
    expect(await output(name, text, { guards: [hiding(pattern, replacement)] })).toBe(expected);
  });

  test("a guard may match in another's replacement", async () => {
    const guards = [hiding(/key/, "<one two>"), hiding(/two>,next/)];
    expect(await output("a.csv", "a,b,c\nkey,next,3\n", { guards })).toBe("a,b,c\n<one [X],<one [X],3\n");
  });

  test("a long table keeps its columns, and its headings count", async () => {
    const table = (phone: string, url: string) =>
      `id,phone,db,note\n${`7,${phone},${url},"a, b"\n`.repeat(6000)}`;
    const guards = [hiding(/db:\S{1,9},"a/), pii()];
    const guarded = await output("a.csv", table("9876543210", "db:pw"), { guards });
    expect(guarded === table("[PHONE_NUMBER]", "[X]").replaceAll('"a,', '"[X],')).toBe(true);
  });

  test("a rewrite that names no positions is written as it is, with a note", async () => {
    const guards = [inputGuard(() => transform([{ role: "user", content: "gone" }]))];
    const { stdout, stderr } = await checked("a.csv", "a,b\n1,2\n", { guards });
    expect(stdout).toBe("gone");
    expect(stderr).toContain("may have moved its columns");
  });
});

describe("encodings", () => {
  const text = "café € ada@example.com";
  const littleEndian = (given: string) => Buffer.from(given, "utf16le");

  test.each([
    ["UTF-16LE", littleEndian(`\ufeff${text}`), undefined],
    ["UTF-16BE", littleEndian(`\ufeff${text}`).swap16(), "windows-1252"],
    ["UTF-16LE", littleEndian(text), "utf-16le"],
    ["WINDOWS-1252", Buffer.from(text.replace("€", "\x80"), "latin1"), "windows-1252"],
  ])("%s is read, and written as UTF-8", async (name, bytes, encoding) => {
    const { stdout, stderr } = await checked("a.txt", bytes, { encoding });
    expect(stdout).toBe("café € [EMAIL_ADDRESS]");
    expect(stderr).toContain(`read as ${name}; the output is UTF-8`);
  });

  test("UTF-16 that is cut short is refused", async () => {
    const { status, stderr } = await checked("a.txt", littleEndian(`\ufeff${text}`).subarray(0, -1));
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringMatching(/not UTF-16LE.*--encoding/),
    });
  });
});
