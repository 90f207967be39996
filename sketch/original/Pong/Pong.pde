// Project 3: Pong
// Date:          ____________________
// Name:          ____________________
// Directory ID:  ____________________
// University ID: ____________________
// Section:       ____________________
// Honor pledge:  ____________________________________________________________
//
// Two players keep a ball in play. T starts, W and S move the left paddle, I and K move the
// right one, C continues after a miss, and N begins a new game.

// The game's sizes and speeds
final int PADDLE_WIDTH = 20;
final int PADDLE_HEIGHT = 100;
final int PADDLE_SPEED = 8;
final int BALL_DIAMETER = 20;
final int BALL_RADIUS = BALL_DIAMETER / 2;
final int X_SPEED = 4;
final int MIN_Y_SPEED = 3;
final int MAX_Y_SPEED = 10;
final int TRAIL_LENGTH = 20;
final int STARTING_LIVES = 3;

// How it looks
final int BLACK = 0;
final int WHITE = 255;
final int FULL_ALPHA = 255;
final int BORDER_WEIGHT = 4;
final int SMALL_TEXT = 22;
final int MEDIUM_TEXT = 36;
final int LARGE_TEXT = 72;
final int LIVES_MARGIN = 44;
final int PROMPT_Y = 440;
final int GAME_OVER_Y = 280;
final int WINNER_Y = 350;
final float SLIDE_FRAMES = 40;

// The game is always in one of these phases
final int READY = 0;
final int RALLY = 1;
final int MISSED = 2;
final int OVER = 3;

final int LETTER_COUNT = 26;
final float EVEN_CHANCE = 0.5;

int phase;
int framesSinceGameOver;
int playerOneLives, playerTwoLives;
float leftPaddleY, rightPaddleY;
float ballX, ballY;
float xVelocity, yVelocity;
float[] trailX = new float[TRAIL_LENGTH];
float[] trailY = new float[TRAIL_LENGTH];

// One flag for each letter, so that neither player's key can hide the other's
boolean[] letterIsHeld = new boolean[LETTER_COUNT];
// A tap that is over before the next frame should still count
boolean[] letterWasTapped = new boolean[LETTER_COUNT];

void setup() {
  size(800, 600);
  resetGame();
}

void draw() {
  updateGame();

  background(BLACK);
  if (phase == OVER) {
    drawGameOver();
  } else {
    drawBorder();
    drawLives();
    drawPaddle(0, leftPaddleY);
    drawPaddle(width - PADDLE_WIDTH, rightPaddleY);
    drawTrail();
    drawBall();
    if (phase == READY) drawPrompt("Press T to start");
    if (phase == MISSED) drawPrompt("Press C to continue");
  }
}

void keyPressed() {
  char letter = Character.toLowerCase(key);
  // A held key repeats, and only its first press matters
  if (!isLetter(letter) || letterIsHeld[letter - 'a']) return;
  letterIsHeld[letter - 'a'] = true;
  letterWasTapped[letter - 'a'] = true;

  if (letter == 't' && phase == READY) phase = RALLY;
  if (letter == 'c' && phase == MISSED) serve();
  if (letter == 'n') resetGame();
}

void keyReleased() {
  char letter = Character.toLowerCase(key);
  if (isLetter(letter)) letterIsHeld[letter - 'a'] = false;
}

boolean isLetter(char character) {
  return character >= 'a' && character <= 'z';
}

boolean isDown(char letter) {
  return letterIsHeld[letter - 'a'] || letterWasTapped[letter - 'a'];
}

// Puts everything as it is on a fresh run
void resetGame() {
  playerOneLives = STARTING_LIVES;
  playerTwoLives = STARTING_LIVES;
  leftPaddleY = (height - PADDLE_HEIGHT) / 2;
  rightPaddleY = leftPaddleY;
  placeBall(width / 2, height / 2, coinFlip() ? -X_SPEED : X_SPEED);
  framesSinceGameOver = 0;
  phase = READY;
}

// Serves from beside the paddle that missed, toward the other player
void serve() {
  if (ballX < width / 2) {
    placeBall(PADDLE_WIDTH + BALL_RADIUS, leftPaddleY + PADDLE_HEIGHT / 2, X_SPEED);
  } else {
    placeBall(width - PADDLE_WIDTH - BALL_RADIUS, rightPaddleY + PADDLE_HEIGHT / 2, -X_SPEED);
  }
  phase = RALLY;
}

// Gives the ball a new velocity, and gathers its trail on it
void placeBall(float x, float y, float newXVelocity) {
  ballX = x;
  ballY = y;
  xVelocity = newXVelocity;
  yVelocity = coinFlip() ? random(-MAX_Y_SPEED, -MIN_Y_SPEED) : random(MIN_Y_SPEED, MAX_Y_SPEED);
  for (int i = 0; i < TRAIL_LENGTH; i++) {
    trailX[i] = x;
    trailY[i] = y;
  }
}

