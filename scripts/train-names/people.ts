import { capitalised, type Lists, type NameList, wordList } from "./lists.ts";
import type { Random } from "./random.ts";

const PARTICLES = "de,da,dos,van,van der,van den,von,di,del,de la,bin,binti,al,el,le,ten,De,Van,Al".split(
  ",",
);

/** Names that are also words, places or products, so the tagger needs many examples of them as people. */
const EVERYDAY_NAMES = wordList("everyday given");

/** Invents people's names, as they are written in many countries. */
export class People {
  constructor(
    private readonly lists: Lists,
    private readonly random: Random,
  ) {}

  /** Invents a word from the start of one and the end of another. Like many real names, it is in no list. */
  splice(words: readonly string[]): string {
    const { random } = this;
    const [head, tail] = [random.pick(words), random.pick(words)];
    return capitalised(
      (head.slice(0, random.between(2, 4)) + tail.slice(-random.between(3, 5)))
        .replace(/\P{L}/gu, "")
        .toLowerCase(),
    );
  }

  first(list = this.list()): string {
    if (this.random.chance(0.04)) return this.random.pick(EVERYDAY_NAMES);
    return this.random.chance(0.1) ? this.splice(list.given) : this.random.pick(list.given);
  }

  last(list = this.list()): string {
    const { random } = this;
    if (random.chance(0.2)) return this.splice(list.family);
    const name = random.pick(list.family);
    return random.chance(0.015) ? random.pick(["O'", "Mc", "Mac", "D'", "Al-"]) + name : name;
  }

  initial(): string {
    return this.first().charAt(0);
  }

  full(): string {
    const { random } = this;
    const list = this.list();
    const first = () => this.first(list);
    const last = () => this.last(random.chance(0.8) ? list : this.list());
    if (random.chance(0.66)) return `${first()} ${last()}`;
    return random.pick([
      () => `${first()} ${this.initial()}. ${last()}`,
      () => `${first()} ${this.initial()}. ${last()}`,
      () => `${first()} ${this.initial()} ${last()}`,
      () => `${first()} ${first()} ${last()}`,
      () => `${first()} ${last()} ${last()}`,
      () => `${first()} ${last()}-${last()}`,
      () => `${first()}-${first()} ${last()}`,
      () => `${first()} ${random.pick(PARTICLES)} ${last()}`,
      () => `${first()} ${random.pick([first, last])()} ${random.pick(PARTICLES)} ${last()}`,
      () =>
        `${this.initial()}.${random.pick(["", "", ` ${this.initial()}.`, `${this.initial()}.`])} ${last()}`,
      () => `${first()} ${random.pick([this.initial(), last().toUpperCase()])}`,
      () => `${last()} ${first()}`,
    ])();
  }

  inverted(): string {
    const list = this.list();
    return `${this.last(list)}, ${this.first(list)}${this.random.chance(0.2) ? ` ${this.initial()}` : ""}`;
  }

  any(): string {
    const share = this.random.next();
    return share < 0.5 ? this.full() : share < 0.88 ? this.first() : this.last();
  }

  private list(): NameList {
    const { locales, us, world, own } = this.lists;
    const share = this.random.next();
    return share < 0.38 ? this.random.pick(locales) : share < 0.58 ? us : share < 0.7 ? world : own;
  }
}
