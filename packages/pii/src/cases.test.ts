import { expect, test } from "vitest";
import { CASES, expectStreamsEqualWhole, redact } from "./testing/texts.js";

test.each(CASES)("$id", async ({ text, hide, keep }) => {
  const redacted = await redact(text);
  for (const part of hide) expect(redacted).not.toContain(part);
  for (const part of keep) expect(redacted).toContain(part);
  await expectStreamsEqualWhole(text);
});
