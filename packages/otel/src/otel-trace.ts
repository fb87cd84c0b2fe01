import type { TraceEntry, TraceListener } from "@baluster/core";
import {
  type Attributes,
  type MeterProvider,
  SpanStatusCode,
  type TracerProvider,
  trace,
} from "@opentelemetry/api";
import { lazyInstruments, SCOPE, traceInstruments } from "./instruments.js";
import { checkOptions, type OptionRules, PROVIDERS } from "./options.js";

/** The options of `otelTrace`. */
export interface OtelTraceOptions {
  /** Where spans go. Default: the global one. */
  readonly tracerProvider?: TracerProvider;
  /** Where metrics go. Default: the global one. */
  readonly meterProvider?: MeterProvider;
  /** More attributes for each span, never for metrics. What they hold is up to you. */
  readonly spanAttributes?: (...traced: Parameters<TraceListener>) => Attributes;
}

const OPTIONS: OptionRules = { ...PROVIDERS, spanAttributes: ["a function", "call"] };

// Only names and flags. Anyone's guard may quote the user in its reason, meta, findings or error.
const attributesOf = ({ guard, stage, action, shadow, preview }: TraceEntry): Attributes => ({
  "baluster.guard": guard,
  "baluster.stage": stage,
  "baluster.action": action,
  ...(shadow && { "baluster.shadow": true }),
  ...(preview && { "baluster.preview": true }),
});

/**
 * An `onTrace` that makes each entry a span, under the active one, and counts and times it.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { otelTrace } from "@baluster/otel";
 *
 * const runner = createRunner({ guards: [], onTrace: otelTrace() });
 * ```
 */
export function otelTrace(options: OtelTraceOptions = {}): TraceListener {
  checkOptions("otelTrace", options, OPTIONS);
  const { tracerProvider = trace, meterProvider, spanAttributes } = options;
  const instruments = lazyInstruments(meterProvider, traceInstruments);

  function measure({ action, shadow, durationMs }: TraceEntry, attributes: Attributes): void {
    const { checks, blocks, failures, duration } = instruments();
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
