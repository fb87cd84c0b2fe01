// Compiled by a test, and never run.
import type Anthropic from "@anthropic-ai/sdk";
import type { Runner } from "@baluster/core";
import { expectTypeOf } from "vitest";
import { guardTools, withGuards } from "../index.js";

declare const runner: Runner<{ shop: string }>;
declare const plain: Anthropic;
declare const message: Anthropic.Message;
declare const betaMessage: Anthropic.Beta.BetaMessage;

const client = withGuards(runner, plain, { deps: { shop: "a" } });
expectTypeOf(client).toEqualTypeOf<Anthropic>();
// @ts-expect-error: the deps are not the runner's
withGuards(runner, plain, { deps: { shop: 1 } });

const runCalls = guardTools(client, { refund: ({ amount }: { amount: number }) => amount });
expectTypeOf(await runCalls(message)).toExtend<Anthropic.MessageParam["content"]>();
expectTypeOf(await runCalls(betaMessage)).toExtend<Anthropic.Beta.BetaMessageParam["content"]>();
