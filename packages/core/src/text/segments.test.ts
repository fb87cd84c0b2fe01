import { expect, test } from "vitest";
import { Segmenter } from "./segments.js";

test.for(["\n", "\r\n", "\r"])("%j ends a segment, whole or streamed", (lineBreak) => {
  const lines = [`Regards,${lineBreak}`, `Wren Tal${lineBreak}`, "9 Mill Lane"];
  for (const chunks of [[lines.join("")], [...lines.join("")]]) {
    const segmenter = new Segmenter();
    const segments = chunks.flatMap((chunk, at) => segmenter.read(chunk, at === chunks.length - 1));
    expect(segments.map(({ text }) => text)).toEqual(lines.map((line) => line.replace(/\r$/, "\n")));
  }
});
