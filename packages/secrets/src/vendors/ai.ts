import type { VendorKey } from "./vendor.js";

export const ai: readonly VendorKey[] = [
  {
    type: "ANTHROPIC_API_KEY",
    pattern: /sk-ant-[a-z]{3,6}\d\d-[\w-]{20}/,
    docs: "https://docs.anthropic.com/en/api/getting-started",
  },
  {
    type: "OPENROUTER_API_KEY",
    pattern: /sk-or-v1-[A-Za-z\d]{32}/,
    docs: "https://openrouter.ai/docs/api-reference/authentication",
  },
  { type: "LANGFUSE_SECRET_KEY", pattern: /sk-lf-[a-f\d-]{36}/, docs: "https://langfuse.com/docs/api" },
  // After the others that start with sk-.
  {
    type: "OPENAI_API_KEY",
    pattern: /sk-(?:(?:proj|svcacct|admin|None)-[\w-]{20}|[A-Za-z\d]{20})/,
    docs: "https://platform.openai.com/docs/api-reference/authentication",
  },
  { type: "GROQ_API_KEY", pattern: /gsk_[A-Za-z\d]{40}/, docs: "https://console.groq.com/docs/quickstart" },
  {
    type: "HUGGING_FACE_TOKEN",
    pattern: /(?:hf|api_org)_[A-Za-z\d]{30}/,
    docs: "https://huggingface.co/docs/hub/security-tokens",
  },
  {
    type: "LANGSMITH_API_KEY",
    pattern: /lsv2_(?:pt|sk)_[A-Za-z\d]{32}/,
    docs: "https://docs.smith.langchain.com/administration/concepts",
  },
  {
    type: "PERPLEXITY_API_KEY",
    pattern: /pplx-[A-Za-z\d]{40}/,
    docs: "https://docs.perplexity.ai/guides/getting-started",
  },
  {
    type: "PINECONE_API_KEY",
    pattern: /pcsk_\w{40}/,
    docs: "https://docs.pinecone.io/reference/api/authentication",
  },
  {
    type: "REPLICATE_TOKEN",
    pattern: /r8_[A-Za-z\d]{32}/,
    docs: "https://replicate.com/docs/topics/security/api-tokens",
  },
  {
    type: "TAVILY_API_KEY",
    pattern: /tvly-(?:dev-|prod-)?[A-Za-z\d]{24}/,
    docs: "https://docs.tavily.com/documentation/quickstart",
  },
  { type: "XAI_API_KEY", pattern: /xai-[A-Za-z\d]{40}/, docs: "https://docs.x.ai/docs/tutorial" },
  {
    type: "ELEVENLABS_API_KEY",
    pattern: /sk_[a-f\d]{48}/,
    docs: "https://elevenlabs.io/docs/api-reference/authentication",
  },
  {
    type: "NVIDIA_API_KEY",
    pattern: /nvapi-[\w-]{60}/,
    docs: "https://docs.nvidia.com/ngc/latest/ngc-user-guide.html",
  },
];
