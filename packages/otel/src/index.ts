export { type OtelAuditOptions, otelAudit } from "./otel-audit.js";
export { type OtelTraceOptions, otelTrace } from "./otel-trace.js";
