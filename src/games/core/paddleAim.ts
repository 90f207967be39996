import type { Point } from './geometry';
import type { Random } from './random';

/** How well a computer player plays, from weakest to strongest. */
export const SKILLS = ['easy', 'medium', 'hard'] as const;
export type Skill = (typeof SKILLS)[number];

/** What anyone watching a rally can see of the ball and of one paddle. */
export interface RallyView {
  /** Missing while no ball is in play. */
  ball?: Point & { xVelocity: number; yVelocity: number };
  /** Where the ball's centre is when it meets the paddle, the top wall and the bottom wall. */
  meetX: number;
  topY: number;
  bottomY: number;
  paddleCentreY: number;
  paddleSpeed: number;
}

const HABITS: Record<Skill, { reactionFrames: number; typicalError: number }> = {
  easy: { reactionFrames: 40, typicalError: 85 },
  medium: { reactionFrames: 24, typicalError: 42 },
  hard: { reactionFrames: 12, typicalError: 28 },
};
/** With the ball this close, a player looks again and corrects their first guess. */
const SECOND_LOOK_FRAMES = 45;
const FIRST_LOOK_ERROR = 1.8;

/** Where a ball's path ends up between two walls. Each bounce folds the straight line back. */
export function foldBetween(straightY: number, topY: number, bottomY: number): number {
  const span = bottomY - topY;
  const along = Math.abs(straightY - topY) % (2 * span);
  return topY + (along > span ? 2 * span - along : along);
}

/** Aims a paddle as a person does: late, a little off, and in one or two smooth moves. */
export class PaddleAim {
  private framesWatching = 0;
  private looks = 0;
  private targetY?: number;

  constructor(
    private readonly skill: Skill,
    private readonly random: Random,
  ) {}

  /** Call once a frame. Gives −1 for up, 1 for down and 0 to stay. */
  direction(view: RallyView): number {
    this.watch(view);
    const distance = (this.targetY ?? view.paddleCentreY) - view.paddleCentreY;
    return Math.abs(distance) > view.paddleSpeed / 2 ? Math.sign(distance) : 0;
  }

  private watch({ ball, meetX, topY, bottomY }: RallyView): void {
    const framesAway = ball ? (meetX - ball.x) / ball.xVelocity : -1;
    if (!ball || framesAway < 0) {
      this.framesWatching = 0;
      this.looks = 0;
      this.targetY = undefined;
      return;
    }

    const { reactionFrames, typicalError } = HABITS[this.skill];
    if (++this.framesWatching < reactionFrames) return;
    const looksDue = framesAway < SECOND_LOOK_FRAMES ? 2 : 1;
    if (this.looks >= looksDue) return;

    this.looks = looksDue;
    const error = this.bellCurve() * typicalError * (looksDue === 1 ? FIRST_LOOK_ERROR : 1);
    this.targetY = foldBetween(ball.y + ball.yVelocity * framesAway, topY, bottomY) + error;
  }

  /** Usually between −1 and 1, and never beyond 3. */
  private bellCurve(): number {
    const { random } = this;
    return random.between(-1, 1) + random.between(-1, 1) + random.between(-1, 1);
  }
}
