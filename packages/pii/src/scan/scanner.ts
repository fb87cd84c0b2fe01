import type { Finding, Folded } from "@baluster/core";
import { type NamedValue, plainText, type Steps } from "@baluster/core/toolkit";
import { type BuiltInDetector, matchesAt, type Site } from "./detector.js";
import { plainTextInSteps } from "./long-text.js";
import { countDigits } from "./numbers.js";

/** What is known of a text's place. It is asked only where there may be a value. */
export interface Surroundings {
  /** The name of the field or column that holds the text. */
  key(): string | undefined;
  /** The cell of a table that an offset is in, with its start in the same text. Offsets do not go far back. */
  cellAt(offset: number): Pick<NamedValue, "start" | "fields"> | undefined;
  /** Reads one more piece of the text for tables. False once the cells up to an offset are known. */
  readTowards?(offset: number): boolean;
}

/** One of several values in a cell. */
const STARTS_ITEM = /(?<=[\n,;] ?)/y;
/** What could be an escape or a look-alike of an anchor. */
const DISGUISED = "[\\x80-\\uffff]|\\\\[nrtu/_.+()@-]|%[2-4C-Ec-e][\\dA-Fa-f]|&#?\\w{1,8};";
/** After a character: if it is a digit, it starts a number and five characters of a value follow. Most cells fail here. */
const NOT_A_SHORT_NUMBER = `(?:(?<!\\d)|(?<!\\d\\d)(?=${"[\\w ()./-]".repeat(5)}))`;

function headingFinder(
  source: string,
  plain: Folded | undefined,
  { cellAt }: Surroundings,
): Site["headingAt"] {
  function headingAt(start: number): string | undefined {
    const offset = plain ? plain.original(start, start).start : start;
    const cell = cellAt(offset);
    if (!cell) return undefined;
    const lead = cell.start >= 0 && offset - cell.start <= 8 ? source.slice(cell.start, offset) : "x";
    const opens = !/[\p{L}\d]/u.test(lead) || matchesAt(STARTS_ITEM, plain?.text ?? source, start);
    return opens ? cell.fields.at(-1) : undefined;
  }
  // Several cues ask about one value in a row.
  let asked = -1;
  let heading: string | undefined;
  return (start) => {
    if (start !== asked) heading = headingAt(start);
    asked = start;
    return heading;
  };
}

/** Where a scan has got to. */
interface Cursor extends Site {
  at: number;
  lastEnd: number;
  /** Where the search for the next anchor starts. */
  next: number;
}

/** The anchors of a long text are read this many characters at a time. */
const STEP = 2048;
/** How far an anchor may look ahead. */
const ANCHOR_REACH = 64;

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
  readonly #regions: Site["regions"];
  readonly #mostDigits: number;
  readonly #anchors: RegExp;
  /** An anchor, or what could be one in disguise. Most texts have neither. */
  readonly #anyWork: RegExp;

  constructor(detectors: readonly BuiltInDetector[], regions: Site["regions"]) {
    this.#detectors = detectors;
    this.#regions = regions;
    this.#mostDigits = Math.max(0, ...detectors.map(({ leastDigits = 0 }) => leastDigits));
    const anyAnchor = [...new Set(detectors.map(({ anchor }) => anchor.source))].join("|") || "(?!)";
    // One class up front lets the engine skip prose twice as fast as the alternatives would.
    this.#anchors = new RegExp(`[\\d@:]${NOT_A_SHORT_NUMBER}(?<=(?=${anyAnchor})[^])`, "g");
    this.#anyWork = new RegExp(
      `[\\d@:\\\\%&\\x80-\\uffff]${NOT_A_SHORT_NUMBER}(?<=(?=${anyAnchor}|${DISGUISED})[^])`,
    );
  }

  find(text: string, surroundings: Surroundings): Finding[] {
    const first = text.search(this.#anyWork);
    if (first < 0) return [];
    const plain = plainText(text);
    const cursor = this.#cursor(text, plain, surroundings);
    cursor.next = plain ? 0 : first;
    return inSource(this.#scan(cursor, cursor.text, Infinity), plain);
  }

  /** `find` with pauses. It keeps the findings that pass `sieve`, and stops once there are more than `most`. */
  *findInSteps(
    source: string,
    surroundings: Required<Surroundings>,
    sieve: (findings: Finding[]) => Finding[],
    most: number,
  ): Steps<Finding[]> {
    const plain = yield* plainTextInSteps(source);
    const cursor = this.#cursor(source, plain, surroundings);
    const { text } = cursor;
    const found: Finding[] = [];
    for (let to = STEP; cursor.next < text.length && found.length <= most; to += STEP) {
      const window = text.slice(0, to + ANCHOR_REACH);
      this.#anchors.lastIndex = cursor.next;
      if (this.#anchors.test(window)) {
        // A detector may ask for a column's heading, which must not read all the tables before it in one go.
        const at = this.#anchors.lastIndex - 1;
        cursor.next = at;
        const offset = plain ? plain.original(at, at).start : at;
        while (surroundings.readTowards(offset - ANCHOR_REACH)) yield;
        for (const finding of sieve(inSource(this.#scan(cursor, window, to), plain))) found.push(finding);
      }
      cursor.next = Math.max(to, cursor.lastEnd);
      yield;
    }
    return found;
  }

  #cursor(source: string, plain: Folded | undefined, surroundings: Surroundings): Cursor {
    return {
      text: plain?.text ?? source,
      at: 0,
      lastEnd: -Infinity,
      next: 0,
      key: surroundings.key(),
      headingAt: headingFinder(source, plain, surroundings),
      regions: this.#regions,
    };
  }

  /** Reads the anchors before `to`. They are sought in `window`, the text up to a little past there. */
  #scan(cursor: Cursor, window: string, to: number): Finding[] {
    const anchors = this.#anchors;
    const findings: Finding[] = [];
    for (anchors.lastIndex = cursor.next; anchors.test(window) && anchors.lastIndex <= to; ) {
      cursor.at = anchors.lastIndex - 1;
      let anchor: RegExp | undefined;
      let anchored = false;
      const digits = countDigits(cursor.text, cursor.at, this.#mostDigits);
      for (const detector of this.#detectors) {
        if (digits < (detector.leastDigits ?? 0)) continue;
        if (detector.anchor !== anchor) {
          anchor = detector.anchor;
          anchored = matchesAt(anchor, cursor.text, cursor.at);
        }
        const span = anchored && detector.read(cursor);
        if (!span) continue;
        findings.push({ type: detector.type, start: span[0], end: span[1] });
        anchors.lastIndex = cursor.lastEnd = span[1];
        break;
      }
    }
    return findings;
  }
}
