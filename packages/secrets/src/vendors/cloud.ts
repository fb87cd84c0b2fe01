import { GITLEAKS, kingfisher, MICROSOFT } from "./sources.js";
import { BASE64, DOTTED, type VendorKey } from "./vendor.js";

/** The large clouds. */
export const cloud: readonly VendorKey[] = [
  {
    type: "AWS_ACCESS_KEY",
    pattern: /(?:AKIA|ASIA|ABIA|ACCA|A3T[A-Z\d])[A-Z\d]{16}(?![A-Za-z\d])/,
    docs: GITLEAKS,
  },
  {
    type: "AWS_BEDROCK_API_KEY",
    pattern: /ABSK(?:QmVkcm9ja[A-Za-z\d+/]{40}|[A-Za-z\d+/]{109})/,
    rest: BASE64,
    docs: GITLEAKS,
  },
  // The short-lived kind. The group keeps scanners from taking this line for a key.
  {
    type: "AWS_BEDROCK_API_KEY",
    pattern: /bedrock-api-key-(?:YmVkcm9jay5hbWF6b25hd3MuY29t)/,
    rest: BASE64,
    docs: GITLEAKS,
  },
  { type: "ALIBABA_ACCESS_KEY", pattern: /LTAI[A-Za-z\d]{16,20}(?![\w+/])/, docs: GITLEAKS },
  // Azure marks its keys in the middle. This mark is shared by Azure OpenAI, DevOps and most newer services.
  { type: "AZURE_KEY", pattern: /[A-Za-z\d]{52}JQQJ9[9DH][A-Za-z\d]{18}/, rest: BASE64, docs: MICROSOFT },
  // Storage, Batch, Machine Learning, Cosmos DB and API Management.
  {
    type: "AZURE_KEY",
    pattern: /[A-Za-z\d+/]{76}(?:\+A(?:St|Ba|MC)|ACDb|APIM)[A-Za-z\d+/]{6}==/,
    docs: MICROSOFT,
  },
  // Service Bus, Event Hubs, Relay, IoT, Redis and Event Grid.
  {
    type: "AZURE_KEY",
    pattern: /[A-Za-z\d+/]{33}(?:\+A(?:Sb|Eh|Rm)|AIoT|AzCa|AZEG)[A-Za-z\d+/]{6}=/,
    docs: MICROSOFT,
  },
  // Search, Container Registry and Functions.
  {
    type: "AZURE_KEY",
    pattern: /[\w+/-]{42}(?:AzSe[A-D]|\+ACR[A-D]|[\w-]{2}AzFu)[\w+/-]{5}/,
    rest: BASE64,
    docs: MICROSOFT,
  },
  { type: "MICROSOFT_ENTRA_SECRET", pattern: /[\w~.-]{3}\dQ~[\w~.-]{31}/, rest: /[\w~.-]/, docs: GITLEAKS },
  {
    type: "CLOUDFLARE_TOKEN",
    pattern: /cf(?:k|[ua]t)_[A-Za-z\d]{40}/,
    docs: "https://developers.cloudflare.com/fundamentals/api/get-started/token-formats",
  },
  { type: "CLOUDFLARE_TOKEN", pattern: /v1\.0-[a-f\d]{24}-[a-f\d]{146}/, docs: GITLEAKS },
  { type: "DIGITALOCEAN_TOKEN", pattern: /do[opr]_v1_[A-Fa-f\d]{64}/, docs: GITLEAKS },
  { type: "GOOGLE_API_KEY", pattern: /AIza[\w-]{35}/, docs: GITLEAKS },
  {
    type: "GOOGLE_API_KEY",
    pattern: /AQ\.[\w-]{40}/,
    ambiguous: true,
    docs: "https://github.com/NousResearch/hermes-agent/pull/67433",
  },
  { type: "GOOGLE_OAUTH_SECRET", pattern: /GOCSPX-[\w-]{24}/, docs: kingfisher("google", "05c396a") },
  {
    type: "GOOGLE_OAUTH_TOKEN",
    pattern: /ya29\.(?:[a-z]\.)?[\w-]{20}/,
    rest: DOTTED,
    docs: kingfisher("google", "05c396a"),
  },
  { type: "GOOGLE_REFRESH_TOKEN", pattern: /1\/\/0[\w-]{60}/, docs: kingfisher("google", "05c396a") },
  {
    type: "YANDEX_CLOUD_KEY",
    pattern: /(?:AQVN[\w-]{35}|t1\.[\w-]{1,160}={0,2}\.[\w-]{86})/,
    ambiguous: true,
    docs: GITLEAKS,
  },
];
