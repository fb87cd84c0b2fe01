/**
 * A stretch of a file, with the JSON around it that makes it a whole value and gives its fields their names.
 * `before` is empty or is one line, so it can be taken off again even if a guard has rewritten it.
 */
export interface Part {
  readonly before: string;
  readonly text: string;
  readonly after: string;
}

/** As much of a file as one check takes. */
export interface Batch {
  readonly text: string;
  /** Cuts the text, or what an earlier guard has made of it, into parts. */
  readonly split: (text: string) => Part[];
  /** The comma between this batch and the next. */
  readonly separator?: string;
}

/** Gives batches while the text is JSON, and then returns what it has read and cannot use. */
export type Batches = AsyncGenerator<Batch, string | undefined>;

export const whole = ({ before, text, after }: Part): string => before + text + after;

export const unwrapped = ({ before, after }: Part, json: string): string =>
  json.slice(before ? json.indexOf("\n") + 1 : 0, json.length - after.length);

/** A part with nothing around it. Guards read a lone number as JSON only inside a list. */
export const bare = (text: string): Part =>
  /^\s*-?\d[\d.eE+-]*\s*$/.test(text) ? { before: "[\n", text, after: "]" } : { before: "", text, after: "" };

export const oneLine = (json: string): string => `${json.replace(/[\r\n]/g, " ")}\n`;

/** The most text that is repeated before a part to give it its names. */
export const LONGEST_HEAD = 4096;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isJson = (text: string): boolean => parseJson(text) !== undefined;
