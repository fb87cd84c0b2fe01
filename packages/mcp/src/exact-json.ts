// JSON in which a long integer, such as a 64-bit id, keeps all its digits. It is read as a bigint.

/** Marks a string that stands for an integer. It is random, so no message can hold it. */
let mark: string | undefined;
const integerMark = (): string => (mark ??= crypto.randomUUID());

/** Longer ones are left to `JSON.parse`, as converting a bigint takes more than linear time. */
const LONG_INTEGER = /^-?[1-9]\d{15,99}$/;

function markIntegers(json: string): string {
  let inString = false;
  return json.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') inString = !inString;
    const isLong = !inString && LONG_INTEGER.test(token) && !Number.isSafeInteger(Number(token));
    return isLong ? `"${integerMark()}${token}"` : token;
  });
}

export function readJson(json: string): unknown {
  const value: unknown = JSON.parse(json);
  if (!/\d{16}/.test(json)) return value;
  return JSON.parse(markIntegers(json), (_, item) =>
    typeof item === "string" && item.startsWith(integerMark())
      ? BigInt(item.slice(integerMark().length))
      : item,
  );
}

export function writeJson(value: unknown): string {
  const json = JSON.stringify(value, (_, item) => (typeof item === "bigint" ? integerMark() + item : item));
  return json.replace(new RegExp(`"${integerMark()}(-?\\d+)"`, "g"), "$1");
}
