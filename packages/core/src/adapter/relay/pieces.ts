import type { BlockId } from "../reply/events.js";
import { type Found, type Path, textsIn } from "./paths.js";

/** What a string is part of. "arguments" are a call's, as JSON text. */
export interface Part {
  readonly type: "text" | "reasoning" | "aside" | "arguments";
  readonly block: BlockId;
  /** The text is plain even when structured output was asked for. A refusal is an example. */
  readonly prose?: boolean | undefined;
}

/** Tells what a delta's string is part of. A "copy" repeats another of them, and undefined is for a whole field. */
export type PartOf = (found: Found) => Part | "copy" | undefined;

/** A piece of a block, with each place where one delta holds it. */
export interface Piece extends Part {
  readonly text: string;
  readonly paths: Path[];
}

/** A delta's pieces, and the places of all of them and of all copies. */
export function piecesIn(delta: unknown, partOf: PartOf): { pieces: Piece[]; paths: Path[] } {
  const pieces: Piece[] = [];
  const copies: Found[] = [];
  for (const found of textsIn(delta)) {
    const { text, path } = found;
    const part = partOf(found);
    if (part === "copy") copies.push(found);
    // Empty arguments still tell that a call has begun.
    else if (part && (text || part.type === "arguments")) {
      // Providers give the same reasoning under several names.
      const isAlike = (one: Piece) =>
        one.block === part.block || (one.type === "reasoning" && part.type === "reasoning");
      const twin = pieces.find((one) => one.text === text && isAlike(one));
      if (twin) twin.paths.push(path);
      else pieces.push({ ...part, text, paths: [path] });
    }
  }
  const paths = [...pieces.flatMap((piece) => piece.paths), ...copies.map(({ path }) => path)];
  for (const { text, path } of copies) pieces.find((piece) => piece.text === text)?.paths.push(path);
  return { pieces, paths };
}
