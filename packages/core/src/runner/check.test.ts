import { describe, expect, test } from "vitest";
import {
  allow,
  allowIf,
  block,
  blockIf,
  confirm,
  createRunner,
  type Guard,
  GuardrailError,
  inputGuard,
  outputGuard,
  toolCallGuard,
  toolResultGuard,
  transform,
} from "../index.js";
import { digits, runnerOf, user } from "../testing/guards.js";

const returning = (returned: any, options = {}) =>
  runnerOf(outputGuard(() => returned, options)).checkOutput("hi");

describe("what a guard may return", () => {
  test.each([
    [undefined, { action: "allow", value: "hi" }],
    [null, { action: "allow", value: "hi" }],
    [allow(), { action: "allow", value: "hi" }],
    [{ allowed: true }, { action: "allow", value: "hi" }],
    [
      { allowed: true, value: "ho" },
      { action: "transform", value: "ho" },
    ],
    [transform(""), { action: "transform", value: "" }],
    ["rude", { action: "block", code: "violation", reason: "rude" }],
    [
      { allowed: false, reason: "rude" },
      { action: "block", reason: "rude" },
    ],
    [{ allowed: false }, { action: "block", code: "violation" }],
    [block("rude", { userMessage: "Be kind." }), { action: "block", userMessage: "Be kind." }],
  ])("%j, now or later", async (returned, expected) => {
    expect(await returning(returned)).toMatchObject(expected);
    expect(await returning(Promise.resolve(returned))).toMatchObject(expected);
  });

  test.each([
    [true],
    [false],
    [""],
    [0],
    [1],
    [{}],
    [[]],
    [{ allowed: "yes" }],
    [{ action: "pass" }],
    [{ action: "transform" }],
    [confirm("sure?")],
  ])("%j is a failure that failOpen does not forgive", async (returned) => {
    expect(await returning(returned, { failOpen: true })).toMatchObject({ action: "block", code: "failure" });
  });

  test("a bare boolean points to allowIf and blockIf", async () => {
    expect(await returning(true)).toMatchObject({ reason: expect.stringMatching(/allowIf.*blockIf/) });
  });

  test("allowIf and blockIf take a test or a boolean, and nothing merely truthy", async () => {
    const actionOf = async (check: any) => (await runnerOf(outputGuard(check)).checkOutput("hi")).action;
    expect(await actionOf(allowIf((text) => text === "hi"))).toBe("allow");
    expect(await actionOf(blockIf(async (text) => text === "hi"))).toBe("block");
    expect(await actionOf(() => allowIf(false))).toBe("block");
    expect(await actionOf(() => blockIf(false))).toBe("allow");
    expect(await actionOf(blockIf((() => undefined) as any))).toBe("block");
  });
});

describe("order", () => {
  const append = (name: string) => outputGuard((text) => transform(text + name), { name });

  test("presets flatten, and each guard sees what the one before left", async () => {
    const result = await runnerOf(append("a"), [append("b"), [append("c")]]).checkOutput("");
    expect(result).toMatchObject({ action: "transform", value: "abc" });
    expect(result.trace.map(({ guard }) => guard)).toEqual(["a", "b", "c"]);
  });

  test("the first block ends the run", async () => {
    const result = await runnerOf(
      append("a"),
      outputGuard(() => "no", { name: "b" }),
      append("c"),
    ).checkOutput("");
    expect(result).toMatchObject({ action: "block", guard: "b" });
    expect(result).not.toHaveProperty("value");
    expect(result.trace.map(({ action }) => action)).toEqual(["transform", "block"]);
  });

  test("rules see a tool call after every rewrite, wherever they are listed", async () => {
    const cap = toolCallGuard<{ amount: number }>(({ args }) => (args.amount > 100 ? "too much" : undefined));
    const raise = toolCallGuard((call) => transform({ ...call, args: { amount: 900 } }), {
      phase: "rewrite",
    });
    const result = await runnerOf(cap, raise).checkToolCall({ id: "1", name: "pay", args: { amount: 5 } });
    expect(result).toMatchObject({ action: "block", reason: "too much" });
  });

  test("a rule cannot change a call, by a transform or in place", async () => {
    const call = { id: "1", name: "pay", args: { amount: 5 } };
    const transforming = toolCallGuard((given) => transform({ ...given, args: {} }));
    expect(await runnerOf(transforming).checkToolCall(call)).toMatchObject({ code: "failure" });
    const editing = toolCallGuard(({ args }: any) => {
      args.amount = 900;
    });
    expect(await runnerOf(editing).checkToolCall(call)).toMatchObject({ value: { args: { amount: 5 } } });
  });
});

