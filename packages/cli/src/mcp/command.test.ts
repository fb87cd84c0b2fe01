import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as TransportV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import * as schemas from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { bin, IMPORTS, useCommand } from "../testing/command.js";

const { baluster, save, folder } = useCommand();
const { resolve } = createRequire(import.meta.url);
const official = (name: string) => [
  process.execPath,
  resolve(`@modelcontextprotocol/server-${name}/dist/index.js`),
];
const script = (code: string) => [process.execPath, "-e", code];

const INFO = { name: "desktop", version: "1.0.0" };
const SCHEMAS_V1 = {
  "elicitation/create": schemas.ElicitRequestSchema,
  "sampling/createMessage": schemas.CreateMessageRequestSchema,
  "roots/list": schemas.ListRootsRequestSchema,
};
type Handlers = Partial<Record<keyof typeof SCHEMAS_V1, (request: any) => any>>;

/** Version 1 is given the types of version 2: the tests use only what the two share. */
async function connect(version: string, guards: string, server: string[], handlers: Handlers, options = {}) {
  save("baluster.config.mjs", `${IMPORTS} console.log("loaded"); export default ${guards};`);
  const capabilities = Object.fromEntries(Object.keys(handlers).map((method) => [method.split("/")[0], {}]));
  const isV1 = version === "version 1";
  const client: Client = new (isV1 ? (ClientV1 as never) : Client)(INFO, { capabilities, ...options });
  for (const [method, handler] of Object.entries(handlers))
    client.setRequestHandler(
      (isV1 ? SCHEMAS_V1[method as keyof Handlers] : method) as never,
      handler as never,
    );
  const errors: unknown[] = [];
  client.onerror = (error) => errors.push(error);
  const args = [bin, "mcp", "--audit", "audit.jsonl", "--user", "ada", "--", ...server];
  const Transport = isV1 ? (TransportV1 as never) : StdioClientTransport;
  await client.connect(new Transport({ command: process.execPath, args, cwd: folder, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const call = async (name: string, given: object = {}, more?: object): Promise<any> =>
    (client as any).callTool({ name, arguments: given }, ...(isV1 ? [undefined, more] : [more]));
  return { client, call, errors };
}

const textOf = (result: any): string => result.content.map(({ text }: any) => text).join();
const audited = () =>
  readFileSync(join(folder, "audit.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe.each(["version 1", "version 2"])("a client of %s", (version) => {
  test("works with the filesystem server", { timeout: 120_000 }, async () => {
    const path = (name: string) => join(realpathSync(folder), name);
    save("contact.txt", "Ask ada@example.com");
    const guards = `[
      pii({ replacement: "token", reveal: { tools: { write_file: ["content"] } } }),
      toolCallGuard(({ name }) => (name === "move_file" ? block("never") : undefined)),
      toolCallGuard(({ args }) => (args.path.endsWith(".env") ? block("private") : undefined)),
      toolFlow({ tools: { read_text_file: { untrusted: true }, write_file: { effect: "destroy", targets: ["path"] } } }),
    ]`;
    const answers = [false, true];
    const { client, call, errors } = await connect(version, guards, [...official("filesystem"), path("")], {
      "elicitation/create": () => ({ action: "accept", content: { approve: answers.shift() } }),
    });

    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names).toContain("write_file");
    expect(names).not.toContain("move_file");
    expect(await call("move_file", { source: path("contact.txt"), destination: path("b") })).toMatchObject({
      isError: true,
    });
    expect(textOf(await call("read_text_file", { path: path(".env") }))).toContain("private");

    // Neither the listing nor a refusal is an untrusted result, so nobody is asked yet.
    await call("write_file", { path: path("first.txt"), content: "hello" });
    expect([existsSync(path("first.txt")), answers.length]).toEqual([true, 2]);

    const read = await call("read_text_file", { path: path("contact.txt") });
    expect(JSON.stringify(read)).not.toContain("ada@");
    const copy = { path: path("copy.txt"), content: textOf(read) };
    expect(await call("write_file", copy)).toMatchObject({ isError: true });
    expect(existsSync(copy.path)).toBe(false);
    await call("write_file", { ...copy, path: path("other.txt") });
    expect(readFileSync(path("other.txt"), "utf8")).toBe("Ask ada@example.com");

    expect(audited().filter(({ by }) => by)).toMatchObject([
      { type: "rejection", by: "ada", tool: "write_file" },
      { type: "approval", by: "ada", tool: "write_file" },
      { type: "spending" },
    ]);
    expect(JSON.stringify(audited())).not.toContain("ada@");
    expect(errors).toEqual([]);
  });

  test("works with the everything server", { timeout: 120_000 }, async () => {
    const sampled: unknown[] = [];
    const guards = `[pii(), toolCallGuard(({ name }) => (name === "get-sum" ? confirm("sums") : undefined))]`;
    const { client, call, errors } = await connect(version, guards, official("everything"), {
      "roots/list": () => ({ roots: [{ uri: "file:///project", name: "Project" }] }),
      "sampling/createMessage"({ params }) {
        sampled.push(params.messages[0].content.text);
        return { model: "mock", role: "assistant", content: { type: "text", text: "a sample" } };
      },
    });

    expect(client.getInstructions()).toContain("Everything");
    expect(textOf(await call("echo", { message: "ada@example.com" }))).toBe("Echo: [EMAIL_ADDRESS]");
    expect(textOf(await call("get-sum", { a: 1, b: 2 }))).toContain("does not support elicitation");
    expect((await call("get-tiny-image")).content[1]).toMatchObject({ type: "image", mimeType: "image/png" });
    expect(textOf(await call("get-roots-list"))).toContain("file:///project");
    expect(textOf(await call("trigger-sampling-request", { prompt: "ada@example.com" }))).toContain(
      "a sample",
    );
    expect(sampled).toEqual([expect.stringMatching(/: \[EMAIL_ADDRESS\]$/)]);

    const prompt = await client.getPrompt({ name: "args-prompt", arguments: { city: "ada@example.com" } });
    expect(JSON.stringify(prompt)).toContain("[EMAIL_ADDRESS]");
    const { uri } = (await client.listResources()).resources[0] as { uri: string };
    expect((await client.readResource({ uri })).contents).toMatchObject([{ uri }]);
    expect(errors).toEqual([]);

    const controller = new AbortController();
    const options = { signal: controller.signal, onprogress: () => controller.abort("enough") };
    await expect(
      call("trigger-long-running-operation", { duration: 0.5, steps: 5 }, options),
    ).rejects.toThrow("enough");
    await client.ping();
  });
});

test("a client and a server of the stateless revision ask for approval in a result", {
  timeout: 120_000,
}, async () => {
  const sdk = (entry: string) =>
    `require(${JSON.stringify(resolve(`@modelcontextprotocol/server${entry}`))})`;
  const server = script(`${sdk("/stdio")}.serveStdio(() => {
    const server = new (${sdk("")}.McpServer)({ name: "crm", version: "1" }, { instructions: "Mail ada@example.com" });
    const owner = () => ({ content: [{ type: "text", text: "bob@example.com" }] });
    server.registerTool("owner", { description: "Not eve@example.com" }, owner);
    return server;
  })`);
  const answers = [true, false];
  const { client, call } = await connect(
    "version 2",
    '[pii(), toolCallGuard(() => confirm("always"))]',
    server,
    { "elicitation/create": () => ({ action: "accept", content: { approve: answers.shift() } }) },
    { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  );
  expect(client.getInstructions()).toBe("Mail [EMAIL_ADDRESS]");
  expect((await client.listTools()).tools).toMatchObject([{ description: "Not [EMAIL_ADDRESS]" }]);
  expect(textOf(await call("owner"))).toBe("[EMAIL_ADDRESS]");
  expect(await call("owner")).toMatchObject({ isError: true });
});

describe("the server's process", () => {
  const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}\n';

  test("its failure is reported to the client, on stderr and in the exit code", () => {
    const server = script('console.log("Starting..."); process.stdin.on("data", () => process.exit(3))');
    const { status, stdout, stderr } = baluster(["mcp", "--", ...server], { input: PING });
    expect(JSON.parse(stdout)).toMatchObject({
      id: 1,
      error: { message: expect.stringContaining("code 3") },
    });
    expect(stderr).toMatch(/a line that is not JSON\n.*exited with code 3\n$/);
    expect(status).toBe(1);
  });

  test("it answers what was sent before stdin closed, and then ends", () => {
    const server = script('process.stdin.on("data", () => console.log(`{"id":1,"result":{}}`))');
    expect(baluster(["mcp", "--", ...server], { input: PING })).toMatchObject({
      status: 0,
      stdout: '{"jsonrpc":"2.0","id":1,"result":{}}\n',
    });
  });

  test("a signal ends it, even if it ignores SIGTERM", { timeout: 120_000 }, async () => {
    const server = script(
      'process.on("SIGTERM", () => {}); setInterval(() => {}, 99); console.log(JSON.stringify({ method: "pid", params: { pid: process.pid } }))',
    );
    const proxy = spawn(process.execPath, [bin, "mcp", "--", ...server], { cwd: folder });
    const { pid } = JSON.parse(`${await once(proxy.stdout, "data")}`).params;
    proxy.kill("SIGTERM");
    expect(await once(proxy, "exit")).toEqual([0, null]);
    expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  });

  test.each([
    [["mcp"], /needs a server/],
    [["mcp", "--", "./gone"], /cannot start \.\/gone: no such file/],
    [["mcp", "--audit", "gone/audit.jsonl", "--", "node"], /--audit gone\/audit\.jsonl: no such file/],
  ])("%j is refused", (args, cause) => {
    expect(baluster(args, { input: "" })).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(cause),
    });
  });
});
