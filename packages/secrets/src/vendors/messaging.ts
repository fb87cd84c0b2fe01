import { BETTERLEAKS, GITLEAKS, kingfisher } from "./sources.js";
import type { VendorKey } from "./vendor.js";

/** Chat, mail and social networks. */
export const messaging: readonly VendorKey[] = [
  { type: "BREVO_API_KEY", pattern: /x(?:key|smtp)sib-[a-f\d]{64}/, docs: GITLEAKS },
  {
    type: "DISCORD_BOT_TOKEN",
    pattern: /[MNO][\w-]{23,25}\.[\w-]{6}\.[\w-]{27}/,
    docs: kingfisher("discord", "28b784f"),
  },
  {
    type: "DISCORD_BOT_TOKEN",
    pattern: /[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,38}(?![\w-])/,
    ambiguous: true,
    docs: GITLEAKS,
  },
  {
    type: "DISCORD_WEBHOOK",
    pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/[\w-]{40}/,
    docs: kingfisher("discord", "28b784f"),
  },
  { type: "MAILCHIMP_API_KEY", pattern: /[a-f\d]{32}-us\d/, docs: GITLEAKS },
  { type: "MAILERSEND_TOKEN", pattern: /mlsn\.[A-Za-z\d]{30}/, docs: BETTERLEAKS },
  { type: "MAILGUN_API_KEY", pattern: /key-[a-f\d]{32}(?![A-Za-z\d])/, docs: GITLEAKS },
  { type: "META_ACCESS_TOKEN", pattern: /EAA[B-Z][A-Za-z\d]{100}/, docs: GITLEAKS },
  // An app's id and its secret.
  {
    type: "META_ACCESS_TOKEN",
    pattern: /\d{15,16}[|%][\w-]{27,40}(?![\w-])/,
    ambiguous: true,
    docs: GITLEAKS,
  },
  { type: "ONESIGNAL_API_KEY", pattern: /os_v2_(?:app|org)_[a-z\d]{100}/, docs: BETTERLEAKS },
  {
    type: "RESEND_API_KEY",
    pattern: /re_[A-Za-z\d]{8}_[A-Za-z\d]{24}/,
    docs: kingfisher("resend", "4416290"),
  },
  { type: "SENDGRID_API_KEY", pattern: /SG\.[\w-]{16,32}\.[\w-]{32}/, docs: GITLEAKS },
  { type: "SENDGRID_API_KEY", pattern: /SG\.[\w.=-]{66}/, rest: /[\w.=-]/, ambiguous: true, docs: GITLEAKS },
  { type: "SLACK_TOKEN", pattern: /x(?:ox[abcdeoprs](?:\.xox[bp])?|app)-\d[\w-]{16}/, docs: GITLEAKS },
  { type: "SLACK_TOKEN", pattern: /xox[ar]-(?:\d-)?[A-Za-z\d]{8}/, ambiguous: true, docs: GITLEAKS },
  // The session cookie of Slack's own apps.
  { type: "SLACK_TOKEN", pattern: /xoxd-[\w+/%-]{100}/, rest: /[\w+/=%-]/, docs: BETTERLEAKS },
  {
    type: "SLACK_WEBHOOK",
    pattern:
      /hooks\.slack\.com\/(?:services|workflows|triggers)\/(?:[A-Z\d/]{12,48}\/[A-Za-z\d]{16}|[A-Za-z\d+/]{43})/,
    rest: /[\w+/]/,
    docs: GITLEAKS,
  },
  {
    type: "TEAMS_WEBHOOK",
    pattern: /webhook\.office\.com\/webhookb2\/[\w-]{36}@[\w-]{36}\/IncomingWebhook\/[A-Za-z\d]{32}/,
    rest: /[\w/-]/,
    docs: GITLEAKS,
  },
  { type: "TELEGRAM_BOT_TOKEN", pattern: /\d{5,16}:A(?:A[\w-]{32}|[\w-]{34}(?![\w-]))/, docs: GITLEAKS },
  { type: "TELEGRAM_BOT_TOKEN", pattern: /bot\d{5,16}:A[\w-]{33}/, docs: GITLEAKS },
  { type: "TWILIO_API_KEY", pattern: /SK[A-Fa-f\d]{32}(?![A-Za-z\d])/, docs: GITLEAKS },
  { type: "X_BEARER_TOKEN", pattern: /A{21}(?!A{6})[A-Za-z\d%]{80,110}(?![\w+/=%])/, docs: GITLEAKS },
];
