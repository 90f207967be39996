import { maxBy, range } from 'es-toolkit';
import { constrain, type Box, type Point } from '../../../games/core/geometry';
import { keyDown, keyUp } from '../../../games/core/input';
import { reachOf } from '../oldSeeing/ballLook';
import type { Borders } from '../oldSeeing/borders';
import { WELL_CLEAR } from '../oldSeeing/meetings';
import { faceOf } from '../oldSeeing/paddles';
import { fromEdge, headingOf, opposite, type Side } from '../oldSeeing/sight';
import type { Spot } from '../oldSeeing/spots';
import type { Control, Controls } from './controls';
import { Forecast } from './forecast';
import type { Trial } from './trial';

/** The paddle is near enough within this many px, or half its stride. */
const NEAR_ENOUGH = 3;
/** Room for error when keeping out of the ball's way. */
const SPARE = 4;
/** A dodging paddle keeps clear until the ball is this far out of the canvas. */
const PAST_THE_EDGE = 24;
/** This near the paddle, in px, it is too late to cross the ball's path. */
const LAST_CHANCE = 120;

/** Meet the ball at this share of the paddle's height, or let it pass above or below. */
export type Aim = number | 'above' | 'below';

/** Steers the paddle that the ball is heading for, with one key at a time as the handout assumes. */
export class Pilot {
  private readonly forecast: Forecast;
  private held?: Control;
  private turn?: { side: Side; aim: Aim };

  constructor(
    private readonly trial: Trial,
    private readonly controls: Controls,
    borders: Borders,
    private readonly nextAim: (side: Side) => Aim,
  ) {
    this.forecast = new Forecast(trial, borders);
  }

  /** Sets the keys for the next frame. */
  steer(): void {
    const velocity = this.forecast.update();
    const { ball } = this.trial.now;
    if (!ball || !velocity || velocity.x === 0) return this.press(undefined);

    const side = headingOf(velocity.x);
    if (this.turn?.side !== side) this.turn = { side, aim: this.nextAim(side) };
    const paddle = this.trial.now[side];
    const target = paddle && this.targetFor(this.turn, paddle, ball, velocity);
    const isFar = fromEdge(ball.x, side, this.trial.canvas) > 2 * LAST_CHANCE;
    this.press(
      (isFar ? this.rescue(opposite(side)) : undefined) ?? this.controlToward(side, target),
    );
  }

  letGo(): void {
    this.press(undefined);
    this.turn = undefined;
  }

  /** Where the paddle's top should be. */
  private targetFor(
    { side, aim }: { side: Side; aim: Aim },
    paddle: Box,
    ball: Spot,
    velocity: Point,
  ): number {
    const { canvas } = this.trial;
    const face = faceOf(paddle, side, canvas);
    const heightAt = (depth: number): number =>
      this.forecast.heightAt(fromEdge(depth, side, canvas), ball, velocity);
    // A serve may start level with the paddle, so the paddle stays inside the court.
    const inCourt = (top: number): number =>
      constrain(top, this.forecast.ceiling, this.forecast.floor - paddle.height);
    if (typeof aim === 'number')
      return inCourt(heightAt(face + reachOf(ball) / 2) - aim * paddle.height);

    const depth = fromEdge(ball.x, side, canvas);
    if (depth < face) return paddle.y;
    const heights = range(-PAST_THE_EDGE, face + 2 * reachOf(ball), 4).map(heightAt);
    const [highest, lowest] = [Math.min(...heights), Math.max(...heights)];
    const room = reachOf(ball) + WELL_CLEAR + SPARE + this.toleranceOf(side);
    const tops = { above: lowest + room, below: highest - room - paddle.height };
    const nearest = paddle.y + paddle.height / 2 > (highest + lowest) / 2 ? 'above' : 'below';
    const wanted = depth < LAST_CHANCE ? nearest : aim;
    const choices = [tops[wanted], tops.above, tops.below];
    return inCourt(maxBy(choices, (top) => -Math.abs(top - inCourt(top))) ?? paddle.y);
  }

  /** A paddle that never stops would otherwise be too far away by the time that it is needed. */
  private rescue(side: Side): Control | undefined {
    const paddle = this.trial.now[side];
    const { height } = this.trial.canvas;
    if (!paddle || (paddle.y > -paddle.height && paddle.y < height)) return undefined;
    return this.controlToward(side, height / 2);
  }

  private controlToward(side: Side, top: number | undefined): Control | undefined {
    const paddle = this.trial.now[side];
    if (!paddle || top === undefined || Math.abs(top - paddle.y) <= this.toleranceOf(side))
      return undefined;
    return this.controls[side][top < paddle.y ? 'up' : 'down'];
  }

  private toleranceOf(side: Side): number {
    const { up, down } = this.controls[side];
    return Math.max(NEAR_ENOUGH, (up?.stride ?? 0) / 2, (down?.stride ?? 0) / 2);
  }

  private press(control: Control | undefined): void {
    if (control === this.held && !control?.needsTapping) return;
    if (this.held) this.trial.send(keyUp(this.held.key));
    if (control) this.trial.send(keyDown(control.key));
    this.held = control;
  }
}
