import { State } from "../../packages/pii-names/src/tagger/chain.ts";
import { SIEVE_FEATURES, SIEVE_SCALE, sieveKey } from "../../packages/pii-names/src/tagger/sieve.ts";
import type { PackedTable } from "../../packages/pii-names/src/tagger/table.ts";
import { PLACES, type Word } from "../../packages/pii-names/src/tagger/word.ts";
import { type LabelledLine, Numbering } from "./examples.ts";
import { pack } from "./pack.ts";
import type { Random } from "./random.ts";

const EPOCHS = 2;
const RATE = 0.15;
/** Weights below this, once scaled to bytes, are not shipped. */
const LEAST_WEIGHT = 3;

/** Whether a token's state is part of a name or an address. */
export const isPersonal = (state: number | undefined): boolean =>
  state !== State.none && state !== State.other;

/** Fits the sieve by AdaGrad: a logistic model that picks the tokens which may be in a name or an address. */
export function fitSieve(lines: LabelledLine[], random: Random): PackedTable {
  const numbering = new Numbering();
  const known = new Map<Word, number[]>();
  const weights: number[] = [];
  const squares: number[] = [];
  function featuresOf(word: Word): number[] {
    const features =
      known.get(word) ??
      Array.from({ length: PLACES * SIEVE_FEATURES }, (_, at) =>
        numbering.of(sieveKey(word, Math.floor(at / SIEVE_FEATURES), at % SIEVE_FEATURES)),
      );
    known.set(word, features);
    while (weights.length < numbering.size) {
      weights.push(0);
      squares.push(1);
    }
    return features;
  }

  const active = new Int32Array(PLACES * SIEVE_FEATURES);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { line, states } of random.shuffle(lines)) {
      const features = line.words.map(featuresOf);
      for (let token = 0; token < states.length; token++) {
        let score = 0;
        for (let at = 0; at < active.length; at++) {
          const feature = features[token + PLACES - 1 - Math.floor(at / SIEVE_FEATURES)]?.[at] as number;
          active[at] = feature;
          score += weights[feature] as number;
        }
        const error = Number(isPersonal(states[token])) - 1 / (1 + Math.exp(-score));
        if (Math.abs(error) < 0.001) continue;
        for (const feature of active) {
          squares[feature] = (squares[feature] as number) + error * error;
          weights[feature] =
            (weights[feature] as number) + (RATE * error) / Math.sqrt(squares[feature] as number);
        }
      }
    }
  }
  const rows = [...numbering].map(
    ([key, feature]) => [key, Math.round((weights[feature] as number) * SIEVE_SCALE)] as const,
  );
  const kept = rows.filter(([, byte]) => Math.abs(byte) >= LEAST_WEIGHT);
  return pack(new Map(kept.map(([key, byte]) => [key, [Math.max(-127, Math.min(127, byte))]])), 1);
}
