// Helpers for looking ahead in a file's text.

/** The same pieces, but a loop that ends early does not close them. */
export const leftOpen = (pieces: AsyncIterator<string>): AsyncIterable<string> => ({
  [Symbol.asyncIterator]: () => ({ next: () => pieces.next() }),
});

const PIECE = 2 ** 16;

/** Puts text that has been read back in front of the rest. */
export async function* resumed(head: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  for (let at = 0; at < head.length; at += PIECE) yield head.slice(at, at + PIECE);
  yield* rest;
}

/** Reads until `isEnough` says so, or the text ends. */
export async function readAhead(pieces: AsyncIterator<string>, isEnough: (head: string) => boolean) {
  let head = "";
  for await (const piece of leftOpen(pieces)) {
    head += piece;
    if (isEnough(head)) break;
  }
  return head;
}
