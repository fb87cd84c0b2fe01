// A model streams a reply to its callbacks in one of two forms: message chunks, or content-block events.
import type { DeltaShape, PartOf } from "@baluster/core/adapter/relay";
import { CALL_BLOCK, kindOfText } from "./whole-reply.js";

type Fields = Record<string, unknown>;

/** A chunk as plain data. Some models give the token alone. */
export interface Chunk {
  readonly token: string;
  readonly text?: string;
  readonly generationInfo?: Fields | undefined;
  readonly message?: Fields;
}

const ARGUMENTS = /^(args|arguments|input)$/;

/**
 * Classifies each string in a chunk. LangChain concatenates strings across chunks if they are in objects, or in
 * list items with an `index`, so those are fragments. All others are complete.
 */
const inChunk =
  (message: number): PartOf =>
  ({ path, owners }) => {
    const [top, field, name] = path;
    if (top === "token" || top === "text") return "copy";
    if (!/^(content|additional_kwargs|tool_call_chunks)$/.test(`${field}`)) return undefined;
    const [key, owner = {}] = [`${path.at(-1)}`, owners.at(-1)];
    const inContent = field === "content";
    if (inContent && path.length <= 3) return { type: "text", block: "text" };

    const items = owners.filter((_, at) => Array.isArray(owners[at - 1]));
    const index = items.at(-1)?.index;
    const isCallBlock = CALL_BLOCK.test(`${owner.type}`) || owner.type === "server_tool_use";
    if (ARGUMENTS.test(key) && (inContent ? isCallBlock : name !== "tool_outputs")) {
      return { type: "arguments", block: `call ${index}` };
    }
    const kind = inContent
      ? path.length === 4 && kindOfText(key, owner)
      : (key === name || key === "text") && kindOfText(name);
    if (kind) return { ...kind, block: `${kind.prose ? "refusal" : kind.type} ${message} ${index}` };
    const isJoined = items.every((item) => "index" in item) && !Array.isArray(owner);
    return isJoined && key !== "data" ? { type: "aside", block: [index, ...path].join() } : undefined;
  };

/** Describes each chunk of one reply for `ReplyRelay`. */
export class ChunkShapes {
  /** Counts the reply's messages, because OpenAI's package numbers the blocks of each message from 0. */
  #message = 0;

  of({ message, generationInfo }: Chunk): DeltaShape {
    if (!message) return { partOf: () => ({ type: "text", block: "text" }) };
    const blocks: Fields[] = Array.isArray(message.content) ? message.content.map(Object) : [];
    const breaks = !!(Object(message.additional_kwargs).tool_outputs || generationInfo?.tool_outputs);
    if (breaks || blocks.some(({ phase }) => phase)) this.#message++;
    const cited = blocks.find(({ annotations }) => annotations);
    const ends = generationInfo?.finish_reason || Object(message.response_metadata).finish_reason;
    const holdsMore = message.usage_metadata || Object(message.tool_call_chunks).length || blocks.length > 1;
    return {
      partOf: inChunk(this.#message),
      breaks,
      once: !!(holdsMore || cited || ends),
      block: cited && `text ${this.#message} ${cited.index}`,
    };
  }
}

/** Of the provider's own events, only those of the Responses API have a known form. */
function shapeOfProviderEvent({ type, item_id }: Fields): DeltaShape {
  if (!/^response\./.test(`${type}`)) return { partOf: () => undefined, partial: true };
  const part = { block: `${type} ${item_id}`, prose: true };
  const kind = /refusal/.test(`${type}`) ? "text" : /arguments/.test(`${type}`) ? "arguments" : "aside";
  return { partOf: ({ path }) => (path.join() === "payload,delta" ? { ...part, type: kind } : undefined) };
}

/** Describes a content-block event for `ReplyRelay`. */
export function shapeOfEvent({ event, index, delta, payload }: Fields): DeltaShape {
  if (event === "provider") return shapeOfProviderEvent(Object(payload));
  const block = `${index}`;
  const partOf: PartOf = ({ path, owners }) => {
    const [top, key] = path;
    if (event !== "content-block-start" && event !== "content-block-delta") return undefined;
    // These repeat all of a field so far, which may end in part of a match. The block's last event has the full
    // text.
    if (key === "transcript" || (key === "fields" && path.length === 3)) return "copy";
    if (path.length !== 2) return undefined;
    if (ARGUMENTS.test(`${key}`)) return { type: "arguments", block };
    const kind = kindOfText(key, top === "delta" ? { type: "text" } : owners.at(-1));
    return kind && { ...kind, block };
  };
  const keep = Object(delta).type === "data-delta" ? ["data"] : [];
  return { partOf, block, keep, once: event !== "content-block-delta" };
}
