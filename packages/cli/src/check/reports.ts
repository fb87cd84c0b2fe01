import type { Finding } from "@baluster/core";
import { nameOf, STDIN } from "../source.js";
import { printableJson, write } from "../terminal.js";
import type { GuardFinding } from "../whole.js";
import { LineIndex } from "./positions.js";

export interface FileVerdict {
  readonly action: "allow" | "transform" | "block" | "confirm" | "error";
  readonly guard?: string | undefined;
  readonly reason?: string | undefined;
}

export const passed = ({ action }: FileVerdict): boolean => action === "allow" || action === "transform";

/** What stdout gets for one file. */
export interface FileReport {
  /** Hears of the source's text before any finding in it. */
  read?(text: string): void;
  found?(findings: readonly GuardFinding[]): void;
  released(text: string): Promise<void>;
  end(verdict: FileVerdict, counts: ReadonlyMap<Finding["type"], number>): Promise<void>;
}

export interface Report {
  file(file: string): FileReport;
  end(): Promise<void>;
}

/** A file's first megabyte is kept back, so that a small file that is refused writes nothing at all. */
const KEPT_BACK = 2 ** 20;

export const textReport = (): Report => ({
  file(file) {
    // Someone may be waiting at the other end of a pipe.
    let room = file === STDIN ? 0 : KEPT_BACK;
    let kept = "";
    return {
      async released(text) {
        kept += text;
        room -= text.length;
        if (room >= 0) return;
        const ready = kept;
        kept = "";
        await write(ready);
      },
      async end(verdict) {
        if (passed(verdict) && kept) await write(kept);
      },
    };
  },
  end: async () => {},
});

/** One JSON document, written as the findings come, since there may be millions. */
export function jsonReport(): Report {
  const files: object[] = [];
  let unwritten = '{"findings":[';
  let separator = "\n";

  async function flush(): Promise<void> {
    const ready = unwritten;
    unwritten = "";
    if (ready) await write(ready);
  }

  return {
    file(path) {
      const file = nameOf(path);
      const lines = new LineIndex();
      return {
        read: (text) => lines.add(text),
        found(findings) {
          for (const { guard, type, start, end, path } of findings) {
            // With a path, the position is within one argument, not the file.
            const place = path ? { path } : lines.locate(start);
            unwritten += separator + printableJson({ file, guard, type, ...place, start, end });
            separator = ",\n";
          }
        },
        released: flush,
        end(verdict, counts) {
          files.push({ file, ...verdict, counts: Object.fromEntries(counts) });
          return flush();
        },
      };
    },
    end: () => write(`${unwritten}\n],"files":${printableJson(files)}}\n`),
  };
}
