export const EXIT = { passed: 0, refused: 1, misused: 2 } as const;

/** The first line of an error, without its "[baluster]" tag, as the command adds a prefix of its own. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace("[baluster] ", "").trim().split(/\r?\n/, 1)[0] ?? "";
}
