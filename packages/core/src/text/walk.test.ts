import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { digits, runnerOf, user } from "../testing/guards.js";

const runner = runnerOf(digits());
const output = async (value: unknown) => ((await runner.checkOutput(value)) as any).value;
const input = async (message: any) => ((await runner.checkInput([message])) as any).value[0];
const toolResult = (result: unknown): Promise<any> => runner.checkToolResult({ id: "1", name: "t", result });

describe("structured values", () => {
  test("strings, numbers and keys are scanned, and the rest keeps its identity", async () => {
    const kept = { when: new Date(1e12), bytes: new Uint8Array([1]), none: null, yes: true, small: 12 };
    const value = await output({ text: "a 1234", number: 5678, big: 99999n, k1234: 1, kept });
    expect(value).toEqual({ text: "a [N]", number: "[N]", big: "[N]", "k[N]": 1, kept });
    expect(value.kept).toBe(kept);
  });

  test("keys that redact alike both survive", async () => {
    expect(Object.values(await output({ a1111: 1, a2222: 2, "a[N]": 3 })).sort()).toEqual([1, 2, 3]);
  });

  test("maps and sets stay what they are", async () => {
    expect(await output(new Map([["1234", new Set(["x 5678"])]]))).toEqual(
      new Map([["[N]", new Set(["x [N]"])]]),
    );
  });

  test("a key named __proto__ stays a key", async () => {
    const value = await output(JSON.parse('{"__proto__":{"pin":"1234"}}'));
    expect(JSON.stringify(value)).toBe('{"__proto__":{"pin":"[N]"}}');
    expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
  });

  test("instances, errors, getters and toJSON are read", async () => {
    class Account {
      #pin = "1234";
      note = "5678";
      get pin() {
        return this.#pin;
      }
    }
    const value = await output([new Account(), new Error("pin 1234"), new URL("https://a.example/1234")]);
    expect(value[0]).toBeInstanceOf(Account);
    expect([value[0].pin, value[0].note, value[1].message, value[2]]).toEqual([
      "[N]",
      "[N]",
      "pin [N]",
      "https://a.example/[N]",
    ]);
    expect(value[1].stack).not.toContain("1234");
  });

  test("objects of another realm are read", async () => {
    expect(JSON.stringify(await output(runInNewContext('({ list: ["1234"] })')))).toBe('{"list":["[N]"]}');
  });

  test.each([
    ["a promise", Promise.resolve("1234")],
    ["an iterator", ["1234"].values()],
    ["headers", new Headers({ pin: "1234" })],
    ["search parameters", new URLSearchParams("pin=1234")],
    ["a boxed string", Object("1234")],
    ["a stream", new ReadableStream()],
  ])("%s cannot be read, and does not pass", async (_, inner) => {
    expect(await runner.checkOutput({ inner })).toMatchObject({ action: "block", code: "failure" });
  });

  test("a path names fields, but never a key that could be the user's data", async () => {
    const { trace } = await runner.checkOutput({ rows: [{ "ada@example.com": "1234" }] });
    expect(trace[0]?.findings).toEqual([{ type: "N", start: 0, end: 4, path: ["rows", 0, "#0"] }]);
  });
});

describe("JSON text", () => {
  test("stays parseable, and keeps its layout", async () => {
    const { value } = await toolResult('{ "pin": 1234,\n  "note": "a\\n5678", "ok": 1.50 }');
    expect(value.result).toBe('{ "pin": "[N]",\n  "note": "a\\n[N]", "ok": 1.50 }');
  });

  test("is read through its escapes, with findings in the caller's text", async () => {
    const json = JSON.stringify({ inner: '{"pin":"\\u0031234"}' });
    const { value, trace } = await toolResult(json);
    expect(JSON.parse(JSON.parse(value.result).inner)).toEqual({ pin: "[N]" });
    const [{ start, end }] = trace[0].findings;
    expect(json.slice(start, end)).toBe("\\\\u0031234");
  });

  test("keeps keys apart", async () => {
    const { value } = await toolResult('{"1111":"a","2222":"b"}');
    expect(Object.values(JSON.parse(value.result))).toEqual(["a", "b"]);
  });

  test("that is cut off is scanned as text", async () => {
    expect((await toolResult('{"pin": "1234')).value.result).toBe('{"pin": "[N]');
  });
});

describe("messages", () => {
  test("ids and tool names stay, and arguments in a history are covered", async () => {
    const call = (args: string) => ({
      role: "assistant",
      content: null,
      tool_calls: [{ id: "call_1234", type: "function", function: { name: "get_1234", arguments: args } }],
    });
    expect(await input(call('{"id":1234}'))).toEqual(call('{"id":"[N]"}'));
  });

  test("media and signatures stay, and text parts do not", async () => {
    const parts = (text: string) => [
      { type: "text", text },
      { type: "image_url", image_url: { url: "data:image/png;base64,AA1234AA" } },
      { type: "thinking", thinking: text, signature: "AA1234AA" },
    ];
    expect(await input(user(parts("1234")))).toEqual(user(parts("[N]")));
  });

  test("a tool's own data is no envelope, whatever its keys are called", async () => {
    const part = (pin: string) => ({
      role: "tool",
      content: [
        {
          type: "tool-result",
          toolCallId: "c1234",
          output: { type: "json", value: { id: pin, name: pin, data: pin } },
        },
      ],
    });
    expect(await input(part("1234"))).toEqual(part("[N]"));
  });

  test("a person's name, an image's address and unknown fields are scanned", async () => {
    const message = (pin: string) => ({
      ...user([{ type: "image_url", image_url: { url: `https://a.example/${pin}` } }]),
      name: pin,
      metadata: { id: pin },
    });
    expect(await input(message("1234"))).toEqual(message("[N]"));
  });
});
