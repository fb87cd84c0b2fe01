export { type OtelTraceOptions, otelTrace } from "./otel-trace.js";
