import type { Turn, WireBlock } from "./turn.js";

/** Gives a value that guards must catch, a different one for each field that is named. */
export type Plant = (field: string) => string;

/** How one provider's API writes a reply. */
export interface WireFormat {
  /** Whether a request to this path, which includes any query, is in this format. */
  accepts(path: string): boolean;
  /** Whether the request asks for a stream. Default: whether its body has `"stream": true`. */
  streams?(path: string, body: string): boolean;
  /** The body of a whole reply. `serial` counts the server's requests from 1. */
  whole(blocks: readonly WireBlock[], serial: number): object;
  /** The events of a streamed reply. */
  events(blocks: readonly WireBlock[], serial: number): AsyncIterable<object>;
  /** An event as it is sent. Default: a server-sent event, named after its `type` if it has one. */
  frame?(event: object): string;
  /** Sent after the last event. */
  readonly end?: string;
  /** For the adapter suite: whether the provider refuses reasoning that comes back with its text changed. */
  readonly signsReasoning?: boolean;
  /** For the adapter suite: replies, by name, with a planted value in each string that is not structural. */
  samples?(plant: Plant, stream: boolean): Record<string, Turn>;
}
