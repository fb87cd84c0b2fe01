import { BASE64, DOTTED, type VendorKey } from "./vendor.js";

export const cloud: readonly VendorKey[] = [
  {
    type: "AWS_ACCESS_KEY",
    pattern: /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}(?![A-Za-z\d])/,
    docs: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_identifiers.html",
  },
  {
    type: "AWS_BEDROCK_API_KEY",
    pattern: /ABSKQmVkcm9ja[A-Za-z\d+/]{40}/,
    rest: BASE64,
    docs: "https://docs.aws.amazon.com/bedrock/latest/userguide/api-keys.html",
  },
  {
    type: "ALIBABA_ACCESS_KEY",
    pattern: /LTAI[A-Za-z\d]{16,20}(?![\w+/])/,
    docs: "https://www.alibabacloud.com/help/en/ram/user-guide/create-an-accesskey-pair",
  },
  {
    type: "DATABRICKS_TOKEN",
    pattern: /dapi[a-f\d]{32}/,
    docs: "https://docs.databricks.com/aws/en/dev-tools/auth/pat",
  },
  {
    type: "DIGITALOCEAN_TOKEN",
    pattern: /do[opr]_v1_[a-f\d]{64}/,
    docs: "https://docs.digitalocean.com/reference/api/create-personal-access-token/",
  },
  {
    type: "DOPPLER_TOKEN",
    pattern: /dp\.(?:pt|st|sa|ct|scim|audit)\.(?:[\w-]{2,35}\.)?[A-Za-z\d]{40}/,
    docs: "https://docs.doppler.com/reference/auth-token-formats",
  },
  {
    type: "FLY_TOKEN",
    pattern: /(?:fo1_[\w-]{43}|fm[12][ar]?_[A-Za-z\d+/]{100})/,
    rest: BASE64,
    docs: "https://fly.io/docs/security/tokens/",
  },
  {
    type: "GOOGLE_API_KEY",
    pattern: /AIza[\w-]{35}/,
    docs: "https://cloud.google.com/docs/authentication/api-keys",
  },
  {
    type: "GOOGLE_OAUTH_SECRET",
    pattern: /GOCSPX-[\w-]{24}/,
    docs: "https://developers.google.com/identity/protocols/oauth2",
  },
  {
    type: "GOOGLE_OAUTH_TOKEN",
    pattern: /ya29\.(?:[a-z]\.)?[\w-]{20}/,
    rest: DOTTED,
    docs: "https://cloud.google.com/docs/authentication/token-types",
  },
  {
    type: "GRAFANA_TOKEN",
    pattern: /gl(?:sa_[A-Za-z\d]{32}|c_[A-Za-z\d+/]{32})/,
    rest: BASE64,
    docs: "https://grafana.com/docs/grafana/latest/administration/service-accounts/",
  },
  { type: "HEROKU_API_KEY", pattern: /HRKU-[\w-]{36}/, docs: "https://devcenter.heroku.com/articles/oauth" },
  {
    type: "NETLIFY_TOKEN",
    pattern: /nf[pcoub]_[A-Za-z\d]{36}/,
    docs: "https://docs.netlify.com/api/get-started/",
  },
  {
    type: "NEW_RELIC_API_KEY",
    pattern: /NRAK-[A-Z\d]{27}/,
    docs: "https://docs.newrelic.com/docs/apis/intro-apis/new-relic-api-keys/",
  },
  {
    type: "ONEPASSWORD_TOKEN",
    pattern: /ops_eyJ[\w+/-]{60}/,
    rest: BASE64,
    docs: "https://developer.1password.com/docs/service-accounts/security/",
  },
  {
    type: "PLANETSCALE_TOKEN",
    pattern: /pscale_(?:tkn|pw|oauth)_[\w.=-]{32}/,
    rest: DOTTED,
    docs: "https://planetscale.com/docs/concepts/service-tokens",
  },
  {
    type: "PULUMI_TOKEN",
    pattern: /pul-[a-f\d]{40}/,
    docs: "https://www.pulumi.com/docs/pulumi-cloud/access-management/access-tokens/",
  },
  {
    type: "SUPABASE_KEY",
    pattern: /sb(?:p_[A-Za-z\d]{40}|_secret_[\w-]{22})/,
    docs: "https://supabase.com/docs/guides/api/api-keys",
  },
  {
    type: "TAILSCALE_KEY",
    pattern: /tskey-[a-z]{3,8}-[\w-]{20}/,
    docs: "https://tailscale.com/kb/1277/key-prefixes",
  },
  {
    type: "VAULT_TOKEN",
    pattern: /hv[sbr]\.[\w-]{24}/,
    docs: "https://developer.hashicorp.com/vault/docs/concepts/tokens",
  },
  { type: "VERCEL_TOKEN", pattern: /vc[piark]_[A-Za-z\d]{20}/, docs: "https://vercel.com/docs/rest-api" },
  {
    type: "DYNATRACE_TOKEN",
    pattern: /dt0[cs]\d\d\.[A-Z\d]{8,24}\.[A-Z\d]{64}/,
    docs: "https://docs.dynatrace.com/docs/dynatrace-api/basics/dynatrace-api-authentication",
  },
  {
    type: "GOOGLE_REFRESH_TOKEN",
    pattern: /1\/\/0[\w-]{60}/,
    docs: "https://developers.google.com/identity/protocols/oauth2/web-server",
  },
  {
    type: "MICROSOFT_ENTRA_SECRET",
    pattern: /[\w~.-]{3}[78]Q~[\w~.-]{31}/,
    rest: /[\w~.-]/,
    docs: "https://learn.microsoft.com/en-us/purview/sit-defn-azure-ad-client-secret",
  },
  {
    type: "TERRAFORM_TOKEN",
    pattern: /atlasv1\.[\w-]{60}/,
    docs: "https://developer.hashicorp.com/terraform/cloud-docs/users-teams-organizations/api-tokens",
  },
];
