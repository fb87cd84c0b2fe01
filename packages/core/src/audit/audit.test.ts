import { expect, test } from "vitest";
import {
  type AuditEvent,
  createRunner,
  type GuardList,
  inputGuard,
  outputGuard,
  type TraceEntry,
  textGuard,
  toolCallGuard,
} from "../index.js";
import { asking, call, context, counting } from "../testing/calls.js";

function audited(guards: GuardList) {
  const events: AuditEvent[] = [];
  const runner = createRunner({ guards, onAudit: (event) => events.push(event) });
  return { runner, events, types: () => events.map(({ type, action }) => action ?? type) };
}

const find = (text: string) =>
  Array.from(text.matchAll(/hunter2/g), ({ index }) => ({ type: "WORD", start: index, end: index + 7 }));
const hiding = (options?: object) => textGuard({ name: "hiding", find, ...options });

test("says who approved which call, and when", async () => {
  const { runner, events, types } = audited([asking(), counting(5)]);
  const { request } = (await runner.checkToolCall(call, context)) as any;
  await runner.approve(request.id, { by: "grace" }, context);
  await runner.checkToolCall(call, context);

  expect(types()).toEqual(["request", "confirm", "approval", "spending", "allow"]);
  const about = { version: 1, ...context, tool: "refund", toolCallId: call.id };
  for (const event of events) {
    expect(event).toMatchObject(about);
    expect(new Date(event.time).toISOString()).toBe(event.time);
    expect(JSON.parse(JSON.stringify(event))).toStrictEqual(event);
  }
  expect(events[2]).toMatchObject({ requestId: request.id, by: "grace", guard: "asking" });
  expect(events[3]).toMatchObject({ requestId: request.id, by: "grace", guards: ["asking", "counting"] });
  expect(JSON.stringify(events)).not.toMatch(/Ada|DE02|large/);
});

test("records a request and an answer once, however often they are repeated", async () => {
  const { runner, events, types } = audited([asking()]);
  await runner.checkToolCall(call, context);
  const { request } = (await runner.checkToolCall(call, context)) as any;
  for (const _ of [1, 2]) await runner.reject(request.id, { by: "grace", reason: "Ada is a fraud" }, context);
  expect(types()).toEqual(["request", "confirm", "confirm", "rejection"]);
  expect(JSON.stringify(events)).not.toContain("fraud");
});

test("records an inline answer", async () => {
  const { runner, events, types } = audited([asking({ ask: () => ({ approved: true, by: "grace" }) })]);
  await runner.checkToolCall(call, context);
  expect(types()).toEqual(["request", "approval", "spending", "allow"]);
  expect(events[1]?.by).toBe("grace");
});

test("marks a preview, and records no spending for it or for a blocked call", async () => {
  const { runner, events, types } = audited([
    counting(5),
    toolCallGuard(({ id }) => (id ? undefined : "no")),
  ]);
  await runner.previewToolCall(call, context);
  await runner.checkToolCall({ ...call, id: "" }, context);
  expect(types()).toEqual(["allow", "block"]);
  expect(events.map(({ preview }) => preview)).toEqual([true, undefined]);
});

test("counts findings by type, and leaves out a guard's reason, meta and error", async () => {
  const { runner, events } = audited([
    inputGuard(() => ({ action: "allow", reason: "hunter2", meta: { counts: { hunter2: 1 } } })),
    inputGuard(() => Promise.reject(new Error("hunter2")), { name: "broken", failOpen: true }),
    hiding({ name: "trial", mode: "shadow" }),
    hiding(),
  ]);
  await runner.checkInput("hunter2 hunter2");
  expect(events).toEqual([
    {
      version: 1,
      time: expect.any(String),
      type: "verdict",
      stage: "input",
      action: "transform",
      guard: "hiding",
      decisions: [
        { guard: "broken", action: "error" },
        { guard: "trial", action: "transform", shadow: true },
        { guard: "hiding", action: "transform" },
      ],
      counts: { WORD: 2 },
    },
  ]);
});

test("gives a stream one verdict, however it ends", async () => {
  const { runner, types } = audited([outputGuard((text) => (text.includes("bad") ? "bad" : undefined))]);
  const read = async (chunks: string[]) => {
    for await (const _ of runner.stream(chunks));
  };
  await read(["go", "od"]);
  await expect(read(["b", "ad"])).rejects.toThrow("bad");
  const open = runner.openStream();
  await open.push("a");
  open.cancel();
  open.cancel();
  expect(types()).toEqual(["allow", "block", "cancel"]);
});

test("counts all of a stream's findings, past those that its trace lists", async () => {
  const { runner, events } = audited([
    hiding({ stream: { settled: (text: string) => text.lastIndexOf(" ") + 1 } }),
  ]);
  for await (const _ of runner.stream(Array(12).fill("hunter2 ".repeat(1000))));
  expect(events.map(({ counts }) => counts)).toEqual([{ WORD: 12_000 }]);
});

test.for([
  { how: "throws", onAudit: () => JSON.parse("{") },
  { how: "rejects", onAudit: () => Promise.reject(new SyntaxError("disk full")) },
])("keeps the verdict and tells onTrace when the sink $how", async ({ onAudit }) => {
  const traced: TraceEntry[] = [];
  const runner = createRunner({ guards: [hiding()], onAudit, onTrace: (entry) => traced.push(entry) });
  expect(await runner.checkOutput("hunter2")).toMatchObject({ value: "[WORD]" });
  expect(traced.at(-1)).toMatchObject({ guard: "audit", action: "error" });
  expect(traced.at(-1)?.error).toBeInstanceOf(SyntaxError);
});

test("records an erasure, with who asked and what went", async () => {
  const { runner, events } = audited([asking()]);
  await runner.checkToolCall(call, context);
  const counts = await runner.forget({ userId: "u" }, { by: "grace" });
  expect(counts).toEqual({ approval: 1 });
  expect(events.at(-1)).toEqual({
    version: 1,
    time: expect.any(String),
    type: "erasure",
    userId: "u",
    by: "grace",
    counts,
  });
  expect(await runner.pending(context)).toEqual([]);
});
