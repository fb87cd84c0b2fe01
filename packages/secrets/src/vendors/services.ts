import { BASE64, DOTTED, type VendorKey } from "./vendor.js";

export const services: readonly VendorKey[] = [
  {
    type: "AIRTABLE_TOKEN",
    pattern: /pat[A-Za-z\d]{14}\.[a-f\d]{64}/,
    docs: "https://airtable.com/developers/web/guides/personal-access-tokens",
  },
  {
    type: "BREVO_API_KEY",
    pattern: /x(?:key|smtp)sib-[a-f\d]{64}/,
    docs: "https://developers.brevo.com/docs/getting-started",
  },
  {
    type: "DISCORD_WEBHOOK",
    pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/[\w-]{40}/,
    docs: "https://discord.com/developers/docs/resources/webhook",
  },
  {
    type: "FIGMA_TOKEN",
    pattern: /figd_[\w-]{40}/,
    docs: "https://www.figma.com/developers/api#access-tokens",
  },
  {
    type: "HUBSPOT_TOKEN",
    pattern: /pat-(?:na|eu)\d-[a-f\d-]{36}/,
    docs: "https://developers.hubspot.com/docs/api/private-apps",
  },
  {
    type: "LINEAR_API_KEY",
    pattern: /lin_(?:api|oauth)_[A-Za-z\d]{32}/,
    docs: "https://linear.app/developers/graphql",
  },
  {
    type: "MAILCHIMP_API_KEY",
    pattern: /[a-f\d]{32}-us\d/,
    docs: "https://mailchimp.com/developer/marketing/docs/fundamentals/",
  },
  {
    type: "MAILGUN_API_KEY",
    pattern: /key-[a-f\d]{32}(?![A-Za-z\d])/,
    docs: "https://documentation.mailgun.com/docs/mailgun/api-reference/authentication/",
  },
  {
    type: "MAPBOX_SECRET_TOKEN",
    pattern: /sk\.eyJ[\w-]{20}/,
    rest: DOTTED,
    docs: "https://docs.mapbox.com/api/accounts/tokens/",
  },
  {
    type: "NOTION_TOKEN",
    pattern: /(?:ntn|secret)_[A-Za-z\d]{43}/,
    docs: "https://developers.notion.com/docs/authorization",
  },
  {
    type: "RESEND_API_KEY",
    pattern: /re_[A-Za-z\d]{8}_[A-Za-z\d]{24}/,
    docs: "https://resend.com/docs/api-reference/introduction",
  },
  {
    type: "SENDGRID_API_KEY",
    pattern: /SG\.[\w-]{16,32}\.[\w-]{32}/,
    docs: "https://www.twilio.com/docs/sendgrid/ui/account-and-settings/api-keys",
  },
  {
    type: "SHOPIFY_TOKEN",
    pattern: /shp(?:at|ca|pa|ss)_[A-Za-z\d]{32}/,
    docs: "https://shopify.dev/docs/apps/build/authentication-authorization/access-tokens",
  },
  {
    type: "SLACK_TOKEN",
    pattern: /x(?:ox[abcdeoprs](?:\.xox[bp])?|app)-\d[\w-]{16}/,
    docs: "https://api.slack.com/authentication/token-types",
  },
  {
    type: "SLACK_WEBHOOK",
    pattern: /hooks\.slack\.com\/(?:services|workflows|triggers)\/[A-Z\d/]{12,48}\/[A-Za-z\d]{16}/,
    rest: /[\w/]/,
    docs: "https://api.slack.com/messaging/webhooks",
  },
  {
    type: "SQUARE_TOKEN",
    pattern: /sq0(?:atp|csp)-[\w-]{22}/,
    docs: "https://developer.squareup.com/docs/build-basics/access-tokens",
  },
  {
    type: "STRIPE_SECRET_KEY",
    pattern: /[sr]k_(?:live|test|prod)_[A-Za-z\d]{16}/,
    docs: "https://docs.stripe.com/keys",
  },
  {
    type: "STRIPE_WEBHOOK_SECRET",
    pattern: /whsec_[A-Za-z\d+/]{24}/,
    rest: BASE64,
    docs: "https://docs.stripe.com/webhooks/signature",
  },
  {
    type: "TELEGRAM_BOT_TOKEN",
    pattern: /(?:bot)?\d{8,10}:AA[\w-]{32}/,
    docs: "https://core.telegram.org/bots/api#authorizing-your-bot",
  },
  {
    type: "TWILIO_API_KEY",
    pattern: /SK[a-f\d]{32}(?![A-Za-z\d])/,
    docs: "https://www.twilio.com/docs/iam/api-keys",
  },
  {
    type: "DISCORD_BOT_TOKEN",
    pattern: /[MNO][\w-]{23,25}\.[\w-]{6}\.[\w-]{27}/,
    docs: "https://discord.com/developers/docs/reference#authentication",
  },
  {
    type: "DROPBOX_TOKEN",
    pattern: /sl\.(?:u\.)?[\w-]{130}/,
    docs: "https://developers.dropbox.com/oauth-guide",
  },
  {
    type: "META_ACCESS_TOKEN",
    pattern: /EAA[B-Z][A-Za-z\d]{120}/,
    docs: "https://developers.facebook.com/docs/facebook-login/guides/access-tokens",
  },
  { type: "POSTHOG_API_KEY", pattern: /phx_[A-Za-z\d]{40}/, docs: "https://posthog.com/docs/api" },
  {
    type: "SALESFORCE_TOKEN",
    pattern: /00D[A-Za-z\d]{12}![\w.]{80}/,
    rest: DOTTED,
    docs: "https://developer.salesforce.com/docs/atlas.en-us.api_rest.meta/api_rest/quickstart_oauth.htm",
  },
];
