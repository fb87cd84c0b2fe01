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

/** Takes the deadline, then `packWrites`. Replies: now, and "late", "changed" or "written". */
export const COMPARE_AND_SET = `${NOW}
if now >= tonumber(ARGV[1]) then return {now, 'late'} end
local writes = cjson.decode(ARGV[2])
for i, key in ipairs(KEYS) do
  local held = redis.call('GET', key)
  if (held and '=' .. held or '') ~= writes[i][1] then return {now, 'changed'} end
end
for i, key in ipairs(KEYS) do
  local value, ttl = writes[i][2], writes[i][3]
  if value == '' then redis.call('DEL', key)
  elseif ttl == '' then redis.call('SET', key, value:sub(2))
  else redis.call('SET', key, value:sub(2), 'PX', ttl) end
end
return {now, 'written'}`;

/**
 * Takes a prefix as its key, so that the client adds its `keyPrefix` and picks the cluster's node, and then a
 * cursor and a text that keys must contain. Replies: now, the next cursor, and what follows the prefix in each key that was found.
 */
export const SCAN = String.raw`${NOW}
local pattern = KEYS[1]:gsub('[%*%?%[%]\\]', '\\%0') .. '*'
local page = redis.call('SCAN', ARGV[1], 'MATCH', pattern, 'COUNT', 1000)
local reply = {now, page[1]}
for _, key in ipairs(page[2]) do
  if key:find(ARGV[2], 1, true) then reply[#reply + 1] = key:sub(#KEYS[1] + 1) end
end
return reply`;

/** A leading "=" tells an empty string from a missing value. */
const marked = (value: string | undefined) => (value === undefined ? "" : `=${toRedis(value)}`);

/** Redis does not undo a script that fails halfway, so it is given no lifetime that it would refuse. */
function writeArguments({ expected, value, ttlMs = Infinity }: StoreWrite): string[] {
  const lifetime = ttlMs < Number.MAX_SAFE_INTEGER ? `${Math.ceil(ttlMs)}` : "";
  return [marked(expected), marked(ttlMs > 0 ? value : undefined), lifetime];
}

/** All writes go in one argument: node-redis spreads arguments into a call, and many would overflow the stack. */
export const packWrites = (writes: readonly StoreWrite[]): string =>
  JSON.stringify(writes.map(writeArguments));
