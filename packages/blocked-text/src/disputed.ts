import { LONG_MARKUP } from "./markup.js";

interface Span {
  readonly start: number;
  readonly end: number;
}

/** The separators end a word in every reading, and are part of no escape. */
const RUN = /[^ \t\r\n",，。、！？]+/g;
/** What starts an escape, markup or a contraction, and the characters that are a letter in one reading only. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one.
const DISPUTED = /[\\%&\x1b<>*_~`[\]'‘’ʼ＇＆＼％ℹ\u3164\uffa0]|\u20e3/;

/**
 * The stretches in which the readings of a text may disagree on where words end. A stream is never cut inside one.
 * `unfinished` is where the last begins if more text could still extend it, and else the text's length.
 */
export function disputedSpans(text: string): { spans: Span[]; unfinished: number } {
  const spans: Span[] = [];
  let unfinished = text.length;
  if (!DISPUTED.test(text)) return { spans, unfinished };
  for (const pattern of [RUN, LONG_MARKUP]) {
    for (const { 0: run, index: start } of text.matchAll(pattern)) {
      if (DISPUTED.test(run)) spans.push({ start, end: start + run.length });
    }
  }
  for (const { start, end } of spans.sort((a, b) => b.start - a.start)) {
    if (start < unfinished && (end > unfinished || end === text.length)) unfinished = start;
  }
  return { spans, unfinished };
}
