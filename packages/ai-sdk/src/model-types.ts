// The provider's types, taken from `ai` so that it is the only peer.
import type { wrapLanguageModel } from "ai";

export type Model = ReturnType<typeof wrapLanguageModel>;
export type CallParams = Parameters<Model["doGenerate"]>[0];
export type Prompt = CallParams["prompt"];
export type Generated = Awaited<ReturnType<Model["doGenerate"]>>;
export type Content = Generated["content"][number];
export type StreamPart =
  Awaited<ReturnType<Model["doStream"]>>["stream"] extends ReadableStream<infer Part> ? Part : never;
export type PartOf<Type extends string> = Extract<Content | StreamPart, { type: Type }>;
