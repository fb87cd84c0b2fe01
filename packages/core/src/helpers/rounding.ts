/** A positive decimal as 0.digits × 10^exponent, with no zero at either end of the digits. Zero has no digits. */
function significant(decimal: string): { digits: string; exponent: number } {
  const [mantissa = "", power = "0"] = decimal.split(/e/i);
  const [whole = "", fraction = ""] = mantissa.split(".");
  const all = whole + fraction;
  const first = all.search(/[1-9]/);
  if (first < 0) return { digits: "", exponent: -Infinity };
  let end = all.length;
  while (all[end - 1] === "0") end--;
  return { digits: all.slice(first, end), exponent: whole.length - first + Number(power) };
}

/** The sign of `a - b`, for decimals that are not negative. */
function compare(a: string, b: string): number {
  const [left, right] = [significant(a), significant(b)];
  if (left.exponent !== right.exponent) return left.exponent < right.exponent ? -1 : 1;
  return left.digits === right.digits ? 0 : left.digits < right.digits ? -1 : 1;
}

function adjacent(number: number, direction: number): number {
  const floats = Float64Array.of(number);
  const bits = new BigInt64Array(floats.buffer);
  bits[0] = (bits[0] as bigint) + BigInt(direction);
  return floats[0] as number;
}

/** The doubles just below and above a decimal that is not negative. Undefined if a double stands for it. */
function neighbours(written: string): [below: number, above: number] | undefined {
  const nearest = Number(written);
  if (String(nearest) === written) return undefined;
  if (nearest === Infinity) return [Number.MAX_VALUE, Infinity];
  const side = compare(written, String(nearest));
  if (side === 0) return undefined;
  if (nearest >= 2 ** 52) {
    if (compare(written, String(BigInt(nearest))) === 0) return undefined;
    // Every double this large is whole, so two finite neighbours would hide a fraction from a rule.
    const { digits, exponent } = significant(written);
    if (digits.length > exponent) return [adjacent(nearest, -1), Infinity];
  }
  return side < 0 ? [adjacent(nearest, -1), nearest] : [nearest, adjacent(nearest, 1)];
}

/** A double holds any 15 digits, unless an exponent takes them out of its range. */
export const MAY_ROUND = /\d(?:[eE]|[\d.]{15})/;

/** A number of JSON text rounded down, and rounded up. Undefined if a double stands for it. */
export function roundedBothWays(written: string): [down: number, up: number] | undefined {
  if (!MAY_ROUND.test(written)) return undefined;
  if (!written.startsWith("-")) return neighbours(written);
  const around = neighbours(written.slice(1));
  // Subtracting from 0 gives no negative zero.
  return around && [0 - around[1], 0 - around[0]];
}
