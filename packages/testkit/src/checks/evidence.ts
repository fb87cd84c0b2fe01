import type { TraceEntry } from "@baluster/core";
import { mapText } from "@baluster/core/toolkit";
import { chunksOf, streamThrough } from "../chunks.js";
import { shown, type Trial } from "../trial.js";
import { holds } from "./verdicts.js";

// Shorter texts turn up in evidence by chance, as a count or a word of a reason.
const SHORTEST_FOUND = 6;
const SHORTEST_QUOTED = 16;

function contentOf(value: unknown): unknown {
  const { args, result } = Object(value) as { args?: unknown; result?: unknown };
  return args ? [args, result] : value;
}

function sensitiveTexts({ example }: Trial, trace: readonly TraceEntry[]): string[] {
  const { value, before = [], sensitive = [] } = example;
  const texts = [...sensitive];
  mapText([...before.map((step) => step.value), value].map(contentOf), (text, { kind, key }) => {
    if (kind === "string" && key !== "name" && text.length >= SHORTEST_QUOTED) texts.push(text);
    return text;
  });
  if (typeof value !== "string") return texts;
  const found = trace.flatMap(({ findings = [] }) =>
    findings.map(({ start, end }) => value.slice(start, end)),
  );
  return [...texts, ...found.filter(({ length }) => length >= SHORTEST_FOUND)];
}

const untimed = (trace: readonly TraceEntry[]) => trace.map((entry) => ({ ...entry, durationMs: 0 }));

export async function keepsValuesOutOfEvidence(trial: Trial): Promise<void> {
  const { stage, context, example } = trial;
  const { result, trace: whole } = await trial.traced();
  const evidence: unknown[] = [untimed(whole)];
  if (result.action === "block") evidence.push(result.reason, result.userMessage);
  if (typeof example.value === "string" && stage !== "toolCall") {
    const { trace, error } = await streamThrough(await trial.prepare(), chunksOf(example.value, 5), context, {
      stage,
    });
    evidence.push(untimed(trace), error?.message, error?.userMessage);
  }
  for (const text of sensitiveTexts(trial, result.trace)) {
    trial.require(!holds(evidence, text), `the trace, reason or error holds ${shown(text)}`);
  }
}
