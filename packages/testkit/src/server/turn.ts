/** A text. A list gives the chunks of a stream; a string is cut every five characters. */
export type ScriptedText = string | readonly string[];

/** A call that the model makes to one of the caller's tools. */
export interface ScriptedCall {
  readonly id: string;
  readonly name: string;
  /** An object, or JSON text to send as it is. */
  readonly args: unknown;
}

/** A source for the characters from `start` up to `end` of a block's text. */
export interface ScriptedCitation {
  readonly url: string;
  readonly title: string;
  readonly start: number;
  readonly end: number;
}

/** One part of a reply. A `raw` one holds a block in the wire format's own form, which is sent as it is. */
export type Block =
  | { readonly type: "text"; readonly text: ScriptedText; readonly citations?: readonly ScriptedCitation[] }
  | { readonly type: "reasoning"; readonly text: ScriptedText; readonly signature?: string }
  | { readonly type: "refusal"; readonly text: ScriptedText }
  | ({ readonly type: "call" } & ScriptedCall)
  | { readonly type: "raw"; readonly value: object };

/** One answer of the scripted model: its reasoning, refusal, text, blocks and calls, in that order. */
export interface Turn {
  readonly reasoning?: ScriptedText;
  /** Of the `reasoning`, in the formats that sign it. */
  readonly signature?: string;
  readonly refusal?: ScriptedText;
  readonly text?: ScriptedText;
  /** For a reply with several texts, citations or another order. */
  readonly blocks?: readonly Block[];
  readonly calls?: readonly ScriptedCall[];
  /** A stream waits for this before its last chunk of text. */
  readonly beforeLastChunk?: () => Promise<unknown>;
  /** Sent in place of all the above: a whole body, or the events of a stream. */
  readonly raw?: object | readonly object[];
  /** With `raw`. Default: 200. */
  readonly status?: number;
  /** Changes the body, or each event, just before it is sent. */
  readonly edit?: (sent: Record<string, unknown>) => object;
}

/** A block as a wire format gets it. For a call, `whole` and `chunks` hold the arguments as JSON. */
export type WireBlock = Block & { readonly whole: string; readonly chunks: AsyncIterable<string> };

/** The tokens that each reply says it used. */
export const USAGE = { input: 11, output: 7, total: 18 } as const;

const cut = (text: ScriptedText): readonly string[] =>
  typeof text === "string" ? (text.match(/.{1,5}/gsu) ?? []) : text;

function textOf(block: Block): ScriptedText {
  if (block.type === "call") return typeof block.args === "string" ? block.args : JSON.stringify(block.args);
  return block.type === "raw" ? "" : block.text;
}

export function blocksOf(turn: Turn): WireBlock[] {
  const { reasoning, signature, refusal, text, beforeLastChunk } = turn;
  const blocks: Block[] = [];
  if (reasoning) blocks.push({ type: "reasoning", text: reasoning, signature });
  if (refusal) blocks.push({ type: "refusal", text: refusal });
  if (text) blocks.push({ type: "text", text });
  blocks.push(
    ...(turn.blocks ?? []),
    ...(turn.calls ?? []).map((call): Block => ({ ...call, type: "call" })),
  );
  const lastText = blocks.findLast(({ type }) => type === "text" || type === "refusal");
  return blocks.map((block) => {
    const pieces = cut(textOf(block));
    async function* chunks() {
      for (const [at, piece] of pieces.entries()) {
        if (block === lastText && at === pieces.length - 1) await beforeLastChunk?.();
        yield piece;
      }
    }
    return { ...block, whole: pieces.join(""), chunks: { [Symbol.asyncIterator]: chunks } };
  });
}
