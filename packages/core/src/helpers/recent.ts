const MOST_ENTRIES = 1000;

/** A map that keeps its latest 1,000 entries, for notes that one hook leaves for another and that may never be read. */
export class Recent<Key, Value> extends Map<Key, Value> {
  override set(key: Key, value: Value): this {
    this.delete(key);
    if (this.size >= MOST_ENTRIES) this.delete(this.keys().next().value as Key);
    return super.set(key, value);
  }

  /** Removes an entry and returns it. */
  take(key: Key): Value | undefined {
    const value = this.get(key);
    this.delete(key);
    return value;
  }
}
