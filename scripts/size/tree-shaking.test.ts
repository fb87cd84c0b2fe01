import { build } from "esbuild";
import { expect, test } from "vitest";
import { root, sourceEntries } from "../lib/workspace.mjs";

/** The folders of core that leave code in the bundle of a program with one guard. */
async function foldersFor(guard: string): Promise<Set<string | undefined>> {
  const contents = `export { createRunner } from "@baluster/core"; export { ${guard} } from "@baluster/${guard}";`;
  const { metafile } = await build({
    stdin: { contents, resolveDir: root },
    alias: Object.fromEntries(sourceEntries()),
    bundle: true,
    format: "esm",
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  return new Set(
    inputs.flatMap(
      ([path, { bytesInOutput }]) => (bytesInOutput > 0 && /core\/src\/([\w-]+)\//.exec(path)?.[1]) || [],
    ),
  );
}

test("core's reading code is bundled only for guards that use it, and its adapter code for none", async () => {
  const [links, pii] = await Promise.all([foldersFor("links"), foldersFor("pii")]);
  expect([links.has("text"), links.has("reading"), pii.has("reading"), pii.has("adapter")]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});
