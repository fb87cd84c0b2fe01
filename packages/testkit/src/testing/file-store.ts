import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Store } from "@baluster/core";

/** A store for processes that take turns. Nothing in it expires. */
export function fileStore(file: string): Store {
  const read = (): Record<string, string | undefined> =>
    existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  return {
    async get(keys) {
      const records = read();
      return keys.map((key) => records[key]);
    },
    async compareAndSet(writes) {
      const records = read();
      if (writes.some(({ key, expected }) => records[key] !== expected)) return false;
      for (const { key, value } of writes) records[key] = value;
      writeFileSync(file, JSON.stringify(records));
      return true;
    },
  };
}
