/** What a pass over JSON text can tell without building its value. */
export interface JsonOutline {
  readonly keys: number;
  readonly depth: number;
  /** The fields and list items at every level. An empty object or list counts as holding one. */
  readonly values: number;
}

const [QUOTE, COMMA, COLON, BACKSLASH] = [0x22, 0x2c, 0x3a, 0x5c];

/** The offset of the quote that closes the string opened at `start`, or the text's length. */
export function closingQuote(json: string, start: number): number {
  const next = json.indexOf('"', start + 1);
  if (next < 0) return json.length;
  if (json.charCodeAt(next - 1) !== BACKSLASH) return next;
  let at = start + 1;
  while (at < json.length && json.charCodeAt(at) !== QUOTE) at += json.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at;
}

/** Counts in constant memory, and stops once there are more than `maxValues`. It does not validate the text. */
export function jsonOutline(json: string, maxValues = Infinity): JsonOutline {
  let [keys, depth, values, level] = [0, 0, 0, 0];
  for (let at = 0; at < json.length && values <= maxValues; at++) {
    const unit = json.charCodeAt(at);
    // The two kinds of bracket differ in one bit.
    const bracket = unit | 0x20;
    if (unit === QUOTE) at = closingQuote(json, at);
    else if (unit === COLON) keys++;
    else if (unit === COMMA) values++;
    else if (bracket === 0x7d) level--;
    else if (bracket === 0x7b) {
      values++;
      depth = Math.max(depth, ++level);
    }
  }
  return { keys, depth, values };
}
