const MOST_ENTRIES = 1000;

/** Notes that one hook leaves for the next. Some are never collected, so the oldest make way. */
export class Recent<Key, Value> extends Map<Key, Value> {
  override set(key: Key, value: Value): this {
    this.delete(key);
    if (this.size >= MOST_ENTRIES) this.delete(this.keys().next().value as Key);
    return super.set(key, value);
  }

  take(key: Key): Value | undefined {
    const value = this.get(key);
    this.delete(key);
    return value;
  }
}
