/** For each option, what it must be, and a method that such a value has. */
export type OptionRules = Record<string, [expected: string, method: string]>;

/** The options that both listeners take. */
export const PROVIDERS: OptionRules = {
  tracerProvider: ["a TracerProvider", "getTracer"],
  meterProvider: ["a MeterProvider", "getMeter"],
};

/** Throws a `TypeError` that names the first wrong option. */
export function checkOptions(owner: string, options: object, rules: OptionRules): void {
  const wrong = (problem: string) => new TypeError(`[baluster] ${owner}: ${problem}`);
  if (typeof options !== "object" || options === null) throw wrong("options must be an object");
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules, name) && rules[name];
    if (!rule) throw wrong(`unknown option "${name}"`);
    if (value !== undefined && typeof value?.[rule[1]] !== "function") {
      throw wrong(`option "${name}" must be ${rule[0]}`);
    }
  }
}