boolean coinFlip() {
  return random(1) < EVEN_CHANCE;
}

// Plays one frame
void updateGame() {
  if (phase == OVER) {
    framesSinceGameOver++;
  } else {
    leftPaddleY = movePaddle(leftPaddleY, 'w', 's');
    rightPaddleY = movePaddle(rightPaddleY, 'i', 'k');
    if (phase == RALLY) moveBall();
    shiftTrail();
  }
  letterWasTapped = new boolean[LETTER_COUNT];
}

// Gives the paddle's new y. Up and down together cancel.
float movePaddle(float y, char upKey, char downKey) {
  if (isDown(upKey)) y -= PADDLE_SPEED;
  if (isDown(downKey)) y += PADDLE_SPEED;
  return constrain(y, 0, height - PADDLE_HEIGHT);
}

void moveBall() {
  ballX += xVelocity;
  ballY += yVelocity;
  bounceOffWalls();
  if (xVelocity < 0 && meetsPaddle(ballX - PADDLE_WIDTH, leftPaddleY)) {
    xVelocity = X_SPEED;
  } else if (xVelocity > 0 && meetsPaddle(width - PADDLE_WIDTH - ballX, rightPaddleY)) {
    xVelocity = -X_SPEED;
  }
  checkForMiss();
}

// The ball is put back on the wall, so that it cannot sink in and shiver
void bounceOffWalls() {
  if (ballY <= BALL_RADIUS) {
    ballY = BALL_RADIUS;
    yVelocity = abs(yVelocity);
  } else if (ballY >= height - BALL_RADIUS) {
    ballY = height - BALL_RADIUS;
    yVelocity = -abs(yVelocity);
  }
}

// The distance is from the paddle's face to the ball's centre, and is negative behind the face
boolean meetsPaddle(float distance, float paddleY) {
  boolean atFace = distance > 0 && distance <= BALL_RADIUS;
  boolean level = ballY + BALL_RADIUS > paddleY && ballY - BALL_RADIUS < paddleY + PADDLE_HEIGHT;
  return atFace && level;
}

// A life is lost once the whole ball has left the canvas
void checkForMiss() {
  if (ballX < -BALL_RADIUS) {
    playerOneLives--;
    phase = playerOneLives > 0 ? MISSED : OVER;
  } else if (ballX > width + BALL_RADIUS) {
    playerTwoLives--;
    phase = playerTwoLives > 0 ? MISSED : OVER;
  }
}

// Shifts both arrays one place to the right, and puts the newest position at index 0
void shiftTrail() {
  for (int i = TRAIL_LENGTH - 1; i > 0; i--) {
    trailX[i] = trailX[i - 1];
    trailY[i] = trailY[i - 1];
  }
  trailX[0] = ballX;
  trailY[0] = ballY;
}

void drawBorder() {
  noFill();
  stroke(WHITE);
  strokeWeight(BORDER_WEIGHT);
  rect(0, 0, width, height);
  noStroke();
}

void drawLives() {
  fill(WHITE);
  textSize(SMALL_TEXT);
  textAlign(LEFT);
  text("Player One lives: " + playerOneLives, LIVES_MARGIN, LIVES_MARGIN);
  textAlign(RIGHT);
  text("Player Two lives: " + playerTwoLives, width - LIVES_MARGIN, LIVES_MARGIN);
}

void drawPaddle(float x, float y) {
  fill(WHITE);
  rect(x, y, PADDLE_WIDTH, PADDLE_HEIGHT);
}

// Older circles are smaller and fainter. They are drawn first, to lie under the newer ones.
void drawTrail() {
  for (int i = TRAIL_LENGTH - 1; i >= 0; i--) {
    float freshness = float(TRAIL_LENGTH - i) / TRAIL_LENGTH;
    fill(WHITE, FULL_ALPHA * freshness);
    circle(trailX[i], trailY[i], BALL_DIAMETER * freshness);
  }
}

void drawBall() {
  fill(WHITE);
  circle(ballX, ballY, BALL_DIAMETER);
}

void drawPrompt(String prompt) {
  drawCentred(prompt, SMALL_TEXT, PROMPT_Y);
}

// The two messages slide in, one from the top and one from the bottom
void drawGameOver() {
  float slide = min(framesSinceGameOver / SLIDE_FRAMES, 1);
  String winner = playerOneLives > 0 ? "Player One" : "Player Two";
  drawCentred("Game Over", LARGE_TEXT, lerp(0, GAME_OVER_Y, slide));
  drawCentred(winner + " wins!", MEDIUM_TEXT, lerp(height, WINNER_Y, slide));
}

void drawCentred(String message, int fontSize, float y) {
  fill(WHITE);
  textSize(fontSize);
  textAlign(CENTER);
  text(message, width / 2, y);
}
