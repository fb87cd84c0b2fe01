import { MAX_LENGTH } from "./data.js";
import { PolicyError } from "./error.js";

function decode(bytes: Uint8Array, file: string): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new PolicyError("not UTF-8 text, nor UTF-16 with a byte order mark: save it as UTF-8", file);
  }
}

/** A policy's text, with no byte order mark and with "\n" as its line end. */
export function textOf(source: string | Uint8Array, file: string): string {
  const tooLong = () =>
    new PolicyError(`the policy is longer than the limit of ${MAX_LENGTH} characters`, file);
  if (source.length > 4 * MAX_LENGTH) throw tooLong();
  const decoded = typeof source === "string" ? source : decode(source, file);
  const text = decoded.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  if (text.length > MAX_LENGTH) throw tooLong();
  if (text.includes("\0")) {
    throw new PolicyError(
      "the text holds NUL characters, as UTF-16 does when read as UTF-8: save it as UTF-8",
      file,
    );
  }
  return text;
}
