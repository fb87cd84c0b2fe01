// Runs the adapter suite on the providers whose replies have several blocks, citations, signatures and metadata.
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { test } from "vitest";
import { adapterConformance } from "../../testkit/src/adapter/index.ts";
import { anthropicMessages, responses } from "../../testkit/src/testing/index.ts";
import { driving } from "./testing/drive.ts";
import { SUBJECT } from "./testing/subject.ts";

Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

/** Anthropic's own types allow `citations: null`, which this provider refuses. */
const withoutNullCitations: typeof fetch = async (url, request) => {
  const response = await fetch(url, request);
  if (!response.headers.get("content-type")?.includes("json")) return response;
  return new Response((await response.text()).replaceAll(',"citations":null', ""), response);
};

const skip = { approvals: "no provider takes part in them" };

adapterConformance(test, {
  ...SUBJECT,
  name: "Anthropic",
  wire: anthropicMessages,
  drive: driving((baseURL) =>
    createAnthropic({ baseURL, apiKey: "none", fetch: withoutNullCitations })("claude-sonnet-4-5"),
  ),
  skip,
});

adapterConformance(test, {
  ...SUBJECT,
  name: "OpenAI Responses",
  wire: responses,
  // One sample never completes a hosted tool's arguments, which are then shown at the end of the reply.
  leftOut: [...SUBJECT.leftOut, "tool-input-delta"],
  drive: driving((baseURL) => createOpenAI({ baseURL, apiKey: "none" }).responses("gpt-5")),
  skip,
});
