import type { StoreWrite } from "@baluster/core";
import { toRedis } from "./escape.js";

// Each script replies first with the server's time in milliseconds.
const NOW = `local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/** A script, because MGET may be answered by a replica or by a client's cache. Replies: now, values. */
export const GET = `${NOW}
local reply = {now}
for i, key in ipairs(KEYS) do reply[i + 1] = redis.call('GET', key) end
return reply`;

/** Takes the deadline, then `writeArguments` for each key. Replies: now, "late" | "changed" | "written". */
export const COMPARE_AND_SET = `${NOW}
if now >= tonumber(ARGV[1]) then return {now, 'late'} end
for i, key in ipairs(KEYS) do
  local held = redis.call('GET', key)
  if (held and '=' .. held or '') ~= ARGV[3 * i - 1] then return {now, 'changed'} end
end
for i, key in ipairs(KEYS) do
  local value, ttl = ARGV[3 * i], ARGV[3 * i + 1]
  if value == '' then redis.call('DEL', key)
  elseif ttl == '' then redis.call('SET', key, value:sub(2))
  else redis.call('SET', key, value:sub(2), 'PX', ttl) end
end
return {now, 'written'}`;

/**
 * Takes a prefix as its key, so that the client adds its `keyPrefix` and picks the cluster's node, and then a
 * cursor. Replies: now, the next cursor, and what follows the prefix in each key that was found.
 */
export const SCAN = String.raw`${NOW}
local pattern = KEYS[1]:gsub('[%*%?%[%]\\]', '\\%0') .. '*'
local page = redis.call('SCAN', ARGV[1], 'MATCH', pattern, 'COUNT', 1000)
local reply = {now, page[1]}
for i, key in ipairs(page[2]) do reply[i + 2] = key:sub(#KEYS[1] + 1) end
return reply`;

/** The mark tells an empty string from nothing. */
const marked = (value: string | undefined) => (value === undefined ? "" : `=${toRedis(value)}`);

/** Redis does not undo a script that fails halfway, so it is given no lifetime that it would refuse. */
export function writeArguments({ expected, value, ttlMs = Infinity }: StoreWrite): string[] {
  const lifetime = ttlMs < Number.MAX_SAFE_INTEGER ? `${Math.ceil(ttlMs)}` : "";
  return [marked(expected), marked(ttlMs > 0 ? value : undefined), lifetime];
}
