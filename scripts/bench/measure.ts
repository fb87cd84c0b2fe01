export type Work = () => unknown;

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

async function microsecondsEach(work: Work, forMs: number): Promise<number> {
  const started = performance.now();
  let runs = 0;
  do {
    await work();
    runs++;
  } while (performance.now() - started < forMs);
  return ((performance.now() - started) * 1000) / runs;
}

/** The microseconds of each piece of work in its best round, since noise only adds. They take turns. */
export async function race<Name extends string>(
  works: Record<Name, Work>,
  rounds = 30,
): Promise<Record<Name, number>> {
  const entrants = Object.entries<Work>(works).map(([name, work]) => ({ name, work, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of entrants) times.push(await microsecondsEach(work, 40));
  }
  return Object.fromEntries(entrants.map(({ name, times }) => [name, Math.min(...times)])) as Record<
    Name,
    number
  >;
}

export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const duration = (microseconds: number): string =>
  microseconds < 1000 ? `${figure(microseconds)} µs` : `${figure(microseconds / 1000)} ms`;

export const table = (header: readonly string[], rows: readonly (readonly (string | number)[])[]): string =>
  [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
