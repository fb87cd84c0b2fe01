import type { Meter } from "@opentelemetry/api";

// From a pattern's tens of microseconds to a judge's seconds. The SDK's default is meant for milliseconds.
const SECONDS = [0.00001, 0.00005, 0.0001, 0.0005, 0.001, 0.005, 0.01, 0.05, 0.1, 0.5, 1, 2.5, 5, 10];

export const instrumentsOf = (meter: Meter) => ({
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
