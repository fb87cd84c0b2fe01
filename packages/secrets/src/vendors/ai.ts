import { BETTERLEAKS, GITLEAKS, HERMES, kingfisher } from "./sources.js";
import { BASE64, DOTTED, type VendorKey } from "./vendor.js";

/** Model providers, and the services that agents call. */
export const ai: readonly VendorKey[] = [
  { type: "ANTHROPIC_API_KEY", pattern: /sk-ant-[a-z]{3,6}\d\d-[\w-]{20}/, docs: GITLEAKS },
  { type: "OPENROUTER_API_KEY", pattern: /sk-or-v1-[A-Za-z\d]{32}/, docs: BETTERLEAKS },
  { type: "LANGFUSE_SECRET_KEY", pattern: /sk-lf-[a-f\d-]{36}/, docs: kingfisher("langfuse", "3d1b5d0") },
  { type: "MINIMAX_API_KEY", pattern: /sk-api-[\w-]{100}/, docs: BETTERLEAKS },
  {
    type: "OPENAI_API_KEY",
    pattern: /sk-(?:(?:proj|svcacct|admin|None)-[\w-]{20}|[A-Za-z\d]{20})/,
    docs: BETTERLEAKS,
  },
  // Many providers and proxies copy this prefix, some with dots and dashes after it. It comes after the others.
  { type: "SECRET", pattern: /sk-[\w-][\w.-]{18}[\w-]/, rest: DOTTED, ambiguous: true, docs: HERMES },
  { type: "APIFY_TOKEN", pattern: /apify_api_[A-Za-z\d]{32}/, docs: BETTERLEAKS },
  { type: "BRAVE_SEARCH_API_KEY", pattern: /BSA[\w-]{24,40}(?![\w+/-])/, ambiguous: true, docs: BETTERLEAKS },
  { type: "BROWSERBASE_API_KEY", pattern: /bb_live_[\w-]{20}/, ambiguous: true, docs: HERMES },
  { type: "CEREBRAS_API_KEY", pattern: /csk-[A-Za-z\d]{40}/, docs: BETTERLEAKS },
  { type: "CURSOR_API_KEY", pattern: /key_[a-f\d]{64}(?![A-Za-z\d])/, ambiguous: true, docs: BETTERLEAKS },
  {
    type: "DEVIN_API_KEY",
    pattern: /(?:apk_user_[A-Za-z\d+/]{80}|apk_[A-Za-z\d+/]{80}|cog_[a-z2-7]{52})/,
    rest: BASE64,
    docs: BETTERLEAKS,
  },
  { type: "E2B_API_KEY", pattern: /e2b_[a-f\d]{40}/, docs: kingfisher("e2b", "701508d") },
  { type: "ELEVENLABS_API_KEY", pattern: /sk_[a-f\d]{48}/, docs: BETTERLEAKS },
  {
    type: "FIRECRAWL_API_KEY",
    pattern: /fc-[a-f\d]{32}(?![A-Za-z\d])/,
    ambiguous: true,
    docs: kingfisher("firecrawl", "701508d"),
  },
  {
    type: "FIREWORKS_API_KEY",
    pattern: /fw_[A-Za-z\d]{22}/,
    ambiguous: true,
    docs: kingfisher("fireworksai", "b3ce155"),
  },
  { type: "GROQ_API_KEY", pattern: /gsk_[A-Za-z\d]{40}/, docs: BETTERLEAKS },
  { type: "HUGGING_FACE_TOKEN", pattern: /(?:hf|api_org)_[A-Za-z\d]{30}/, docs: GITLEAKS },
  { type: "JINA_API_KEY", pattern: /jina_[a-f\d]{32}[\w-]{20}/, docs: kingfisher("jina", "b3ce155") },
  { type: "JINA_API_KEY", pattern: /jina_[A-Za-z\d]{60}/, docs: kingfisher("jina", "b3ce155") },
  { type: "LANGSMITH_API_KEY", pattern: /lsv2_(?:pt|sk)_[A-Za-z\d]{32}/, docs: BETTERLEAKS },
  { type: "LLAMA_CLOUD_API_KEY", pattern: /llx-[A-Za-z\d]{44}/, docs: kingfisher("llamacloud", "3d1b5d0") },
  { type: "NVIDIA_API_KEY", pattern: /nvapi-[\w-]{60}/, docs: BETTERLEAKS },
  { type: "PERPLEXITY_API_KEY", pattern: /pplx-[A-Za-z\d]{40}/, docs: GITLEAKS },
  { type: "PINECONE_API_KEY", pattern: /pcsk_\w{40}/, docs: BETTERLEAKS },
  { type: "REPLICATE_TOKEN", pattern: /r8_[A-Za-z\d]{32}/, docs: BETTERLEAKS },
  { type: "RUNPOD_API_KEY", pattern: /rpa_[A-Za-z\d]{46}/, docs: BETTERLEAKS },
  {
    type: "TAVILY_API_KEY",
    pattern: /tvly-(?:dev-|prod-)?[A-Za-z\d]{24}/,
    docs: kingfisher("tavily", "3d1b5d0"),
  },
  { type: "TOGETHER_API_KEY", pattern: /tgp_v1_[\w-]{40}/, docs: BETTERLEAKS },
  {
    type: "VOYAGE_API_KEY",
    pattern: /(?:pa|al)-[\w-]{43}(?![\w-])/,
    ambiguous: true,
    docs: kingfisher("voyageai", "2a2b7b5"),
  },
  { type: "WANDB_API_KEY", pattern: /wandb_v1_\w{70}/, docs: BETTERLEAKS },
  { type: "XAI_API_KEY", pattern: /xai-[A-Za-z\d]{40}/, docs: BETTERLEAKS },
];
