/** File names, reasons and type names come from outside, and must not steer the terminal. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** JSON that is safe to show. `JSON.stringify` alone leaves C1 and direction controls as they are. */
export const printableJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).split("\n").map(printable).join("\n");

const CLEAR_LINE = "\r\u001b[K";
let progressShown = false;

export function clearProgress(): void {
  if (progressShown) process.stderr.write(CLEAR_LINE);
  progressShown = false;
}

/** One line on stderr. */
export function say(line: string): void {
  clearProgress();
  process.stderr.write(`${printable(line)}\n`);
}

const REDRAW_MS = 250;
const LOG_MS = 10_000;

/** Shows how a long run is going: on one redrawn line at a terminal, and in occasional lines elsewhere. */
export function progressMeter(): (line: string) => void {
  const { isTTY, columns } = process.stderr;
  let shownAt = performance.now();
  return (line) => {
    if (performance.now() - shownAt < (isTTY ? REDRAW_MS : LOG_MS)) return;
    shownAt = performance.now();
    if (!isTTY) return say(line);
    // A line that wraps cannot be cleared.
    process.stderr.write(CLEAR_LINE + printable(line).slice(1 - (columns || 80)));
    progressShown = true;
  };
}

/** Nothing more can be written, so the whole run ends, and not just this file. */
export class OutputError extends Error {
  /** The reader has closed the pipe, as `head` does. That is no failure. */
  readonly closed: boolean;

  constructor(cause: NodeJS.ErrnoException) {
    super(`cannot write the output: ${cause.message}`);
    this.closed = cause.code === "EPIPE";
  }
}

/** Resolves once stdout has taken the text, so that a slow reader slows the reading. */
export const write = (text: string): Promise<void> =>
  new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(new OutputError(error)) : resolve()));
  });
