import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRunner, type Guard, outputGuard, textGuard, transform } from "../index.js";
import { collect, digits, never, runnerOf } from "../testing/guards.js";
import { patternFinder } from "../toolkit.js";

/** A source that says how far it was read, and whether it was closed. */
function watched(chunks: string[], hang = false) {
  const state = { read: 0, closed: false };
  const source = new ReadableStream<string>(
    {
      pull(controller) {
        if (state.read < chunks.length) return controller.enqueue(chunks[state.read++]!);
        return hang ? never() : controller.close();
      },
      cancel() {
        state.closed = true;
      },
    },
    { highWaterMark: 0 },
  );
  return { source, state };
}

const firstChunkOnly: Guard = {
  contractVersion: 1,
  name: "first",
  output: () => {},
  stream: () => ({ push: (chunk) => transform(chunk, { stop: true }), end: () => "" }),
};

test("settled text is released at once, and only the rest is held", async () => {
  const stream = runnerOf(digits()).stream(["pin 12", "34", " ok 5", "6"]);
  expect(await collect(stream)).toEqual(["pin ", "[N] ok ", "56"]);
  expect(stream.trace).toMatchObject([{ action: "transform", findings: [{ type: "N", start: 4, end: 8 }] }]);
});

test("any chunking gives the whole's text, and cuts no surrogate pair", async () => {
  const afterHash = textGuard({
    name: "tag",
    find: patternFinder(/(?<=#)a+/, "TAG"),
    stream: { settled: (text) => text.replace(/a+$/, "").length, lookbehind: 1 },
  });
  const runner = runnerOf(digits(), afterHash);
  const units = fc.constantFrom("1", "22", " ", "a", "#", "😀", "9".repeat(300));
  await fc.assert(
    fc.asyncProperty(fc.array(units), fc.array(fc.nat(40)), async (parts, cuts) => {
      const text = parts.join("");
      const chunks = [0, ...cuts.sort((a, b) => a - b)].map((at, index, all) =>
        text.slice(at, all[index + 1]),
      );
      const released = await collect(runner.stream(chunks));
      expect(released.join("")).toBe(((await runner.checkOutput(text)) as any).value);
      expect(released.filter((chunk) => /\p{Cs}/u.test(chunk))).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("text that only looks like a match where the lookbehind starts is left alone", async () => {
  const references = textGuard({
    name: "references",
    find: patternFinder(/\bREF-\d{6}\b/, "REF"),
    stream: { settled: (text) => Math.max(0, text.length - 10), lookbehind: 1 },
  });
  const text = "XREF-123456 is not REF-123456, as is well known. ".repeat(10);
  const released = await collect(runnerOf(references).stream([...text]));
  expect(released.join("")).toBe(text.replaceAll(" REF-123456", " [REF]"));
});

test("long held text is looked at a number of times that keeps the cost linear", async () => {
  let looked = 0;
  const settled = (text: string) => {
    looked += text.length;
    return 0;
  };
  await collect(runnerOf(digits({ stream: { settled } })).stream("a".repeat(50_000)));
  expect(looked).toBeLessThan(50_000 * 10);
});

test("a guard that cannot stream makes the stream wait, and runs once", async () => {
  const seen: string[] = [];
  const whole = outputGuard((text) => {
    seen.push(text);
    return transform(text.toUpperCase());
  });
  expect(await collect(runnerOf(digits(), whole).stream(["a 12", "34 b"]))).toEqual(["A [N] B"]);
  expect(seen).toEqual(["a [N] b"]);
});

test("an empty stream is still checked", async () => {
  await expect(collect(runnerOf(outputGuard(() => "empty")).stream([]))).rejects.toMatchObject({
    reason: "empty",
  });
});

test("a shadow guard holds nothing back", async () => {
  const stream = runnerOf(digits({ mode: "shadow", action: "block" })).stream(["12", "34"]);
  expect(await collect(stream)).toEqual(["12", "34"]);
  expect(stream.trace).toMatchObject([{ action: "block", shadow: true }]);
});

test("a guard that fails midway blocks, or with failOpen loses no text", async () => {
  const find = (text: string) => (text.includes("!") ? JSON.parse("{") : []);
  const chunks = ["a 1", "2!", " b"];
  await expect(collect(runnerOf(digits({ find })).stream(chunks))).rejects.toMatchObject({ code: "failure" });
  expect((await collect(runnerOf(digits({ find, failOpen: true })).stream(chunks))).join("")).toBe("a 12! b");
});

test("held text past the limit blocks, while released text may be of any length", async () => {
  const runner = createRunner({ guards: [digits()], limits: { maxCharacters: 100 } });
  await expect(collect(runner.stream("1".repeat(200)))).rejects.toThrow(/limit of 100/);
  expect((await collect(runner.stream("a".repeat(200)))).join("")).toHaveLength(200);
});

test("bytes are refused with the cause", async () => {
  await expect(collect(runnerOf().stream([new Uint8Array(1)] as any))).rejects.toThrow(/decode bytes/);
});

describe("the source", () => {
  test("is cancelled by a block, which releases nothing of the match", async () => {
    const { source, state } = watched(["pin 12", "34 ", "more"]);
    const stream = runnerOf(digits({ action: "block" })).stream(source);
    expect(await stream.next()).toMatchObject({ value: "pin " });
    await expect(stream.next()).rejects.toMatchObject({
      code: "violation",
      stage: "output",
      guard: "digits",
    });
    expect(state).toEqual({ read: 2, closed: true });
  });

  test("is cancelled by a break, even before the first read", async () => {
    const { source, state } = watched(["a", "b"]);
    for await (const _ of runnerOf(digits()).stream(source)) break;
    expect(state).toEqual({ read: 1, closed: true });
    const unread = watched(["a"]);
    await runnerOf().stream(unread.source).return?.();
    expect(unread.state).toEqual({ read: 0, closed: true });
  });

  test("is cancelled by an abort while it is silent", async () => {
    const { source, state } = watched([], true);
    const controller = new AbortController();
    const pending = collect(runnerOf(digits()).stream(source, { signal: controller.signal }));
    controller.abort("stop");
    await expect(pending).rejects.toBe("stop");
    expect(state.closed).toBe(true);
  });

  test("may fail, and the held text is then dropped", async () => {
    const stream = runnerOf(digits()).stream(
      (async function* () {
        yield "pin 123";
        throw new Error("network");
      })(),
    );
    expect(await stream.next()).toMatchObject({ value: "pin " });
    await expect(stream.next()).rejects.toThrow("network");
    expect(await stream.next()).toMatchObject({ done: true });
  });

  test("is stopped by a guard that has had enough", async () => {
    const { source, state } = watched(["a", "b", "c"]);
    expect(await collect(runnerOf(digits(), firstChunkOnly).stream(source))).toEqual(["a"]);
    expect(state).toEqual({ read: 1, closed: true });
  });

  test("is read on while an earlier guard may still block", async () => {
    const runner = runnerOf(digits({ action: "block" }), firstChunkOnly);
    await expect(collect(runner.stream(["a", "b", "1234"]))).rejects.toMatchObject({ guard: "digits" });
  });
});

describe("openStream", () => {
  test("reads `final` again at its end", async () => {
    const context: { final?: boolean } = {};
    const stream = runnerOf(outputGuard(() => "no citation")).openStream(context);
    await stream.push("Let me look.");
    context.final = false;
    expect(await stream.end()).toBe("Let me look.");
  });

  test("stays blocked", async () => {
    const stream = runnerOf(digits({ action: "block" })).openStream();
    await expect(stream.push("1234 ")).rejects.toThrow(/found 1 N/);
    await expect(stream.end()).rejects.toThrow(/found 1 N/);
  });

  test("reports every finding, while the trace stays bounded", async () => {
    let heard = 0;
    const stream = runnerOf(digits()).openStream(
      {},
      { onFindings: ({ findings }) => (heard += findings.length) },
    );
    await stream.push("1234 ".repeat(10_500));
    await stream.end();
    expect(heard).toBe(10_500);
    expect(stream.trace[0]?.findings).toHaveLength(10_000);
    expect(stream.trace[0]?.meta).toEqual({ counts: { N: 10_500 } });
  });
});
