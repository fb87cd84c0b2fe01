// A process that tries every refund, in the same order as its rivals, and reports what came of each.
import { once } from "node:events";
import { redisStore } from "../index.js";
import { CLIENTS, type ClientName } from "./clients.js";
import { CALLS, contextOf, refund, refundRunner } from "./refunds.js";

const [name, port, timeoutMs] = process.argv.slice(2);
const { client } = await CLIENTS[name as ClientName](Number(port));
const runner = refundRunner(redisStore(client), Number(timeoutMs));
const report = (outcome: string, number?: number) => process.send!({ outcome, number });
process.on("disconnect", () => process.exit());

report("ready");
await once(process, "message");

const numbers = Array(CALLS).keys();
async function work() {
  for (const number of numbers) {
    let outcome: string;
    do {
      const result = await runner.checkToolCall(refund(number), contextOf(number));
      outcome = result.action === "block" ? result.code : result.action;
      report(outcome, number);
    } while (outcome === "failure");
  }
}
await Promise.all(Array.from({ length: 5 }, work));
report("done");
