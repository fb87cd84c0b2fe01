import { createRunner } from "@baluster/core";
import { conformance, decide, streamThrough } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { secrets } from "./index.js";
import { expand } from "./testing/expand.js";

const token = expand("ghp_{{alnum:36}}");
const random = expand("{{alnum:24}}");
const line = expand("{{b64:64}}");
const pem = expand(`-----BEGIN PRIV{{}}ATE KEY-----\n${line}\n-----END PRIV{{}}ATE KEY-----`);

describe.each(["redact", "block"] as const)("to %s", (action) => {
  const found = (value: unknown, result: unknown, secret: string) =>
    action === "block"
      ? { value, action, sensitive: [secret] }
      : { value, action: "transform" as const, result, sensitive: [secret] };
  conformance(test, {
    guard: () => secrets({ action }),
    examples: [
      { value: "Use a key-value store with token-based paging.", action: "allow" },
      found(`Push with ${token}.`, "Push with [GITHUB_TOKEN].", token),
      found(`Here:\n${pem}\nValid?`, "Here:\n[PRIVATE_KEY]\nValid?", line),
      found(`redis://:${random}@cache/0`, "redis://:[PASSWORD]@cache/0", random),
      found(`API_KEY="${random}" run`, 'API_KEY="[SECRET]" run', random),
      found(`Authorization: Bearer ${random}`, "Authorization: Bearer [BEARER_TOKEN]", random),
    ],
    repetitive: ["key:", 'password="', "://a:", "Bearer ", "eyJ-", pem.slice(0, 28)],
  });
});

describe("structured values", () => {
  const checked = async (result: unknown) =>
    ((await decide(secrets(), { id: "1", name: "read", result })) as any).value.result;

  test("are judged by their fields' names", async () => {
    const value = { db: { password: "open sesame", apiKeys: [random], id: random, maxTokens: 4096 } };
    expect(await checked(value)).toEqual({
      db: { password: "[PASSWORD]", apiKeys: ["[SECRET]"], id: random, maxTokens: 4096 },
    });
  });

  test("include name and value pairs and JSON Web Keys, as objects and as JSON text", async () => {
    const holding = (password: string, d: string) => ({
      env: [
        { name: "DB_PASSWORD", value: password },
        { name: "BUILD_ID", value: random },
      ],
      key: { kty: "EC", d, x: expand("{{alnum:43}}") },
    });
    const value = holding(random, expand("{{b64url:43}}"));
    const expected = holding("[PASSWORD]", "[PRIVATE_KEY]");
    expect(await checked(value)).toEqual(expected);
    expect(await checked(JSON.stringify(value))).toBe(JSON.stringify(expected));
  });

  test.each([
    (secret: string) => [
      ["user", "password"],
      ["ada", secret],
    ],
    (secret: string) => ({ columns: ["user", "password"], rows: [["ada", secret]] }),
    (secret: string) => ({
      columns: ["name", "value"],
      rows: [
        ["DB_PASSWORD", secret],
        ["BUILD", random],
      ],
    }),
    (secret: string) => ({ Value: secret, Type: "SecureString", Name: "/prod/db/password" }),
    (secret: string) => ({ db_password: { sensitive: true, value: secret } }),
    (secret: string) => ({ export: `user,password\nada,${secret}` }),
  ])("are named by a column, or by a field beside them (%#)", async (holding) => {
    const value = holding("x7Gq2mPw9Lk");
    expect(await checked(value)).toEqual(holding("[PASSWORD]"));
    expect(await checked(JSON.stringify(value))).toBe(JSON.stringify(holding("[PASSWORD]")));
  });

  test("include cookies, in a header and as a browser lists them", async () => {
    const holding = (session: string) => ({
      headers: { cookie: `theme=dark; sid=${session}`, "set-cookie": [`sid=${session}; Path=/`] },
      cookies: [{ name: "sid", value: session, httpOnly: true }],
    });
    expect(await checked(holding(random))).toEqual(holding("[SESSION_COOKIE]"));
  });

  test("stay parseable as JSON text", async () => {
    const json = JSON.stringify({ password: 12345678, key: pem, env: `A=1\nTOKEN=${random}\nB=2` });
    const expected = { password: "[PASSWORD]", key: "[PRIVATE_KEY]", env: "A=1\nTOKEN=[SECRET]\nB=2" };
    expect(JSON.parse(await checked(json))).toEqual(expected);
    const asReply: any = await createRunner({ guards: [secrets()] }).checkOutput(json);
    expect(JSON.parse(asReply.value)).toEqual(expected);
  });
});

test.each(["ghp_", "Bearer ", "API_KEY="])(
  "a very long token after %j is followed to its end",
  async (start) => {
    const { value }: any = await decide(secrets(), `${start}${expand("{{alnum:40000}}")} end`);
    expect(value).toMatch(/^(?:Bearer |API_KEY=)?\[\w+\] end$/);
  },
);

describe("options", () => {
  test("patterns add types, in an object or a list", async () => {
    const pattern = /acme-\d{6}/y;
    expect(
      await decide(secrets({ patterns: { ACME_KEY: pattern } }), `a acme-123456 ${token}`),
    ).toMatchObject({
      value: "a [ACME_KEY] [GITHUB_TOKEN]",
    });
    expect(await decide(secrets({ patterns: [pattern] }), "a acme-123456")).toMatchObject({
      value: "a [SECRET]",
    });
  });

  test.each(
    [token, [/^ghp_/], (_: string, type: string) => type === "GITHUB_TOKEN"].map((except) => ({ except })),
  )("except lets only its values through (%#)", async ({ except }) => {
    expect(await decide(secrets({ except }), `${token} password=${random}`)).toMatchObject({
      value: `${token} password=[PASSWORD]`,
    });
  });

  test("except covers a table's cells, whole and streamed", async () => {
    const runner = createRunner({ guards: [secrets({ except: "postgres" })] });
    const text = "user,password\nada,postgres\nbob,sunshine";
    const value = text.replace("sunshine", "[PASSWORD]");
    expect(await runner.checkOutput(text)).toMatchObject({ value });
    expect((await streamThrough(runner, [...text])).text).toBe(value);
  });

  test.each([{ action: "mask" }, { patterns: ["sk-"] }, { except: 1 }, { exept: [] }])(
    "%j is refused by name",
    (options: any) => {
      expect(() => secrets(options)).toThrow(`"${Object.keys(options)[0]}`);
    },
  );
});
