import type { Finding } from "@baluster/core";
import { type Form, LONGEST_TRIGGER, LOOK_BACK } from "./form.js";
import { assignment } from "./forms/assignment.js";
import { authorization } from "./forms/authorization.js";
import { identifiedBy, mysqlFlag, userFlag } from "./forms/command.js";
import { driverPassword, urlCredentials } from "./forms/connection-string.js";
import { privateKey, puttyKey } from "./forms/private-key.js";
import { vendorKey } from "./forms/vendor-key.js";

const FORMS: readonly Form[] = [
  vendorKey,
  privateKey,
  puttyKey,
  urlCredentials,
  driverPassword,
  userFlag,
  mysqlFlag,
  identifiedBy,
  authorization,
  assignment,
];
const STICKY = FORMS.map((form) => ({ form, trigger: new RegExp(form.trigger.source, "y") }));
const ANY_TRIGGER = new RegExp(FORMS.map(({ trigger }) => trigger.source).join("|"), "g");
const WORD_PART = /[\w.\\%$@?[:;-]/;

export interface Scan {
  readonly findings: Finding[];
  /** The rest of the text can be scanned from here alone, and no later text changes a finding before it. */
  readonly settled: number;
}

/** Where the last word starts, which may yet grow into a trigger. */
function tailOf(text: string): number {
  const limit = Math.max(0, text.length - LONGEST_TRIGGER - LOOK_BACK);
  let at = text.length;
  while (at > limit && text.charCodeAt(at - 1) > 0x20 && text.charCodeAt(at - 1) < 0x2000) at--;
  return at;
}

function wordStart(text: string, start: number, floor: number): number {
  const limit = Math.max(floor, start - LOOK_BACK);
  let at = start;
  while (at > limit && WORD_PART.test(text.charAt(at - 1))) at--;
  return at;
}

/** One native search jumps from trigger to trigger, so clean text costs a single pass. */
export function scan(text: string): Scan {
  const findings: Finding[] = [];
  const uncuttable: [from: number, to: number][] = [];
  const tail = tailOf(text);
  let settled = tail;
  let floor = 0;
  let reach = 0;

  function read(pattern: RegExp, at: number): string {
    pattern.lastIndex = at;
    const end = pattern.test(text) ? pattern.lastIndex : at;
    reach = Math.max(reach, end);
    return text.slice(at, end);
  }

  ANY_TRIGGER.lastIndex = 0;
  for (let hit = ANY_TRIGGER.exec(text); hit; hit = ANY_TRIGGER.exec(text)) {
    const start = hit.index;
    const from = wordStart(text, start, floor);
    const before = text.slice(from, start);
    reach = start;
    for (const { form, trigger: pattern } of STICKY) {
      const trigger = read(pattern, start);
      const found = trigger && form.find({ trigger, start, end: start + trigger.length, before, read });
      for (const finding of found ? [found].flat() : []) {
        findings.push(finding);
        floor = finding.end;
      }
      if (floor > start) break;
    }
    ANY_TRIGGER.lastIndex = Math.max(floor, start + 1);
    if (reach >= tail) settled = Math.min(settled, from);
    uncuttable.push([from, ANY_TRIGGER.lastIndex]);
  }
  for (const [from, to] of uncuttable.reverse()) {
    if (from < settled && settled < to) settled = from;
  }
  return { findings, settled };
}
