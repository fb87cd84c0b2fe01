// Providers repeat what the model wrote in their metadata, which a UI stream sends to the browser.
import type { GuardedRun } from "@baluster/core/adapter";
import { mapText } from "@baluster/core/toolkit";
import type { Generated } from "./model-types.js";

type Metadata = NonNullable<Generated["providerMetadata"]>;

const ONE_WORD = /^[\w.:|/+=-]*$/;
const TEXT_FIELD = /^(?!.*encrypted).*(text|content|summary|title|ur[il]|quer(y|ies)|quote|snippet)$/i;

/** Leaves ids and signatures alone, as the provider needs them back unchanged. */
const mapProse = (metadata: Metadata, map: (text: string) => string): Metadata =>
  mapText(metadata, (text, { kind, key = "" }) =>
    kind === "string" && text && (!ONE_WORD.test(text) || TEXT_FIELD.test(key)) ? map(text) : text,
  );

/** Log probabilities spell out the reply as the model wrote it. */
const withoutLogprobs = (metadata: Metadata): Metadata =>
  Object.fromEntries(
    Object.entries(metadata).map(([provider, fields]) => {
      const { logprobs: _, ...rest } = fields ?? {};
      return [provider, rest];
    }),
  );

async function cleanProse(run: GuardedRun, metadata: Metadata): Promise<Metadata> {
  const written: string[] = [];
  mapProse(metadata, (text) => {
    written.push(text);
    return text;
  });
  const shown = written.length > 0 ? await run.display(written) : written;
  let at = 0;
  return shown === written ? metadata : mapProse(metadata, () => shown?.[at++] ?? "");
}

/** Takes a part of a reply, or a whole one. */
export async function withCleanMetadata<Holder extends object>(
  run: GuardedRun,
  holder: Holder,
): Promise<Holder> {
  const { type, providerMetadata } = holder as { type?: string; providerMetadata?: Metadata };
  if (!providerMetadata) return holder;
  const metadata = withoutLogprobs(providerMetadata);
  // A delta's text may be half of a match, which no guard could tell.
  const clean = type?.endsWith("-delta") ? mapProse(metadata, () => "") : await cleanProse(run, metadata);
  return { ...holder, providerMetadata: clean };
}
