import type { Store } from "@baluster/core";

export async function allKeys(store: Store, prefix = ""): Promise<string[]> {
  const found = new Set<string>();
  for await (const batch of store.keys!(prefix)) for (const key of batch) found.add(key);
  return [...found].sort();
}
