import type { Runtime } from "./runtimes.ts";

/** A known failure on some runtimes. The check fails if it stops failing, and on any failure that is not listed. */
export interface Exception {
  readonly folder: string;
  /** The exception applies to probes whose code contains this text. */
  readonly usedBy: string;
  readonly runtimes: readonly Runtime[];
  readonly note: string;
}

const WEB: Runtime[] = ["workerd", "Chromium"];

/** Every known failure. docs/runtimes.md lists their notes. */
export const EXCEPTIONS: readonly Exception[] = [
  {
    folder: "tool-params",
    usedBy: "@baluster/tool-params/path",
    runtimes: WEB,
    note: "`@baluster/tool-params/path` needs a file system. The main entry does not.",
  },
  {
    folder: "tool-params-sql",
    usedBy: "@baluster/tool-params-sql",
    runtimes: WEB,
    note: "libpg-query, which it always imports, names `node:fs` to load its WebAssembly.",
  },
  {
    folder: "testkit",
    usedBy: "@baluster/testkit/server",
    runtimes: WEB,
    note: "`@baluster/testkit/server` listens on a port. The main entry runs everywhere.",
  },
  {
    folder: "testkit",
    usedBy: "@baluster/testkit/adapter",
    runtimes: WEB,
    note: "`@baluster/testkit/adapter` starts that server.",
  },
  {
    folder: "openai-agents",
    usedBy: "@baluster/openai-agents",
    runtimes: ["workerd"],
    note: "The framework imports `node:process` there, which needs `nodejs_compat`.",
  },
  {
    folder: "mastra",
    usedBy: "@baluster/mastra",
    runtimes: WEB,
    note: "The framework imports Node's own modules.",
  },
];
