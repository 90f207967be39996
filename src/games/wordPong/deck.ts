import type { Random } from '../core/random';

/** Deals words in a random order. None comes twice until all have come. */
export class Deck {
  /** Frozen, so that copies of a game share it, however long it is. */
  private order: readonly string[];
  private dealt = 0;

  constructor(
    words: readonly string[],
    private readonly random: Random,
  ) {
    this.order = this.shuffled(words);
  }

  deal(): string {
    if (this.dealt === this.order.length) {
      this.order = this.shuffled(this.order, this.order[this.dealt - 1]);
      this.dealt = 0;
    }
    return this.order[this.dealt++];
  }

  /** The word that was just played does not come straight back, unless it is the only one. */
  private shuffled(words: readonly string[], justPlayed?: string): readonly string[] {
    const order = [...words];
    for (let i = order.length - 1; i > 0; i--) {
      const other = this.random.below(i + 1);
      [order[i], order[other]] = [order[other], order[i]];
    }
    return Object.freeze(order[0] === justPlayed ? order.reverse() : order);
  }
}
