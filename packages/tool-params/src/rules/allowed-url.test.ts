import { describe, expect, test, vi } from "vitest";
import { allows, casesOf, verdict } from "../testing/verdicts.js";
import { allowedUrl } from "./allowed-url.js";

// Every URL here is a string to classify. Nothing is fetched or looked up.
const words = (text: string) => text.trim().split(/\s+/);

test.each(casesOf("allowedUrl"))("$id", async ({ options, value, allowed }) => {
  expect(await allows(allowedUrl(options), value)).toBe(allowed);
});

test.each([
  ...words(`
    HTTPS://Example.COM:8443 https://example.com./ https://localhost.example.com/ https://notlocalhost.com/
    https://127.0.0.1.example.com/ https://internal.example.com/ https://my_host.example.com/ https://例え.jp/
    https://example.com/?next=http://127.0.0.1/ https://example.com#a@b https://example.com/a\\b https://007.example/
    http://172.15.255.255/ http://100.128.0.1:8080/ http://11.0.0.1/ http://192.169.0.1/ http://[::ffff:8.8.8.8]/`),
  "https://example.com/annual report.pdf",
])("allows %s", async (url) => {
  expect(await allows(allowedUrl(), url)).toBe(true);
});

test.each(
  words(`
    localhost. a.b.LOCALHOST. ⓛocalhost %6cocalhost localhost.localdomain intranet printer.local db.internal
    localhost6.localdomain6 router.lan billing.default.svc wiki.corp.
    0 0.0.0.0 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    127.1 0x7f.1 0x7f000001 0177.0.0.1 010.0.0.1 %3010.0.0.1 127.0.0.1. 127。0。0。1 １２７.0.0.1 %31%32%37.0.0.1
    [::] [0:0:0:0:0:0:0:1] [::ffff:127.0.0.1] [::ffff:a00:1] [::10.0.0.1] [64:ff9b::10.0.0.1] [2002:a00:1::]
    [fc00::1] [fec0::1] [ff02::1] [fe80::1%25eth0] localhost.. :@example.com @example.com`),
)("blocks the host %s", async (host) => {
  expect(await allows(allowedUrl(), `http://${host}/`)).toBe(false);
});

test.each([
  ...words("ftp://example.com ws://example.com javascript:void(0) blob:https://example.com/1 //example.com"),
  ...["example.com", "https:///example.com", "https://exa\tmple.com", "https://example.com/\r\nA: b", "", 5],
  [["https://example.com"]],
  `https://example.com/${"a".repeat(65_536)}`,
])("blocks what is no http URL: %#", async (value) => {
  expect(await allows(allowedUrl(), value)).toBe(false);
});

test.each([
  ["example.com:8443", true],
  ["example.com.", true],
  ["xn--bcher-kva.example", true],
  ["www.example.com", false],
  ["badexample.org", false],
  [".example.org", false],
  ["example.net#.example.org", false],
  ["10.0.0.1", false],
])("with hosts, %s: %s", async (host, allowed) => {
  const rule = allowedUrl({ hosts: ["Example.com", "*.example.org", "bücher.example", "10.0.0.1"] });
  expect(await allows(rule, `https://${host}/`)).toBe(allowed);
});

test("a host with Latin-1 letters still passes once the engine has optimised the check", () => {
  const { validate } = allowedUrl()["~standard"];
  const urls: string[] = Array(30_000).fill("https://bücher.example.com/");
  expect(urls.filter((url) => "issues" in validate(url))).toHaveLength(0);
});

test("allowPrivate admits the listed hosts only", async () => {
  const rule = allowedUrl({ hosts: ["localhost"], allowPrivate: true });
  expect(await allows(rule, "http://localhost:3000/")).toBe(true);
  expect(await allows(rule, "http://10.0.0.1/")).toBe(false);
});

describe("resolve", () => {
  test.each([
    [["8.8.8.8", "2606:4700::1"], true],
    [[{ address: "8.8.8.8", family: 4 }], true],
    ["8.8.8.8", true],
    [["8.8.8.8", "10.0.0.1"], false],
    [["::ffff:192.168.0.1"], false],
    [["fe80::1%eth0"], false],
    [["example.net"], false],
    [[], false],
    [undefined, false],
  ])("%j: %s", async (found, allowed) => {
    expect(await allows(allowedUrl({ resolve: async () => found as any }), "https://example.com")).toBe(
      allowed,
    );
  });

  test("a failure blocks, and its message is not shown", async () => {
    const url = allowedUrl({ resolve: (name) => Promise.reject(new Error(name)) });
    expect(await verdict({ url }, { url: "https://example.com" })).toBe(
      'pay: argument "url" must have a host that resolves (rule: allowedUrl)',
    );
  });

  test("is asked only about names that pass every other check", async () => {
    const resolve = vi.fn(() => ["8.8.8.8"]);
    const rule = allowedUrl({ hosts: ["example.com", "8.8.8.8"], resolve });
    for (const host of ["example.net", "8.8.8.8", "a@example.com", "EXAMPLE.com"])
      await allows(rule, `https://${host}`);
    expect(resolve.mock.calls).toEqual([["example.com"]]);
  });
});

test.each([
  [{ hosts: ["https://example.com"] }, '"hosts"'],
  [{ hosts: "example.com" }, '"hosts"'],
  [{ host: [] }, '"host"'],
  [{ resolve: true }, '"resolve"'],
  [{ allowPrivate: true }, '"allowPrivate"'],
])("%j throws", (options, named) => {
  expect(() => allowedUrl(options as any)).toThrow(named);
});
