import { createRunner, type GuardList, textGuard } from "../index.js";
import { patternFinder } from "../toolkit.js";

/** Hides runs of four digits or more, and streams. */
export const digits = (options: object = {}) =>
  textGuard({
    name: "digits",
    find: patternFinder(/\d{4,}/, "N"),
    stream: { settled: (text) => text.length - (/(?<!\d)\d*$/.exec(text)?.[0].length ?? 0) },
    ...options,
  });

export const runnerOf = (...guards: GuardList) => createRunner({ guards });

export const user = (content: any) => ({ role: "user", content });

export const never = () => new Promise<never>(() => {});

export async function collect(chunks: AsyncIterable<string>) {
  const all: string[] = [];
  for await (const chunk of chunks) all.push(chunk);
  return all;
}
