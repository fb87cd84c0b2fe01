import { toolCallGuard, toolResultGuard, transform } from "@baluster/core";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { lengthLimit } from "../../length-limit/src/index.ts";
import { CARD, EMAIL, expectNoPersonalData, TOKEN } from "../../testkit/src/testing/index.ts";
import { LINKS, text, v1 } from "./testing/links.ts";
import { refund, scene } from "./testing/scene.ts";

const IMAGE = { type: "image", data: "4111111111111111".repeat(10), mimeType: "image/png" } as const;
const BLOB = { uri: "file:///card.txt", blob: btoa(CARD) };
const PROBE = { name: "probe", arguments: {} };

describe.for(LINKS.flatMap((link) => ["server", "client"].map((side) => ({ link, side, name: link.name }))))(
  "$name, guards on the $side",
  ({ link, side }) => {
    const returning = (result: object, setting: Parameters<typeof scene>[2] = {}) =>
      scene(link, side, {
        ...setting,
        build: (server) => server.registerTool("probe", {}, () => result as never),
      });

    test("every text of a result is cleaned, and its shape is kept", async () => {
      const resultWith = (email: string) => ({
        content: [
          { type: "text", text: `Mail ${email}`, annotations: { priority: 1 } },
          { type: "resource", resource: { uri: "crm://1", text: email } },
          { type: "resource_link", uri: "crm://2", name: "Customer", description: email },
        ],
        structuredContent: { contacts: [email], count: 1 },
        _meta: { owner: email },
        isError: true,
      });
      const { client } = await returning(resultWith(EMAIL));
      expect(await client.callTool(PROBE)).toMatchObject(resultWith(TOKEN));
    });

    test("a result with nothing to hide is the one that an unguarded call gets", async () => {
      const result = { ...text("Fine."), structuredContent: { count: 1 }, _meta: { page: 2 } };
      const unguarded = await scene(link, "neither", {
        build: (server) => server.registerTool("probe", {}, () => result),
      });
      expect(await (await returning(result)).client.callTool({ name: "probe" })).toEqual(
        await unguarded.client.callTool({ name: "probe" }),
      );
    });

    test("a guard may put a bare text in a result's place, or truncate it", async () => {
      const replaced = await returning(text("Long."), {
        policy: { guards: [toolResultGuard((call) => transform({ ...call, result: "Short." }))] },
      });
      expect(await replaced.client.callTool(PROBE)).toMatchObject(text("Short."));
      const guards = [lengthLimit({ toolResult: 30, action: "truncate" })];
      const cut = await returning(
        { content: [...text("word ".repeat(99)).content, ...text("More.").content] },
        { policy: { guards } },
      );
      expect((await cut.client.callTool(PROBE)).content[0]).toEqual({
        type: "text",
        text: expect.stringMatching(/^word .{0,25}$/),
      });
    });

    test("images and blobs pass whole and are reported, or are withheld by option", async () => {
      const content = [IMAGE, { type: "resource", resource: BLOB }];
      const { client, uninspected } = await returning({ content });
      expect((await client.callTool(PROBE)).content).toEqual(content);
      expect(uninspected).toEqual([expect.stringContaining("image"), expect.stringContaining("blob")]);
      for (const part of content) {
        const strict = await returning({ content: [part] }, { options: { onUninspected: "block" } });
        expect(await strict.client.callTool(PROBE)).toMatchObject({
          ...text("Sorry, this content cannot be checked."),
          isError: true,
        });
      }
    });

    test("a protocol error keeps its code, and its message and data are cleaned", async () => {
      const { client } = await scene(link, side, {
        build: (server) =>
          server.registerPrompt("probe", {}, () => {
            throw Object.assign(new Error(`No card ${CARD}`), { code: -32050, data: { email: EMAIL } });
          }),
      });
      const error = await client.getPrompt({ name: "probe" }).catch((thrown) => thrown);
      expect(error).toMatchObject({
        code: -32050,
        data: { email: TOKEN },
        message: expect.stringContaining("No card [CREDIT_CARD_1]"),
      });
      expect(error.constructor.name).toBe(link === v1 ? "McpError" : "ProtocolError");
      expectNoPersonalData(error.stack);
    });

    test("resources and prompts are checked as results, and a block rejects", async () => {
      const guards = [
        toolResultGuard(({ result }) =>
          JSON.stringify(result).includes("crm://vault") ? "private" : undefined,
        ),
      ];
      const { client, uninspected } = await scene(link, side, {
        policy: { guards },
        build(server) {
          for (const uri of ["crm://customer", "crm://vault"]) {
            server.registerResource(uri, uri, {}, () => ({ contents: [{ uri, text: EMAIL }, BLOB] }));
          }
          const parts = [{ type: "text", text: EMAIL } as const, IMAGE];
          server.registerPrompt("greet", {}, () => ({
            messages: parts.map((content) => ({ role: "user", content })),
          }));
        },
      });
      expect((await client.readResource({ uri: "crm://customer" })).contents).toEqual([
        { uri: "crm://customer", text: TOKEN },
        BLOB,
      ]);
      expect((await client.getPrompt({ name: "greet" })).messages.map(({ content }) => content)).toEqual([
        { type: "text", text: TOKEN },
        IMAGE,
      ]);
      expect(uninspected).toEqual([expect.stringContaining("blob"), expect.stringContaining("image")]);
      await expect(client.readResource({ uri: "crm://vault" })).rejects.toThrow("[baluster]");
    });

    test("a result that redaction takes out of its output schema still arrives", async () => {
      const { client } = await scene(link, side, {
        build(server) {
          const result = () => ({ content: [], structuredContent: { email: EMAIL } });
          server.registerTool("strict", { outputSchema: z.object({ email: z.email() }) }, result);
          server.registerTool("loose", { outputSchema: z.object({ email: z.string() }) }, result);
        },
      });
      await client.listTools();
      const fitting = { content: [], structuredContent: { email: TOKEN } };
      expect(await client.callTool({ name: "loose" })).toMatchObject(fitting);
      const told = {
        isError: true,
        content: [{ text: expect.stringContaining("The tool ran") }, { text: `{"email":"${TOKEN}"}` }],
      };
      expect(await client.callTool({ name: "strict" })).toMatchObject(side === "server" ? told : fitting);
    });

    test("a refused call is an error result, not a protocol error", async () => {
      const { client } = await scene(link, side);
      expect(await client.callTool(refund(5000))).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining("did not run") }],
      });
    });

    test("a refusal that quotes the revealed arguments has their tokens", async () => {
      const guards = [toolCallGuard(({ args }) => `${Object(args).email} paid with ${CARD}`)];
      const { client } = await scene(link, side, { policy: { guards } });
      expect(JSON.stringify(await client.callTool(refund(5)))).toContain(
        `${TOKEN} paid with [CREDIT_CARD_1]`,
      );
    });

    test("arguments that are no object are refused, and spend nothing", async () => {
      const { client, ran } = await scene(link, side);
      const asText = { name: "refund", arguments: JSON.stringify(refund(600).arguments) as never };
      await expect(client.callTool(asText)).rejects.toMatchObject({ code: -32602 });
      await client.callTool(refund(600));
      expect(ran).toHaveLength(1);
    });

    test("an abort reaches a guard at work, and the tool does not run", async () => {
      const controller = new AbortController();
      let seen: AbortSignal | undefined;
      const slow = toolCallGuard(async (_call, { signal }) => {
        seen = signal;
        controller.abort();
        await vi.waitUntil(() => signal?.aborted, { timeout: 20_000 });
      });
      const { client, ran } = await scene(link, side, { policy: { guards: [slow] } });
      const rest = [...(link === v1 ? [undefined] : []), { signal: controller.signal }];
      await expect(client.callTool(refund(5), ...(rest as []))).rejects.toThrow(/abort/i);
      await vi.waitUntil(() => seen?.aborted, { timeout: 20_000 });
      await client.listTools();
      expect(ran).toEqual([]);
    });
  },
);
