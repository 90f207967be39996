// Breakout. The mouse moves the paddle, and a click serves the ball.

final int BRICK_ROWS = 4;
final int BRICK_COLUMNS = 10;
final int BRICK_WIDTH = 60;
final int BRICK_HEIGHT = 22;
final int BRICKS_TOP = 50;
final int GAP = 3;
final int PADDLE_WIDTH = 90;
final int PADDLE_HEIGHT = 12;
final int PADDLE_TOP = 370;
final int BALL_RADIUS = 7;
final int SPEED = 4;
final int MESSAGE_SIZE = 40;
final color NIGHT = #14161D;
final color[] ROW_COLOURS = { #F2583E, #FFC857, #4BE3A1, #2A7AB8 };

boolean[][] isBroken = new boolean[BRICK_ROWS][BRICK_COLUMNS];
int bricksLeft = BRICK_ROWS * BRICK_COLUMNS;
boolean isServed = false;
float paddleLeft;
float ballX, ballY;
float xVelocity, yVelocity;

void setup() {
  size(600, 400);
  noStroke();
  textAlign(CENTER);
  textSize(MESSAGE_SIZE);
}

void draw() {
  background(NIGHT);
  fill(255);
  if (bricksLeft == 0 || ballY > height) {
    text(bricksLeft == 0 ? "You win!" : "Game Over", width / 2, height / 2);
    return;
  }
  paddleLeft = constrain(mouseX - PADDLE_WIDTH / 2, 0, width - PADDLE_WIDTH);
  moveBall();
  rect(paddleLeft, PADDLE_TOP, PADDLE_WIDTH, PADDLE_HEIGHT);
  circle(ballX, ballY, 2 * BALL_RADIUS);
  drawBricks();
}

// The first click sends the ball up, at a random slant
void mousePressed() {
  if (isServed) return;
  isServed = true;
  xVelocity = random(-SPEED, SPEED);
  yVelocity = -SPEED;
}

void moveBall() {
  // Until it is served, the ball rides on the paddle
  if (!isServed) {
    ballX = paddleLeft + PADDLE_WIDTH / 2;
    ballY = PADDLE_TOP - BALL_RADIUS;
    return;
  }
  ballX += xVelocity;
  ballY += yVelocity;
  if (ballX < BALL_RADIUS) xVelocity = abs(xVelocity);
  if (ballX > width - BALL_RADIUS) xVelocity = -abs(xVelocity);
  if (ballY < BALL_RADIUS) yVelocity = SPEED;
  if (isInside(ballX, ballY + BALL_RADIUS, paddleLeft, PADDLE_TOP, PADDLE_WIDTH, PADDLE_HEIGHT)) {
    yVelocity = -SPEED;
  }
  breakBrick();
}

// Breaks the brick that the ball's centre is in, if there is one
void breakBrick() {
  if (!isInside(ballX, ballY, 0, BRICKS_TOP, width, BRICK_ROWS * BRICK_HEIGHT)) return;
  int row = int((ballY - BRICKS_TOP) / BRICK_HEIGHT);
  int column = int(ballX / BRICK_WIDTH);
  if (isBroken[row][column]) return;
  isBroken[row][column] = true;
  bricksLeft--;
  yVelocity = -yVelocity;
}

// Each row has its own colour
void drawBricks() {
  for (int row = 0; row < BRICK_ROWS; row++) {
    fill(ROW_COLOURS[row]);
    for (int column = 0; column < BRICK_COLUMNS; column++) {
      if (isBroken[row][column]) continue;
      float top = BRICKS_TOP + row * BRICK_HEIGHT;
      rect(column * BRICK_WIDTH + GAP / 2.0, top, BRICK_WIDTH - GAP, BRICK_HEIGHT - GAP);
    }
  }
}

// Whether a point is in a box
boolean isInside(float x, float y, float left, float top, float boxWidth, float boxHeight) {
  return x >= left && x < left + boxWidth && y >= top && y < top + boxHeight;
}
