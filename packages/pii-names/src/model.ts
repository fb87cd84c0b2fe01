import { Tagger } from "./tagger/tagger.js";
import { MODEL } from "./tagger/weights.js";
import type { Word } from "./tagger/word.js";

let loaded: Tagger | undefined;

/** The one tagger, decoded when it is first needed. */
export function tagger(): Tagger {
  loaded ??= new Tagger(MODEL);
  return loaded;
}

/** What the lexicon knows of a word. */
export const wordOf = (spelling: string): Word => tagger().vocabulary.word(spelling);
