import { BETTERLEAKS, GITLEAKS, kingfisher, trufflehog } from "./sources.js";
import { BASE64, DOTTED, type VendorKey } from "./vendor.js";

/** Payments, shops and business software. */
export const services: readonly VendorKey[] = [
  { type: "ADOBE_CLIENT_SECRET", pattern: /p8e-[\w-]{32}/, docs: GITLEAKS },
  { type: "AIRTABLE_TOKEN", pattern: /pat[A-Za-z\d]{14}\.[a-f\d]{64}/, docs: GITLEAKS },
  {
    type: "AUTHRESS_ACCESS_KEY",
    pattern:
      /(?:sc|ext|scauth|authress)_[A-Za-z\d]{5,30}\.[A-Za-z\d]{4,6}\.acc[_-][\w-]{10,32}\.[\w+/=-]{30}/,
    rest: BASE64,
    docs: GITLEAKS,
  },
  { type: "CANVA_CLIENT_SECRET", pattern: /cnvca[\w-]{51}/, docs: BETTERLEAKS },
  { type: "DROPBOX_TOKEN", pattern: /sl\.(?:u\.)?[\w=-]{130}/, docs: GITLEAKS },
  { type: "DUFFEL_TOKEN", pattern: /duffel_(?:test|live)_[\w=-]{43}/, docs: GITLEAKS },
  { type: "EASYPOST_API_KEY", pattern: /EZ[AT]K[A-Za-z\d]{54}/, docs: GITLEAKS },
  { type: "FIGMA_TOKEN", pattern: /figd_[\w-]{38}/, docs: BETTERLEAKS },
  { type: "FLUTTERWAVE_SECRET_KEY", pattern: /FLWSECK(?:_TEST)?-[A-Za-z\d]{12}/, docs: GITLEAKS },
  { type: "FRAME_IO_TOKEN", pattern: /fio-u-[\w=-]{64}/, docs: GITLEAKS },
  {
    type: "HUBSPOT_TOKEN",
    pattern: /pat-(?:na|eu)\d-[A-Za-z\d-]{36}/,
    docs: trufflehog("hubspot_apikey/v2/apikey.go", "069c8cf"),
  },
  { type: "INTRA42_CLIENT_SECRET", pattern: /s-s4t2(?:ud|af)-[A-Fa-f\d]{64}/, docs: GITLEAKS },
  { type: "LINEAR_API_KEY", pattern: /lin_(?:api|oauth)_[A-Za-z\d]{32}/, docs: GITLEAKS },
  {
    type: "MAPBOX_SECRET_TOKEN",
    pattern: /[st]k\.eyJ[\w-]{20}/,
    rest: DOTTED,
    docs: kingfisher("mapbox", "3d1b5d0"),
  },
  { type: "MAXMIND_LICENSE_KEY", pattern: /[A-Za-z\d]{6}_[A-Za-z\d]{29}_mmk/, docs: GITLEAKS },
  { type: "NOTION_TOKEN", pattern: /ntn_[A-Za-z\d]{43}/, docs: GITLEAKS },
  { type: "NOTION_TOKEN", pattern: /secret_[A-Za-z\d]{43}/, docs: trufflehog("notion/notion.go", "0029904") },
  { type: "PADDLE_API_KEY", pattern: /pdl_(?:live|sdbx)_apikey_\w{50}/, docs: BETTERLEAKS },
  {
    type: "PLAID_TOKEN",
    pattern: /access-(?:sandbox|development|production)-[a-f\d]{8}-[a-f\d-]{27}/,
    docs: GITLEAKS,
  },
  { type: "POLAR_TOKEN", pattern: /polar_[op]?at_[\w-]{20}/, ambiguous: true, docs: BETTERLEAKS },
  { type: "POSTHOG_API_KEY", pattern: /phx_(?:[A-Za-z\d]{40}|[\w-]{41})/, docs: BETTERLEAKS },
  { type: "SALESFORCE_TOKEN", pattern: /00D[A-Za-z\d]{12}![\w.-]{80}/, rest: DOTTED, docs: BETTERLEAKS },
  { type: "SEGMENT_TOKEN", pattern: /sgp_[A-Za-z\d]{64}/, docs: BETTERLEAKS },
  { type: "SHIPPO_TOKEN", pattern: /shippo_(?:live|test)_[A-Fa-f\d]{40}/, docs: GITLEAKS },
  { type: "SHOPIFY_TOKEN", pattern: /shp(?:at|ca|pa|ss)_[A-Za-z\d]{32}/, docs: GITLEAKS },
  { type: "SQUARE_TOKEN", pattern: /sq0(?:atp|csp)-[\w-]{22}/, docs: kingfisher("square", "701508d") },
  // Base64 of binary data often has these four letters too, with more zeros (`AA`) after them.
  {
    type: "SQUARE_TOKEN",
    pattern: /EAAA(?![\w-]{0,56}AAA)[\w-]{22,60}(?![\w+/=-])/,
    ambiguous: true,
    docs: GITLEAKS,
  },
  { type: "STRIPE_SECRET_KEY", pattern: /[sr]k_(?:live|test|prod)_[A-Za-z\d]{16}/, docs: GITLEAKS },
  {
    type: "STRIPE_SECRET_KEY",
    pattern: /[sr]k_(?:live|test|prod)_[A-Za-z\d]{10}/,
    ambiguous: true,
    docs: GITLEAKS,
  },
  {
    type: "STRIPE_WEBHOOK_SECRET",
    pattern: /whsec_[A-Za-z\d+/]{24}/,
    rest: BASE64,
    docs: kingfisher("stripe", "28b784f"),
  },
  { type: "TYPEFORM_TOKEN", pattern: /tfp_[\w.=-]{59}/, rest: /[\w.=-]/, docs: GITLEAKS },
];
