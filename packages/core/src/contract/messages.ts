import type { CommonOptions } from "./guard.js";
import { isObject, type Message } from "./values.js";

function textsOf(holder: unknown): string[] {
  if (typeof holder === "string") return [holder];
  if (Array.isArray(holder)) {
    return holder
      .map((part) => (isObject(part) ? part.text : part))
      .filter((text) => typeof text === "string");
  }
  if (!isObject(holder)) return [];
  const [content, parts] = [textsOf(holder.content), textsOf(holder.parts)];
  // Some frameworks keep the text of the parts in `content` too.
  const repeats = parts.length > 0 && ["", parts.join("")].includes(content.join(""));
  return [...(repeats ? [] : content), ...parts, ...(typeof holder.text === "string" ? [holder.text] : [])];
}

/**
 * The text of a message, in its `content`, `parts` or `text`. Several texts are joined by line breaks.
 *
 * @example
 * ```ts
 * import { inputGuard, messageText } from "@baluster/core";
 *
 * const notEmpty = inputGuard((messages) => (messages.some(messageText) ? undefined : "no text"));
 * ```
 */
export const messageText = <M extends Message>(message: M): string => textsOf(message).join("\n");

/**
 * Which messages `roles` and `scope` select. A turn starts at the last run of user messages, and
 * includes what came after it only for roles that are named.
 */
export function messageSelector(
  messages: readonly Message[],
  { roles, scope }: Pick<CommonOptions, "roles" | "scope">,
): (message: Message, index: number) => boolean {
  if (scope !== "turn") return ({ role }) => roles?.includes(role) ?? true;
  let start = messages.findLastIndex(({ role }) => role === "user");
  while (messages[start - 1]?.role === "user") start--;
  return ({ role }, index) => index >= start && (roles?.includes(role) ?? role === "user");
}
