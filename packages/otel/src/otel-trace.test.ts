import { block, createRunner, type GuardList, inputGuard, outputGuard, toolCallGuard } from "@baluster/core";
import { context, metrics, SpanStatusCode, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import {
  AggregationTemporality,
  InMemoryMetricExporter,
  MeterProvider,
  PeriodicExportingMetricReader,
} from "@opentelemetry/sdk-metrics";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { expect, onTestFinished, test } from "vitest";
import { otelTrace } from "./index.js";

function sdk(guards: GuardList = [], options?: object) {
  const spanExporter = new InMemorySpanExporter();
  const exporter = new InMemoryMetricExporter(AggregationTemporality.CUMULATIVE);
  const providers = {
    tracerProvider: new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spanExporter)] }),
    meterProvider: new MeterProvider({ readers: [new PeriodicExportingMetricReader({ exporter })] }),
  };
  onTestFinished(() => providers.meterProvider.shutdown());
  async function exported() {
    await Promise.all(Object.values(providers).map((provider) => provider.forceFlush()));
    const all = exporter.getMetrics().at(-1)!.scopeMetrics[0]!.metrics;
    const points = (name: string): any[] =>
      all.find(({ descriptor }) => descriptor.name === `baluster.guard.${name}`)?.dataPoints ?? [];
    const counts = (name: string) =>
      points(name).map(({ attributes, value }) => `${Object.values(attributes).join(" ")}: ${value}`);
    return { spans: spanExporter.getFinishedSpans(), all, points, counts };
  }
  const runner = createRunner({ guards, onTrace: otelTrace({ ...providers, ...options }) });
  return { ...providers, runner, exported };
}

const short = outputGuard((text) => (text.length > 5 ? "too long" : undefined), { name: "short" });

test("counts checks, blocks and failures by guard and stage", async () => {
  const { runner, exported } = sdk([
    outputGuard(() => "would block", { name: "trial", mode: "shadow" }),
    short,
    inputGuard(() => Promise.reject(new Error("down")), { name: "broken" }),
    toolCallGuard(() => "no", { name: "rule" }),
  ]);
  for (const text of ["a", "b", "too long"]) await runner.checkOutput(text);
  await runner.checkInput("a");
  await runner.previewToolCall({ id: "1", name: "tool", args: {} });

  const { spans, counts } = await exported();
  const blocks = ["short output block: 1", "rule toolCall block true: 1"];
  const failures = ["broken input error: 1"];
  const others = ["trial output block true: 3", "short output allow: 2"];
  expect(counts("checks").sort()).toEqual([...blocks, ...failures, ...others].sort());
  expect([counts("blocks"), counts("failures")]).toEqual([blocks, failures]);
  expect(spans).toHaveLength(8);
  const failed = spans.filter(({ status }) => status.code === SpanStatusCode.ERROR);
  expect(failed.map(({ name }) => name)).toEqual(["guard broken"]);
});

test("a span and the histogram take the guard's own time", async () => {
  const { runner, exported } = sdk();
  const findings = [{ type: "N", start: 0, end: 1 }];
  const before = Date.now();
  runner.report({
    guard: "slow",
    stage: "input",
    action: "transform",
    durationMs: 250.5,
    findings,
    shadow: true,
  });
  const { spans, points } = await exported();
  const ms = ([seconds, nanoseconds]: number[]) => seconds! * 1e3 + nanoseconds! / 1e6;
  expect(ms(spans[0]!.duration)).toBeCloseTo(250.5);
  expect(ms(spans[0]!.endTime)).toBeGreaterThanOrEqual(before);
  expect(spans[0]!.attributes).toEqual({
    "baluster.guard": "slow",
    "baluster.stage": "input",
    "baluster.action": "transform",
    "baluster.shadow": true,
    "baluster.findings": 1,
  });
  expect(points("duration")[0].value).toMatchObject({ count: 1, sum: 0.2505 });
});

test("exports nothing of the user's, even from guards that quote it", async () => {
  const secret = "ada@example.com";
  const findings = [{ type: secret, start: 0, end: 1, path: [secret] }];
  const { runner, exported } = sdk([
    outputGuard((text) => Promise.reject(new Error(text)), { name: "throws", failOpen: true }),
    outputGuard((text) => block(text, { meta: { text }, findings, userMessage: text }), { name: "quotes" }),
  ]);
  await runner.checkOutput(secret, { userId: secret, conversationId: secret, tags: [secret] });
  const { spans, all } = await exported();
  const sent = spans.map(({ name, attributes, events, status, links }) => [
    name,
    attributes,
    events,
    status,
    links,
  ]);
  expect(sent).toHaveLength(2);
  expect(JSON.stringify([sent, all])).not.toContain(secret);
});

test("spanAttributes adds to spans alone, and its throw loses none", async () => {
  const spanAttributes = (_: unknown, { tags }: any) => ({ tag: tags[0] });
  const { runner, exported } = sdk([short], { spanAttributes });
  await runner.checkOutput("a", { tags: ["beta"] });
  await runner.checkOutput("a");
  const { spans, counts } = await exported();
  expect(spans.map(({ attributes }) => attributes.tag)).toEqual(["beta", undefined]);
  expect(counts("checks")).toEqual(["short output allow: 2"]);
});

test("finds a global SDK that starts later, and nests a stream's spans under the active one", async () => {
  const runner = createRunner({ guards: [short], onTrace: otelTrace() });
  await runner.checkOutput("a");
  const { tracerProvider, meterProvider, exported } = sdk();
  trace.setGlobalTracerProvider(tracerProvider);
  metrics.setGlobalMeterProvider(meterProvider);
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  onTestFinished(() => {
    for (const api of [trace, metrics, context]) api.disable();
  });

  const parent = await trace.getTracer("app").startActiveSpan("request", async (span) => {
    for await (const text of runner.stream(new Response("a").body!.pipeThrough(new TextDecoderStream()))) {
      expect(text).toBe("a");
    }
    return span.spanContext().spanId;
  });
  const { spans, counts } = await exported();
  expect(spans.map(({ parentSpanContext }) => parentSpanContext?.spanId)).toEqual([parent]);
  expect(counts("checks")).toEqual(["short output allow: 1"]);
});

test.for<[unknown, string]>([
  [null, "must be an object"],
  [{ tracer: {} }, 'unknown option "tracer"'],
  [{ tracerProvider: trace.getTracer("app") }, '"tracerProvider" must be a TracerProvider'],
  [{ meterProvider: null }, '"meterProvider" must be a MeterProvider'],
  [{ spanAttributes: {} }, '"spanAttributes" must be a function'],
])("refuses wrong options (%#)", ([options, message]) => {
  expect(() => otelTrace(options as any)).toThrow(message);
});
