// Compiled by a test, and never run.
import type { Runner } from "@baluster/core";
import type OpenAI from "openai";
import type { AzureOpenAI } from "openai";
import { expectTypeOf } from "vitest";
import { guardTools, withGuards } from "../index.js";

declare const runner: Runner<{ shop: string }>;
declare const azure: AzureOpenAI;
declare const message: OpenAI.ChatCompletionMessage;
declare const response: OpenAI.Responses.Response;

const client = withGuards(runner, azure, { deps: { shop: "a" } });
expectTypeOf(client).toEqualTypeOf<AzureOpenAI>();
// @ts-expect-error: the deps are not the runner's
withGuards(runner, azure, { deps: { shop: 1 } });

const runCalls = guardTools(client, { refund: ({ amount }: { amount: number }) => amount });
expectTypeOf(await runCalls(message)).toEqualTypeOf<OpenAI.ChatCompletionToolMessageParam[]>();
expectTypeOf(await runCalls(response.output)).toEqualTypeOf<OpenAI.Responses.ResponseInputItem[]>();
