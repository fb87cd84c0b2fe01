import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { bin, IMPORTS, useCommand } from "../testing/command.js";

const { baluster, save, folder } = useCommand();
const config = (guards: string, name = "baluster.config.mjs") =>
  save(name, `${IMPORTS} export default ${guards};`);
const KEY = ["gh", "p_", "Zq8Uw6k3Jd9LmP2xVt", "7RbN5cWy1HsF4gTeAo"].join("");

const misuse = (cause: RegExp) => ({
  status: 2,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^baluster: .*${cause.source}.*\n$`)),
});

test("redacts personal data and secrets, and sums them up by type", () => {
  save("a.txt", `ada@example.com, bob@example.com\nkey ${KEY}`);
  const { status, stdout, stderr } = baluster(["check", "a.txt"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\[EMAIL_ADDRESS\], \[EMAIL_ADDRESS\]\nkey \[\w+\]$/);
  expect(stderr).toMatch(/^a\.txt: redacted .*2 EMAIL_ADDRESS/);
});

test("reads stdin, and leaves the byte order mark, line ends and all other text as they are", () => {
  const text = (value: string) => `\ufeffé😀\r\n${value}\r\tend\n\n  `;
  expect(baluster(["check"], { input: text("ada@example.com") }).stdout).toBe(text("[EMAIL_ADDRESS]"));
});

test("finds values and characters that lie across the reads of a long file", () => {
  const text = (value: string) => `é😀 mail ${value}\n`.repeat(50_000);
  save("long.txt", text("ada@example.com"));
  expect(baluster(["check", "long.txt"]).stdout === text("[EMAIL_ADDRESS]")).toBe(true);
});

test("--json gives each finding's line and column in the file, after another guard's rewrite too", () => {
  save("a.txt", `\ufefffirst\r\n${KEY} ada@example.com\rbob@example.com`);
  const { findings, files } = JSON.parse(baluster(["check", "--json", "a.txt"]).stdout);
  expect(findings.map(({ line, column }: any) => [line, column]).sort()).toEqual([
    [2, 1],
    [2, KEY.length + 2],
    [3, 1],
  ]);
  expect(files).toMatchObject([{ file: "a.txt", action: "transform", counts: { EMAIL_ADDRESS: 2 } }]);
});

test("--json escapes the controls that could steer a terminal, and still gives the file's name", () => {
  const name = "a\u009b2J\u202e\u2028\u007f.txt";
  save(name, "ada@example.com");
  const { stdout } = baluster(["check", "--json", name]);
  expect(stdout).toMatch(/^[ -~\n]+$/);
  expect(JSON.parse(stdout)).toMatchObject({ findings: [{ file: name }], files: [{ file: name }] });
  save(name, '{"text":"ada@example.com","spans":[]}');
  const scored = baluster(["eval", "--json", name]).stdout;
  expect(scored).toMatch(/^[ -~\n]+$/);
  expect(scored).toContain("\\u009b2J\\u202e");
});

test("a blocked file exits with 1 and writes nothing, and the next is still checked", () => {
  config('[pii({ action: "block" })]');
  save("bad.txt", "Write to ada@example.com");
  save("good.txt", "Hello");
  expect(baluster(["check", "bad.txt", "good.txt"])).toEqual({
    status: 1,
    stdout: "Hello",
    stderr: "bad.txt: blocked by pii: found 1 EMAIL_ADDRESS\ngood.txt: nothing found\n",
  });
});

describe("stages", () => {
  test("a tool result in JSON stays JSON", () => {
    const input = `{"key":"${KEY}","card":4111111111111111}`;
    expect(JSON.parse(baluster(["check", "--stage", "toolResult"], { input }).stdout).card).toBe(
      "[CREDIT_CARD]",
    );
    const { findings } = JSON.parse(baluster(["check", "--stage", "toolResult", "--json"], { input }).stdout);
    expect(findings[1]).toMatchObject({ type: "CREDIT_CARD", line: 1, column: input.indexOf("4111") + 1 });
  });

  test("any other tool result is streamed", () => {
    const { stdout } = baluster(["check", "--stage", "toolResult"], { input: "[info] ada@example.com" });
    expect(stdout).toBe("[info] [EMAIL_ADDRESS]");
  });

  test("a tool call is read as JSON, and one that waits for a person does not pass", () => {
    config('[toolCallGuard(({ args }) => (args.amount > 100 ? confirm("large") : undefined))]');
    const call = (input: string) => baluster(["check", "--stage", "toolCall"], { input });
    const small = '{"name":"refund","args":{"amount":5}}';
    expect(call(small)).toMatchObject({ status: 0, stdout: small });
    expect(call(small.replace("5", "500"))).toMatchObject({ status: 1, stdout: "" });
    expect(call("refund 5")).toEqual(misuse(/a tool call is JSON/));
  });

  test("a stage that no guard checks is refused, as everything would pass", () => {
    config("[outputGuard(() => {})]");
    expect(baluster(["check"], { input: "text" })).toEqual(misuse(/--stage output/));
  });
});

describe("configs", () => {
  test.each([
    ["baluster.config.ts", '[pii({ entities: ["IP_ADDRESS"] as string[] })]'],
    ["baluster.config.js", 'pii({ entities: ["IP_ADDRESS"] })'],
    ["baluster.config.mjs", '{ guards: [pii({ entities: ["IP_ADDRESS"] })] }'],
  ])("%s is found", (name, guards) => {
    config(guards, name);
    expect(baluster(["check"], { input: "ada@example.com 10.0.0.1" }).stdout).toBe(
      "ada@example.com [IP_ADDRESS]",
    );
  });

  test.each([
    ["[", /other\.mjs/],
    ["42", /default export/],
    ["[]", /empty/],
    ["[pii]", /call the factory/],
    ["[pii({ entites: [] })]", /entites/],
  ])("export default %s gets one line", (guards, cause) => {
    config(guards, "other.mjs");
    expect(baluster(["check", "--config", "other.mjs"], { input: "ada@example.com" })).toEqual(misuse(cause));
  });

  test("one that keeps a timer running does not keep the command running", () => {
    config("(setInterval(() => {}, 1000), [pii()])");
    expect(baluster(["check"], { input: "hi", timeout: 60_000 }).status).toBe(0);
  });
});

describe("misuse gets one line that names the cause", () => {
  test.each([
    ["Latin-1", Buffer.from("café ada@example.com", "latin1")],
    ["UTF-16 without a mark", Buffer.from("ada@example.com", "utf16le")],
    ["a cut-off character", Buffer.from("ada@example.com é").subarray(0, -1)],
  ])("%s", (_, bytes) => {
    save("a.txt", bytes);
    expect(baluster(["check", "a.txt"])).toEqual(misuse(/a\.txt: not UTF-8.*--encoding/));
  });

  test.each([
    [["check", "gone.txt"], /gone\.txt: no such file/],
    [["check", "."], /is a directory/],
    [["check", "\u001b[2J\n"], /\\u001b\[2J\\u000a/],
    [["check", "--config", "gone.mjs"], /gone\.mjs: no such file/],
    [["check", "--stage", "reply"], /--stage must be/],
    [["check", "--jsno"], /--jsno/],
    [["check", "--min-f1", "90"], /option of eval/],
    [["check", "--encoding", "klingon"], /--encoding must name/],
    [["check", "--format", "xml"], /--format must be/],
    [["chekc"], /unknown command/],
    [[], /no command/],
  ])("%j", (args, cause) => expect(baluster(args, { input: "" })).toEqual(misuse(cause)));
});

test("a closed pipe is no crash", async () => {
  save("long.txt", "some words\n".repeat(500_000));
  const child = spawn(process.execPath, [bin, "check", "long.txt"], { cwd: folder });
  let stderr = "";
  child.stderr.on("data", (data) => (stderr += data));
  child.stdout.once("data", () => child.stdout.destroy());
  const [status] = await once(child, "close");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("--help and --version", () => {
  expect(baluster(["check", "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Exit codes"),
  });
  expect(baluster(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
