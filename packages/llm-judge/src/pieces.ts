const LONGEST_OVERLAP = 1000;

/** The offset, or the one before it if it lies inside a surrogate pair. */
const edge = (text: string, at: number): number => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at);

/** Pieces that cover the text and overlap, so that a sentence on a cut is whole in one of them. */
export function* piecesOf(text: string, size: number): Generator<string> {
  const overlap = Math.min(LONGEST_OVERLAP, Math.floor(size / 4));
  for (let start = 0, end = 0; end < text.length; start = edge(text, end - overlap)) {
    end = edge(text, start + size);
    yield text.slice(start, end);
  }
}

/** For background only: the start and end of a long text, with a note of what is missing. */
export function abridge(text: string, size: number): string {
  if (text.length <= size) return text;
  const half = Math.floor(size / 2);
  const [head, tail] = [edge(text, half), edge(text, text.length - half)];
  return `${text.slice(0, head)}\n[${tail - head} characters left out]\n${text.slice(tail)}`;
}
