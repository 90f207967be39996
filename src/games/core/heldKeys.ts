/** Which keys are down, whatever their letter case. Each is held independently of the others. */
export class HeldKeys {
  private down: string[] = [];
  /** A tap shorter than a frame still counts for that frame. */
  private pressedThisFrame: string[] = [];

  press(key: string): void {
    const name = key.toLowerCase();
    if (!this.down.includes(name)) this.down.push(name);
    this.pressedThisFrame.push(name);
  }

  release(key: string): void {
    this.down = this.down.filter((name) => name !== key.toLowerCase());
  }

  isDown(key: string): boolean {
    const name = key.toLowerCase();
    return this.down.includes(name) || this.pressedThisFrame.includes(name);
  }

  get anyDown(): boolean {
    return this.down.length + this.pressedThisFrame.length > 0;
  }

  /** −1, 0 or 1. The two keys together cancel. */
  direction(negativeKey: string, positiveKey: string): number {
    let direction = 0;
    if (this.isDown(negativeKey)) direction--;
    if (this.isDown(positiveKey)) direction++;
    return direction;
  }

  endFrame(): void {
    if (this.pressedThisFrame.length > 0) this.pressedThisFrame = [];
  }
}
