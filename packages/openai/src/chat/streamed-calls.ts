import { type Fields, listOf, textOf } from "@baluster/core/adapter/client";
import { argumentsOf } from "../tools/call.js";
import { callsOf } from "./message.js";

interface StreamedCall {
  /** The index that the server gave it. */
  readonly index: unknown;
  /** The call's first piece, into which its id and name are merged. */
  readonly first: Fields;
  /** The first piece that had arguments. Those of later pieces are appended to it. */
  carrier: Fields;
}

const without = (holder: Fields, ...keys: string[]) =>
  Object.fromEntries(Object.entries(holder).filter(([key, value]) => value && !keys.includes(key)));

/** Gathers the pieces of one choice's calls. */
export class StreamedCalls {
  readonly calls: StreamedCall[] = [];

  /**
   * Merges a delta's call pieces into earlier ones, and removes them from it. Returns true if that leaves the delta
   * empty.
   */
  gather(delta: Fields): boolean {
    const pieces = callsOf(delta);
    const merged = new Set(pieces.filter((piece) => !this.#take(piece)));
    if (merged.size === 0) return false;
    if (delta.function_call && merged.has(pieces.at(-1) ?? {})) delete delta.function_call;
    delta.tool_calls = listOf(delta.tool_calls).filter((piece) => !merged.has(piece));
    if (listOf(delta.tool_calls).length === 0) delete delta.tool_calls;
    return Object.keys(without(delta, "role")).length === 0;
  }

  /**
   * Records one piece of a call. Returns true if it stays in its delta, and false if it was merged into an earlier
   * one.
   */
  #take(piece: Fields): boolean {
    const { index, id } = piece;
    const known = this.calls.findLast((call) => call.index === index);
    if (!known || (id && known.first.id && id !== known.first.id)) {
      // Some servers give every call the same index, or none. Renumber them, or a client would merge the calls.
      if (known || (id && index === undefined)) piece.index = this.calls.length;
      this.calls.push({ index, first: piece, carrier: piece });
      return true;
    }
    const [[holder, key], [gathered]] = [argumentsOf(piece), argumentsOf(known.carrier)];
    const text = textOf(holder[key]);
    Object.assign(known.first, without(piece, "index", "function", "custom"));
    Object.assign(argumentsOf(known.first)[0], without(holder, key));
    if (text && !gathered[key]) {
      for (const name of Object.keys(without(holder, key))) delete holder[name];
      known.carrier = Object.assign(piece, { index: known.first.index });
      return true;
    }
    gathered[key] = textOf(gathered[key]) + text;
    return false;
  }
}
