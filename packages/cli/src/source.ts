import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";

export const STDIN = "-";
export const BOM = "\ufeff";

export const nameOf = (file: string): string => (file === STDIN ? "stdin" : file);

function explained(error: NodeJS.ErrnoException): Error {
  if (error.code === "ERR_ENCODING_INVALID_ENCODED_DATA")
    return new Error("not UTF-8 text: save it as UTF-8");
  const description = error.errno && getSystemErrorMap().get(error.errno)?.[1];
  return description ? new Error(error.code === "EISDIR" ? "is a directory" : description) : error;
}

export interface Reading {
  /** Hears of a byte order mark, which is no part of the text. */
  readonly onBom?: () => void;
  readonly onBytes?: (readSoFar: number) => void;
}

/** A UTF-8 file's text, piece by piece. Any other file throws an error that says why. */
export async function* readText(file: string, { onBom, onBytes }: Reading = {}): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let read = 0;
  let begun = false;
  try {
    for await (const bytes of (file === STDIN
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      let text = decoder.decode(bytes, { stream: true });
      // Such a file can be valid UTF-8, yet no guard would find anything between its NULs.
      if (text.includes("\0"))
        throw new Error("not UTF-8 text: it holds NUL bytes, as UTF-16 and binary files do");
      if (!begun && text.startsWith(BOM)) {
        text = text.slice(1);
        begun = true;
        onBom?.();
      }
      begun ||= text !== "";
      read += bytes.length;
      onBytes?.(read);
      if (text) yield text;
    }
    decoder.decode();
  } catch (error) {
    throw explained(error as NodeJS.ErrnoException);
  }
}
