export { anthropicMessages } from "./formats/anthropic-messages.js";
export { chatCompletions } from "./formats/chat-completions.js";
export { responses } from "./formats/responses.js";
export {
  type Script,
  type ScriptedServer,
  type ScriptedServerOptions,
  scriptedServer,
} from "./scripted-server.js";
export {
  type Block,
  type ScriptedCall,
  type ScriptedCitation,
  type ScriptedText,
  type Turn,
  USAGE,
  type WireBlock,
} from "./turn.js";
export type { Plant, WireFormat } from "./wire-format.js";
