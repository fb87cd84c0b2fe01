const EMPTY = -1;

/** Rows of signed bytes, each under a key of 30 bits. The lexicon and the weights are such tables. */
export class Table {
  readonly bytes: Int8Array;
  private readonly keys: Int32Array;
  private readonly mask: number;

  constructor(
    rows: number,
    private readonly width: number,
  ) {
    const slots = 2 ** Math.ceil(Math.log2(rows * 2 + 2));
    this.mask = slots - 1;
    this.keys = new Int32Array(slots).fill(EMPTY);
    this.bytes = new Int8Array(slots * width);
  }

  /** Where a key's row starts in `bytes`, or -1. */
  find(key: number): number {
    for (let slot = key >>> 8; ; slot++) {
      const held = this.keys[slot & this.mask];
      if (held === key) return (slot & this.mask) * this.width;
      if (held === EMPTY) return -1;
    }
  }

  /** Makes a row for a new key, and says where it starts. */
  add(key: number): number {
    let slot = key >>> 8;
    while (this.keys[slot & this.mask] !== EMPTY) slot++;
    this.keys[slot & this.mask] = key;
    return (slot & this.mask) * this.width;
  }
}

/** A table as it ships: in base64, each row as the step from the last key (LEB128) and then its bytes. */
export interface PackedTable {
  readonly rows: number;
  readonly width: number;
  readonly base64: string;
}

export function unpack({ rows, width, base64 }: PackedTable): Table {
  const packed = atob(base64);
  const table = new Table(rows, width);
  for (let at = 0, key = 0; at < packed.length; ) {
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = packed.charCodeAt(at++);
      key += (byte & 127) << shift;
      more = byte > 127;
    }
    const row = table.add(key);
    for (let column = 0; column < width; column++) table.bytes[row + column] = packed.charCodeAt(at++);
  }
  return table;
}
