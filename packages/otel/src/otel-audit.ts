import type { AuditEvent, AuditListener } from "@baluster/core";
import { type Attributes, type MeterProvider, type TracerProvider, trace } from "@opentelemetry/api";
import { lazyInstruments, SCOPE } from "./instruments.js";
import { checkOptions, type OptionRules, PROVIDERS } from "./options.js";

/** The part of a `LoggerProvider` that is used, so that the logs API need not be installed. */
interface LoggerProvider {
  getLogger(name: string): {
    emit(record: {
      eventName: string;
      body: string;
      timestamp: Date;
      severityNumber: 9;
      attributes: Attributes;
    }): void;
  };
}

/** The options of `otelAudit`. */
export interface OtelAuditOptions {
  /** Makes each event a log record in place of a span. Logs are not sampled, so this gives a complete log. */
  readonly loggerProvider?: LoggerProvider;
  /** Where spans go. Default: the global one. */
  readonly tracerProvider?: TracerProvider;
  /** Where the count of events goes. Default: the global one. */
  readonly meterProvider?: MeterProvider;
}

const OPTIONS: OptionRules = { ...PROVIDERS, loggerProvider: ["a LoggerProvider", "getLogger"] };

const INFO = 9;

const prefixed = (prefix: string, fields: object): Attributes =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[prefix + name, value]])),
  );

/** Attributes cannot nest, so counts are spread and decisions are worded. */
function attributesOf({ counts = {}, decisions, ...fields }: AuditEvent): Attributes {
  const worded = decisions?.map(
    ({ guard, action, shadow }) => `${guard} ${action}${shadow ? " shadow" : ""}`,
  );
  return {
    ...prefixed("baluster.", { ...fields, decisions: worded }),
    ...prefixed("baluster.counts.", counts),
  };
}

/**
 * An `onAudit` that makes each event a span or a log record, and counts it. Unlike `otelTrace`, it exports ids.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { otelAudit } from "@baluster/otel";
 *
 * const runner = createRunner({ guards: [], onAudit: otelAudit() });
 * ```
 */
export function otelAudit(options: OtelAuditOptions = {}): AuditListener {
  checkOptions("otelAudit", options, OPTIONS);
  const { loggerProvider, tracerProvider = trace, meterProvider } = options;
  const counter = lazyInstruments(meterProvider, (meter) =>
    meter.createCounter("baluster.audit.events", { description: "Audit events.", unit: "{event}" }),
  );

  return (event) => {
    const { type, stage, guard, action } = event;
    const name = `baluster.audit.${type}`;
    const attributes = attributesOf(event);
    const timestamp = new Date(event.time);
    if (loggerProvider) {
      loggerProvider
        .getLogger(SCOPE)
        .emit({ eventName: name, body: name, timestamp, severityNumber: INFO, attributes });
    } else {
      tracerProvider.getTracer(SCOPE).startSpan(name, { startTime: timestamp, attributes }).end(timestamp);
    }
    // No id goes on a metric, as each distinct value would make a new series.
    counter().add(1, prefixed("baluster.", { type, stage, guard, action }));
  };
}
