/** A part of the demo that only one game has. It has a button, and opens in place of the others. */
export interface Lesson {
  readonly title: string;
  /** Beside the canvas. */
  readonly panel: HTMLElement;
  readonly underScreen?: HTMLElement;
  /** Called at each frame while the lesson is open. */
  update(): void;
  close?(): void;
}
