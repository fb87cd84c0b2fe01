// Asks at the terminal before a large refund runs. After `pnpm build`:
//   pnpm tsx docs/examples/terminal-confirmation.ts
import { createInterface } from "node:readline/promises";
import { createRunner, GuardrailError } from "@baluster/core";
import { promptChannel, toolConfirmation } from "@baluster/tool-confirmation";

const terminal = createInterface({ input: process.stdin, output: process.stdout });

const runner = createRunner({
  guards: [
    toolConfirmation({
      tools: { refund: (args) => Number(args.amount) > 100 },
      ask: promptChannel(terminal),
      expiresInMs: 60_000,
    }),
  ],
});

const refund = runner.wrapTool("refund", ({ amount }: { amount: number }) => `Refunded ${amount}.`);

for (const amount of [20, 500]) {
  try {
    console.log(await refund({ amount }));
  } catch (error) {
    if (!GuardrailError.is(error)) throw error;
    console.log(`Did not refund ${amount}: ${error.reason}`);
  }
}
terminal.close();
