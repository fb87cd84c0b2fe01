// Compiled, never run: see types.test.ts.
import { allowIf, createRunner, inputGuard, outputGuard, toolCallGuard, transform } from "../index.js";
import { digits } from "./guards.js";

interface Deps {
  readonly plan: "free" | "paid";
}
interface ChatMessage {
  role: "user" | "assistant";
  content: string;
  id: number;
}
const messages: ChatMessage[] = [];

const paidOnly = toolCallGuard<{ amount: number }, Deps>(({ args }, { deps }) =>
  allowIf(deps.plan === "paid" || args.amount < 10),
);
const newest = inputGuard<ChatMessage>((all) => transform(all.filter(({ id }) => id > 0)));
const runner = createRunner({ guards: [digits(), [paidOnly, newest]] });

const input = await runner.checkInput(messages, { deps: { plan: "paid" } });
if (input.action !== "block") input.value satisfies ChatMessage[];

const output = await runner.checkOutput({ total: 1 });
if (output.action !== "block") output.value.total satisfies number;

const call = await runner.checkToolCall({ id: "1", name: "pay", args: { amount: 1 } });
if (call.action === "confirm") call.request.id satisfies string;
else if (call.action !== "block") call.value.args.amount satisfies number;

(await runner.wrap((question) => ({ length: question.length }))("hi")).length satisfies number;
(await runner.wrapTool(
  "pay",
  async (args: { amount: number }) => args.amount,
)({ amount: 1 })) satisfies number;

// @ts-expect-error: the guards' deps are known to the runner
runner.checkInput("hi", { deps: { plan: "gold" } });
// @ts-expect-error: a blocked result has no value
input.value;
// @ts-expect-error: a bare boolean is ambiguous
outputGuard((text) => text.length > 5);
// @ts-expect-error: also when it is awaited
outputGuard(async () => false);
// @ts-expect-error: a transform keeps the type
outputGuard<string>(() => transform(5));
