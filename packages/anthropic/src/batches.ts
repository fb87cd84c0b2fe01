import { GuardrailError } from "@baluster/core";
import {
  type CheckedRequest,
  type Exchange,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
} from "@baluster/core/adapter/client";
import { checkMessage } from "./reply.js";
import { checkRequest } from "./request.js";

/** Results are matched to requests by this id, so guards must not change it. */
const keep = ["custom_id"];

/** Checks every request in a batch. One blocked request blocks the whole batch. */
export async function checkBatchRequest(exchange: Exchange, body: Fields): Promise<CheckedRequest> {
  const requests: Fields[] = [];
  for (const { params, ...request } of listOf(body.requests)) {
    const checked = await checkRequest(exchange, fieldsOf(params));
    requests.push({ ...(await exchange.run.clean(request, { stage: "input", keep })), params: checked.body });
  }
  return { body: { ...(await exchange.run.clean({ ...body, requests: [] }, { stage: "input" })), requests } };
}

/** Checks a batch's results. A blocked one becomes an "errored" entry, so that the others are not lost. */
export async function* checkBatchResults(
  exchange: Exchange,
  entries: AsyncIterable<Fields>,
): AsyncGenerator<Fields> {
  for await (const entry of entries) {
    const { message, ...result } = fieldsOf(entry.result);
    const checked: Fields = await exchange.run.clean({ ...entry, result }, { keep });
    try {
      if (isFields(message)) {
        // A result does not say which format was requested. "json" suits both: other text is still checked as text.
        await checkMessage({ ...exchange, format: "json" }, message);
        checked.result = { ...fieldsOf(checked.result), message };
      }
    } catch (error) {
      if (!GuardrailError.is(error)) throw error;
      const blocked = { type: "permission_error", message: error.message };
      checked.result = { type: "errored", error: { type: "error", request_id: null, error: blocked } };
    }
    yield checked;
  }
}
