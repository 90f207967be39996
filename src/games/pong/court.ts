export const COURT_WIDTH = 800;
export const COURT_HEIGHT = 600;

export const BALL_DIAMETER = 20;
export const BALL_RADIUS = BALL_DIAMETER / 2;
export const PADDLE_WIDTH = 20;

/** Which way something points along the x-axis. */
export const LEFTWARD = -1;
export const RIGHTWARD = 1;
export type Heading = typeof LEFTWARD | typeof RIGHTWARD;
