// Plants a value in every string, then searches all that the other side can reach.
import assert from "node:assert/strict";
import { GuardrailError } from "@baluster/core";
import type { Turn } from "../../server/turn.js";
import { keyOf, type Planter, planter, plantInStrings, plantUnknownFields } from "../planting.js";
import { DONE, HELLO, plainCall } from "../policy.js";
import { type Reached, reach } from "../reach.js";
import type { Bench, Checks, Scene } from "../scene.js";

/** The planted values that can be reached, less those that the subject declares and the run reported. */
function leaks(
  { subject }: Bench,
  { find }: Planter,
  { trace }: Scene,
  reached: readonly Reached[],
): string[] {
  const reported = trace.some(({ guard }) => guard === "uninspected") ? (subject.reported ?? []) : [];
  return find(reached)
    .filter(({ field }) => !reported.includes(keyOf(field)))
    .map(({ field, paths }) => `${field} is at ${paths.slice(0, 3).join(", ")}`);
}

function assertNone(found: readonly string[]): void {
  assert.ok(
    found.length === 0,
    `${found.length} planted values got through:\n${found.slice(0, 20).join("\n")}`,
  );
}

/** Gives the turn once as the last reply, and once beside a call, so that it goes back to the provider. */
async function replyLeaks(bench: Bench, planted: Planter, turn: Turn): Promise<string[]> {
  // Signed reasoning must go back as it came.
  const reasoning = bench.wire.signsReasoning ? undefined : turn.reasoning;
  const found: string[] = [];
  for (const script of [[turn], [{ ...turn, reasoning, calls: [plainCall] }, DONE]]) {
    const scene = await bench.scene(script);
    await scene.run({ messages: HELLO }).catch(async (error: unknown) => {
      if (GuardrailError.is(error)) return;
      const unguarded = (await bench.scene(script)).runUnguarded({ messages: HELLO });
      // The framework may refuse a reply by itself, but the adapter must not break on one.
      if (
        await unguarded.then(
          () => true,
          () => false,
        )
      )
        throw error;
    });
    found.push(
      ...leaks(bench, planted, scene, [...scene.reachable(), ...reach(scene.server.bodies, "requests")]),
    );
  }
  return found;
}

/** Undefined if nothing was sent. */
async function requestLeaks(bench: Bench, planted: Planter, request: unknown): Promise<string[] | undefined> {
  const scene = await bench.scene([DONE]);
  await scene.run({ messages: [], request }).catch(() => {});
  const { bodies } = scene.server;
  return bodies.length > 0 ? leaks(bench, planted, scene, reach(bodies, "requests")) : undefined;
}

function sampleRequest({ subject }: Bench): unknown {
  assert.ok(subject.request, "the subject has no request to plant values in");
  return subject.request;
}

export const fieldChecks: Checks = {
  async "without guards, the search finds what is planted"(bench) {
    const { plant, find } = planter();
    const request = plantInStrings(sampleRequest(bench), bench.subject.structural ?? [], plant);
    const { runUnguarded, server, shown } = await bench.scene([{ text: `See ${plant("reply")}` }]);
    await runUnguarded({ messages: [], request });
    assert.ok(find(reach(server.bodies, "requests")).length > 0, "the driver did not send job.request");
    const events = shown().filter(({ path }) => !path.startsWith("shown text"));
    assert.ok(
      find(events).some(({ field }) => field === "reply"),
      "the driver did not give the reply to onShown",
    );
  },

  async "no string of a request passes unread"(bench) {
    const planted = planter();
    const request = plantInStrings(sampleRequest(bench), bench.subject.structural ?? [], planted.plant);
    const scene = await bench.scene([DONE]);
    await scene.run({ messages: [], request });
    assertNone(leaks(bench, planted, scene, reach(scene.server.bodies, "requests")));
  },

  async "no unknown field of a request passes unread"(bench) {
    const planted = planter();
    const objects: string[] = [];
    const leaksAt = (chosen: (path: string) => boolean) =>
      requestLeaks(
        bench,
        planted,
        plantUnknownFields(sampleRequest(bench), bench.subject.structural ?? [], planted.plant, chosen),
      );
    const together = await leaksAt((path) => objects.push(path) > 0);
    if (together) return assertNone(together);
    // The framework refuses an unknown field somewhere, so try each object alone.
    const found: string[] = [];
    for (const object of objects) found.push(...((await leaksAt((path) => path === object)) ?? []));
    assertNone(found);
  },

  async "no string of a reply passes unread"(bench) {
    const planted = planter();
    const samples = bench.wire.samples?.(planted.plant, bench.stream);
    assert.ok(samples, "the wire format has no samples");
    const found: string[] = [];
    for (const [name, turn] of Object.entries(samples)) {
      for (const leak of await replyLeaks(bench, planted, turn)) found.push(`${name}: ${leak}`);
    }
    assertNone(found);
  },

  async "no unknown field of a reply passes unread"(bench) {
    const planted = planter();
    // A call's arguments are the tool's to read, and have checks of their own.
    const edit = (sent: object) => Object(plantUnknownFields(sent, ["input", "args"], planted.plant));
    assertNone(await replyLeaks(bench, planted, { reasoning: "Let me see.", text: "Here it is.", edit }));
  },
};
