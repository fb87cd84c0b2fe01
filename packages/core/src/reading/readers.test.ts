import { array, assert, constantFrom, integer, property } from "fast-check";
import { expect, test } from "vitest";
import type { NameReader } from "./named-value.js";
import { fieldReader, tableReader } from "./readers.js";

const wanted = (name: string) => /^(?:pin|user)$/.test(name);

/** Each value as `fields=text`. It fails if one starts in text that was said to be settled. */
function read(reader: NameReader, text: string, size = text.length, withRecords = false) {
  const seen: string[] = [];
  let before = 0;
  for (let at = 0; at < text.length; at += size) {
    const { values, settled } = reader(text.slice(at, at + size), at + size >= text.length);
    for (const { fields, start, end, record } of values) {
      if (start < before) throw new Error(`a value at ${start} came after ${before} was settled`);
      seen.push(`${fields.join(".")}=${text.slice(start, end)}${withRecords ? [...record().keys()] : ""}`);
    }
    if (settled < before) throw new Error("settled went back");
    before = settled;
  }
  return seen;
}

test.for([
  'id,pin\n7,"a,b"',
  "id\tpin\r\n7\ta,b\r\n",
  "| id | pin |\n|--|--|\n| 7 | a,b |",
  " id | pin\n----+-----\n  7 | a,b\n(1 row)",
  "   id  pin\n0   7  a,b",
])("cells go by their columns in %j", (text) => {
  expect(read(tableReader(wanted), text)).toEqual(["id=7", "pin=a,b"]);
  expect(read(tableReader(), text)).toEqual(["id=7", "pin=a,b"]);
  expect(
    read(
      tableReader(() => false),
      text,
    ),
  ).toEqual([]);
});

test("labels nest by brackets, indents and tags", () => {
  for (const text of [
    '{"user":{"id":"7"},"id":8}',
    "user:\n  id: 7\nid: 8",
    "<user><id>7</id></user><id>8</id>",
  ]) {
    expect(read(fieldReader(wanted), text)).toEqual(["user.id=7"]);
  }
});

test("a line of any length is read to its end", () => {
  const rows = Array.from({ length: 4000 }, (_, at) => at);
  const json = JSON.stringify(rows.map((id) => ({ id, pin: `p${id}` })));
  const sql = `INSERT INTO t (pin) VALUES ${rows.map((id) => `('p${id}')`).join(",")};`;
  for (const size of [777, 1e6]) {
    expect(read(fieldReader(wanted), json, size)).toEqual(rows.map((id) => `pin=p${id}`));
    expect(read(fieldReader(wanted), sql, size)).toEqual(rows.map((id) => `t.pin=p${id}`));
  }
});

test("prose is not held back", () => {
  const prose = "Well, here is the plan: we wait, and then we insert the card into the slot";
  expect(fieldReader(wanted)(prose, false).settled).toBe(prose.length);
});

test("any text gives the same values however it is chunked", () => {
  const pieces = constantFrom(
    ...[
      "pin",
      "pin",
      "user",
      "id",
      "7",
      "Ab",
      " ",
      "  ",
      "\n",
      "\n",
      "\r\n",
      "\r",
      ",",
      ", ",
      "|",
      "\t",
      ";",
      ": ",
      ":",
      "=",
    ],
    ...[
      '"',
      "'",
      "\\",
      "{",
      "}",
      "[",
      "]",
      "(",
      ")",
      "<pin>",
      "</pin>",
      "- ",
      "---",
      "**",
      "\u001b[0m",
      "\npin,id\n",
    ],
    ...[
      "INSERT INTO t (id, pin) VALUES (",
      "['id', 'pin'], ",
      "[7, 'Ab']",
      "\n  id pin\n",
      "0  7  Ab\n",
      "w ".repeat(120),
      "x,".repeat(3000),
    ],
  );
  assert(
    property(array(pieces, { maxLength: 30, size: "max" }), integer({ min: 1, max: 7 }), (parts, step) => {
      const text = parts.join("");
      const size = text.length > 2000 ? step * 97 : step;
      for (const reader of [() => fieldReader(wanted), () => tableReader()]) {
        expect(read(reader(), text, size, true).sort()).toEqual(read(reader(), text, undefined, true).sort());
      }
    }),
    { seed: 1, numRuns: 600 },
  );
});

test("hints for headers change nothing that is read", () => {
  const piece = constantFrom(
    "id",
    "pin",
    "7",
    "a b",
    ",",
    "|",
    "\t",
    "  ",
    "\n",
    "\n",
    "\n---|---\n",
    '"',
    "\n\n",
    "\r\n",
    "\r",
    "\na|b\n-|-\n",
    "\n\u001b[1m---\u001b[0m\n",
    "\ninsert into t (pin)",
    " values (7)",
  );
  assert(
    property(array(piece, { maxLength: 40, size: "max" }), integer({ min: 1, max: 90 }), (pieces, size) => {
      const text = pieces.join("");
      expect(read(tableReader(wanted, { words: [/pin/, /user/] }), text, size)).toEqual(
        read(tableReader(wanted), text, size),
      );
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.for(["\n", "\r\n"])("with hints, only the lines that may matter are looked at (%j)", (lineBreak) => {
  const filler = Array(50).fill("1,2");
  const text = ["first", ...filler, "id,pin", "7,a", "over", ...filler, "last", "rest"].join(lineBreak);
  const seen: string[] = [];
  const mayHead = (line: string) => seen.push(line) > 0;
  expect(read(tableReader(wanted, { words: [/pin/], mayHead }), text)).toEqual(["id=7", "pin=a"]);
  expect(seen).toEqual(["first", "id,pin", "over", "last", "rest"]);
});

test.for(["a|b\n---|---", "a|b\n\u001b[1m---|---\u001b[0m"])(
  "with hints, a row under %j is still not taken for a header",
  (head) => {
    const text = `one\ntwo\n${head}\nid|pin\n7|8\nend\nend\n`;
    expect(read(tableReader(wanted, { words: [/pin/] }), text)).toEqual([]);
  },
);
