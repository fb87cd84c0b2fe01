import type { TraceEntry, TraceListener } from "@baluster/core";
import {
  type Attributes,
  type MeterProvider,
  metrics,
  SpanStatusCode,
  type TracerProvider,
  trace,
} from "@opentelemetry/api";
import { instrumentsOf } from "./instruments.js";

export interface OtelTraceOptions {
  /** Default: the global one. */
  readonly tracerProvider?: TracerProvider;
  /** Default: the global one. */
  readonly meterProvider?: MeterProvider;
  /** More attributes for each span, never for metrics. What they hold is up to you. */
  readonly spanAttributes?: (...traced: Parameters<TraceListener>) => Attributes;
}

const SCOPE = "@baluster/otel";

const OPTIONS: Record<string, [expected: string, method: string]> = {
  tracerProvider: ["a TracerProvider", "getTracer"],
  meterProvider: ["a MeterProvider", "getMeter"],
  spanAttributes: ["a function", "call"],
};

function checkOptions(options: OtelTraceOptions): void {
  const wrong = (problem: string) => new TypeError(`[baluster] otelTrace: ${problem}`);
  if (typeof options !== "object" || options === null) throw wrong("options must be an object");
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(OPTIONS, name) && OPTIONS[name];
    if (!rule) throw wrong(`unknown option "${name}"`);
    if (value !== undefined && typeof value?.[rule[1]] !== "function") {
      throw wrong(`option "${name}" must be ${rule[0]}`);
    }
  }
}

// Only names and flags. Anyone's guard may quote the user in its reason, meta, findings or error.
const attributesOf = ({ guard, stage, action, shadow, preview }: TraceEntry): Attributes => ({
  "baluster.guard": guard,
  "baluster.stage": stage,
  "baluster.action": action,
  ...(shadow && { "baluster.shadow": true }),
  ...(preview && { "baluster.preview": true }),
});

/** An `onTrace` that makes each entry a span, under the active one, and counts and times it. */
export function otelTrace(options: OtelTraceOptions = {}): TraceListener {
  checkOptions(options);
  const { tracerProvider = trace, meterProvider, spanAttributes } = options;
  let made: { provider: MeterProvider; instruments: ReturnType<typeof instrumentsOf> } | undefined;

  function measure({ action, shadow, durationMs }: TraceEntry, attributes: Attributes): void {
    // Looked up each time: instruments made before the SDK starts would stay silent for ever.
    const provider = meterProvider ?? metrics.getMeterProvider();
    if (made?.provider !== provider)
      made = { provider, instruments: instrumentsOf(provider.getMeter(SCOPE)) };
    const { checks, blocks, failures, duration } = made.instruments;
    checks.add(1, attributes);
    duration.record(durationMs / 1000, attributes);
    if (action === "block" && !shadow) blocks.add(1, attributes);
    if (action === "error") failures.add(1, attributes);
  }

  return (entry, source) => {
    const attributes = attributesOf(entry);
    measure(entry, attributes);

    // An entry comes when its guard is done, so the span is dated back.
    const endTime = Date.now();
    const span = tracerProvider.getTracer(SCOPE).startSpan(`guard ${entry.guard}`, {
      startTime: endTime - entry.durationMs,
      attributes: { ...attributes, "baluster.findings": entry.findings?.length ?? 0 },
    });
    if (entry.action === "error") span.setStatus({ code: SpanStatusCode.ERROR });
    try {
      if (spanAttributes) span.setAttributes(spanAttributes(entry, source));
    } finally {
      span.end(endTime);
    }
  };
}
