// biome-ignore-all format: written by `pnpm generate` from the packages' exports and TSDoc. Do not edit.
// Each import is a literal, so that the git install can relink it. The cast spares the compiler the package.
export const CATALOGUE = [
  { specifier: "@baluster/blocked-text", names: ["blockedText","confidentialityTerms","requiredText"], load: () => import("@baluster/blocked-text" as string) },
  { specifier: "@baluster/classifier", names: ["classifier"], load: () => import("@baluster/classifier" as string) },
  { specifier: "@baluster/invisible-text", names: ["invisibleText"], load: () => import("@baluster/invisible-text" as string) },
  { specifier: "@baluster/length-limit", names: ["lengthLimit"], load: () => import("@baluster/length-limit" as string) },
  { specifier: "@baluster/links", names: ["links"], load: () => import("@baluster/links" as string) },
  { specifier: "@baluster/llm-judge", names: ["llmJudge","policies"], load: () => import("@baluster/llm-judge" as string) },
  { specifier: "@baluster/pii", names: ["pii"], load: () => import("@baluster/pii" as string) },
  { specifier: "@baluster/pii-ids", names: ["identifiers"], load: () => import("@baluster/pii-ids" as string) },
  { specifier: "@baluster/pii-names", names: ["addresses","names"], load: () => import("@baluster/pii-names" as string) },
  { specifier: "@baluster/secrets", names: ["secrets"], load: () => import("@baluster/secrets" as string) },
  { specifier: "@baluster/tool-budget", names: ["toolBudget"], load: () => import("@baluster/tool-budget" as string) },
  { specifier: "@baluster/tool-confirmation", names: ["toolConfirmation"], load: () => import("@baluster/tool-confirmation" as string) },
  { specifier: "@baluster/tool-flow", names: ["toolFlow"], load: () => import("@baluster/tool-flow" as string) },
  { specifier: "@baluster/tool-params", names: ["allOf","allowedEmail","allowedUrl","noPlaceholders","optional","range","toolParams"], load: () => import("@baluster/tool-params" as string) },
  { specifier: "@baluster/tool-params/path", names: ["pathWithin"], load: () => import("@baluster/tool-params/path" as string) },
  { specifier: "@baluster/tool-params-shell", names: ["readOnlyGitCommands","shellCommand"], load: () => import("@baluster/tool-params-shell" as string) },
  { specifier: "@baluster/tool-params-sql", names: ["postgisFunctions","selectOnly"], load: () => import("@baluster/tool-params-sql" as string) },
];
