// The README's first example needs a provider, so here it gets one on loopback.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { scriptedServer } from "@baluster/testkit/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { codeBlocks } from "../../scripts/docs/code-blocks.ts";

const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
const said = (who: string) => new RegExp(`^\\| ${who} \\| \`(.+)\` \\|`, "m").exec(readme)?.[1];

test("the README's agent sends the provider and the tool what the README says", async () => {
  const server = await scriptedServer([
    { calls: [{ id: "1", name: "refund", args: { to: "[EMAIL_ADDRESS_1]" } }] },
  ]);
  vi.stubGlobal("AI_SDK_DEFAULT_PROVIDER", createOpenAICompatible({ name: "test", baseURL: server.url }));
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => {
    vi.unstubAllGlobals();
    log.mockRestore();
    return server.close();
  });

  const { code } = codeBlocks("README.md")[0]!;
  const file = new URL("../.examples/readme-agent.ts", import.meta.url);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, code);
  await import(file.href);

  expect(code).toContain(`prompt: "${said("The user typed")}"`);
  expect(server.bodies.map((body) => JSON.parse(body))).toMatchObject([
    { messages: [{ content: said("The provider saw") }] },
  ]);
  expect(log.mock.calls).toEqual([[said("The tool got")]]);
});