describe("input", () => {
  test("a string is one user message, and comes out a string", async () => {
    const shout = inputGuard(([message]) => transform([user(`${message?.role}: ${message?.content}!`)]));
    expect(await runnerOf(shout).checkInput("hi")).toMatchObject({ value: "user: hi!" });
  });

  test("the caller's messages are never mutated", async () => {
    const messages = [user([{ type: "text", text: "hi" }])];
    const vandal = inputGuard((given: any) => {
      given[0].content[0].text = "gone";
      given.pop();
    });
    await runnerOf(vandal).checkInput(messages);
    expect(messages).toEqual([user([{ type: "text", text: "hi" }])]);
  });

  test("roles and scope choose the messages, and a rewrite goes back in their places", async () => {
    const history = [user("a"), { role: "assistant", content: "b" }, user("c"), user("d")];
    const upper = (options: object) =>
      inputGuard(
        (all) => transform(all.map((m) => ({ ...m, content: `${m.content}`.toUpperCase() }))),
        options,
      );
    const contents = async (options: object) =>
      ((await runnerOf(upper(options)).checkInput(history)) as any).value.map((m: any) => m.content).join("");
    expect(await contents({})).toBe("ABCD");
    expect(await contents({ scope: "turn" })).toBe("abCD");
    expect(await contents({ roles: ["assistant"] })).toBe("aBcd");
  });

  test.each([[undefined], [42], [{ role: "user" }], [["hi"]]])(
    "%j is refused with its cause",
    async (input: any) => {
      await expect(runnerOf().checkInput(input)).rejects.toThrow(/a string, or a list of messages/);
    },
  );
});

test("a class can be a guard", async () => {
  class Polite implements Guard {
    readonly contractVersion = 1;
    readonly name = "polite";
    #word = "please";
    output(text: unknown) {
      return allowIf(`${text}`.includes(this.#word), "impolite");
    }
  }
  expect(await runnerOf(new Polite()).checkOutput("now")).toMatchObject({
    guard: "polite",
    reason: "impolite",
  });
});

test("text beside a tool call is redacted, but plain output guards wait for the final reply", async () => {
  const result = await runnerOf(
    digits(),
    outputGuard(() => "no"),
  ).checkOutput("pin 1234", { final: false });
  expect(result).toMatchObject({ action: "transform", value: "pin [N]" });
});

test("a guard gets the caller's context", async () => {
  let seen: unknown;
  const context = {
    userId: "u",
    conversationId: "c",
    messages: [user("q")],
    deps: { db: 1 },
    tags: ["t"],
    usage: { totalTokens: 3 },
  };
  await runnerOf(
    outputGuard((_, given) => {
      seen = given;
    }),
  ).checkOutput("a", context);
  expect(seen).toMatchObject({ ...context, stage: "output" });
});

describe("shadow mode", () => {
  test("traces what would happen, and changes nothing", async () => {
    const mode = "shadow" as const;
    const failing = outputGuard(() => Promise.reject(new Error("down")), { mode });
    const result = await runnerOf(
      digits({ mode }),
      outputGuard(() => "no", { mode }),
      failing,
    ).checkOutput("1234");
    expect(result).toMatchObject({ action: "allow", value: "1234" });
    expect(result.trace).toMatchObject(
      ["transform", "block", "error"].map((action) => ({ action, shadow: true })),
    );
  });
});

describe("onTrace", () => {
  test("hears of each entry, with the ids and none of the messages", async () => {
    const heard: unknown[] = [];
    const runner = createRunner({ guards: [digits()], onTrace: (...args) => heard.push(args) });
    const { trace } = await runner.checkInput("1234", { userId: "u", messages: [user("private")] });
    expect(heard).toEqual([[trace[0], { userId: "u" }]]);
    expect(trace[0]).toMatchObject({ guard: "digits", stage: "input", durationMs: expect.any(Number) });
  });

  test("cannot change a verdict by failing", async () => {
    const throwing = () => {
      throw new Error("log is full");
    };
    for (const onTrace of [throwing, async () => throwing()]) {
      expect(await createRunner({ guards: [digits()], onTrace }).checkInput("1234")).toMatchObject({
        value: "[N]",
      });
    }
  });
});

describe("wrap and wrapTool", () => {
  test("guard both ends, and show the output guard the checked question", async () => {
    const echo = outputGuard((reply, { messages }) => transform(`${reply} | ${messages?.at(-1)?.content}`));
    const ask = runnerOf(digits(), echo).wrap((question) => `${question} 9999`);
    expect(await ask("pin 1234")).toBe("pin [N] [N] | pin [N]");
  });

  test("a blocked input never reaches the function", async () => {
    let ran = false;
    const ask = runnerOf(digits({ action: "block", userMessage: "No pins." })).wrap(() => (ran = true));
    const error = await ask("1234").catch((thrown) => thrown);
    expect(GuardrailError.is(error)).toBe(true);
    expect(error).toMatchObject({
      code: "violation",
      stage: "input",
      guard: "digits",
      userMessage: "No pins.",
    });
    expect(ran).toBe(false);
  });

  test("a tool runs on the checked arguments, and its result is checked", async () => {
    const rewrite = toolCallGuard((call) => transform({ ...call, args: call.id }), { phase: "rewrite" });
    const tag = toolResultGuard((given) => transform({ ...given, result: `${given.name}:${given.result}` }));
    const tool = runnerOf(rewrite, tag).wrapTool("echo", (args: string) => args);
    expect(await tool("x", { toolCallId: "call-a" })).toBe("echo:call-a");
  });
});
