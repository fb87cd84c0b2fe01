import type { BaseMessage } from "@langchain/core/messages";

export type Block = { readonly type: string } & Record<string, unknown>;

/** Fields of `additional_kwargs` in which providers' packages put prose that is not the reply. */
export const SIDE_TEXTS = ["reasoning_content", "reasoning", "refusal"];

export const blocksOf = ({ content }: BaseMessage): Block[] =>
  typeof content === "string"
    ? []
    : (content as (Block | string)[]).map((block) =>
        typeof block === "string" ? { type: "text", text: block } : block,
      );

export const isReplyText = (block: Block): block is Block & { text: string } =>
  /^(text|text_delta)$/.test(block.type) && typeof block.text === "string" && !block.thought;

/** The field that holds a block's reasoning or refusal, if it has one. */
export const sideTextField = (block: Block): string | undefined =>
  isReplyText(block)
    ? undefined
    : ["reasoning", "thinking", "refusal", ...(block.thought ? ["text"] : [])].find(
        (field) => typeof block[field] === "string",
      );

/** Repeats an entry of `tool_calls`. */
export const isCallBlock = ({ type }: Block): boolean =>
  /^((invalid_)?tool_call(_chunk)?|tool_use|input_json_delta|function_?[cC]all)$/.test(type);

export const replyTextOf = (message: BaseMessage): string =>
  typeof message.content === "string"
    ? message.content
    : blocksOf(message)
        .filter(isReplyText)
        .map(({ text }) => text)
        .join("");
