// Gemini cites a reply by segments, which count bytes of UTF-8 and quote the text between their offsets.
import type { Shown } from "./block.js";
import { countWhile, type Side } from "./edits.js";

/** For each offset of a text, how many bytes come before it. */
function byteOffsets(text: string): number[] {
  const offsets = [0];
  let bytes = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const isHalfOfPair = unit >= 0xd800 && unit <= 0xdfff;
    bytes += unit < 0x80 ? 1 : unit < 0x800 || isHalfOfPair ? 2 : 3;
    offsets.push(bytes);
  }
  return offsets;
}

export class Segments {
  readonly #offsets = new Map<string, number[]>();

  move(text: Shown, bytes: number, side: Side): number {
    if (text.shown === text.written) return bytes;
    return this.#offsetsOf(text.shown)[text.move(this.#unitsIn(text, bytes), side)] ?? bytes;
  }

  /** What was released of the quoted text, or undefined if the offsets do not point at it. */
  quote(text: Shown, quoted: unknown, startBytes: number, endBytes: number): string | undefined {
    const [start, end] = [this.#unitsIn(text, startBytes), this.#unitsIn(text, endBytes)];
    if (quoted !== text.written.slice(start, end)) return undefined;
    return text.shown.slice(text.move(start, "start"), text.move(end, "end"));
  }

  #unitsIn({ written }: Shown, bytes: number): number {
    return countWhile(this.#offsetsOf(written), (offset) => offset < bytes);
  }

  #offsetsOf(text: string): number[] {
    const offsets = this.#offsets.get(text) ?? byteOffsets(text);
    this.#offsets.set(text, offsets);
    return offsets;
  }
}
