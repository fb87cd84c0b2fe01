// UTF-8 turns every lone surrogate into U+FFFD, which would make different strings one in Redis.

export const toRedis = (text: string): string =>
  text.replace(/[\p{Surrogate}\uFFFD]/gu, (unit) => `\uFFFD${unit.charCodeAt(0).toString(16)}`);

export const fromRedis = (text: string): string =>
  text.replace(/\uFFFD([0-9a-f]{4})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
