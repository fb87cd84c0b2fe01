/** Replaces the span from `start` to `end` with `text`. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** It was found by comparing two texts, where no guard said what it had replaced. */
  readonly guessed?: boolean;
}

/** Whether an offset opens or closes a span. Inside an edit, it moves to that end of the new text. */
export type Side = "start" | "end";

/** Two texts are taken to agree again where this many characters do. */
const ANCHOR = 4;

/** The nearest offsets, from `from` and `to` on, at which the texts agree again, or else their ends. */
function nextAgreement(before: string, after: string, from: number, to: number): [number, number] {
  const [inBefore, inAfter] = [new Map<string, number>(), new Map<string, number>()];
  for (; from + ANCHOR <= before.length || to + ANCHOR <= after.length; from++, to++) {
    const [old, fresh] = [before.slice(from, from + ANCHOR), after.slice(to, to + ANCHOR)];
    if (old.length === ANCHOR && !inBefore.has(old)) inBefore.set(old, from);
    if (fresh.length === ANCHOR && !inAfter.has(fresh)) inAfter.set(fresh, to);
    const [oldInAfter, freshInBefore] = [inAfter.get(old), inBefore.get(fresh)];
    if (oldInAfter !== undefined) return [from, oldInAfter];
    if (freshInBefore !== undefined) return [freshInBefore, to];
  }
  return [before.length, after.length];
}

/** Edits that turn `before`, which stands at `offset`, into `after`. Linear, so not always the fewest. */
export function diff(before: string, after: string, offset = 0): Edit[] {
  const edits: Edit[] = [];
  let [from, to] = [0, 0];
  for (;;) {
    while (from < before.length && before[from] === after[to]) [from, to] = [from + 1, to + 1];
    if (from === before.length && to === after.length) return edits;
    let [end, until] = nextAgreement(before, after, from, to);
    while (end > from && until > to && before[end - 1] === after[until - 1])
      [end, until] = [end - 1, until - 1];
    edits.push({ start: offset + from, end: offset + end, text: after.slice(to, until), guessed: true });
    [from, to] = [end, until];
  }
}

/** Counts the items that pass a test. They must all come before those that fail it. */
export function countWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Tells where an offset of a text lies once edits, added in order, have been made. */
export class OffsetMap {
  /** Each edit's span, and how far it and all before it have moved the text that follows. */
  readonly #spans: { start: number; end: number; shift: number }[] = [];

  add({ start, end, text, guessed }: Edit): void {
    const growth = text.length - (end - start);
    // A change of case, say, leaves every character in its place.
    if (guessed && growth === 0) return;
    this.#spans.push({ start, end, shift: (this.#spans.at(-1)?.shift ?? 0) + growth });
  }

  move(offset: number, side: Side): number {
    const spans = this.#spans;
    const passed = countWhile(spans, ({ start, end }) => (side === "start" ? end <= offset : start < offset));
    const [last, next] = [spans[passed - 1], spans[passed]];
    const outside =
      side === "start" ? Math.min(offset, next?.start ?? offset) : Math.max(offset, last?.end ?? 0);
    return outside + (last?.shift ?? 0);
  }
}
