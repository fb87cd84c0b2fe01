import { type Meter, type MeterProvider, metrics } from "@opentelemetry/api";

/** The name of our tracer, meter and logger. */
export const SCOPE = "@baluster/otel";

// From a pattern's tens of microseconds to a judge's seconds. The SDK's default is meant for milliseconds.
const SECONDS = [0.00001, 0.00005, 0.0001, 0.0005, 0.001, 0.005, 0.01, 0.05, 0.1, 0.5, 1, 2.5, 5, 10];

/** The metrics of a trace. */
export const traceInstruments = (meter: Meter) => ({
  checks: meter.createCounter("baluster.guard.checks", {
    description: "Decisions made by guards.",
    unit: "{check}",
  }),
  blocks: meter.createCounter("baluster.guard.blocks", {
    description: "Values blocked by guards, outside shadow mode.",
    unit: "{check}",
  }),
  failures: meter.createCounter("baluster.guard.failures", {
    description: "Checks in which a guard could not decide.",
    unit: "{check}",
  }),
  duration: meter.createHistogram("baluster.guard.duration", {
    description: "How long guards take.",
    unit: "s",
    advice: { explicitBucketBoundaries: SECONDS },
  }),
});

/** Looks the global provider up on each use, because instruments made before the SDK starts stay silent for ever. */
export function lazyInstruments<T>(given: MeterProvider | undefined, make: (meter: Meter) => T): () => T {
  let made: { provider: MeterProvider; instruments: T } | undefined;
  return () => {
    const provider = given ?? metrics.getMeterProvider();
    if (made?.provider !== provider) made = { provider, instruments: make(provider.getMeter(SCOPE)) };
    return made.instruments;
  };
}
