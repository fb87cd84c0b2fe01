import type { CommonOptions } from "./guard.js";
import { isObject, type Message } from "./values.js";

/** The text of a message's content, its text parts joined by line breaks. */
export function messageText({ content }: Message): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content
    .map((part: unknown) => (isObject(part) ? part.text : part))
    .filter((text) => typeof text === "string")
    .join("\n");
}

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
