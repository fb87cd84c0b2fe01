import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { markdownPages } from "../docs/code-blocks.ts";
import { removeFolder, scratchFolder } from "../lib/scratch.ts";
import { root } from "../lib/workspace.mjs";
import { writeFiles } from "../new/files.ts";
import { brokenLinks } from "./broken-links.ts";

test.for(markdownPages())("the links in %s lead somewhere", (page) => {
  expect(brokenLinks(join(root, page))).toEqual([]);
});

test("finds a missing file or heading wherever a link can stand, and nothing in code", () => {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  writeFiles(folder, {
    "other page.md": "# The `pii()` guard\n\n## Limits\n\n## Limits\n\n```sh\n# comment\n```",
    "docs/page.md": [
      "# Here",
      "[a](#here) [b](../other%20page.md#the-pii-guard) [c](../other%20page.md#limits-1) [d](https://example.com/#x)",
      "`[e](code.md)` [f](#there) [g](../other%20page.md#comment) ![h](gone.png) [i][label]",
      "| Cell |\n| --- |\n| [j](cell.md) |",
      "[label]: defined.md",
    ].join("\n\n"),
  });
  expect(brokenLinks(join(folder, "docs/page.md"))).toEqual([
    "#there",
    "../other%20page.md#comment",
    "gone.png",
    "defined.md",
    "cell.md",
  ]);
});
