import { memoryStore, type Store, type StoreWrite } from "../index.js";

/** Takes the place of one write. `make` makes it for real. */
export type Fault = (make: () => Promise<boolean>, writes: readonly StoreWrite[]) => Promise<boolean>;

export const never = (): Promise<never> => new Promise(() => {});
export const sleep = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

export const REQUEST_LOST: Fault = () => Promise.reject(new Error("reset"));
export const REPLY_LOST: Fault = (make) => make().then(() => Promise.reject(new Error("reset")));
export const REPLY_HANGS: Fault = (make) => make().then(never);

/** A store in memory that counts its uses, can be slow or down, and lets a test spoil its next writes. */
export function faultyStore(latencyMs = 0) {
  const memory = memoryStore();
  const state = { memory, uses: 0, isDown: false, faults: [] as (Fault | undefined)[] };
  async function use<T>(work: () => Promise<T>): Promise<T> {
    state.uses++;
    if (latencyMs > 0) await sleep(latencyMs / 2);
    if (state.isDown) throw new Error("down");
    const reply = await work();
    if (latencyMs > 0) await sleep(latencyMs / 2);
    return reply;
  }
  const store: Store = {
    get: (keys) => use(() => memory.get(keys)),
    compareAndSet: (writes) =>
      use(() => (state.faults.shift() ?? ((make) => make()))(() => memory.compareAndSet(writes), writes)),
  };
  return Object.assign(state, { store, count: async () => Number((await memory.get(["count"]))[0] ?? 0) });
}
