import { guardReply, guardRun } from "../adapter/index.js";
import { createRunner } from "../index.js";

export const says = (block, text) => ({ type: "text", block, text });
export const thinks = (block, text) => ({ type: "reasoning", block, text });

function* piecesOf(event, size) {
  if (!event.text || size === "whole") yield event;
  else
    for (let at = 0; at < event.text.length; at += size)
      yield { ...event, text: event.text.slice(at, at + size) };
}

/** Plays events through guards, a runner or a run. Gives what was written, each run of text as [block, text]. */
export async function play(through, events, cut, options = {}) {
  const runner = Array.isArray(through) ? createRunner({ guards: through }) : through;
  const written: any[] = [];
  const writerFor = (event) => (value) => {
    const last = written.at(-1);
    if (!("text" in event)) written.push(event.type === "call" ? { args: value } : value);
    else if (Array.isArray(last) && last[0] === event.block) last[1] += value;
    else written.push([event.block, value]);
  };
  const all = events.flatMap((event) => [...piecesOf({ ...event, write: writerFor(event) }, cut)]);
  const addText = (text) => written.push(["added", text]);
  const reply = guardReply(runner.checkInput ? guardRun(runner) : runner, { ...options, addText });
  if (cut === "whole") await reply.whole(all);
  else await reply.push(...all).then(reply.end);
  return written;
}

/** The text of each numbered block. */
export function blocksOf(written) {
  const blocks: string[] = [];
  for (const [block, text] of written.filter(Array.isArray)) blocks[block] = (blocks[block] ?? "") + text;
  return blocks;
}
