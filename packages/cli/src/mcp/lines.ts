import type { Readable } from "node:stream";

/** Four times the runner's default limit for a value, which leaves room for escapes and images. */
const LONGEST_LINE = 64 * 2 ** 20;

/** Calls `onLine` for each line until the stream ends. Unlike readline, it has a limit, and only LF ends a line. */
export async function readLines(input: Readable, onLine: (line: string) => void): Promise<void> {
  let unfinished = "";
  for await (const chunk of input.setEncoding("utf8") as AsyncIterable<string>) {
    const [first, ...others] = chunk.split("\n");
    unfinished += first;
    if (unfinished.length > LONGEST_LINE) throw new Error("a message is longer than 64 Mi characters");
    for (const next of others) {
      onLine(unfinished);
      unfinished = next;
    }
  }
  onLine(unfinished);
}
