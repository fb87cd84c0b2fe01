// The scanners whose rules a row's prefix and length were checked against.

export const GITLEAKS = "https://github.com/gitleaks/gitleaks/blob/0049b04/config/gitleaks.toml";
export const BETTERLEAKS = "https://github.com/betterleaks/betterleaks/blob/ae981f5/config/betterleaks.toml";
export const HERMES = "https://github.com/NousResearch/hermes-agent/blob/006e9a1/agent/redact.py";
export const MICROSOFT =
  "https://github.com/microsoft/security-utilities/blob/036eb4b/GeneratedRegexPatterns/HighConfidenceSecurityModels.json";

/** One of Kingfisher's rule files, at a commit. */
export const kingfisher = (file: string, commit: string): string =>
  `https://github.com/mongodb/kingfisher/blob/${commit}/crates/kingfisher-rules/data/rules/${file}.yml`;

/** One of TruffleHog's detectors, at a commit. */
export const trufflehog = (file: string, commit: string): string =>
  `https://github.com/trufflesecurity/trufflehog/blob/${commit}/pkg/detectors/${file}`;
