import type { Message } from "../contract/values.js";

/** The fields of a message that text guards leave alone, and only where the value has the right form. */
export const STRUCTURAL_FIELDS: Readonly<
  Record<"identifiers" | "signatures" | "binary" | "envelopes" | "providers", readonly string[]>
> = {
  /** One word each. `name` counts for a tool, not for a person. */
  identifiers: /* @__PURE__ */ words(
    "role type status id name toolName tool_name toolCallId tool_call_id tool_use_id callId call_id itemId " +
      "approvalId approval_request_id mediaType mimeType media_type mime_type format detail",
  ),
  /** Base64. */
  signatures: /* @__PURE__ */ words(
    "signature thoughtSignature thought_signature encrypted_content encryptedContent " +
      "reasoningEncryptedContent redactedData encrypted_index encryptedIndex encrypted_stdout",
  ),
  /** Base64 or a base64 data URL, in a part that holds media. */
  binary: /* @__PURE__ */ words("data image audio blob base64 url image_url file file_data"),
  /** Where the fields above are looked for. Under any other key lies the user's data, scanned in full. */
  envelopes: /* @__PURE__ */ words(
    "content parts summary tool_calls toolCalls function function_call custom output value source " +
      "image_url input_audio audio file data cache_control citations",
  ),
  /** Envelopes whose keys are providers' names, each an envelope in turn. */
  providers: /* @__PURE__ */ words("providerOptions providerMetadata providerData extra_content"),
};

function words(list: string): string[] {
  return list.split(" ");
}

const MEDIA = /image|audio|video|file|media|document|base64|redacted|^data$/;
// Outside a message's structure, a shorter string is always read as text, even in a field that is named like media.
const SHORTEST_BARE_MEDIA = 128;

type Fields = Record<string, unknown>;

const isBase64 = (value: string): boolean => !/[^\w+/=-]/.test(value);

function isBinary(owner: Fields, ownerKey: string | undefined, key: string, value: string): boolean {
  if (!STRUCTURAL_FIELDS.binary.includes(key)) return false;
  const header = /^data:[\w.+/-]*(;[\w=-]+){0,4};base64,/.exec(value)?.[0];
  if (header) return isBase64(value.slice(header.length));
  return (key === "blob" || MEDIA.test(`${owner.type ?? ownerKey}`)) && isBase64(value);
}

export function isStructural(
  owner: Fields,
  ownerKey: string | undefined,
  key: string,
  value: string,
  inEnvelope: boolean,
): boolean {
  if (!inEnvelope) return value.length >= SHORTEST_BARE_MEDIA && isBinary(owner, ownerKey, key, value);
  if (STRUCTURAL_FIELDS.identifiers.includes(key)) {
    const namesPerson = key === "name" && /^(user|assistant|system|developer)$/.test(`${owner.role}`);
    return !(namesPerson && !owner.type) && /^[\w.:|/+=-]*$/.test(value);
  }
  return STRUCTURAL_FIELDS.signatures.includes(key) ? isBase64(value) : isBinary(owner, ownerKey, key, value);
}

/** Whether an object under this key is still part of the message's structure, and not a tool's or user's own data. */
export function isEnvelope(value: Fields, key: string, owner: Fields, ownerKey: string | undefined): boolean {
  const { providers, envelopes } = STRUCTURAL_FIELDS;
  if (providers.includes(key) || providers.includes(ownerKey ?? "")) return true;
  if (key === "value") return owner.type === "content";
  if (key === "data") return MEDIA.test(`${owner.type}`);
  if (key === "content" || key === "output") return typeof value.type === "string";
  return envelopes.includes(key);
}

/** Whether a message is a plain `{ role, content }` with prose in it, as most are. Those are read more quickly. */
export function isBareMessage(message: Message): message is Message & { readonly content: string } {
  const { role, content } = message;
  if (typeof content !== "string" || (role !== "user" && role !== "assistant" && role !== "system"))
    return false;
  if (Object.getPrototypeOf(message) !== Object.prototype || "toJSON" in message) return false;
  const keys = Object.keys(message);
  return keys.length === 2 && keys[0] === "role" && keys[1] === "content";
}
