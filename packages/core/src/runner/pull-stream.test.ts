import { expect, test } from "vitest";
import { type Chunks, createRunner, textGuard } from "../index.js";
import { patternFinder } from "../toolkit.js";

const stream = { settled: (text: string) => text.lastIndexOf(" ") + 1 };
const runner = createRunner({
  guards: [textGuard({ name: "falcon", action: "block", find: patternFinder(/falcon/, "TERM"), stream })],
});
const endless = () =>
  new ReadableStream<string>({ pull: (controller) => controller.enqueue("the falcon is here ") });

async function drain(chunks: Chunks): Promise<void> {
  for await (const _ of runner.stream(chunks));
}

test.each([
  ["a stream", (branch: ReadableStream<string>) => branch],
  ["an iterator", (branch: ReadableStream<string>) => branch.values()],
])("a block on one branch of a tee, given as %s, does not wait for the other", async (_, give) => {
  const [branch, other] = endless().tee();
  await expect(drain(give(branch))).rejects.toThrow("found 1 TERM");
  expect((await other.getReader().read()).value).toBe("the falcon is here ");
});

test("a source's quick clean-up ends before the block is thrown", async () => {
  let cleaned = false;
  async function* source() {
    try {
      yield "the falcon is here ";
    } finally {
      await new Promise((resume) => setTimeout(resume));
      cleaned = true;
    }
  }
  await expect(drain(source())).rejects.toThrow("found 1 TERM");
  expect(cleaned).toBe(true);
});
