export const ROOT = 0;
export const NONE = -1;

/** A tree of UTF-16 units. Its edges share one hash table, so a step costs the same however many there are. */
export class Trie {
  /** Four numbers to a slot: parent, unit, child, and one unused. The root is no child, so 0 means empty. */
  readonly #slots: Int32Array;
  readonly #shift: number;
  #nodes = 1;

  /** `capacity` is the total length of the keys to come. */
  constructor(capacity: number) {
    const bits = Math.ceil(Math.log2(capacity + 1)) + 1;
    this.#slots = new Int32Array(4 << bits);
    this.#shift = 32 - bits;
  }

  /** Gives the node where the key ends. */
  add(key: string): number {
    let node = ROOT;
    for (let at = 0; at < key.length; at++) {
      const unit = key.charCodeAt(at);
      const slot = this.#slotFor(node, unit);
      if (!this.#slots[slot + 2]) this.#slots.set([node, unit, this.#nodes++], slot);
      node = this.#slots[slot + 2] ?? NONE;
    }
    return node;
  }

  step(node: number, unit: number): number {
    return this.#slots[this.#slotFor(node, unit) + 2] || NONE;
  }

  #slotFor(node: number, unit: number): number {
    const slots = this.#slots;
    let slot = (Math.imul(Math.imul(node, 0x85ebca6b) ^ unit, 0x9e3779b1) >>> this.#shift) << 2;
    while (slots[slot + 2] && (slots[slot] !== node || slots[slot + 1] !== unit)) {
      slot = (slot + 4) & (slots.length - 1);
    }
    return slot;
  }
}
