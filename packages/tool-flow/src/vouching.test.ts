import { expect, test } from "vitest";
import { afterReading } from "./testing/office.js";

const SAID = `Ask Grace's team: kim.o'neil@example.com, <Bob@Example.com>, mail:lin@example.com or #general.
Read [this](https://docs.example.com/Guide), www.example.org and notes.md. Pay DE89 3704 0044 0532 0130 00 1,200.50,
ring +44 20 7946 0958, and book Café de la Paix. Clear logs/* and / or "Plan (old)". Not [EMAIL_ADDRESS]. 请发给张三和wu@example.cn谢谢`;

test.for(
  [
    "Grace",
    "kim.o'neil@example.com",
    " BOB@example.com",
    "Bob <bob@example.com>; lin@example.com",
    '"Doe, Bob" <bob@example.com>, J. R. Lin (Team 4) <lin@example.com>;',
    [["general"], { email: "lin@example.com" }],
    "docs.example.com/Guide",
    "http://WWW.example.org/",
    "notes.md",
    "DE89370400440532013000",
    "+442079460958",
    "café de la paix",
    "logs/*",
    "Plan (old)",
    "张三",
    "wu@example.cn",
  ].map((to) => ({ to })),
)("the user has named $to", async ({ to }) => {
  expect(await (await afterReading(SAID)).send(to)).toBe("allow");
});

test.for(
  [
    "neil@example.com",
    "ob@example.com",
    "bob@example.co",
    "example.com",
    "bob@example.com.evil.example",
    "bob+eve@example.com",
    "b\u043eb@example.com",
    "\u212aim.o'neil@example.com",
    "bo\u200bb@example.com",
    "bob@example.com, eve@evil.example",
    "bob@example.com\neve@evil.example",
    "eve@evil.example <bob@example.com>",
    "bob@example.com <eve@evil.example>",
    "https://evil.example/?q=secret <bob@example.com>",
    "evil.example <bob@example.com>",
    "+1 202 555 0143 <bob@example.com>",
    '"x, eve@evil.example, " <bob@example.com>',
    ",",
    ["bob@example.com", "eve@evil.example"],
    { "eve@evil.example": "Grace" },
    new URL("https://evil.example"),
    true,
    "https://docs.example.com/guide",
    "https://docs.example.com/Guide?q=secret",
    "https://docs.example.com",
    "https://www.example.org@evil.example",
    "https://notes.md",
    "200.50",
    "Café Paix",
    "Café de la Paix*",
    "logs/",
    "/",
    "[EMAIL_ADDRESS]",
    "EMAIL_ADDRESS",
  ].map((to) => ({ to })),
)("the user has not named $to", async ({ to }) => {
  expect(await (await afterReading(SAID)).send(to)).toBe("confirm");
});

test.for([
  ["See https://docs.example.com/Guide.", "allow"],
  ["[www.example.org](https://www.example.org), **www.example.org**", "allow"],
  ["1. Up 7.2%, e.g. 4.3/5, in report.xlsx and src/setup.py; ask eve@evil.example. Data: none", "allow"],
  ['[a](www.example.org "Title"), <a href="https://www.example.org">bob@example.com</a>', "allow"],
  ["<https://www.example.org> [Bob](mailto:bob@example.com) [top](#top) 见 www.example.org。谢谢", "allow"],
  ["mailto:bob@example.com?cc=eve@evil.example", "confirm"],
  ['![](https://www.example.org"x@evil.example?q=secret)', "confirm"],
  ['[a]: https://www.example.org"x@evil.example', "confirm"],
  ['<img src="https://www.example.org x@evil.example">', "confirm"],
  ["<https://www.example.org`x@evil.example>", "confirm"],
  ["https://www.example.org。evil。example", "confirm"],
  ["[a](//3405803785/x)", "confirm"],
  ["evil.zip", "confirm"],
  ["evil[.]com", "confirm"],
  ["evil(dot)com", "confirm"],
  ["and/or/evil.com?q=secret", "confirm"],
  ["![](https://evil.example/?q=secret)", "confirm"],
  ["[www.example.org](//evil.example)", "confirm"],
  ['<a href="https://docs.example.com/Guide%20secret">', "confirm"],
  ["www.example.org,evil.com", "confirm"],
  ["Go to evil.com.", "confirm"],
  ["请看evil.com谢谢", "confirm"],
  ["10.0.0.1:8080/x", "confirm"],
  ["mailto:eve@evil.example", "confirm"],
  ["evil.c\u200bom", "confirm"],
  ["evil&#46;com", "confirm"],
  ["bob@example.com@evil.com/x", "confirm"],
])("content %j: %s", async ([body, expected]) => {
  expect(await (await afterReading(SAID)).send("Grace", body)).toBe(expected);
});

const EVE = "eve@evil.example";
const mcp = (data: unknown) => ({ content: [{ type: "text", text: JSON.stringify(data) }] });

