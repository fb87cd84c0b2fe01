import { type Fields, listOf, textOf } from "@baluster/core/adapter/client";
import { argumentsOf } from "../tools/call.js";
import { callsOf } from "./message.js";

interface StreamedCall {
  /** The index that the server gave it. */
  readonly index: unknown;
  /** The call's first piece, which is given its id and name. */
  readonly first: Fields;
  /** The first piece that had arguments, which is given them all. */
  carrier: Fields;
}

const without = (holder: Fields, ...keys: string[]) =>
  Object.fromEntries(Object.entries(holder).filter(([key, value]) => value && !keys.includes(key)));

/** Gathers the pieces of one choice's calls. */
export class StreamedCalls {
  readonly calls: StreamedCall[] = [];

  /** Takes the pieces that add to earlier ones out of a delta. Tells whether that has left it empty. */
  gather(delta: Fields): boolean {
    const pieces = callsOf(delta);
    const spent = new Set(pieces.filter((piece) => !this.#take(piece)));
    if (spent.size === 0) return false;
    if (delta.function_call && spent.has(pieces.at(-1) ?? {})) delete delta.function_call;
    delta.tool_calls = listOf(delta.tool_calls).filter((piece) => !spent.has(piece));
    if (listOf(delta.tool_calls).length === 0) delete delta.tool_calls;
    return Object.keys(without(delta, "role")).length === 0;
  }

  /** Tells whether the piece stays in its delta. */
  #take(piece: Fields): boolean {
    const { index, id } = piece;
    const known = this.calls.findLast((call) => call.index === index);
    if (!known || (id && known.first.id && id !== known.first.id)) {
      // Some servers give every call the same index, or none, and a reader would join them.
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
