// Helpers for looking ahead in a file's text.

/** The same pieces, but a loop that ends early does not close them. */
export const leftOpen = (pieces: AsyncIterator<string>): AsyncIterable<string> => ({
  [Symbol.asyncIterator]: () => ({ next: () => pieces.next() }),
});

function* sliced(text: string, longest: number): Generator<string> {
  for (let at = 0; at < text.length; at += longest) yield text.slice(at, at + longest);
}

/** Puts text that has been read back in front of the rest, in pieces of at most `longest`. */
export async function* resumed(
  head: string,
  rest: AsyncIterable<string>,
  longest = 2 ** 17,
): AsyncGenerator<string> {
  yield* sliced(head, longest);
  for await (const piece of rest) yield* sliced(piece, longest);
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
