import type { Finding } from "@baluster/core";
import type { Form } from "../form.js";

const type = "PRIVATE_KEY";
const LONGEST_KEY = 262_144;
/** Room between two lines of a key for its own headers, a log's prefix or a string's quotes. */
const LONGEST_GAP = 256;

const LABEL = /[ A-Z\d]{0,48}-{0,5}/y;
const GAP = /(?:\\{1,4}[nr]|\\u000[aAdD]|(?!-{4,5} ?(?:BEGIN|END))[^A-Za-z\d+/=]){0,256}/y;
const BOUNDARY = /-{4,5} ?[A-Z]{0,5}/y;
const BASE64 = /(?:[A-Za-z\d+/=]|\\\/){0,16384}/y;

const isBlank = (gap: string): boolean => !/\S/.test(gap.replace(/\\+(?:[nr]|u000.)/g, ""));

const isKeyLine = (word: string): boolean =>
  word.length >= 40 && (word.match(/[a-z][A-Z\d]/g)?.length ?? 0) > word.length / 16;

/** How PKCS #8, PKCS #1, SEC 1, Ed25519 and OpenSSH keys start in base64, for one pasted without its header. */
const BODY =
  /MII[A-Za-z\d+/]{3}IBA(?:DANBgkq|AKC)|MIGHAgEAMBMG|MHcCAQEEI|MC4CAQAwBQYDK2V|b3BlbnNzaC1rZXktdjE/;

/** PEM, OpenSSH and PGP blocks. A header with no key after it is only a mention. */
export const privateKey: Form = {
  cues: ["---", "MII", "MIG", "MHc", "MC4", "b3B"],
  trigger: new RegExp(`-----BEGIN|----(?= )|(?:${BODY.source})[A-Za-z\\d+/]{24}`),
  find({ trigger, start, end, read }) {
    const label = trigger.startsWith("-") ? read(LABEL, end) : undefined;
    if (label !== undefined && !/ (?:PRIVATE|SECRET) KEY(?: BLOCK)? ?-{4}/.test(label)) return undefined;
    const lines: Finding[] = [];
    let at = label ? end + label.length : start;
    let lastLineEnd = at;
    let follows = true;
    while (at - lastLineEnd <= LONGEST_GAP && at - start < LONGEST_KEY) {
      const gap = read(GAP, at);
      at += gap.length;
      const boundary = read(BOUNDARY, at);
      if (boundary.endsWith("END") && lines.length > 0) {
        at += boundary.length;
        return { type, start, end: at + read(LABEL, at).length };
      }
      if (boundary) break;
      const word = read(BASE64, at);
      if (!gap && !word) break;
      follows &&= isBlank(gap);
      const isLastLine = lines.length > 0 && !/^(?:[A-Z]?[a-z]*|\d{1,4})$/.test(word) && !gap.endsWith(" ");
      if (follows && (word.length >= 16 || isLastLine)) {
        lines.push({ type, start: lines.pop()?.start ?? start, end: at + word.length });
      } else if (isKeyLine(word)) lines.push({ type, start: at, end: at + word.length });
      at += word.length;
      follows = lines.at(-1)?.end === at;
      if (follows) lastLineEnd = at;
    }
    // The key was cut off, so what stands between and after its lines is not known to belong to it.
    return lines;
  },
};

const LINE_COUNT = / ?\d{0,3}(?:\s|\\[nr]){0,4}/y;
const PUTTY_LINES = /(?:[A-Za-z\d+/]{64}(?:\s|\\[nr]){1,4}){0,256}[A-Za-z\d+/=]{0,64}-?/y;

/** PuTTY's files give the number of a key's lines, and have no closing line. */
export const puttyKey: Form = {
  cues: ["Private"],
  trigger: /Private-Lines:/,
  find({ end, read }) {
    const start = end + read(LINE_COUNT, end).length;
    const lines = read(PUTTY_LINES, start).replace(/(?:\s|\\[nr]){0,4}(?:Private-)?$/, "");
    return lines.length >= 40 ? { type, start, end: start + lines.length } : undefined;
  },
};
