import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRunner } from "@baluster/core";
import { expect, test } from "vitest";
import { blockedText } from "../../../blocked-text/src/index.ts";
import { links } from "../../../links/src/index.ts";
import { pii } from "../../../pii/src/index.ts";
import { createSearch } from "../../../pii/src/search/search.ts";
import { addresses, names } from "../../../pii-names/src/index.ts";
import { secrets } from "../../../secrets/src/index.ts";
import { noPlaceholders, toolParams } from "../index.js";
import { allows, call, verdict } from "../testing/verdicts.js";

const context = { conversationId: "chat-1" };

test.each([
  [secrets(), "DB_PASSWORD=hunter2"],
  [secrets(), "mysql -u root -phunter2x9"],
  [pii(), 'const host = "203.0.113.9";'],
  [pii({ replacement: "token" }), "Write to ada@example.com"],
  [pii({ fields: true }), "first_name,date_of_birth\nAda,1985-12-10\n"],
  [pii({ patterns: [/E-\d{5}/] }), "E-10442"],
  [blockedText({ terms: ["falcon"], action: "redact" }), "Project falcon"],
  [links(), "See https://example.com/a"],
])("a text passes as it was, and not once a guard has rewritten it: %#", async (guard, text) => {
  const read: any = await createRunner({ guards: [guard] }).checkOutput(text, context);
  expect(await allows(noPlaceholders(), text)).toBe(true);
  expect(await allows(noPlaceholders(), read.value)).toBe(false);
});

test.each(["secrets", "pii", "pii-ids"])("knows every type in the source of %s", async (folder) => {
  const source = new URL(`../../../${folder}/src/`, import.meta.url);
  // A fresh scaffold has no settled type yet, so a file counts once git tracks it.
  const drafts = spawnSync("git", ["ls-files", "--others"], { cwd: source, encoding: "utf8" }).stdout ?? "";
  const types = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter(
      (file) => file.endsWith(".ts") && !/\.test\.|testing/.test(file) && !drafts.split("\n").includes(file),
    )
    .flatMap(
      (file) => readFileSync(new URL(file, source), "utf8").match(/(?<=\btype: ")[A-Z\d_]+(?=")/g) ?? [],
    );
  expect(types.length).toBeGreaterThan(5);
  const rule = noPlaceholders();
  const missing = [];
  for (const type of types) if (await allows(rule, `[${type}]`)) missing.push(type);
  expect(missing, "add these to label-types.ts").toEqual([]);
});

test("knows the types of personal fields, names and addresses", async () => {
  // The test above has the built-in types, and spares a fresh scaffold's.
  const builtIn = new Set(createSearch({}).types);
  const all = createSearch({ fields: true, detectors: [names(), addresses()] }).types;
  const types = [...all].filter((type) => !builtIn.has(type));
  expect(types).toContain("STREET_ADDRESS");
  for (const type of types) expect(await allows(noPlaceholders(), `[${type}]`), type).toBe(false);
});

test.each(
  [
    ...["[PERSON_12]", "[[JWT]]", "\\[IP\\_ADDRESS\\]", "?to=%5BEMAIL_ADDRESS_1%5D", "&#91;SECRET&#93;"],
    ...["&lbrack;PASSWORD&rbrack;", "【见【EMAIL_ADDRESS_1】"],
    { edits: [{ lines: ["ok", "[PASSWORD]"] }] },
    { "[EMAIL_ADDRESS]": true },
    '{"host":"\\u005bIP_ADDRESS]"}',
    `${"[x] ".repeat(50_000)}[UK_NINO]`,
    Promise.resolve(),
  ].map((value) => [value]),
)("refuses %#", async (value) => {
  expect(await noPlaceholders()["~standard"].validate(value)).toHaveProperty("issues");
});

test.each([
  ...["[TODO]", "arr[INDEX]", "[INFO] up", "[MAX_SIZE_1]", "[YOUR_API_KEY]", "[password]", "[person_1]"],
  ...["PASSWORD", 'env["GITHUB_TOKEN"]', "[PASSWORD_MIN]", "[a link](b)", "- [ ] task", "", 5, null, true],
])("allows %j", async (value) => {
  expect(await allows(noPlaceholders(), value)).toBe(true);
});

test("types can be added and let through", async () => {
  const rule = noPlaceholders({ types: ["STAFF_ID", "order no"], except: ["PERSON"] });
  for (const text of ["[STAFF_ID]", "[STAFF_ID_2]", "[order no]", "[order_no_1]", "[PASSWORD]"]) {
    expect(await allows(rule, text), text).toBe(false);
  }
  expect(await allows(rule, "row[PERSON]")).toBe(true);
  expect(() => noPlaceholders({ types: ["[STAFF_ID]"] })).toThrow('"types.0": expected a type');
});

test("on all the arguments, the reason has the type and advice, and none of the text", async () => {
  const reason = await verdict(noPlaceholders(), { path: "db.ts", content: "connect([IP_ADDRESS_7])" });
  expect(reason).toMatch(/placeholder \(IP_ADDRESS\).* Edit only the text around it/);
  expect(reason).not.toMatch(/connect|db\.ts|7/);
});

test("a token that is revealed is no placeholder", async () => {
  const runner = createRunner({
    guards: [
      toolParams({ tools: { pay: noPlaceholders() } }),
      pii({ replacement: "token", reveal: { tools: { pay: ["to"] } } }),
    ],
  });
  await runner.checkInput("ada@example.com", context);
  const check = async (args: object) => (await runner.checkToolCall(call(args), context)).action;
  expect(await check({ to: "[EMAIL_ADDRESS_1]" })).toBe("transform");
  expect(await check({ note: "[EMAIL_ADDRESS_1]" })).toBe("block");
});

test.each([8185, 8191, 8192, 20_000])("a label at offset %i of a long text is found", async (offset) => {
  expect(await allows(noPlaceholders(), `${"x".repeat(offset)}[PASSWORD] and more`)).toBe(false);
});
