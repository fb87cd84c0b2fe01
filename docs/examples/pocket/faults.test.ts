// The suite must be able to fail. Each fault spoils Pocket's adapter in one way, and one check has to notice.
import { createRunner } from "@baluster/core";
import { adapterConformance } from "@baluster/testkit/adapter";
import { describe, expect, test } from "vitest";
import { typeErrorsIn } from "../../../packages/testkit/src/testing/index.ts";
import { withGuards } from "./adapter.ts";
import type { Agent } from "./framework.ts";
import { driverFor, subject } from "./subject.ts";

type Adapter = typeof withGuards;

function checksOf(changes: object): Map<string, () => Promise<void>> {
  const checks = new Map();
  adapterConformance((name, run) => checks.set(name, run), { ...subject, ...changes });
  return checks;
}

function runCheck(name: string, changes: object): Promise<void> {
  const [mode, promise] = name.split(": ");
  const found = [...checksOf(changes)].filter(
    ([one]) => one.includes(`, ${mode}, `) && one.includes(promise!),
  );
  expect(found).toHaveLength(1);
  return found[0]![1]();
}

/** Replaces some of the guarded agent's methods. */
const replacing =
  (methods: (guarded: Agent, plain: Agent) => Partial<Agent>): Adapter =>
  (runner, plain, ...rest) => {
    const guarded = withGuards(runner, plain, ...rest);
    return { ...guarded, ...methods(guarded, plain) };
  };

/** Changes a whole reply after the guards, knowing what the provider sent. */
const editing =
  (edit: (checked: any[], raw: any[]) => any[]): Adapter =>
  (runner, plain, ...rest) => {
    let raw: any[] = [];
    const generate: Agent["generate"] = async (...args) => (raw = await plain.generate(...args));
    const guarded = withGuards(runner, { ...plain, generate }, ...rest);
    return { ...guarded, generate: async (...args) => edit(await guarded.generate(...args), raw) };
  };

/** Changes the request after the guards, knowing what the caller gave. */
const sending =
  (edit: (checked: any, given: any) => any): Adapter =>
  (runner, plain, ...rest) => ({
    ...withGuards(runner, plain, ...rest),
    generate(given, step) {
      const generate: Agent["generate"] = (checked) => plain.generate(edit(checked, given), step);
      return withGuards(runner, { ...plain, generate }, ...rest).generate(given, step);
    },
  });

const isText = ({ type }: any) => type === "text";

