import type { Store } from "@baluster/core";
import { evaluatorOf, type RedisClient } from "./clients.js";
import { fromRedis, toRedis } from "./escape.js";
import { COMPARE_AND_SET, GET, packWrites, SCAN } from "./scripts.js";

/** The options of `redisStore`. */
export interface RedisStoreOptions {
  /** Goes before every key. A hash tag in it, as in `{shop}:`, picks the keys' slot in a cluster. Default: none. */
  readonly prefix?: string;
}

/** Redis Cluster places a key by its first pair of braces, so nothing after this tag can move it. */
const HASH_TAG = "{baluster}:";

/** The default of the runner's `storeTimeoutMs`. */
const DEFAULT_TIMEOUT_MS = 2000;

function prefixOf(options: RedisStoreOptions): string {
  const wrong = (problem: string) => new TypeError(`[baluster] redisStore: ${problem}`);
  if (typeof options !== "object" || options === null) throw wrong("options must be an object");
  const { prefix = "", ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown) throw wrong(`unknown option "${unknown}" (the only one is "prefix")`);
  if (typeof prefix !== "string") throw wrong('option "prefix" must be a string');
  if (/^[^{]*\{\}/.test(prefix)) throw wrong('option "prefix" has "{}", which scatters keys over a cluster');
  return prefix + HASH_TAG;
}

/**
 * A store for many processes. Connecting and closing the client are left to you.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { redisStore } from "@baluster/redis";
 * import { createClient } from "redis";
 *
 * const client = await createClient().connect();
 * createRunner({ store: redisStore(client, { prefix: "shop:" }), guards: [] });
 * ```
 */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): Store {
  const evaluate = evaluatorOf(client);
  const prefix = prefixOf(options);
  // How far the server's clock is ahead of ours, measured at the last reply. The reply's travel time makes this
  // too small, so deadlines come early and never late.
  let serverLead: number | undefined;

  async function run(script: string, keys: readonly string[], args: string[]): Promise<unknown[]> {
    const fullKeys = keys.map((key) => toRedis(prefix + key));
    const [now, ...reply] = (await evaluate(script, fullKeys, args)) as unknown[];
    serverLead = Number(now) - performance.now();
    return reply;
  }

  return {
    async get(keys) {
      if (keys.length === 0) return [];
      const values = await run(GET, keys, []);
      return values.map((value) => (value === null ? undefined : fromRedis(`${value}`)));
    },

    // Clients queue commands while Redis is away, and send them when it is back. The deadline keeps such a
    // write from spending a budget, or granting an approval, after its caller was told that it failed.
    async compareAndSet(writes, { timeoutMs = DEFAULT_TIMEOUT_MS } = {}) {
      if (writes.length === 0) return true;
      const keys = writes.map(({ key }) => key);
      const packed = packWrites(writes);
      const givenUpAt = performance.now() + timeoutMs;
      // If Redis says "late" while time remains, `serverLead` was unknown or wrong. The reply has corrected it.
      for (let attempt = 0; attempt < 3 && performance.now() < givenUpAt; attempt++) {
        const deadline = serverLead === undefined ? 0 : Math.min(givenUpAt + serverLead, Number.MAX_VALUE);
        const [outcome] = await run(COMPARE_AND_SET, keys, [`${Math.floor(deadline)}`, packed]);
        if (`${outcome}` !== "late") return `${outcome}` === "written";
      }
      throw new Error(`[baluster] the write did not reach Redis within ${timeoutMs} ms, and was not made`);
    },

    async *keys(start, containing = "") {
      // Half of a surrogate pair is written differently from the whole pair, so search without it.
      const whole = start.replace(/[\uD800-\uDBFF]$/, "");
      const hint = /\p{Surrogate}/u.test(containing) ? "" : toRedis(containing);
      let cursor = "0";
      do {
        const [next, ...endings] = await run(SCAN, [whole], [cursor, hint]);
        cursor = `${next}`;
        // Empty batches too, so that the runner's timeout covers one round trip and not the whole scan.
        yield endings.map((ending) => whole + fromRedis(`${ending}`)).filter((key) => key.startsWith(start));
      } while (cursor !== "0");
    },
  };
}
