import { guardedClientOf } from "@baluster/core/adapter/client";
import type OpenAI from "openai";

/**
 * Adapts the moderations endpoint for the `score` option of `classifier`. Each text gets a score for each category.
 *
 * @param model Default: "omni-moderation-latest".
 *
 * @example
 * ```ts
 * import { classifier } from "@baluster/classifier";
 * import { moderationScore } from "@baluster/openai";
 * import OpenAI from "openai";
 *
 * const moderation = classifier({ score: moderationScore(new OpenAI()), threshold: { violence: 0.8 } });
 * ```
 */
export function moderationScore(
  client: OpenAI,
  model = "omni-moderation-latest",
): (
  texts: readonly string[],
  context?: { readonly signal?: AbortSignal },
) => Promise<Record<string, number>[]> {
  if (!client?.moderations || typeof model !== "string" || model === "") {
    throw new TypeError(
      "[baluster] moderationScore takes a client, such as new OpenAI(), and may take a model's name",
    );
  }
  // A guarded client would report each request as uninspected, or refuse it.
  const { moderations } = guardedClientOf(client)?.plain ?? client;
  return async (texts, { signal } = {}) => {
    const { results } = await moderations.create({ model, input: [...texts] }, { signal });
    // The score may be null for a category that the model does not support.
    return results.map(({ category_scores }) =>
      Object.fromEntries(Object.entries(category_scores).filter(([, score]) => score !== null)),
    );
  };
}
