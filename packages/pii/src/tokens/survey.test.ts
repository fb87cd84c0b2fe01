import { memoryStore, type Store } from "@baluster/core";
import { expect, test } from "vitest";
import { setUp } from "../testing/token-runner.js";

test("a detector reads each text once", async () => {
  const read: string[] = [];
  const find = (text: string) => (read.push(text) && text.startsWith("Ada") ? [{ start: 0, end: 3 }] : []);
  const { say } = setUp({ detectors: [{ type: "PERSON", find }] });
  for (const text of ["Ada is here", `Ada ${"is here ".repeat(3000)}`]) {
    read.length = 0;
    expect(await say(text)).toBe(text.replace("Ada", "[PERSON_1]"));
    expect(read).toEqual([text]);
  }
});

test("a text is judged in each of its places", async () => {
  const { fetched } = setUp({ fields: { PIN: ["pin"] } });
  expect(await fetched('{"count":"123","pin":"123","rooms":"123"}')).toBe(
    '{"count":"123","pin":"[PIN_1]","rooms":"123"}',
  );
});

test("in a long text, known values and tokens are found across every pause", async () => {
  const { say, reply } = setUp();
  // Lines of an odd length, so that the pauses fall on every part of a line.
  const text = `My SSN is 536904399.\n${"It is 536904399 or so.\n".repeat(9000)}`;
  const concealed = await say(text);
  expect(concealed === text.replaceAll("536904399", "[US_SSN_1]")).toBe(true);
  expect((await reply(concealed.replaceAll("so.", "so"))) === text.replaceAll("so.", "so")).toBe(true);
});

test("thousands of new values are numbered in order, and no one write holds them all", async () => {
  const memory = memoryStore();
  let largestWrite = 0;
  const store: Store = {
    get: memory.get,
    compareAndSet(writes) {
      largestWrite = Math.max(largestWrite, writes.length);
      return memory.compareAndSet(writes);
    },
  };
  const { say, reply } = setUp({}, store);
  const numbers = [...Array.from({ length: 2100 }, (_, at) => at + 1), 1, 2100];
  const text = numbers.map((number) => `user${number}@example.com`).join(" ");
  const concealed = await say(text);
  expect(concealed.split(" ")).toEqual(numbers.map((number) => `[EMAIL_ADDRESS_${number}]`));
  expect((await reply(concealed)) === text).toBe(true);
  expect(largestWrite).toBeLessThan(2100);
});
