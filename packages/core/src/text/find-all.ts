import type { GuardContext } from "../contract/context.js";
import { failure, invalid } from "../contract/error.js";
import type { Finding, MaybePromise } from "../contract/values.js";
import { checkedFindings, shifted } from "./findings.js";
import type { Place } from "./place.js";
import { type Segment, Segmenter, type SegmentPlace } from "./segments.js";
import type { StreamFinder } from "./stream-finder.js";

/** Finds in a batch of segments, and gives one list of spans for each, in their order. */
export type FindAll<Deps = unknown, Span = Finding> = (
  texts: readonly { readonly text: string; readonly place: SegmentPlace }[],
  context: GuardContext<Deps>,
) => MaybePromise<readonly (readonly Span[])[]>;

const MOST_IN_BATCH = 256;

/** Each segment's findings, as offsets in its whole text. One batch is out at a time. */
async function findInBatches<Deps>(
  findAll: FindAll<Deps>,
  segments: readonly Segment[],
  context: GuardContext<Deps>,
): Promise<Finding[][]> {
  const found: Finding[][] = [];
  for (let first = 0; first < segments.length; first += MOST_IN_BATCH) {
    // The runner stops waiting by itself. This keeps the rest of the text from being sent after that.
    context.signal?.throwIfAborted();
    const batch = segments.slice(first, first + MOST_IN_BATCH);
    const lists = await findAll(
      batch.map(({ text, place }) => ({ text, place })),
      context,
    );
    if (!Array.isArray(lists) || lists.length !== batch.length) {
      throw invalid("findAll must return one list of findings for each text");
    }
    for (const [at, { text, start }] of batch.entries()) {
      found.push(checkedFindings(text, lists[at]).map((finding) => shifted(finding, start)));
    }
  }
  return found;
}

/**
 * Has `findAll` read the texts that `walk` visits. Gives a function for a second walk, which hands out
 * each text's findings in the same order.
 */
export async function findAhead<Deps>(
  findAll: FindAll<Deps>,
  walk: (visit: (text: string, place: Place) => undefined) => unknown,
  context: GuardContext<Deps>,
): Promise<(text: string) => readonly Finding[]> {
  const texts: { text: string; from: number; to: number }[] = [];
  const segments: Segment[] = [];
  walk((text, place) => {
    const from = segments.length;
    for (const segment of new Segmenter(place).read(text, true)) segments.push(segment);
    texts.push({ text, from, to: segments.length });
  });
  const found = await findInBatches(findAll, segments, context);
  const inOrder = texts.values();
  return (text) => {
    const read = inOrder.next().value;
    if (read?.text !== text) throw failure("the value changed while it was being checked");
    return found.slice(read.from, read.to).flat();
  };
}

/** Has `findAll` read a stream, each segment once it is complete. */
export function batchFinder<Deps>(findAll: FindAll<Deps>, context: GuardContext<Deps>): StreamFinder {
  const segmenter = new Segmenter();
  return (chunk, last) => {
    const segments = segmenter.read(chunk, last);
    const { settled } = segmenter;
    if (segments.length === 0) return { findings: [], settled };
    return findInBatches(findAll, segments, context).then((found) => ({ findings: found.flat(), settled }));
  };
}
