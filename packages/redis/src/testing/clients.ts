import { Redis } from "ioredis";
import { createClient } from "redis";
import type { RedisClient } from "../clients.js";
import { HOST } from "./server.js";

export interface Connection {
  readonly client: RedisClient;
  close(): void;
}

// An outage is reported by the command that it fails.
const ignore = () => {};

/** Each client with its default offline queue, reconnecting briskly. */
export const CLIENTS = {
  async "node-redis"(port: number, options: object = {}): Promise<Connection> {
    const client = createClient({ socket: { host: HOST, port, reconnectStrategy: 20 }, ...options });
    await client.on("error", ignore).connect();
    return { client, close: () => client.destroy() };
  },
  async ioredis(port: number, options: object = {}): Promise<Connection> {
    const client = new Redis({
      host: HOST,
      port,
      retryStrategy: () => 20,
      maxRetriesPerRequest: null,
      ...options,
    });
    client.on("error", ignore);
    return { client, close: () => client.disconnect() };
  },
};

export type ClientName = keyof typeof CLIENTS;
export const CLIENT_NAMES = Object.keys(CLIENTS) as ClientName[];
