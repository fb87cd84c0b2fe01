import { describe, expect, test } from "vitest";
import { block, createRunner, textGuard, transform } from "../../index.js";
import { digits } from "../../testing/guards.js";
import { blocksOf, play, says, thinks } from "../../testing/replies.js";
import { patternFinder } from "../../toolkit.js";
import { fields, guardRun } from "../index.js";

const guard = (body) => ({ contractVersion: 1, name: "own", ...body });
/** Four digits as a word of their own, so that a letter or a digit beside them hides the match. */
const pin = (options = {}) =>
  textGuard({
    name: "pin",
    find: patternFinder(/\b\d{4}\b/, "PIN"),
    stream: { settled: (text) => text.length - (/\w*$/.exec(text)?.[0].length ?? 0), lookbehind: 1 },
    ...options,
  });
const required = guard({
  finalOnly: true,
  output: (text) => (text.includes("Bye") ? undefined : "no farewell"),
});
const call = (runBy, args = "{}", id = "c") => ({ type: "call", call: { id, name: "pay", args }, runBy });

describe.each(["whole", 1, 3, 1000])("a reply, cut as %s", (cut) => {
  const texts = async (guards, blocks, options = {}) =>
    blocksOf(
      await play(
        guards,
        blocks.map((text, at) => says(at, text)),
        cut,
        options,
      ),
    );

  test.each([
    ["stays in its block", ["It is ", "12", " or so"], ["It is ", "12", " or so"]],
    ["is redacted in its own block", ["One. ", "Use 1234.", " Two."], ["One. ", "Use [PIN].", " Two."]],
    ["has a match that spans blocks", ["Use 12", "34 now"], ["Use [PIN]", " now"]],
    ["has a match that ends a block", ["Use 1234", "Based on it"], ["Use [PIN]", "Based on it"]],
    ["has a match that starts a block", ["Use", "1234 now"], ["Use", "[PIN] now"]],
    ["has a match on either side", ["1234", "5678", "x 4321"], ["[PIN]", "[PIN]", "x [PIN]"]],
  ])("text %s", async (_, written, shown) => {
    expect(await texts([pin()], written)).toEqual(shown);
    expect(await texts([pin({ stream: undefined })], written)).toEqual(shown);
  });

  test("a match at a block's edge blocks", async () => {
    await expect(texts([pin({ action: "block" })], ["Use 1234", "Based"])).rejects.toThrow("found 1 PIN");
  });

  test("boundaries hold behind a guard that changes the length", async () => {
    const names = textGuard({ name: "names", find: patternFinder(/Al/, "PERSON") });
    expect(await texts([names, pin()], ["Al has 1234", "Al too"])).toEqual([
      "[PERSON] has [PIN]",
      "[PERSON] too",
    ]);
  });

  test("a guard that rewrites the whole is asked once, and blocks keep their text", async () => {
    const seen = [];
    const rewrite = (text) => seen.push(text) && transform(`${text.replace("cat", "leopard")} Bye`);
    const shown = await texts([guard({ output: rewrite })], ["The cat sat. ", "It was warm."]);
    expect(shown).toEqual(["The leopard sat. ", "It was warm. Bye"]);
    expect(seen).toHaveLength(1);
  });

  test("a match is traced once", async () => {
    const trace = [];
    await play(
      createRunner({ guards: [pin()], onTrace: (entry) => trace.push(entry) }),
      [says(0, "1234 "), says(1, "a")],
      cut,
    );
    expect(trace.map(({ reason }) => reason)).toEqual(["found 1 PIN"]);
  });

  test("structured output is read as a value, also after prose", async () => {
    const shown = await texts([pin()], ["Use 12", "34: ", '{"a":"\\u0031234"}'], { format: "json" });
    expect(shown).toEqual(["Use [PIN]", ": ", '{"a":"[PIN]"}']);
  });

  test("events keep their order behind held text", async () => {
    const events = [
      thinks("r", "Try 12"),
      fields("a"),
      says(0, "It is 12"),
      fields("b"),
      says(1, " x"),
      call("guarded"),
      fields("c"),
    ];
    expect(await play([digits()], events, cut)).toEqual([
      ["r", "Try 12"],
      "a",
      [0, "It is 12"],
      "b",
      [1, " x"],
      { args: "{}" },
      "c",
    ]);
  });

  test("blocks that overlap are read apart", async () => {
    const open = [0, 1].map((block) => ({ type: "open", block }));
    const written = await play(
      [digits()],
      [...open, says(0, "a 12"), says(1, "b 56"), says(0, "34"), says(1, "78")],
      cut,
    );
    expect(blocksOf(written)).toEqual(["a [N]", "b [N]"]);
  });

  test("reasoning that the answer interrupts releases no half of a match", async () => {
    const written = await play([digits()], [thinks(0, "a 12"), says(1, "Hi"), thinks(0, "34 b")], cut);
    expect(blocksOf(written)).toEqual(["a [N] b", "Hi"]);
  });

  test("reasoning that resumes much later is read with its start", async () => {
    const answer = "Hi ".repeat(30);
    const events = [thinks(0, "a 12"), says(1, answer), says(1, "!"), thinks(0, "34 b")];
    expect(blocksOf(await play([digits()], events, cut))).toEqual(["a 12 b", `${answer}!`]);
  });

  test("an aside is read across the answer, and ends before the closing events", async () => {
    const aside = (text) => ({ type: "aside", block: 1, text });
    const written = await play([digits()], [aside("12"), says(0, "Hi"), aside("34"), fields("stop")], cut);
    expect([blocksOf(written), written.at(-1)]).toEqual([["Hi", "[N]"], "stop"]);
  });

  test.each([
    ["nothing", [], false],
    ["an empty text", [says(0, "")], false],
    ["reasoning alone", [thinks(0, "Bye")], false],
    ["text before the provider's call", [says(0, "Hi"), call("provider")], false],
    ["the required text before the provider's call", [says(0, "Bye"), call("provider")], true],
    ["text beside a call", [says(0, "Hi"), call("guarded")], true],
    ["text after a call", [call("guarded"), says(0, "Hi")], true],
    ["a failure", [{ type: "end", failed: true }], true],
    ["a paused turn", [says(0, "Hi"), { type: "end", final: false }], true],
    ["an answer in a call", [call("answer", "Hi")], false],
    ["a second choice that is empty", [says(0, "Bye"), fields("stop", undefined, { choice: 1 })], false],
  ])("finality: %s", async (_, events, passes) => {
    const outcome = await play([required], events, cut).then(
      () => "passed",
      ({ reason }) => reason,
    );
    expect(outcome).toBe(passes ? "passed" : "no farewell");
  });

  test("a guard may write the text of an empty reply", async () => {
    expect(await play([guard({ output: () => transform("Sorry") })], [], cut)).toEqual([["added", "Sorry"]]);
  });

  test("nothing is spent on the calls of a reply that is blocked", async () => {
    const spent = [];
    const spend = guard({
      toolCall: ({ id }, { dryRun }) => (id === "bad" ? block("no") : void (dryRun || spent.push(id))),
    });
    const guards = [spend, digits({ action: "block" })];
    await expect(play(guards, [call("caller"), says(0, "1234")], cut)).rejects.toThrow("found 1 N");
    await expect(play(guards, [call("caller"), call("caller", "{}", "bad")], cut)).rejects.toThrow("no");
    await play(guards, [call("caller")], cut, { stored: true });
    expect(spent).toEqual([]);
    await play(guards, [call("caller")], cut);
    expect(spent).toEqual(["c"]);
  });

  test("a call's prompt is kept until the call is checked, and not if two calls share its id", async () => {
    const run = guardRun(createRunner({ guards: [] }));
    const messages = [{ role: "user", content: "Pay" }];
    await play(run.with({ messages }), [call("guarded")], cut);
    expect(run.issued("c")).toEqual({ name: "pay", args: "{}", messages });
    expect(run.with({ userId: "other" }).issued("c")).toBeUndefined();
    await play(run.with({ messages }), [call("guarded")], cut);
    expect(run.issued("c").messages).toBeUndefined();
    await run.call({ id: "c", name: "pay", args: "{}" });
    expect(run.issued("c")).toBeUndefined();
  });

  test("the provider's call and result are cleaned, and its signatures kept", async () => {
    const value = [{ title: "No 1234", encrypted_content: "ab1234" }];
    const result = { type: "result", call: { id: "c", name: "search" }, value };
    expect(await play([digits()], [call("provider", { q: "1234" }), result], cut)).toEqual([
      { args: { q: "[N]" } },
      { action: "pass", value: [{ title: "No [N]", encrypted_content: "ab1234" }] },
    ]);
  });
});

test.each([
  [["1234", "1234"], "[PIN][PIN]"],
  [["it is 1234", "so 5678"], "it is [PIN]so [PIN]"],
  [["1234", "56"], "123456"],
])("an aside's pieces %j may each be a whole value", async (pieces, shown) => {
  const events = pieces.map((text) => ({ type: "aside", block: 0, text }));
  expect(blocksOf(await play([pin()], events, 1000))).toEqual([shown]);
});
