import { FRAMES_PER_SECOND } from '../../core/clock';
import type { Cell } from '../cursor';

/** A quarter more than the second that the handout asks for. */
export const LABEL_FRAMES = FRAMES_PER_SECOND * 1.25;

export interface Label extends Cell {
  text: string;
  framesLeft: number;
}

/** Each label has a counter of its own, so that a quick second click does not wipe out the first. */
export class Labels {
  showing: Label[] = [];

  /** A cell has one label at most. Showing it again restarts its counter. */
  show(text: string, column: number, row: number): void {
    this.showing = this.showing.filter((label) => label.column !== column || label.row !== row);
    this.showing.push({ text, column, row, framesLeft: LABEL_FRAMES });
  }

  countDown(): void {
    for (const label of this.showing) label.framesLeft--;
    // The oldest labels are at the front.
    while (this.showing[0]?.framesLeft === 0) this.showing.shift();
  }
}
