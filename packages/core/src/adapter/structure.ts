// Which fields of a request or a reply are structure, and not text. Every other string is checked.
import { isStructural, STRUCTURAL_FIELDS } from "../text/message-fields.js";

export type Fields = Record<string, unknown>;

/** `finish_reason`, `finishReason` and `finish-reason` are one key. */
const plainKey = (key: string): string => key.replace(/[_-]/g, "").toLowerCase();
const keySet = (list: string): Set<string> => new Set(list.split(" ").map(plainKey));

/** Keys that count as structure if their value is a single word. */
const LABELS = /* @__PURE__ */ keySet(
  "object event model model_id model_name model_provider model_version provider output_version phase channel " +
    "response_id request_id message_id previous_response_id container_id file_id source_id source_type " +
    "approval_request_id system_fingerprint service_tier inference_geo obfuscation finish_reason " +
    "native_finish_reason stop_reason unified effort reasoning_effort verbosity truncation tool_choice " +
    "prompt_cache_retention ttl include modalities server_label server_name toolset_name error_code kind " +
    "input_encoding item_id normalized_finish_reason finish_state raw_model_event_source namespace previous_message_id " +
    "syntax allowed_tools tool_names",
);

/** Keys that authenticate a request, to the provider or to a server that the provider calls. */
const CREDENTIALS = /* @__PURE__ */ keySet("headers authorization authorization_token api_key");

/** A user's or a tool's own data, in which an `id` or a `name` is text like any other. */
const DATA = /* @__PURE__ */ keySet("metadata input args arguments variables parsed attributes");

const ENCODED_MEDIA = /^(data|result|b64_json|partial_image_b64)$/;
const SHORTEST_MEDIA = 128;

const isBase64 = (text: string): boolean => !/[^\w+/=-]/.test(text);

/** Whether a value is the schema of a property. The property's name then says nothing about what it holds. */
const isProperty = (value: unknown, { ownerKey }: Position): boolean =>
  ownerKey === "properties" &&
  ["type", "$ref", "anyOf", "oneOf", "allOf"].some((key) => key in Object(value));

/** Whether a request needs this value to reach its destination: its model, a tool server's address, and credentials. */
export function directsRequest(value: unknown, position: Position): boolean {
  const { ownerKey = "", key } = position;
  if (key === "model") return ownerKey === "" && typeof value === "string" && !value.includes("@");
  const namesServer = key === "url" ? plainKey(ownerKey) === "mcpservers" : plainKey(key) === "serverurl";
  if (namesServer) return typeof value === "string" && /^https?:\/\/[^\s@]+$/.test(value);
  return CREDENTIALS.has(plainKey(key)) && !isProperty(value, position);
}

export function holdsData(value: unknown, position: Position): boolean {
  const isToolSettings = position.key === "args" && /^provider(-defined)?$/.test(`${position.owner.type}`);
  return DATA.has(plainKey(position.key)) && !isToolSettings && !isProperty(value, position);
}

/** Whether a text is a schema's choice that looks like an identifier, such as "max", which a name finder would flag. */
export function isCodeChoice(text: string, { owner, key }: Position): boolean {
  const isListed = key === "default" && Array.isArray(owner.enum) && owner.enum.includes(text);
  return (key === "enum" || key === "const" || isListed) && /^[a-z][a-z_-]{0,31}$/.test(text);
}

/** An entry of a schema's `required`, which must stay the same as the key that it names. */
export const namesProperty = (text: string, { owner, key }: Position): boolean =>
  key === "required" && Object.hasOwn(Object(owner.properties), text);

/** A name that a programmer chose, as opposed to a key that may be a user's text. */
export const isFieldName = (key: string): boolean =>
  /^[a-z_$][a-z_$-]{0,47}\d{0,2}$/i.test(key) || /^[a-z]{1,16}(_([a-z]{1,16}|\d\d?[a-z]?)){1,6}$/.test(key);

export const isSignature = (key: string, text: string): boolean =>
  STRUCTURAL_FIELDS.signatures.includes(key) && isBase64(text);

/** Where a string stands: under `key` in `owner`, which stands under `ownerKey`. */
export interface Position {
  readonly owner: Fields;
  readonly ownerKey: string | undefined;
  readonly key: string;
}

/** "structure" is left alone, "media" is left alone and reported, and "text" is checked. */
export function kindOf(text: string, { owner, ownerKey, key }: Position): "structure" | "media" | "text" {
  if (isSignature(key, text)) return "structure";
  if (isStructural(owner, ownerKey, key, text, true)) {
    const isMedia = STRUCTURAL_FIELDS.binary.includes(key) && !/redacted/.test(`${owner.type}`);
    return isMedia ? "media" : "structure";
  }
  if (LABELS.has(plainKey(key))) return /^[\w.:|/+=-]*$/.test(text) ? "structure" : "text";
  const namesMedia = /image/.test(`${owner.type}`) || "mimeType" in owner || "mediaType" in owner;
  return namesMedia && ENCODED_MEDIA.test(key) && text.length >= SHORTEST_MEDIA && isBase64(text)
    ? "media"
    : "text";
}
