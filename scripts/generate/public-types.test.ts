import { expect, onTestFinished, test } from "vitest";
import { removeFolder, scratchFolder } from "../lib/scratch.ts";
import { writeFiles } from "../new/files.ts";
import { publicTypes } from "./public-types.ts";

const INDEX = 'export { guard } from "./guard.js";';
const GUARD = `import type { Guard } from "other";
import type { Options } from "./options.js";
export declare function guard(options: Options): Guard;`;
const OPTIONS = `export interface Options { limit?: import("./limit.js").Limit }
export declare const internal: string;`;

function snapshot(changes = {}) {
  const directory = scratchFolder();
  onTestFinished(() => removeFolder(directory));
  writeFiles(directory, {
    "dist/index.d.ts": INDEX,
    "dist/guard.d.ts": GUARD,
    "dist/options.d.ts": OPTIONS,
    "dist/limit.d.ts": "export type Limit = number;",
    ...changes,
  });
  const manifest: any = { name: "sample", exports: { ".": { types: "./dist/index.d.ts" } } };
  return publicTypes({ folder: "sample", directory, manifest });
}

test.for(
  Object.entries({
    "a type that is only reached through others": { "dist/limit.d.ts": "export type Limit = string;" },
    "an option made required": { "dist/options.d.ts": OPTIONS.replace("?", "") },
    "a renamed export": { "dist/index.d.ts": INDEX.replace("guard }", "guard as other }") },
    "a value now exported as a type": { "dist/index.d.ts": INDEX.replace("export", "export type") },
    "a type from another package": { "dist/guard.d.ts": GUARD.replace('"other"', '"another"') },
  }),
)("shows %s", ([, changes]) => expect(snapshot(changes)).not.toBe(snapshot()));

test.for(
  Object.entries({
    "a comment": { "dist/limit.d.ts": "/** In bytes. */\nexport type Limit = number;" },
    "an internal change": { "dist/options.d.ts": OPTIONS.replace("string", "number") },
    "a moved file": { "dist/index.d.ts": INDEX.replace("guard.js", "moved.js"), "dist/moved.d.ts": GUARD },
  }),
)("ignores %s", ([, changes]) => expect(snapshot(changes)).toBe(snapshot()));
