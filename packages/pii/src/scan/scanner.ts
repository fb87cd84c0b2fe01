import type { Finding, Folded } from "@baluster/core";
import { plainText, plainTextInSteps, type Steps } from "@baluster/core/toolkit";
import { Cursor, type Surroundings } from "./cursor.js";
import { type BuiltInDetector, matchesAt, type Site } from "./detector.js";
import { isInUuid } from "./hex-ids.js";
import { countDigits, isDigitAt } from "./numbers.js";

/** What could be an escape or a look-alike. The Latin letters that it leaves out are plain already. */
const DISGUISED = "[\\x1b\\x80-\\xbf\\u0132-\\uffff]|\\\\[nrtu/_.+()@-]|%[2-4C-Ec-e][\\dA-Fa-f]|&#?\\w{1,8};";
/** After a character: it is no digit, or starts a number that is long or follows letters. Most numbers fail here. */
const NOT_A_SHORT_NUMBER = `(?<!\\d\\d)(?=${"[\\d ()./-]".repeat(5)}|\\d(?<=[A-Za-z][A-Za-z]..|[A-Z] ..)|(?<!\\d))`;

/** The anchors of a long text are read this many characters at a time. */
const STEP = 2048;
/** How far an anchor may look ahead. */
const ANCHOR_REACH = 64;

/** Where a pattern of one character matches, from one offset up to another. */
function positionsOf(pattern: RegExp, text: string, from: number, to: number): number[] {
  const positions: number[] = [];
  for (pattern.lastIndex = from; pattern.test(text) && pattern.lastIndex <= to; ) {
    positions.push(pattern.lastIndex - 1);
  }
  return positions;
}

const isAnchorAt = (text: string, at: number): boolean =>
  isDigitAt(text, at) || text[at] === "@" || text[at] === ":";

const inSource = (findings: Finding[], plain: Folded | undefined): Finding[] =>
  plain
    ? findings.map((found) => {
        const { start, end } = plain.original(found.start, found.end);
        return { type: found.type, start, end };
      })
    : findings;

/** One native scan jumps from anchor to anchor. At each, the first detector that accepts a value wins. */
export class Scanner {
  readonly #detectors: readonly BuiltInDetector[];
  /** Those whose anchor may be a digit. */
  readonly #atDigits: readonly BuiltInDetector[];
  readonly #regions: Site["regions"];
  readonly #mostDigits: number;
  readonly #anchors: RegExp;
  /** An anchor, or what could be one in disguise. Most texts have neither. */
  readonly #anyWork: RegExp;

  constructor(detectors: readonly BuiltInDetector[], regions: Site["regions"]) {
    this.#detectors = detectors;
    this.#atDigits = detectors.filter(({ anchor }) => !/^[@:]/.test(anchor.source));
    this.#regions = regions;
    this.#mostDigits = Math.max(0, ...detectors.map(({ leastDigits = 0 }) => leastDigits));
    const anyAnchor = [...new Set(detectors.map(({ anchor }) => anchor.source))].join("|") || "(?!)";
    // One class up front lets the engine skip prose twice as fast as the alternatives would.
    this.#anchors = new RegExp(`[\\d@:]${NOT_A_SHORT_NUMBER}(?<=(?=${anyAnchor})[^])`, "g");
    this.#anyWork = new RegExp(
      `[\\d@:\\\\%&\\x1b\\x80-\\uffff]${NOT_A_SHORT_NUMBER}(?<=(?=${anyAnchor}|${DISGUISED})[^])`,
      "g",
    );
  }

  find(text: string, surroundings: Surroundings): Finding[] {
    const { anchors, plain } = this.#survey(text);
    if (anchors.length === 0) return [];
    return inSource(this.#read(new Cursor(text, plain, surroundings, this.#regions), anchors), plain);
  }

  /** `find` with pauses. It keeps the findings that pass `sieve`, and stops once there are more than `most`. */
  *findInSteps(
    source: string,
    surroundings: Required<Surroundings>,
    sieve: (findings: Finding[]) => Finding[],
    most: number,
  ): Steps<Finding[]> {
    const plain = yield* plainTextInSteps(source);
    const cursor = new Cursor(source, plain, surroundings, this.#regions);
    const { text } = cursor;
    const found: Finding[] = [];
    for (let from = 0; from < text.length && found.length <= most; from += STEP) {
      const to = from + STEP;
      const anchors = positionsOf(this.#anchors, text.slice(0, to + ANCHOR_REACH), from, to);
      const [first] = anchors;
      if (first !== undefined) {
        // A detector may ask for a column's heading, which must not read all the tables before it in one go.
        const offset = plain ? plain.original(first, first).start : first;
        while (surroundings.readTowards(offset - ANCHOR_REACH)) yield;
        for (const finding of sieve(inSource(this.#read(cursor, anchors), plain))) found.push(finding);
      }
      yield;
    }
    return found;
  }

  /** A text's anchors, and its plain form if that differs. For most texts one pass shows both. */
  #survey(text: string): { anchors: number[]; plain: Folded | undefined } {
    const work = this.#anyWork;
    const anchors: number[] = [];
    for (work.lastIndex = 0; work.test(text); anchors.push(work.lastIndex - 1)) {
      const at = work.lastIndex - 1;
      if (isAnchorAt(text, at)) continue;
      const plain = plainText(text);
      if (plain) return { anchors: positionsOf(this.#anchors, plain.text, 0, Infinity), plain };
      return { anchors: anchors.concat(positionsOf(this.#anchors, text, at, Infinity)), plain };
    }
    return { anchors, plain: undefined };
  }

  #read(cursor: Cursor, anchors: readonly number[]): Finding[] {
    const findings: Finding[] = [];
    for (const at of anchors) {
      if (at < cursor.lastEnd) continue;
      cursor.at = at;
      const finding = this.#readAnchor(cursor);
      if (!finding) continue;
      findings.push(finding);
      cursor.lastEnd = finding.end;
    }
    return findings;
  }

  #readAnchor(site: Site): Finding | undefined {
    const { text, at } = site;
    const digits = countDigits(text, at, this.#mostDigits);
    if (digits > 0 && isInUuid(text, at)) return undefined;
    const detectors = digits > 0 ? this.#atDigits : this.#detectors;
    const lastAnchor = digits > 0 && detectors.at(-1)?.anchor;
    let anchor: RegExp | undefined;
    let anchored = false;
    let explained = false;
    for (const detector of detectors) {
      if (digits < (detector.leastDigits ?? 0)) continue;
      if (detector.anchor !== anchor) {
        anchor = detector.anchor;
        // One of the anchors brought the scan here, so if it was no other, the last needs no test.
        anchored = (anchor === lastAnchor && !explained) || matchesAt(anchor, text, at);
        explained ||= anchored;
      }
      const span = anchored && detector.read(site);
      if (span) return { type: detector.type, start: span[0], end: span[1] };
    }
    return undefined;
  }
}
