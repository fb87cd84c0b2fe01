import { parseJson } from "../../text/json-text.js";
import type { GuardedRun } from "../guarded-run.js";
import type { BlockId } from "../reply/events.js";
import { withValueAt } from "./paths.js";
import type { Piece } from "./pieces.js";

/** Holds the deltas of calls until their arguments are whole, since an escape can hide a match in a piece. */
export class HeldCalls<Delta> {
  readonly #run: GuardedRun;
  readonly #send: (delta: Delta) => unknown;
  readonly #deltas: { readonly delta: Delta; readonly pieces: readonly Piece[] }[] = [];
  readonly #arguments = new Map<BlockId, string>();
  /** Arguments have come since they were last found to be incomplete. */
  #grown = false;

  constructor(run: GuardedRun, send: (delta: Delta) => unknown) {
    this.#run = run;
    this.#send = send;
  }

  /** Sends a delta from which `pieces` of arguments were taken out. Unless `urgent`, it waits behind held ones. */
  async send(delta: Delta, pieces: readonly Piece[], urgent: boolean): Promise<void> {
    if (pieces.length > 0 || (this.#deltas.length > 0 && !urgent)) {
      this.#deltas.push({ delta, pieces });
      for (const { block, text } of pieces)
        this.#arguments.set(block, (this.#arguments.get(block) ?? "") + text);
      this.#grown ||= pieces.length > 0;
      return;
    }
    const isWhole = (text: string) => text === "" || parseJson(text) !== undefined;
    if (this.#grown && [...this.#arguments.values()].every(isWhole)) await this.release();
    this.#grown = false;
    await this.#send(delta);
  }

  /** Sends the held deltas. If guards changed a call's arguments, its first piece carries all of them. */
  async release(): Promise<void> {
    const changed = new Map<BlockId, string>();
    for (const [block, written] of this.#arguments) {
      const shown = await this.#run.displayArguments(written);
      if (shown !== written) changed.set(block, shown);
    }
    this.#arguments.clear();
    for (let { delta, pieces } of this.#deltas.splice(0)) {
      for (const { block, text, paths } of pieces) {
        delta = withValueAt(delta, paths, changed.get(block) ?? text);
        if (changed.has(block)) changed.set(block, "");
      }
      await this.#send(delta);
    }
  }
}
