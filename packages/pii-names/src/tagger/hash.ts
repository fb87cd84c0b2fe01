/** Joins two integers into a key of 30 bits, which engines keep unboxed. */
export function mix(first: number, second: number): number {
  const product = Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + second;
  return Math.imul(product ^ (product >>> 13), 0x297a2d39) >>> 2;
}

export function hashOf(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return mix(hash, end - start);
}
