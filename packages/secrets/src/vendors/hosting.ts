import { BETTERLEAKS, GITLEAKS, kingfisher, trufflehog } from "./sources.js";
import { BASE64, type VendorKey } from "./vendor.js";

/** Hosting, databases, monitoring and stores of secrets. */
export const hosting: readonly VendorKey[] = [
  { type: "ASTRA_TOKEN", pattern: /AstraCS:[A-Za-z\d]{20,32}(?::[a-f\d]{64})?/, docs: BETTERLEAKS },
  { type: "CLICKHOUSE_API_SECRET", pattern: /4b1d[A-Za-z\d]{38}(?![\w+/])/, ambiguous: true, docs: GITLEAKS },
  { type: "COCKROACHDB_API_KEY", pattern: /CCDB1_\w{60}/, docs: BETTERLEAKS },
  { type: "DATABRICKS_TOKEN", pattern: /dapi[a-f\d]{32}/, docs: GITLEAKS },
  { type: "DEFINED_NETWORKING_KEY", pattern: /dnkey-[\w=-]{79}/, rest: BASE64, docs: GITLEAKS },
  { type: "DENO_DEPLOY_TOKEN", pattern: /ddp_[A-Za-z\d]{36}/, docs: BETTERLEAKS },
  {
    type: "DOPPLER_TOKEN",
    pattern: /dp\.(?:pt|st|sa|ct|scim|audit)\.(?:[\w-]{2,35}\.)?[A-Za-z\d]{40}/,
    docs: kingfisher("doppler", "3d1b5d0"),
  },
  { type: "DYNATRACE_TOKEN", pattern: /dt0[a-z]\d\d\.[A-Za-z\d-]{8,128}\.[A-Za-z\d]{64}/, docs: BETTERLEAKS },
  { type: "ELASTIC_API_KEY", pattern: /essu_[\w-]{60}/, rest: BASE64, docs: BETTERLEAKS },
  {
    type: "FLY_TOKEN",
    pattern: /(?:fo1_[\w-]{43}|fm[12][ar]?_[A-Za-z\d+/]{100})/,
    rest: BASE64,
    docs: GITLEAKS,
  },
  {
    type: "GRAFANA_TOKEN",
    pattern: /(?:glsa_[A-Za-z\d]{32}|glc_[A-Za-z\d+/]{32}|eyJrIjoi[A-Za-z\d+/]{40})/,
    rest: BASE64,
    docs: BETTERLEAKS,
  },
  { type: "HEROKU_API_KEY", pattern: /HRKU-[\w-]{36}/, docs: GITLEAKS },
  { type: "MONGODB_ATLAS_SECRET", pattern: /mdb_sa_sk_[\w-]{40}/, docs: BETTERLEAKS },
  { type: "NEON_API_KEY", pattern: /napi_[A-Za-z\d]{64}/, docs: BETTERLEAKS },
  {
    type: "NETLIFY_TOKEN",
    pattern: /nf[pcoub]_\w{36}/,
    docs: trufflehog("netlify/v2/netlify_v2.go", "06a5d3f"),
  },
  { type: "NEW_RELIC_API_KEY", pattern: /NR(?:AK-[A-Za-z\d]{27}|II-[\w-]{32})/, docs: GITLEAKS },
  {
    type: "ONEPASSWORD_SECRET_KEY",
    pattern: /A3-[A-Z\d]{6}-[A-Z\d]{6}-?[A-Z\d]{5}(?:-[A-Z\d]{5}){3}/,
    docs: GITLEAKS,
  },
  { type: "ONEPASSWORD_TOKEN", pattern: /ops_eyJ[\w+/-]{60}/, rest: BASE64, docs: GITLEAKS },
  { type: "OPENSHIFT_TOKEN", pattern: /sha256~[\w-]{43}/, docs: GITLEAKS },
  {
    type: "PLANETSCALE_TOKEN",
    pattern: /pscale_(?:tkn|pw|oauth)_[\w.=-]{32}/,
    rest: /[\w.=-]/,
    docs: GITLEAKS,
  },
  { type: "PREFECT_API_KEY", pattern: /pnu_[A-Za-z\d]{36}/, docs: GITLEAKS },
  { type: "PULUMI_TOKEN", pattern: /pul-[a-f\d]{40}/, docs: GITLEAKS },
  { type: "RENDER_API_KEY", pattern: /rnd_[A-Za-z\d]{28}/, ambiguous: true, docs: BETTERLEAKS },
  { type: "SCALINGO_TOKEN", pattern: /tk-us-[\w-]{48}/, docs: GITLEAKS },
  { type: "SETTLEMINT_TOKEN", pattern: /sm_[aps]at_[A-Za-z\d]{16}/, docs: GITLEAKS },
  { type: "SUPABASE_KEY", pattern: /sb(?:p_[\w-]{40}|_secret_[\w-]{22})/, docs: BETTERLEAKS },
  { type: "TAILSCALE_KEY", pattern: /tskey-[a-z]{3,8}-[\w-]{20}/, docs: BETTERLEAKS },
  { type: "TERRAFORM_TOKEN", pattern: /[A-Za-z\d]{14}\.atlasv1\.[\w=-]{60}/, rest: BASE64, docs: GITLEAKS },
  { type: "TERRAFORM_TOKEN", pattern: /atlasv1\.[\w=-]{60}/, rest: BASE64, docs: GITLEAKS },
  { type: "UPCLOUD_TOKEN", pattern: /ucat_[A-Za-z\d]{24}/, docs: BETTERLEAKS },
  { type: "VAL_TOWN_TOKEN", pattern: /vtwn_[\w-]{20}/, docs: BETTERLEAKS },
  { type: "VAULT_TOKEN", pattern: /hv[sbr]\.[\w-]{24}/, docs: GITLEAKS },
  // Before version 1.10. Minified code has many members of `s`, so the token needs a digit.
  {
    type: "VAULT_TOKEN",
    pattern: /s\.(?=[A-Za-z]{0,23}\d)[A-Za-z\d]{24}(?![\w(])/,
    ambiguous: true,
    docs: GITLEAKS,
  },
  { type: "VERCEL_TOKEN", pattern: /vc[piark]_(?:[A-Za-z\d]{20}|[\w-]{56})/, docs: BETTERLEAKS },
];
