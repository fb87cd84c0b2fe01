export interface ScriptedCall {
  readonly id: string;
  readonly name: string;
  /** An object, or JSON text to send as it is. */
  readonly args: unknown;
}

/** One answer of the scripted model. A list of texts gives the chunks of a stream. */
export interface Turn {
  readonly text?: string | readonly string[];
  readonly reasoning?: string | readonly string[];
  readonly refusal?: string | readonly string[];
  readonly calls?: readonly ScriptedCall[];
  /** A stream waits for this before its last chunk of text. */
  readonly beforeLastChunk?: () => Promise<unknown>;
  /** Sent in place of all the above: a whole body, or the events of a stream. */
  readonly raw?: object | readonly object[];
  /** With `raw`. Default: 200. */
  readonly status?: number;
}

export const USAGE = { input: 11, output: 7, total: 18 };

/** Five characters at a time, unless the script says otherwise, so that every value is split. */
export const chunksOf = (text: Turn["text"] = []): readonly string[] =>
  typeof text === "string" ? (text.match(/.{1,5}/gsu) ?? []) : text;

export const wholeOf = (text: Turn["text"]): string => chunksOf(text).join("");

export const argumentsOf = ({ args }: ScriptedCall): string =>
  typeof args === "string" ? args : JSON.stringify(args);

export async function* textChunks({ text, beforeLastChunk }: Turn): AsyncGenerator<string> {
  const chunks = chunksOf(text);
  for (const [at, chunk] of chunks.entries()) {
    if (at === chunks.length - 1) await beforeLastChunk?.();
    yield chunk;
  }
}
