import { confirm, createRunner, textGuard, toolCallGuard } from "@baluster/core";
import { InMemoryLogRecordExporter, LoggerProvider, SimpleLogRecordProcessor } from "@opentelemetry/sdk-logs";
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
import { type OtelAuditOptions, otelAudit } from "./index.js";

async function approveRefund(options: OtelAuditOptions) {
  const guards = [
    textGuard({
      name: "all",
      stages: ["input"],
      find: ({ length }) => [{ type: "ALL", start: 0, end: length }],
    }),
    toolCallGuard(() => confirm("large"), { name: "asking" }),
  ];
  const runner = createRunner({ guards, onAudit: otelAudit(options) });
  const context = { userId: "u", conversationId: "c" };
  await runner.checkInput("hunter2", context);
  const { request } = (await runner.checkToolCall(
    { id: "1", name: "refund", args: "hunter2" },
    context,
  )) as any;
  await runner.approve(request.id, { by: "grace" }, context);
}

const NAMES = ["verdict", "request", "verdict", "approval"].map((type) => `baluster.audit.${type}`);
const APPROVAL = { "baluster.by": "grace", "baluster.tool": "refund", "baluster.userId": "u" };

function tracing() {
  const spans = new InMemorySpanExporter();
  return {
    spans,
    tracerProvider: new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] }),
  };
}

test("makes each event a span, with its fields and no value", async () => {
  const { spans, tracerProvider } = tracing();
  await approveRefund({ tracerProvider });
  await tracerProvider.forceFlush();
  const attributes = spans.getFinishedSpans().map((span) => span.attributes);
  expect(spans.getFinishedSpans().map(({ name }) => name)).toEqual(NAMES);
  expect(attributes[0]).toMatchObject({ "baluster.counts.ALL": 1, "baluster.decisions": ["all transform"] });
  expect(attributes[3]).toMatchObject(APPROVAL);
  expect(JSON.stringify(attributes)).not.toContain("hunter2");
});

test("makes log records instead when it has a logger provider", async () => {
  const { spans, tracerProvider } = tracing();
  const exporter = new InMemoryLogRecordExporter();
  const loggerProvider = new LoggerProvider({ processors: [new SimpleLogRecordProcessor({ exporter })] });
  await approveRefund({ tracerProvider, loggerProvider });
  await Promise.all([loggerProvider.forceFlush(), tracerProvider.forceFlush()]);
  expect(exporter.getFinishedLogRecords().map(({ eventName }) => eventName)).toEqual(NAMES);
  expect(exporter.getFinishedLogRecords()[3]?.attributes).toMatchObject(APPROVAL);
  expect(spans.getFinishedSpans()).toEqual([]);
});

test("counts events without any id", async () => {
  const exporter = new InMemoryMetricExporter(AggregationTemporality.CUMULATIVE);
  const meterProvider = new MeterProvider({ readers: [new PeriodicExportingMetricReader({ exporter })] });
  onTestFinished(() => meterProvider.shutdown());
  await approveRefund({ meterProvider });
  await meterProvider.forceFlush();
  const points: any[] = exporter.getMetrics()[0]!.scopeMetrics[0]!.metrics[0]!.dataPoints;
  expect(points.map(({ attributes, value }) => `${Object.values(attributes).join(" ")}: ${value}`)).toEqual([
    "verdict input all transform: 1",
    "request toolCall asking: 1",
    "verdict toolCall asking confirm: 1",
    "approval asking: 1",
  ]);
});

test("names a wrong option", () => {
  expect(() => otelAudit({ loggerProvider: {} as never })).toThrow(
    '"loggerProvider" must be a LoggerProvider',
  );
});
