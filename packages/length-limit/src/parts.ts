// Which fields of a value hold text.
import { STRUCTURAL_FIELDS } from "@baluster/core";

export type Fields = Readonly<Record<string, unknown>>;

const TEXT_PART = /^((input|output)_)?text$/;
const MEDIA_PART =
  /^((input|output|reasoning)[_-])?(image|audio|video|file|media|document)([_-](url|data|id))?$|^(base64|url|redacted_thinking)$/;
const OTHER_PART =
  /^(tool_(call|use|result)|tool-.+|dynamic-tool|step-start|function|reasoning|thinking|refusal|resource|json|content)$/;
/** Gemini's parts have no type, and are known by these keys. */
const GEMINI_MEDIA = /^(inline|file)(Data|_data)$/;
const GEMINI_CALL = /^function(Call|Response|_response)$/;
const DATA_URL = /^data:[\w.+/;=-]{0,128};base64,/;
const LONGEST_LABEL = 256;

const typeOf = ({ type }: Fields): string => (typeof type === "string" ? type : "");

export const isTextPart = (fields: Fields): boolean =>
  typeof fields.text === "string" && (TEXT_PART.test(typeOf(fields)) || Object.keys(fields).length === 1);

const namesMedia = (fields: Fields): boolean =>
  MEDIA_PART.test(typeOf(fields)) || "mimeType" in fields || "mediaType" in fields;

const isPayload = (owner: Fields, key: string): boolean =>
  STRUCTURAL_FIELDS.binary.includes(key) || key === owner.type || /^(source|file_id|file_url)$/.test(key);

/** A row in a tool's list of files may also have a media type. Unlike a media part, it has a name or lacks a payload. */
const isMediaPart = (fields: Fields): boolean =>
  namesMedia(fields) && !("name" in fields) && Object.keys(fields).some((key) => isPayload(fields, key));

const isEncodedMedia = (owner: Fields, value: unknown): boolean =>
  typeof value === "string" && (DATA_URL.test(value) || (namesMedia(owner) && !/[^\w+/=-]/.test(value)));

/** A part of a message's or a result's content, as opposed to a tool's own data. */
export const isPart = (fields: Fields): boolean =>
  isTextPart(fields) ||
  isMediaPart(fields) ||
  OTHER_PART.test(typeOf(fields)) ||
  Object.keys(fields).some((key) => GEMINI_MEDIA.test(key) || GEMINI_CALL.test(key));

/** Whether a field is left out of the count: encoded media and, in a content part, ids, types, signatures and settings. */
export function holdsNoText(owner: Fields, key: string, inPart: boolean): boolean {
  const { binary, identifiers, signatures, providers } = STRUCTURAL_FIELDS;
  const value = owner[key];
  if (binary.includes(key) && isEncodedMedia(owner, value)) return true;
  const isLabel = typeof value === "string" && value.length <= LONGEST_LABEL;
  // Gemini matches a function's response to its call by these.
  if (!inPart)
    return isLabel && /^(id|name)$/.test(key) && "name" in owner && typeof owner.response === "object";
  if (identifiers.includes(key) || key === "state") return isLabel;
  if (GEMINI_MEDIA.test(key)) return true;
  if (signatures.includes(key) || providers.includes(key) || key === "cache_control") return true;
  // A source is a part of its own, and may be plain text.
  return key !== "source" && (isPayload(owner, key) || key === "filename") && isMediaPart(owner);
}
