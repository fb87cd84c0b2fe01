import {
  type Context,
  GuardrailError,
  type Runner,
  type StreamOptions,
  type TraceEntry,
} from "@baluster/core";

/**
 * Cuts a text into chunks of one size, even through surrogate pairs.
 *
 * @example
 * ```ts
 * import { chunksOf } from "@baluster/testkit";
 *
 * chunksOf("Hello", 2); // ["He", "ll", "o"]
 * ```
 */
export const chunksOf = (text: string, size: number): string[] =>
  Array.from({ length: Math.ceil(text.length / size) }, (_, index) =>
    text.slice(index * size, (index + 1) * size),
  );

/** How a stream ended. */
export interface Streamed {
  /** All that was released, also before a block. */
  readonly text: string;
  /** The block that ended the stream, if one did. */
  readonly error: GuardrailError | undefined;
  /** One entry for each guard that read the stream. */
  readonly trace: readonly TraceEntry[];
}

/**
 * Streams chunks through a runner to their end, or to a block.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { pii } from "@baluster/pii";
 * import { streamThrough } from "@baluster/testkit";
 *
 * const { text } = await streamThrough(createRunner({ guards: [pii()] }), ["Mail ada@exam", "ple.com"]);
 * console.log(text); // Mail [EMAIL_ADDRESS]
 * ```
 */
export async function streamThrough<Deps>(
  runner: Runner<Deps>,
  chunks: Iterable<string>,
  context?: Context<Deps>,
  options?: StreamOptions,
): Promise<Streamed> {
  const stream = runner.stream(chunks, context, options);
  let text = "";
  try {
    for await (const released of stream) text += released;
    return { text, error: undefined, trace: stream.trace };
  } catch (error) {
    if (!GuardrailError.is(error)) throw error;
    return { text, error, trace: stream.trace };
  }
}
