/** A client, cluster, pool or sentinel of the package `redis`. */
export interface NodeRedisClient {
  /** Runs a Lua script. It is the only method that the store calls. */
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
  /** Never called. It tells this client from one of `ioredis`. */
  readonly evalSha: unknown;
}

/** A `Redis` or `Cluster` of the package `ioredis`. */
export interface IoRedisClient {
  /** Runs a Lua script. It is the only method that the store calls. */
  eval(script: string, keyCount: number, keysAndArguments: string[]): Promise<unknown>;
  /** Never called. It tells this client from one of `redis`. */
  readonly defineCommand: unknown;
}

/** A client that `redisStore` takes. */
export type RedisClient = NodeRedisClient | IoRedisClient;

export type Evaluate = (script: string, keys: string[], args: string[]) => Promise<unknown>;

/** The clients' own `eval`, which adds their `keyPrefix` and finds the keys' node in a cluster. */
export function evaluatorOf(client: RedisClient): Evaluate {
  if (typeof client?.eval === "function") {
    if ("defineCommand" in client) {
      return (script, keys, args) => client.eval(script, keys.length, [...keys, ...args]);
    }
    if ("evalSha" in client) return (script, keys, args) => client.eval(script, { keys, arguments: args });
  }
  throw new TypeError(
    '[baluster] redisStore takes a client of "redis" or "ioredis", not a URL, its options or a promise of one',
  );
}
