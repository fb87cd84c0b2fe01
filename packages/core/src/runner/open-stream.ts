import { GuardrailError, misuse } from "../contract/error.js";
import type { TraceEntry } from "../contract/result.js";
import { isPromise } from "../contract/values.js";
import type { Run } from "./run.js";
import type { Step } from "./steps.js";
import { type StreamFindings, StreamLink } from "./stream-link.js";

/** The options of `runner.stream` and `runner.openStream`. */
export interface StreamOptions {
  /** Whose guards run. Default: "output". On input the text is one user message. It is never read as JSON. */
  readonly stage?: "input" | "output" | "toolResult";
  /** Called with every finding. The trace keeps only the first 10,000 of each guard. */
  readonly onFindings?: (found: StreamFindings) => void;
}

/** A stream that the caller feeds. Await each call before the next. A block throws `GuardrailError`. */
export interface OpenStream {
  /** Gives the text that can be released now, which may be none. */
  push(chunk: string): Promise<string>;
  /** Gives the rest. */
  end(): Promise<string>;
  /** Drops the held text, and writes the trace. */
  cancel(): void;
  /** No more text can change the outcome, so the source should be cancelled. */
  readonly done: boolean;
  /** Complete once the stream is done. */
  readonly trace: readonly TraceEntry[];
}

export type Link = Pick<StreamLink, "feed" | "finish" | "stopped" | "mayBlock">;

/** For the reply layer, whose links also follow a reply's blocks. */
export interface LinkOptions extends StreamOptions {
  readonly makeLink?: (run: Run, step: Step) => Link;
}

export function openStream(run: Run, { onFindings, makeLink }: LinkOptions): OpenStream {
  const links = run.setup.steps[run.stage]
    .filter((step) => !run.skips(step))
    .map(
      (step, order) =>
        makeLink?.(run, step) ??
        new StreamLink(run, step, (findings, replacementLengths) =>
          onFindings?.({ guard: step.name, order, findings, replacementLengths }),
        ),
    );
  let halfPair = "";
  let done = false;
  let busy = false;
  let failed: { error: unknown } | undefined;

  function cancel(): void {
    done = true;
    for (const link of links) link.finish();
  }

  async function feed(chunk: string, ending: boolean): Promise<string> {
    if (failed) throw failed.error;
    if (done) return "";
    try {
      if (typeof chunk !== "string") throw misuse("stream chunks must be strings: decode bytes first");
      if (busy) throw misuse("await each push before the next");
      busy = true;
      run.context.signal?.throwIfAborted();
      let text = halfPair + chunk;
      halfPair = !ending && (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800 ? text.slice(-1) : "";
      if (halfPair) text = text.slice(0, -1);
      let last = ending;
      let earlierMayBlock = false;
      for (const link of links) {
        if (text || last) {
          // A source that has all its chunks ready never gives the event loop a turn.
          const turn = run.turnIfDue();
          if (turn) await turn;
          // Cancelled during a wait. The remaining guards have finished, and would pass the text on unread.
          if (done) return "";
          const pending = link.feed(text, last);
          const result = isPromise(pending) ? await pending : pending;
          if (typeof result !== "string") {
            cancel();
            throw GuardrailError.from(result, run.stage);
          }
          text = result;
        }
        // An earlier guard that may block must read to the end, or a stream could pass where the whole text is blocked.
        last ||= link.stopped && !earlierMayBlock;
        earlierMayBlock ||= link.mayBlock;
      }
      if (last) cancel();
      busy = false;
      return text;
    } catch (error) {
      failed = { error };
      cancel();
      throw error;
    }
  }

  return {
    push: (chunk) => feed(chunk, false),
    end: () => feed("", true),
    cancel,
    get done() {
      return done;
    },
    trace: run.trace,
  };
}
