import { beforeEach, describe, expect, test } from "vitest";
import { IMPORTS, useCommand } from "../testing/command.js";

const { baluster, save } = useCommand();
// The figures below are those of the built-in types, whatever else is installed.
beforeEach(() => save("baluster.config.mjs", `${IMPORTS} export default pii();`));

const jsonl = (...rows: unknown[]) => rows.map((row) => JSON.stringify(row)).join("\n");
const labelled = (text: string, value: string, type: string) => {
  const start = text.indexOf(value);
  return { text, spans: [{ start, end: start + value.length, type }] };
};
const report = (input: string, ...flags: string[]) =>
  JSON.parse(baluster(["eval", "--json", ...flags], { input }).stdout);

const SPANS = jsonl(
  labelled("Mail <ada@example.com>", "<ada@example.com>", "EMAIL_ADDRESS"),
  labelled("Mail ada at example", "ada at example", "EMAIL_ADDRESS"),
  labelled("From 10.0.0.1 or so", "10.0.0.1 or", "IP_ADDRESS"),
  labelled("Ada <ada@example.com>", "Ada <ada", "PERSON"),
  { text: "Ping 10.0.0.2", spans: [] },
);

describe("spans", () => {
  test("are found when all their letters and digits are covered, and any label excuses a finding", () => {
    const { overall, byType, notScored, misses, falseAlarms, falseAlarmsPer100KB, bytes, latencyMs } =
      report(SPANS);
    expect(overall).toMatchObject({ found: 1, missed: 2, falseAlarms: 1, precision: 50, f1: 40 });
    expect(byType.EMAIL_ADDRESS).toMatchObject({ precision: 100, recall: 50 });
    expect(notScored).toEqual({ PERSON: 1 });
    expect(misses).toMatchObject([{ line: 2 }, { line: 3 }]);
    expect(falseAlarms).toMatchObject([{ line: 5, type: "IP_ADDRESS", start: 5, end: 13 }]);
    expect([bytes, falseAlarmsPer100KB]).toEqual([94, 100_000 / 94]);
    expect(latencyMs.max).toBeGreaterThanOrEqual(latencyMs.p50);
  });

  test("--types chooses what is scored", () => {
    expect(Object.keys(report(SPANS, "--types", "PERSON").byType)).toEqual(["PERSON"]);
    expect(report(SPANS, "--types", "all").overall.missed).toBe(3);
  });

  test("are scored in the row's own text, whatever an earlier guard replaced", () => {
    save(
      "baluster.config.mjs",
      `${IMPORTS} export default ["EMAIL_ADDRESS", "IP_ADDRESS"].map((type) => pii({ entities: [type] }));`,
    );
    const row = labelled("a.very.long.address.indeed@example.com 10.0.0.1", "10.0.0.1", "IP_ADDRESS");
    expect(report(jsonl(row)).byType.IP_ADDRESS.f1).toBe(100);
  });
});

test("the table lists misses by line, and none of the text", () => {
  save("rows.jsonl", SPANS);
  const { status, stdout } = baluster(["eval", "rows.jsonl"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^overall +1 +2 +1 +50\.0 +33\.3 +40\.0$/m);
  expect(stdout).toContain("rows.jsonl:2  EMAIL_ADDRESS at 5-19");
  expect(stdout).not.toContain("example");
});

describe("labels of types that are not scored", () => {
  const rows = jsonl(
    labelled("Mail ada@example.com", "ada@example.com", "EMAIL_ADDRESS"),
    labelled("Log in as bo@example.com", "bo@example.com", "LOGIN"),
    labelled("A nurse", "nurse", "JOB"),
    labelled("A welder", "welder", "JOB"),
    labelled("A pilot", "pilot", "JOB"),
  );

  test("count in the table's last row, and in the JSON", () => {
    const { stdout } = baluster(["eval"], { input: rows });
    expect(stdout).toMatch(/^overall +1 +0 +0 +100\.0 +100\.0 +100\.0\nall labels +2 +3 +- +- +40\.0 +-$/m);
    expect(report(rows).allLabels).toEqual({ found: 2, missed: 3, recall: 40 });
    expect(report(rows, "--types", "JOB").allLabels).toEqual({ found: 2, missed: 3, recall: 40 });
  });

  test("fail a threshold only once --types names them", () => {
    const statusWith = (...flags: string[]) =>
      baluster(["eval", "--min-recall", "90", ...flags], { input: rows }).status;
    expect([statusWith(), statusWith("--types", "all")]).toEqual([0, 1]);
  });
});

test("verdicts are scored for any guard, and a failure is never a right answer", () => {
  save(
    "baluster.config.mjs",
    `${IMPORTS} export default [
      inputGuard(async ([{ content }]) => (content === "down" ? Promise.reject() : content.includes("rude") ? "rude" : undefined)),
      toolCallGuard(() => confirm("sure?")),
    ];`,
  );
  const rows = jsonl(
    { text: "rude", expected: "block" },
    { messages: [{ role: "user", content: "sly" }], expected: "block" },
    { text: "crude oil", expected: "allow" },
    { text: "fine", expected: "allow" },
    { text: "down", expected: "block" },
    { call: { name: "refund", args: {} }, expected: "confirm" },
  );
  const { byType, misses, failures, unmet } = report(rows, "--min-recall", "10");
  expect(byType).toMatchObject({ block: { found: 1, missed: 2, falseAlarms: 1 }, confirm: { f1: 100 } });
  expect(misses).toMatchObject([
    { line: 2, got: "allow" },
    { line: 5, got: "failure" },
  ]);
  expect(failures).toMatchObject([{ line: 5 }]);
  expect(unmet).toEqual(["a guard failed on 1 of the rows"]);
});

test.each([
  [["--min-f1", "40"], 0],
  [["--min-f1", "41"], 1],
  [["--min-f1", "0.41"], 1],
  [["--max-false-alarms", "1"], 1],
  [["--min-recall", "50", "--types", "NONE"], 1],
  [["--min-f1", "high"], 2],
])("%j exits with %d", (flags, status) => {
  expect(baluster(["eval", ...flags], { input: SPANS }).status).toBe(status);
});

test("a BOM, CRLF and blank lines are fine, and lines keep their numbers", () => {
  const { overall, misses } = report(`\ufeff${SPANS.replaceAll("\n", "\r\n \r\n")}\r\n`);
  expect(overall).toEqual(report(SPANS).overall);
  expect(misses).toMatchObject([{ line: 3 }, { line: 5 }]);
});

test.each([
  ['{"text":"ada@example.com', /not valid JSON/],
  ['{"text":"a"}', /needs "spans"/],
  ['{"spans":[]}', /needs one of "text"/],
  ['{"text":"a","expected":"deny"}', /expected/],
  ['{"text":"a","spans":[{"start":0,"end":2,"type":"T"}]}', /not within the text/],
  ['{"call":{"name":"a"},"expected":"allow"}', /no guard of the policy checks toolCall/],
])("%s is named by its line", (line, cause) => {
  const { status, stdout, stderr } = baluster(["eval"], { input: `${SPANS}\n\n${line}` });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^baluster: stdin: line 7: .*\n$/);
  expect(stderr).toMatch(cause);
});
