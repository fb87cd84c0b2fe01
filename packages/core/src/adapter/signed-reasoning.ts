// A provider refuses reasoning that differs from what it signed. So the caller gets the checked text, and the
// store keeps the signed one for the next request, encrypted with a key that is derived from the history.
import { isObject, type Message } from "../contract/values.js";
import { fingerprint } from "../state/fingerprint.js";
import { decodeRecord, encodeRecord, storeKey } from "../state/records.js";
import type { Scope } from "./scope.js";

interface Signed {
  readonly signature: string;
  /** The text as the caller has it. */
  readonly shown: string;
}

/** Without `sealed`, the caller has the text as it was signed. */
interface Kept {
  readonly sealed?: string;
  readonly iv?: string;
}

const KEEP_MS = 24 * 60 * 60 * 1000;
const TEXT_FIELDS = ["thinking", "reasoning", "text"];

const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text: string) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

const keyOf = async ({ context }: Scope, { signature, shown }: Signed): Promise<string> =>
  storeKey("reasoning", context.userId, context.conversationId, await fingerprint([signature, shown]));

async function cipherKey({ signature, shown }: Signed) {
  const secret = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${signature}\n${shown}`));
  return crypto.subtle.importKey("raw", secret, "AES-GCM", false, ["encrypt", "decrypt"]);
}

async function seal(signed: Signed, written: string): Promise<Kept> {
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const text = new TextEncoder().encode(JSON.stringify(written));
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await cipherKey(signed), text);
  return { sealed: toBase64(new Uint8Array(sealed)), iv: toBase64(iv) };
}

async function unseal(signed: Signed, { sealed, iv = "" }: Kept): Promise<string> {
  if (sealed === undefined) return signed.shown;
  const cipher = { name: "AES-GCM", iv: fromBase64(iv) };
  const text = await crypto.subtle.decrypt(cipher, await cipherKey(signed), fromBase64(sealed));
  return JSON.parse(new TextDecoder().decode(text));
}

/** If the store is down, the next request carries the checked text, which leaks nothing. */
export async function keepSignedReasoning(scope: Scope, signed: Signed, written: string): Promise<void> {
  const value = encodeRecord(written === signed.shown ? {} : await seal(signed, written));
  const write = { key: await keyOf(scope, signed), expected: undefined, value, ttlMs: KEEP_MS };
  await scope.runner.store.compareAndSet([write]).catch(() => {});
}

/** Finds a part's signature, which may be on the part or as deep as `providerOptions.anthropic.signature`. */
function signatureIn(holder: unknown, depth = 3): string | undefined {
  if (!isObject(holder) || Array.isArray(holder) || ArrayBuffer.isView(holder) || depth === 0)
    return undefined;
  const own = holder.signature ?? holder.thoughtSignature ?? holder.thought_signature;
  if (typeof own === "string") return own;
  return Object.values(holder)
    .map((value) => signatureIn(value, depth - 1))
    .find(Boolean);
}

function mapSigned(messages: readonly Message[], map: (signed: Signed) => string): Message[] {
  return messages.map((message) => {
    const { role, content } = message;
    if (role !== "assistant" || !Array.isArray(content)) return message;
    const parts = content.map((part: unknown) => {
      const field = TEXT_FIELDS.find((name) => typeof Object(part)[name] === "string");
      const signature = field && (signatureIn(part) ?? (content.length === 1 && signatureIn(message)));
      if (!signature) return part;
      const shown: string = Object(part)[field];
      const text = map({ signature, shown });
      return text === shown ? part : { ...Object(part), [field]: text };
    });
    return parts.some((part, at) => part !== content[at]) ? { ...message, content: parts } : message;
  });
}

async function signedTexts(scope: Scope, found: readonly Signed[]): Promise<Map<string, string>> {
  const records = await scope.runner.store.get(await Promise.all(found.map((one) => keyOf(scope, one))));
  const texts = new Map<string, string>();
  for (const [at, signed] of found.entries()) {
    const kept = decodeRecord<Kept>(records[at]);
    if (kept) texts.set(signed.signature, await unseal(signed, kept));
  }
  return texts;
}

/** Runs `check`, then restores the reasoning that came through a reply. Text under a made-up signature is checked as usual. */
export async function keepingSignedReasoning<Messages extends readonly Message[]>(
  scope: Scope,
  messages: Messages,
  check: () => Promise<Messages>,
): Promise<Messages> {
  const checked = await check();
  const found: Signed[] = [];
  if (Array.isArray(messages)) {
    mapSigned(messages, (signed) => {
      found.push(signed);
      return signed.shown;
    });
  }
  const texts = found.length > 0 && (await signedTexts(scope, found).catch(() => undefined));
  if (!texts || texts.size === 0) return checked;
  return mapSigned(
    checked,
    ({ signature, shown }) => texts.get(signature) ?? shown,
  ) as readonly Message[] as Messages;
}