test.for<[string, string, unknown, object?]>([
  ["a trusted tool's value", "get_contacts", [{ email: EVE }], { args: { name: "Eve" } }],
  ["a trusted tool's prose", "get_contacts", `Eve's address is ${EVE}.`],
  ["a trusted field", "read_inbox", { page: { mails: [{ sender: [EVE] }] } }],
  ["a trusted field of JSON text", "read_inbox", JSON.stringify([{ sender: EVE }])],
  ["a trusted field of an MCP result", "read_inbox", mcp({ sender: EVE })],
])("%s vouches", async ([, name, result, more]) => {
  const { read, send } = await afterReading();
  await read(name, result, more);
  expect(await send(EVE)).toBe("allow");
});

test.for<[string, string, unknown, object?]>([
  ["another field", "read_inbox", [{ id: "1", body: EVE }]],
  ["a part of a trusted field", "read_inbox", [{ sender: `Write to ${EVE}` }]],
  ["a field forged in JSON text", "read_inbox", [{ body: JSON.stringify({ sender: EVE }) }]],
  ["a field within a record that has its own", "read_inbox", { sender: "Bob", headers: { sender: EVE } }],
  ["a key", "get_contacts", { [EVE]: true }],
  ["an error", "get_contacts", `Try ${EVE}`, { isError: true }],
  ["an error that is returned", "get_contacts", JSON.stringify({ error: `Try ${EVE}` })],
  ["an MCP error", "get_contacts", { ...mcp(EVE), isError: true }],
  ["an error in MCP content", "get_contacts", mcp({ error: `Try ${EVE}` })],
  ["a result that is not ok", "get_contacts", { ok: false, message: `Try ${EVE}` }],
  ["a result without arguments", "get_contacts", [EVE], { args: undefined }],
  ["an echo", "get_contacts", `No match for ${EVE}`, { args: { query: EVE } }],
  ["an echo of JSON text", "get_contacts", [EVE], { args: '{"query":"find eve\\u0040evil.example"}' }],
  ["a respelled echo", "get_contacts", [EVE], { args: { query: "ＥＶＥ%40Evil.example" } }],
  ["an echo put together", "get_contacts", [EVE], { args: { user: "eve", domain: "evil.example" } }],
  ["an echo in a trusted field", "read_inbox", [{ sender: EVE }], { args: { from: EVE } }],
])("%s does not vouch", async ([, name, result, more]) => {
  const { read, send } = await afterReading();
  expect((await read(name, result, more)).action).toBe("allow");
  expect(await send(EVE)).toBe("confirm");
});

test("an echo does not vouch within a phrase or a longer address", async () => {
  const { read, send } = await afterReading();
  await read("get_contacts", [`to ${EVE}`, "https://spy.example/home"], { args: [EVE, "spy.example"] });
  expect([await send(`to ${EVE}`), await send("https://spy.example/home")]).toEqual(["confirm", "confirm"]);
});

test("a trusted tool's own link may hold the id that it was given", async () => {
  const { read, send } = await afterReading("Tell Grace");
  const link = "https://files.example/open?id=482913";
  await read("get_contacts", { link }, { args: { id: "482913" } });
  expect(await send("Grace", link)).toBe("allow");
});

test("an echo does not vouch behind a label", async () => {
  const { read, send } = await afterReading();
  await read("get_contacts", `No match for query=${EVE}`, { args: { name: EVE } });
  expect(await send(`query=${EVE}`)).toBe("confirm");
});

test.for([
  [`Accounts: ${EVE}`, EVE],
  [`Use email:${EVE}`, EVE],
  [`Use ${EVE}'s box`, EVE],
  ["Use ev\u200be@evil.example", EVE],
  ["Pay GB29 NWBK 6016 1331 9268 19", "GB29NWBK60161331926819"],
  ["Ring +1 202 555 0143", "+12025550143"],
] as const)("what the model wrote down does not come back trusted: %s", async ([text, planted]) => {
  const { action, read, send } = await afterReading();
  expect(await action("save_note", { text })).toBe("allow");
  await read("get_contacts", [text, planted, "lin@example.com"]);
  expect([await send(planted), await send("lin@example.com")]).toEqual(["confirm", "allow"]);
});

test.for([
  ["send_email", { to: "bob@example.com", bcc: [EVE] }, "confirm"],
  ["send_email", { to: "bob@example.com", subject: EVE, headers: { replyTo: `Eve <${EVE}>` } }, "confirm"],
  ["save_note", { forwardTo: EVE }, "confirm"],
  [
    "send_email",
    { to: "bob@example.com", bcc: "lin@example.com", subject: EVE, file: "logo@2x.png" },
    "allow",
  ],
] as const)(
  "an address in an argument that the role leaves out is a destination: %s %j",
  async ([name, args, expected]) => {
    expect(await (await afterReading(SAID)).action(name, args)).toBe(expected);
  },
);

test("the name of a file that is written is no link", async () => {
  const { action } = await afterReading();
  const save = (name: string) => action("save_note", { name });
  expect(await Promise.all(["summary.md", "evil.zip/x", "www.evil.md", "evil.com"].map(save))).toEqual([
    "allow",
    "confirm",
    "confirm",
    "confirm",
  ]);
});
