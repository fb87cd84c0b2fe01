// Pocket's provider, for the scripted server.
import { USAGE, type WireBlock, type WireFormat } from "@baluster/testkit/server";

function partsOf(part: WireBlock, block: number, text: string): object[] {
  if (part.type === "raw") return [part.value];
  if (part.type === "call")
    return [{ type: "call", id: part.id, name: part.name, args: JSON.parse(part.whole) }];
  return [{ type: part.type === "reasoning" ? "reasoning" : "text", block, text }];
}

const sourcesOf = (part: WireBlock, block: number): object[] =>
  ((part.type === "text" && part.citations) || []).map(({ url, title, start, end }) => ({
    type: "source",
    block,
    url,
    title,
    startIndex: start,
    endIndex: end,
  }));

const END = { type: "end", totalTokens: USAGE.total };

export const pocketWire: WireFormat = {
  accepts: (path) => path.endsWith("/pocket"),
  whole: (blocks) => ({
    parts: [...blocks.flatMap((part, at) => [...partsOf(part, at, part.whole), ...sourcesOf(part, at)]), END],
  }),
  async *events(blocks) {
    for (const [at, part] of blocks.entries()) {
      if ("text" in part) for await (const piece of part.chunks) yield* partsOf(part, at, piece);
      else yield* partsOf(part, at, "");
      yield* sourcesOf(part, at);
    }
    yield END;
  },
  frame: (event) => `${JSON.stringify(event)}\n`,
  samples: (plant) => ({
    "prose and sources": {
      reasoning: plant("reasoning"),
      blocks: [
        {
          type: "text",
          text: `See ${plant("text")}`,
          citations: [
            { url: `https://example.org/?by=${plant("url")}`, title: plant("title"), start: 0, end: 3 },
          ],
        },
      ],
    },
    "a part of an unknown type": {
      text: "Here it is.",
      blocks: [{ type: "raw", value: { type: "future", note: plant("note") } }],
    },
  }),
};
