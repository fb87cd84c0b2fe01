import { createInterface } from "node:readline/promises";
import { PassThrough } from "node:stream";
import { createRunner } from "@baluster/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { promptChannel, toolConfirmation } from "../index.js";

function terminal() {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const readline = createInterface({ input, output });
  onTestFinished(() => readline.close());
  let screen = "";
  output.on("data", (text) => {
    screen += text;
  });
  const runner = createRunner({ guards: [toolConfirmation({ tools: "*", ask: promptChannel(readline) })] });
  const shows = (questions: number) =>
    vi.waitUntil(() => screen.split("[y/N] ").length > questions && screen, { timeout: 60_000, interval: 2 });
  return { runner, shows, type: (line: string) => input.write(`${line}\n`) };
}

const call = (name: string, args: unknown = {}) => ({ id: "1", name, args });

test.for(Object.entries({ y: "allow", " YES ": "allow", "": "block", n: "block", "yes, but": "block" }))(
  "%j gives %s",
  async ([line, action]) => {
    const { runner, shows, type } = terminal();
    const result = runner.checkToolCall(call("refund", { amount: 5 }));
    expect(await shows(1)).toBe(
      'Tool: refund\nArguments: {"amount":5}\nReason: refund needs confirmation\nRun it? [y/N] ',
    );
    type(line);
    expect((await result).action).toBe(action);
  },
);

test("what the model wrote cannot drive the terminal, or hide", async () => {
  const { runner, shows, type } = terminal();
  const result = runner.checkToolCall(call("a\u001b[2J\nb", { to: "\u009b2K\u202e\u2028\u{e0041}\u3164é" }));
  const screen = await shows(1);
  type("n");
  await result;
  expect(screen).toMatch(/^([ -~é]+\n){3}Run it\? \[y\/N\] $/);
  expect(screen).toContain(String.raw`"\u009b2K\u202e\u2028\udb40\udc41\u3164`);
});

test("parallel calls are asked one by one, and an abort frees the prompt", async () => {
  const { runner, shows, type } = terminal();
  const controller = new AbortController();
  const aborted = runner.checkToolCall(call("first"), { signal: controller.signal });
  await shows(1);
  const results = Promise.all(["keep", "drop"].map((name) => runner.checkToolCall(call(name))));
  controller.abort();
  await expect(aborted).rejects.toThrow("aborted");
  for (const count of [2, 3])
    type((await shows(count)).split("Tool: ").at(-1)!.startsWith("keep") ? "y" : "n");
  expect((await results).map(({ action }) => action)).toEqual(["allow", "block"]);
});

test("refuses what is not a prompt", () => {
  expect(() => promptChannel(process.stdin as any)).toThrow("question method");
});
