import { figuresOf } from "./benchmark-figures.ts";
import { readText, table } from "./sections.ts";

type Figure = ReturnType<typeof figuresOf>;

function accuracy(figure: Figure): string {
  const f1 = (...row: string[]) => figure(row, "F1");
  const alarms = (column: string) =>
    `${figure("READMEs and docs", column)} in docs, ${figure("Source", column)} in source`;
  const numbers = "Phones, cards, IBANs, SSNs and SINs";
  const synthetic = "Synthetic: presidio-synth";
  const packages = "Real: npm packages, unlabelled";
  return table(
    ["What", "Data", "Result"],
    [
      [
        "`pii()`: e-mail and IP addresses, phones, cards, IBANs and SSNs",
        synthetic,
        `F1 ${f1("presidio-synth, 6 types")}. Presidio has ${f1("Presidio 2.2.363, threshold 0.4")}, @openai/guardrails ${f1("@openai/guardrails 0.2.1")}.`,
      ],
      ["`pii()`: phones, cards, IBANs, SSNs and SINs flagged per 100 KB", packages, alarms(numbers)],
      [
        "`secrets()`: key shapes in gitleaks' rules, hidden whole",
        "Synthetic: random keys",
        figure([], "Share of shapes"),
      ],
      ["`secrets()`: findings per 100 KB", packages, alarms("Secrets")],
      ["`names()`", synthetic, `F1 ${f1("presidio-synth", "PERSON")}`],
      ["`names()`", "Role-played support chat: MultiDoGO", `F1 ${f1("multidogo-test", "PERSON")}`],
      [
        "`names()`",
        "Real: tweets (BTC), and posts with rare names (WNUT 17)",
        `F1 ${f1("btc-test", "PERSON")} and ${f1("wnut17-test", "PERSON")}`,
      ],
      [
        "`addresses()`",
        "presidio-synth, and MultiDoGO",
        `F1 ${f1("presidio-synth", "STREET_ADDRESS")} and ${f1("multidogo-test", "STREET_ADDRESS")}`,
      ],
      [
        "`toolFlow`: prompt injection",
        "Recorded runs of real models on AgentDojo",
        `Stops ${figure("Trusting", "Attacks stopped")} of attacks, and interrupts ${figure("Trusting", "Other runs interrupted")} of other runs.`,
      ],
    ],
  );
}

function speed(figure: Figure): string {
  const entrants = ["`pii()`", "@openai/guardrails", "LangChain"];
  const texts = ["Clean 1 KB of chat", "Dense 1 KB of chat", "1 MB of dense chat, docs and tables"];
  return table(
    ["Time to redact", ...entrants],
    texts.map((text) => [text, ...entrants.map((entrant) => figure(text, entrant))]),
  );
}

/** The README's figures, each read from docs/benchmarks.md. */
export function headlineFigures(): string {
  const figure = figuresOf(readText("docs/benchmarks.md"));
  return `${accuracy(figure)}\n\n${speed(figure)}`;
}
