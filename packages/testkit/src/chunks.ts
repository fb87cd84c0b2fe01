import {
  type Context,
  GuardrailError,
  type Runner,
  type StreamOptions,
  type TraceEntry,
} from "@baluster/core";

/** Cuts a text into chunks of one size, even through surrogate pairs. */
export const chunksOf = (text: string, size: number): string[] =>
  Array.from({ length: Math.ceil(text.length / size) }, (_, index) =>
    text.slice(index * size, (index + 1) * size),
  );

export interface Streamed {
  /** All that was released, also before a block. */
  readonly text: string;
  readonly error: GuardrailError | undefined;
  readonly trace: readonly TraceEntry[];
}

/** Streams chunks through a runner to their end, or to a block. */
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
