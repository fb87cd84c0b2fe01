import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";

export const STDIN = "-";
export const BOM = "\ufeff";

export const nameOf = (file: string): string => (file === STDIN ? "stdin" : file);

/** A system error in plain words, without the path that its message repeats. */
export function explained(error: unknown): unknown {
  const { errno, code } = Object(error);
  const description = errno && getSystemErrorMap().get(errno)?.[1];
  return description ? new Error(code === "EISDIR" ? "is a directory" : description) : error;
}

/** Gives the standard name of the encoding that `--encoding` names. */
export function parseEncoding(label: string | undefined): string | undefined {
  try {
    return label === undefined ? undefined : new TextDecoder(label).encoding;
  } catch {
    throw new Error(`--encoding must name an encoding, such as windows-1252 or shift_jis, not "${label}"`);
  }
}

const MARKS = { "utf-8": "efbbbf", "utf-16le": "fffe", "utf-16be": "feff" };
const LONGEST_MARK = 3;

const markedEncoding = (head: Buffer): string | undefined =>
  Object.entries(MARKS).find(([, mark]) => head.toString("hex", 0, LONGEST_MARK).startsWith(mark))?.[0];

/** Guards work a little faster on pieces of this size than on the default 64 KiB. */
const READ_SIZE = 2 ** 17;

/** The bytes of a file. The first piece is long enough to hold a byte order mark, unless the file is shorter. */
async function* readBytes(file: string): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const bytes of file === STDIN
    ? process.stdin
    : createReadStream(file, { highWaterMark: READ_SIZE })) {
    const piece: Buffer = head ? Buffer.concat([head, bytes]) : bytes;
    head = head && piece.length < LONGEST_MARK ? piece : undefined;
    if (!head) yield piece;
  }
  if (head) yield head;
}

export interface Reading {
  /** For a file without a byte order mark. Default: UTF-8. */
  readonly encoding?: string | undefined;
  /** Hears how the file is read, before any text. Its byte order mark is no part of the text. */
  readonly onStart?: (encoding: string, hasMark: boolean) => void;
  readonly onBytes?: ((readSoFar: number) => void) | undefined;
}

/** A file's text, piece by piece. Bytes that are not valid in its encoding throw an error that says so. */
export async function* readText(file: string, reading: Reading = {}): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let read = 0;
  const notText = (advice: string) => new Error(`not ${decoder?.encoding.toUpperCase()} text: ${advice}`);
  try {
    for await (const bytes of readBytes(file)) {
      if (!decoder) {
        const marked = markedEncoding(bytes);
        decoder = new TextDecoder(marked ?? reading.encoding, { fatal: true });
        reading.onStart?.(decoder.encoding, marked !== undefined);
      }
      const text = decoder.decode(bytes, { stream: true });
      // Such a file may decode without an error, yet no guard would find anything between its NULs.
      if (text.includes("\0"))
        throw notText(
          "it holds NUL bytes. If it is UTF-16 with no byte order mark, pass --encoding utf-16le",
        );
      read += bytes.length;
      reading.onBytes?.(read);
      if (text) yield text;
    }
    decoder?.decode();
  } catch (error) {
    if (Object(error).code !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw explained(error);
    throw notText("name its encoding with --encoding, such as --encoding windows-1252");
  }
}
