import type { Route } from "@baluster/core/adapter/client";
import { checkCompletion } from "./chat/reply.js";
import { checkChatRequest } from "./chat/request.js";
import { checkChunks } from "./chat/stream.js";
import { checkResponse } from "./responses/reply.js";
import { checkConversationRequest, checkResponsesRequest } from "./responses/request.js";
import { checkResponseEvents } from "./responses/stream.js";

const COMPLETION = { whole: checkCompletion, stream: checkChunks };
const RESPONSE = { whole: checkResponse, stream: checkResponseEvents };

/** The guarded endpoints, each with the checks for its request and its reply. */
export const ROUTES: readonly Route[] = [
  { match: /^post .*\/chat\/completions$/, request: checkChatRequest, ...COMPLETION },
  { match: /^get .*\/chat\/completions\/[^/]+$/, ...COMPLETION },
  { match: /^post .*\/responses$/, request: checkResponsesRequest, ...RESPONSE },
  { match: /^post .*\/responses\/(compact|input_tokens)$/, request: checkResponsesRequest },
  { match: /^get .*\/responses\/[^/]+$|^post .*\/responses\/[^/]+\/cancel$/, ...RESPONSE },
  { match: /^post .*\/conversations(\/[^/]+(\/items)?)?$/, request: checkConversationRequest },
];
