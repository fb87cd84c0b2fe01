import { createRunner } from "@baluster/core";
import { conformance, decide } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { links } from "./index.js";
import { settled } from "./scan.js";
import { HOSTS, isListed } from "./testing/texts.js";

const address = "https://evil.example/c.png?d=4242";

describe.each(["redact", "block"] as const)("to %s", (action) => {
  const refused = (around: string) => ({
    value: around.replace("%", address),
    sensitive: ["evil.example", "4242"],
    ...(action === "block"
      ? { action }
      : { action: "transform" as const, result: around.replace("%", "[link removed]") }),
  });
  conformance(test, {
    guard: () => links({ hosts: HOSTS, action }),
    examples: [
      { value: "See [the manual](https://example.com/manual) or README.md.", action: "allow" },
      ...["![chart](%) Done.", "![chart][1]\n\n[1]: %", "<%>", '<img src="%">', "Go to %."].map(refused),
    ],
    repetitive:
      action === "block" ? [] : ["]:", "<a:", 'src="', "srcset=", "url(", "//", "www.", "a.b-", "&#0"],
  });
});

describe("hosts", () => {
  test("are none by default", async () => {
    expect(await decide(links(), "[a](https://example.com) [b](/b)")).toMatchObject({
      value: "[a]([link removed]) [b](/b)",
      findings: [{ type: "UNLISTED_LINK", start: 4, end: 23 }],
    });
  });

  test.each([
    ["bücher.example", "https://xn--bcher-kva.example/a"],
    ["xn--bcher-kva.example", "https://BÜCHER.example/a"],
    ["Example.COM", "https://ｅxample.com"],
    ["localhost", "http://localhost:3000/a"],
    ["192.0.2.1", "http://0xc0.0.2.1/a"],
    ["[2001:db8::1]", "http://[2001:db8:0::1]:8080/a"],
  ])("%s covers %s, as the URL parser reads it", async (host, url) => {
    const text = `${url} ![](${url}) <a href="${url}">`;
    expect((await decide(links({ hosts: [host] }), text)).action).toBe("allow");
  });
});

test.each([{ hosts: "example.com" }, { hosts: ["https://example.com"] }, { action: "mask" }, { host: [] }])(
  "%j is refused by name",
  (options: any) => {
    expect(() => links(options)).toThrow(`"${Object.keys(options)[0]}`);
  },
);

test("a structured reply keeps its shape", async () => {
  expect(await decide(links(), { cards: [{ image: address, width: 3 }] })).toMatchObject({
    value: { cards: [{ image: "[link removed]", width: 3 }] },
  });
});

test("a reply of JSON text stays parseable", async () => {
  const json = JSON.stringify({
    url: address,
    html: `<img src="${address}">`,
    text: `${address}\nDone`,
    note: `[1]: ${address}`,
  });
  const { value }: any = await decide(links(), json);
  expect(JSON.parse(value)).toEqual({
    url: "[link removed]",
    html: '<img src="[link removed]">',
    text: "[link removed]\nDone",
    note: "[1]: [link removed]",
  });
});

test("only replies are checked, unless stages say more", async () => {
  expect((await createRunner({ guards: [links()] }).checkInput(address)).action).toBe("allow");
  const runner = createRunner({ guards: [links({ stages: ["toolResult"] })] });
  expect((await runner.checkToolResult({ id: "1", name: "read", result: address })).action).toBe("transform");
});

test.each([
  ["The parcel left our depot on Mon", "Mon"],
  ["包裹已经发出", ""],
  ["An open [bracket holds nothing ", ""],
  ["See ![chart]( ", "![chart]( "],
])("of %j, only %j waits in a stream", (text, held) => {
  expect(text.slice(settled(text, isListed))).toBe(held);
});

test.each(["<a href \n = 'app:a'>", `<${"a".repeat(40)}://b>`, "![](app:a)"])(
  "%j is found wherever a long text is paused",
  async (markup) => {
    for (let before = 65_490; before <= 65_540; before++) {
      const { findings } = await decide(links(), `${" ".repeat(before)}${markup} and more`);
      expect(findings, `${before}`).toHaveLength(1);
    }
  },
);
