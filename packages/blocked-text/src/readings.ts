// A text is searched as it is written, and in each other way that a reader might see it. A match in any of them counts.
import type { Folded } from "@baluster/core";
import { plainText, type Steps } from "@baluster/core/toolkit";
import { withoutMarkup } from "./markup.js";
import { foldInPieces, holds } from "./pieces.js";
import { ANY_AMBIGUOUS, asLatin, foldWords } from "./spelling.js";

/** One way to read a text. */
export interface Way {
  /** Decodes escapes and drops markup. A colour code may be inside a word or between two, so both are tried. */
  readonly rendered?: "colours dropped" | "colours as spaces";
  /** Takes the Latin reading of each letter that has two. */
  readonly latin?: boolean;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one.
const MAY_RENDER = /[\\%&\x1b<>*_~`[\]]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: as above.
const COLOUR = /(?:\x1b|\\u001b)\[/i;

/** The ways to read a text without its escapes and markup. None if it has neither. */
export function* renderings(text: string): Steps<Way[]> {
  if (!(yield* holds(text, MAY_RENDER))) return [];
  const dropped: Way = { rendered: "colours dropped" };
  return (yield* holds(text, COLOUR)) ? [dropped, { rendered: "colours as spaces" }] : [dropped];
}

export function* waysToRead(text: string): Steps<Way[]> {
  const ways: Way[] = [{}, ...(yield* renderings(text))];
  return (yield* holds(text, ANY_AMBIGUOUS))
    ? [...ways, ...ways.map((way) => ({ ...way, latin: true }))]
    : ways;
}

const unchanged = (text: string): Folded => ({ text, original: (start, end) => ({ start, end }) });

/** The text without its markup and with its escapes decoded, with a map back. */
export function* render(text: string, { rendered, latin }: Way): Steps<Folded> {
  const options = { dropColours: rendered === "colours dropped" };
  return yield* foldInPieces(yield* withoutMarkup(text), (written) => {
    const piece = latin ? asLatin(written) : written;
    return plainText(piece, options) ?? unchanged(piece);
  });
}

/** `words` is what terms are sought in. It maps back to `plain`, which maps back to the text. */
export function* read(text: string, way: Way): Steps<{ plain: Folded; words: Folded }> {
  const plain = way.rendered ? yield* render(text, way) : unchanged(text);
  const words = yield* foldInPieces(plain.text, way.latin ? (piece) => foldWords(asLatin(piece)) : foldWords);
  return { plain, words };
}
