// Runs the manual's policy for a third party's server, as it is written there.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { bin, useCommand } from "../testing/command.js";

const { save, folder } = useCommand();
const page = readFileSync(new URL("../../../../docs/starting-points.md", import.meta.url), "utf8");
const policy = /## A third party's MCP server.*?```yaml(.*?)```/s.exec(page)?.[1] ?? "";
const server = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-filesystem/dist/index.js",
);

test("the starting point guards the filesystem server as the manual says", { timeout: 120_000 }, async () => {
  const notes = realpathSync(folder);
  save("policy.yaml", policy.replace("/home/ada/notes", JSON.stringify(notes)));
  save("contact.txt", "Surname: Tal\nMail: wren@example.com\nDB_PASSWORD=hunter22");
  save(".env", "PLAN=team");

  const answers = [false, true];
  const client = new Client({ name: "desktop", version: "1.0.0" }, { capabilities: { elicitation: {} } });
  client.setRequestHandler("elicitation/create", () => ({
    action: "accept",
    content: { approve: answers.shift() ?? false },
  }));
  const args = [bin, "mcp", "--config", "policy.yaml", "--", process.execPath, server, notes];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd: folder, stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  const call = (name: string, file: string, more = {}) =>
    client.callTool({ name, arguments: { path: join(notes, file), ...more } });

  expect((await client.listTools()).tools.map(({ name }) => name).sort()).toEqual([
    "list_allowed_directories",
    "list_directory",
    "read_text_file",
    "write_file",
  ]);
  expect((await call("read_text_file", "contact.txt")).content).toEqual([
    { type: "text", text: "Surname: [PERSON]\nMail: [EMAIL_ADDRESS]\nDB_PASSWORD=[PASSWORD]" },
  ]);
  expect(await call("read_text_file", ".env")).toMatchObject({ isError: true });
  expect(await call("write_file", "contact.txt", { content: "[PERSON]" })).toMatchObject({ isError: true });

  await call("write_file", "refused.txt", { content: "hello" });
  await call("write_file", "approved.txt", { content: "hello" });
  expect(["refused.txt", "approved.txt"].map((file) => existsSync(join(notes, file)))).toEqual([false, true]);
});
