import { duration } from "./measure.ts";

export interface Group {
  readonly title: string;
  /** Microseconds by name; ours first. */
  readonly bars: Readonly<Record<string, number>>;
}

const [WIDTH, LABELS, LONGEST_BAR, ROW] = [720, 170, 460, 22];

/** A bar chart in SVG, each group on a linear scale of its own. */
export function barChart(groups: readonly Group[]): string {
  const marks: string[] = [];
  let y = 4;
  for (const { title, bars } of groups) {
    y += ROW + 4;
    marks.push(`<text x="12" y="${y}" font-weight="bold">${title}</text>`);
    const longest = Math.max(...Object.values(bars));
    Object.entries(bars).forEach(([name, value], index) => {
      y += ROW;
      const width = Math.max(1, Math.round((value / longest) * LONGEST_BAR));
      marks.push(
        `<text x="${LABELS - 8}" y="${y}" text-anchor="end">${name}</text>`,
        `<rect x="${LABELS}" y="${y - 13}" width="${width}" height="16" fill="${index === 0 ? "#1a63c6" : "#b4bac2"}"/>`,
        `<text x="${LABELS + width + 6}" y="${y}">${duration(value)}</text>`,
      );
    });
    y += 6;
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 10}" font-family="sans-serif" font-size="13">`,
    "<title>Time for each text; shorter is better</title>",
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...marks,
    "</svg>\n",
  ].join("\n");
}
