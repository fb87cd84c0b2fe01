import { type Steps, shouldYield } from "@baluster/core/toolkit";
import { decodeHTML, decodeHTMLStrict } from "entities/decode";

// HTML takes a numeric reference without its semicolon, and with any number of leading zeros.
const REFERENCE = /&#\d+;?|&#x[\da-f]+;?|&[a-z][a-z\d]{1,31};/gi;
const ESCAPE = new RegExp(`${REFERENCE.source}|\\\\[!-/:-@[-\`{-~]`, "gi");

function meaning(written: string): string {
  if (written.startsWith("\\")) return written.slice(1);
  return written.startsWith("&#") ? decodeHTML(written) : decodeHTMLStrict(written);
}

/** The text with its HTML character references decoded. */
export const withoutReferences = (text: string): string => text.replace(REFERENCE, meaning);

/** A decoded text, with a map from its offsets back to the text as it was written. */
interface Unescaped {
  readonly text: string;
  origin(offset: number): number;
}

/** Decodes character references and Markdown's backslashes. Gives undefined if the text has none. */
export function* unescaped(written: string): Steps<Unescaped | undefined> {
  let origins: Uint32Array | undefined;
  let [text, length, copied] = ["", 0, 0];
  const pieces: string[] = [];
  for (const { 0: sequence, index } of written.matchAll(ESCAPE)) {
    if (shouldYield()) {
      // Joined as we go: millions of separate pieces would take far more memory than their text.
      text += pieces.splice(0).join("");
      yield;
    }
    const decoded = meaning(sequence);
    if (decoded === sequence) continue;
    origins ??= new Uint32Array(written.length);
    for (let at = copied; at < index; at++) origins[length++] = at;
    for (let count = decoded.length; count > 0; count--) origins[length++] = index;
    pieces.push(written.slice(copied, index), decoded);
    copied = index + sequence.length;
  }
  if (!origins) return undefined;
  const map = origins;
  return {
    text: text + pieces.join("") + written.slice(copied),
    origin: (offset) => (offset < length ? (map[offset] as number) : copied + offset - length),
  };
}
