import { expect, test } from "vitest";
import type { Exception } from "./exceptions.ts";
import type { Probe } from "./probes.ts";
import { judge } from "./verdict.ts";

const probe = (code: string, prints: string[], folder = "files"): Probe => ({
  place: code,
  code,
  prints,
  imports: [],
  covers: [folder],
});
const probes = [probe("load", []), probe("match", ["found"]), probe("readDisk", ["read"])];
const [loaded, matched, read] = [{ prints: [] }, { prints: ["found"] }, { prints: ["read"] }];
const threw = { prints: [], error: "no disk" };
const noDisk: Exception = { folder: "files", usedBy: "readDisk", runtimes: ["workerd"], note: "" };

test("says yes only if an example ran", () => {
  const verdict = judge(probes, [loaded, matched, read], []);
  expect([verdict.cell("files"), verdict.faults]).toEqual(["yes", []]);
  expect(judge(probes.slice(0, 1), [loaded], []).cell("files")).toBe("loads");
});

test("a throw, other output or a missing report is a fault", () => {
  expect(judge(probes, [threw, { prints: ["missed"] }], []).faults).toEqual([
    "load: no disk",
    'match: printed ["missed"], not ["found"]',
    "readDisk: gave no report",
  ]);
});

test("an exception excuses only what uses it, and marks only its own package", () => {
  const all = [...probes, probe("readDisk too", ["read"], "other"), probe("match", ["found"], "other")];
  const verdict = judge(all, [loaded, matched, threw, threw, matched], [noDisk]);
  expect([verdict.cell("files"), verdict.cell("other"), verdict.faults]).toEqual(["in part", "yes", []]);

  const worse = judge(probes, [loaded, threw, threw], [noDisk]);
  expect([worse.cell("files"), worse.faults]).toEqual(["no", ["match: no disk"]]);
});

test("an exception that no longer holds is a fault", () => {
  expect(judge(probes, [loaded, matched, read], [noDisk]).faults).toEqual([
    "readDisk is listed as an exception, but nothing that uses it failed",
  ]);
});
