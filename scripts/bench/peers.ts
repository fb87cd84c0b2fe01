import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "../lib/workspace.mjs";

const PEERS = { "@openai/guardrails": "0.2.1", langchain: "1.6.7", "@langchain/core": "1.5.1" };
const SIX_TYPES = ["EMAIL_ADDRESS", "PHONE_NUMBER", "CREDIT_CARD", "US_SSN", "IBAN_CODE", "IP_ADDRESS"];

interface OpenAiGuardrails {
  pii(context: object, text: string, config: object): Promise<{ info: { checked_text: string } }>;
}

type Detect = (text: string) => unknown[];

interface LangChain extends Record<"detectEmail" | "detectCreditCard" | "detectIP", Detect> {
  applyStrategy(text: string, matches: unknown[], strategy: "redact", type: string): string;
}

/** Each peer as a function that redacts. They are installed here, and are no dependency of the project. */
export function loadPeers(): { openai(text: string): Promise<string>; langchain(text: string): string } {
  const folder = join(root, ".cache", "bench-peers");
  if (!Object.keys(PEERS).every((name) => existsSync(join(folder, "node_modules", name)))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies: PEERS }));
    execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"], {
      cwd: folder,
      stdio: ["ignore", 2, 2],
    });
  }
  const require = createRequire(join(folder, "package.json"));
  const guardrails: OpenAiGuardrails = require("@openai/guardrails");
  const langchain: LangChain = require("langchain");
  const config = { entities: SIX_TYPES, block: false, detect_encoded_pii: false };
  const detectors = [langchain.detectEmail, langchain.detectCreditCard, langchain.detectIP];
  return {
    openai: async (text) => (await guardrails.pii({}, text, config)).info.checked_text,
    langchain: (text) =>
      detectors.reduce((left, detect) => langchain.applyStrategy(left, detect(left), "redact", "pii"), text),
  };
}
