/** Writes what it can of one event, and tells whether that was all. */
export type Delivery = () => boolean | Promise<boolean>;

/** Keeps a reply's events in order: each waits until all before it have been written. */
export class Outbox {
  #queue: Delivery[] = [];
  #next = 0;
  /** How many deliveries are queued, up to and including the latest text. */
  #throughText = 0;

  add(delivery: Delivery): void {
    this.#queue.push(delivery);
  }

  addText(delivery: Delivery): void {
    this.#throughText = this.#queue.push(delivery);
  }

  /** Puts a delivery before the events that have come since the latest text, such as a stream's closing ones. */
  addAfterText(delivery: Delivery): void {
    this.#queue.splice(Math.max(this.#next, this.#throughText), 0, delivery);
    this.#throughText = Math.max(this.#next, this.#throughText) + 1;
  }

  /** With `onlyThroughText`, what has come since the latest text stays, so that `addAfterText` can precede it. */
  async drain(onlyThroughText: boolean): Promise<void> {
    while (this.#next < (onlyThroughText ? this.#throughText : this.#queue.length)) {
      if (!(await this.#queue[this.#next]?.())) break;
      this.#next++;
    }
    if (this.#next * 2 < this.#queue.length) return;
    this.#queue = this.#queue.slice(this.#next);
    [this.#next, this.#throughText] = [0, Math.max(0, this.#throughText - this.#next)];
  }

  clear(): void {
    [this.#queue, this.#next, this.#throughText] = [[], 0, 0];
  }
}