const FAULTS: [fault: string, check: string, says: RegExp, adapter: Adapter][] = [
  [
    "leaves a source's title",
    "whole: no string of a reply",
    /title is at/,
    editing((parts, raw) => parts.map((part, at) => (part.title ? { ...part, title: raw[at].title } : part))),
  ],
  [
    "keeps the raw reply where JSON does not show it",
    "whole: no string of a reply",
    /raw\.cause\.text/,
    editing((parts, raw) =>
      parts.map((part) =>
        Object.defineProperty({ ...part }, "raw", { value: new Set([new Error("", { cause: raw })]) }),
      ),
    ),
  ],
  [
    "checks only the fields that it knows",
    "whole: no unknown field of a reply",
    /future_field is at/,
    editing((parts, raw) => parts.map((part, at) => ({ ...part, future_field: raw[at].future_field }))),
  ],
  [
    "sends metadata unread",
    "whole: no string of a request",
    /metadata\.note is at/,
    sending((checked, { metadata }) => ({ ...checked, metadata })),
  ],
  [
    "sends unknown settings unread",
    "whole: no unknown field of a request",
    /future_field is at/,
    sending((checked, { future_field }) => ({ ...checked, future_field })),
  ],
  [
    "leaves offsets as they were",
    "whole: text stays in its own block",
    /the help page/,
    editing((parts, raw) => parts.map((part, at) => (part.type === "source" ? raw[at] : part))),
  ],
  [
    "moves all text to the first block",
    "whole: text stays in its own block",
    /deep-equal/,
    editing((parts) =>
      parts.map((part, at) =>
        isText(part)
          ? {
              ...part,
              text: at
                ? ""
                : parts
                    .filter(isText)
                    .map(({ text }) => text)
                    .join(""),
            }
          : part,
      ),
    ),
  ],
  [
    "drops reasoning",
    "whole: a reply in blocks equals",
    /"reasoning" unguarded/,
    editing((parts) => parts.filter(({ type }) => type !== "reasoning")),
  ],
  [
    "streams reasoning unread",
    "streamed: a card number is split",
    /can be reached/,
    (runner, plain, ...rest) => ({
      ...plain,
      async *stream(request, step) {
        const parts = [];
        for await (const part of plain.stream(request, step)) {
          if (part.type === "reasoning") yield part;
          else parts.push(part);
        }
        const rerun = async function* () {
          yield* parts;
        };
        yield* withGuards(runner, { ...plain, stream: rerun }, ...rest).stream(request, step);
      },
    }),
  ],
  [
    "sends the end of a stream first",
    "streamed: a reply in blocks equals",
    /events\[0\]\.type: "end" guarded/,
    replacing((guarded) => ({
      async *stream(...args) {
        const parts = [];
        for await (const part of guarded.stream(...args)) parts.push(part);
        yield* [...parts.slice(-1), ...parts.slice(0, -1)];
      },
    })),
  ],
  [
    "asks again after a block",
    "whole: never retried",
    /expected a GuardrailError/,
    replacing((guarded) => ({
      generate: (...args) => guarded.generate(...args).catch(() => guarded.generate(...args)),
    })),
  ],
  [
    "lets an empty reply by",
    "whole: an empty reply is checked",
    /expected a GuardrailError/,
    replacing((guarded) => ({ generate: (...args) => guarded.generate(...args).catch(() => []) })),
  ],
  [
    "keeps the signal from guards",
    "whole: an abort reaches a guard",
    /did not abort/,
    replacing((guarded) => ({ generate: (request) => guarded.generate(request, {}) })),
  ],
  [
    "takes any yes on trust",
    "whole: an edited amount",
    /deep-equal/,
    replacing((guarded, plain) => ({
      useTool: (call, step) => (step.approved ? plain : guarded).useTool(call, step),
    })),
  ],
  [
    "forgets onConfirmation",
    "whole: onConfirmation gets",
    /deep-equal/,
    (runner, plain, context) => withGuards(runner, plain, context),
  ],
  [
    "has no guards",
    "whole: a match that ends a block",
    /can be reached/,
    (_, ...rest) => withGuards(createRunner({ guards: [] }), ...rest),
  ],
];

test.for(FAULTS)("an adapter that %s fails", async ([, check, says, adapter]) => {
  await expect(runCheck(check, { drive: driverFor(adapter) })).rejects.toThrow(says);
});

describe("what a subject declares", () => {
  const unread = sending((checked, { metadata }) => ({ ...checked, metadata }));

  test("a reported field passes only if the run does report it", async () => {
    const reporting: Adapter = (runner, ...rest) => {
      runner.report({ guard: "uninspected", stage: "input", action: "allow", durationMs: 0 });
      return unread(runner, ...rest);
    };
    const check = (adapter: Adapter) =>
      runCheck("whole: no string of a request", { drive: driverFor(adapter), reported: ["note"] });
    await check(reporting);
    await expect(check(unread)).rejects.toThrow("metadata.note");
  });

  test("what is left out does not count as a difference", async () => {
    const drive = driverFor(editing((parts) => parts.filter(({ type }) => type !== "reasoning")));
    await runCheck("whole: a reply in blocks equals", { drive, leftOut: ["reasoning"] });
  });

  test("a driver that always guards cannot pass as equal", async () => {
    const drive = (job: any) => subject.drive({ ...job, guarded: true });
    await expect(runCheck("whole: a reply in blocks equals", { drive })).rejects.toThrow(
      "job.guarded is false",
    );
  });

  test("a skip takes a known name and a reason", () => {
    expect([...checksOf({ skip: { streams: "It has none." } }).keys()].join()).not.toContain("streamed");
    expect(() => checksOf({ skip: { stream: "It has none." } })).toThrow('no group or check "stream"');
    expect(() => checksOf({ skip: { tools: "" } })).toThrow("needs a reason");
  });
});

test("the example type-checks", () => {
  expect(typeErrorsIn(new URL("subject.ts", import.meta.url))).toBe("");
});
