import { Draft, type Exchange, type Fields, listOf } from "@baluster/core/adapter/client";
import { Output } from "./output.js";

/** Empties the output of an unfinished response, because it could end in part of a match. */
export function hideUnfinished(response: Fields): void {
  response.output &&= [];
  response.output_text &&= "";
}

/** Appends the message that a guard gave to a response that had no text. */
export function addMessage(response: Fields, message: Fields): void {
  response.output = [...listOf(response.output), message];
  if ("output_text" in response) response.output_text = listOf(message.content)[0]?.text;
}

/** Checks a response that is not streamed, in place. A block throws. */
export async function checkResponse(exchange: Exchange, response: Fields): Promise<void> {
  if (response.status === "queued" || response.status === "in_progress") hideUnfinished(response);
  const [output, draft] = [new Output(exchange), new Draft()];
  output.begin(response);
  const items = listOf(response.output).flatMap((item, index) => [...output.item(draft, item, index)]);
  await output.reply.whole([...items, draft.rest(response), output.end(response)]);
  if (output.added) addMessage(response, output.added);
}
