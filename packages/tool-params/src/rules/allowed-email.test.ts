import { expect, test } from "vitest";
import { allowedEmail, optional } from "../index.js";
import { allows, verdict } from "../testing/verdicts.js";

const rule = allowedEmail({
  domains: ["example.com", "*.corp.example", "bücher.example", "strasse.example", "kiosk.example"],
  addresses: ["Ada@Partner.example"],
});

test.each(
  [
    ...["grace@example.com", "GRACE@Example.COM", " grace@example.com ", "ada@partner.example"],
    ...["o'brien@example.com", "r&d@example.com", "first.last+news@example.com", "a@eu.mail.corp.example"],
    ...["a@bücher.example", "a@BÜCHER.example", "a@xn--bcher-kva.example"],
    ...["a@example.com,b@example.com", "a@example.com; ada@partner.example;", "<a@example.com>"],
    ...["Grace B. Hopper <g@example.com>", '"Hopper, Grace (Navy)" <g@example.com>, Zoë <z@example.com>'],
    ...["山田　太郎 <y@example.com>", '"g@example.com" <g@example.com>', 'Grace "Amazing" H <g@example.com>'],
    ["a@example.com", "B <b@example.com>, c@example.com"],
    [],
  ].map((value) => [value]),
)("allows %j", async (value) => {
  expect(await allows(rule, value)).toBe(true);
});

const refused = {
  strangers: ["spy@evil.example", "bob@partner.example", "ada+x@partner.example", "root", "a@localhost"],
  lists: [", ", ";", " ", "\t", "，", "\u00a0", ""].flatMap((between) => [
    `spy@evil.example${between}g@example.com`,
    `g@example.com${between}spy@evil.example`,
  ]),
  "line breaks": ["\n", "\r\n", "\r", "\u0085", "\u2028", "\0", "\v"].flatMap((end) => [
    `g@example.com${end}`,
    `g@example.com${end}Bcc: spy@evil.example`,
    `"G${end}Subject: x" <g@example.com>`,
  ]),
  "display names": [
    ...["g@example.com <spy@evil.example>", '"spy@evil.example" <g@example.com>', "root, G <g@example.com>"],
    ...["spy＠evil.example <g@example.com>", "=?utf-8?q?spy=40evil.example=2C?= <g@example.com>"],
    ...['"G\\" <spy@evil.example>" <g@example.com>', '"G <g@example.com>', "\u202eG <g@example.com>"],
    ...["<spy@evil.example> <g@example.com>", "<g@example.com> spy@evil.example", "G <g@example.com"],
  ],
  "groups and comments": ["team: g@example.com;", "g@example.com (spy@evil.example)", "g(x)@example.com"],
  "local parts": ['"spy@evil.example"@example.com', '"g"@example.com', "-oQ@example.com", "|sh@example.com"],
  encodings: ["=?x?q?spy=40evil.example=3e?=@example.com", "spy\u0140evil.example@example.com"],
  relays: [
    ...["spy%evil.example@example.com", "evil.example!spy@example.com", "spy@evil.example@example.com"],
    ...["<@evil.example:g@example.com>", "<@example.com:spy@evil.example>"],
  ],
  URLs: ["mailto:g@example.com", "g@example.com?bcc=spy", "g@example.com/x", "g@example.com:25"],
  domains: [
    ...["example.com.evil.example", "notexample.com", "mail.example.com", "corp.example", "example.com."],
    ...[
      "exаmple.com",
      "ｅxample.com",
      "example。com",
      "exam\u00adple.com",
      "example\ufe0f.com",
      "%65xample.com",
    ],
    ...["straße.example", "\u212aiosk.example", ".corp.example", "[192.0.2.1]", ""],
  ].map((domain) => `g@${domain}`),
  "other values": ["", " , ", 5, null, true, { email: "g@example.com" }, [["g@example.com"]], [null]],
  "one bad item": [["g@example.com", "spy@evil.example"], ["g@example.com, spy@evil.example"], [""]],
  "long values": [`${"a".repeat(250)}@example.com`, "a@example.com,".repeat(5000), '"'.repeat(65_001)],
};

test.each(Object.entries(refused))("refuses %s", async (_, values) => {
  for (const value of values) expect(await allows(rule, value), JSON.stringify(value)).toBe(false);
});

test("reaches recipients in objects by their path, and names none in the reason", async () => {
  const rules = { "to[].email": rule, cc: optional(rule) };
  expect(await verdict(rules, { to: [{ email: "g@example.com" }] })).toBe("allow");
  expect(await verdict(rules, { to: [{ email: "spy@evil.example" }] })).toBe(
    'pay: argument "to[0].email" must hold only allowed recipients (rule: allowedEmail)',
  );
});

test.each([
  [{}, 'give "domains"'],
  [{ domains: [] }, 'give "domains"'],
  [{ domains: ["@example.com"] }, '"domains.0": expected a domain'],
  [{ addresses: ["Ada <ada@example.com>"] }, '"addresses.0": expected one plain address'],
])("%j throws", (options, message) => {
  expect(() => allowedEmail(options)).toThrow(message);
});
