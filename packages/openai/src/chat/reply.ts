import { guardReply, type ReplyEvent } from "@baluster/core/adapter";
import { Draft, type Exchange, type Fields, fieldsOf, listOf } from "@baluster/core/adapter/client";
import { formatOf, usageOf } from "../wire.js";
import { callEvent, callsOf, slotsOf } from "./message.js";

/** Checks a complete chat completion in place, with all its choices. A block throws. */
export async function checkCompletion(exchange: Exchange, completion: Fields): Promise<void> {
  const { run, stored, format = formatOf(completion.response_format) } = exchange;
  const choices = listOf(completion.choices);
  function* events(): Generator<ReplyEvent> {
    const whole = new Draft();
    if (Array.isArray(completion.choices)) whole.replace(completion, "choices", () => choices);
    for (const [choice, wire] of choices.entries()) {
      const [draft, message] = [new Draft(), fieldsOf(wire.message)];
      for (const slot of slotsOf(message, choice)) yield draft.text(slot);
      for (const call of callsOf(message)) yield callEvent(exchange, draft, choice, call);
      yield draft.rest(wire, undefined, { choice });
    }
    yield whole.rest(completion);
    yield { type: "end", usage: usageOf(completion.usage), failed: choices.length === 0 };
  }
  const addText = (content: string, choice: number) => {
    const wire = fieldsOf(choices[choice]);
    wire.message = { role: "assistant", ...fieldsOf(wire.message), content };
  };
  await guardReply(run, { format, stored, addText }).whole(events());
}
