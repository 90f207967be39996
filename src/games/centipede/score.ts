const FIRST_LIVES = 3;
const MOST_LIVES = 6;
const POINTS_PER_LIFE = 12_000;

export class Score {
  points = 0;
  /** Counts the life that is being played. */
  lives = FIRST_LIVES;

  /** True if these points earned another life. */
  add(points: number): boolean {
    const passedMark = (this.points % POINTS_PER_LIFE) + points >= POINTS_PER_LIFE;
    this.points += points;
    if (!passedMark || this.lives >= MOST_LIVES) return false;
    this.lives++;
    return true;
  }
}
