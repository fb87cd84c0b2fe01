import type { GuardContext } from "../contract/context.js";
import { failure, invalid } from "../contract/error.js";
import type { Finding, MaybePromise } from "../contract/values.js";
import { checkedFindings, shifted } from "./findings.js";
import { tooManyFindings } from "./limits.js";
import { piecesOf } from "./long-text.js";
import { awaited, type Steps } from "./pace.js";
import type { Place } from "./place.js";
import { type Segment, Segmenter, type SegmentPlace } from "./segments.js";
import type { StreamFinder } from "./stream-finder.js";
import type { Visitor } from "./walk.js";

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

/** Has `findAll` read the texts of one walk, a batch at a time, and keeps the findings for a second walk. */
export class Lookahead<Deps> implements Visitor {
  readonly #findAll: FindAll<Deps>;
  readonly #context: GuardContext<Deps>;
  readonly #texts: string[] = [];
  /** The findings of each text that has any, by its position in `#texts`. */
  readonly #found = new Map<number, Finding[]>();
  #foundCount = 0;
  #batch: (Segment & { readonly owner: number })[] = [];
  #handedOut = 0;

  constructor(findAll: FindAll<Deps>, context: GuardContext<Deps>) {
    this.#findAll = findAll;
    this.#context = context;
  }

  *visit(text: string, place: Place): Steps<undefined> {
    const owner = this.#texts.push(text) - 1;
    const segmenter = new Segmenter(place);
    let unread = text.length;
    for (const piece of piecesOf(text)) {
      unread -= piece.length;
      for (const { text, place, start } of segmenter.read(piece, unread === 0)) {
        if (this.#batch.push({ text, place, start, owner }) === MOST_IN_BATCH) yield* this.flush();
      }
      if (unread > 0) yield;
    }
  }

  /** Sends the segments that have not been sent. */
  *flush(): Steps<void> {
    const batch = this.#batch.splice(0);
    const lists = yield* awaited(findInBatches(this.#findAll, batch, this.#context));
    const most = this.#context.limits?.maxFindings ?? Infinity;
    for (const [at, { owner }] of batch.entries()) {
      for (const finding of lists[at] ?? []) {
        if (++this.#foundCount > most) throw tooManyFindings(most);
        if (!this.#found.has(owner)) this.#found.set(owner, []);
        this.#found.get(owner)?.push(finding);
      }
    }
  }

  /** The findings of the next text of the second walk. */
  next(text: string): readonly Finding[] {
    if (this.#texts[this.#handedOut] !== text) throw failure("the value changed while it was being checked");
    return this.#found.get(this.#handedOut++) ?? [];
  }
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
