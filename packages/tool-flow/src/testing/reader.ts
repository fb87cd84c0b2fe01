// A process that records twenty results at once, as its rivals do, in one conversation on Redis.
import { once } from "node:events";
import { redisStore } from "@baluster/redis";
import { CLIENTS } from "../../../redis/src/testing/clients.js";
import { office } from "./office.js";

const [port, name] = process.argv.slice(2);
const { client } = await CLIENTS.ioredis(Number(port));
const { read, readPage } = office({ store: redisStore(client) });
process.on("disconnect", () => process.exit());

process.send?.("ready");
await once(process, "message");
const reads = Array.from({ length: 20 }, (_, at) => read("get_contacts", [`${name}${at}@example.com`]));
const results = await Promise.all(name === "c" ? [...reads, readPage()] : reads);
process.send?.([...new Set(results.map(({ action }) => action))]);
