// Battleship
//
// One ship is hidden on the grid. Click a cell to guess it, until the ship has sunk.

// The grid and the ship
final int NUM_ROWS = 10;
final int NUM_COLS = 12;
final int CELLSIZE = 50;
final int NUM_CELLS = NUM_ROWS * NUM_COLS;
final int SHORTEST_SHIP = 3;
final int LONGEST_SHIP = 8;
final int NOT_FOUND = -1;
final float EVEN_CHANCE = 0.5;
// At 60 frames a second, this is a second and a quarter
final int LABEL_FRAMES = 75;

// How it looks
final color SEA = #0D2F4F;
final color GRID_LINE = #2F5F88;
final color HIT = #F2583E;
final color MISS = #2A7AB8;
final color INK = #FFFFFF;
final color DARK = #14161D;
final color ACCENT = #FFC857;
final float MARK_WEIGHT = CELLSIZE * 0.09;
final float CROSS_ARM = CELLSIZE * 0.2;
final float RING_SIZE = CELLSIZE * 0.36;
final int LABEL_TEXT = 17;
final float LABEL_HEIGHT = 27;
final int PLAQUE_WIDTH = 280;
final int PLAQUE_HEIGHT = 104;
final int PLAQUE_CORNER = 12;
final int PLAQUE_ALPHA = 232;
final int HEADLINE_TEXT = 40;
final int HEADLINE_Y = -14;
final int SMALL_TEXT = 18;
final int SMALL_TEXT_Y = 28;

// Each list of cells is two parallel arrays, and a count of the entries that are in use
int[] shipColumns = new int[LONGEST_SHIP];
int[] shipRows = new int[LONGEST_SHIP];
int shipCount;
int[] hitColumns = new int[LONGEST_SHIP];
int[] hitRows = new int[LONGEST_SHIP];
int hitCount;
int[] missColumns = new int[NUM_CELLS];
int[] missRows = new int[NUM_CELLS];
int missCount;

// The cells that have a label, oldest first, and how many more frames each cell's label lasts
int[] labelColumns = new int[NUM_CELLS];
int[] labelRows = new int[NUM_CELLS];
int labelCount;
int[][] labelFramesLeft = new int[NUM_COLS][NUM_ROWS];

// size() may use constants only here
void settings() {
  size(NUM_COLS * CELLSIZE, NUM_ROWS * CELLSIZE);
}

void setup() {
  textFont(createFont("SansSerif.bold", LABEL_TEXT));
  newGame();
}

void draw() {
  countLabelsDown();

  drawSea();
  drawCells(missColumns, missRows, missCount, MISS);
  drawCells(hitColumns, hitRows, hitCount, HIT);
  for (int i = 0; i < missCount; i++) drawRing(centreOf(missColumns[i]), centreOf(missRows[i]));
  for (int i = 0; i < hitCount; i++) drawCross(centreOf(hitColumns[i]), centreOf(hitRows[i]));
  if (shipCount == 0) drawGameOver();
  for (int i = 0; i < labelCount; i++) drawLabel(labelColumns[i], labelRows[i]);
}

void mouseClicked() {
  int column = cellAt(mouseX);
  int row = cellAt(mouseY);
  boolean isOnGrid = column >= 0 && column < NUM_COLS && row >= 0 && row < NUM_ROWS;
  if (mouseButton == LEFT && isOnGrid && shipCount > 0) guess(column, row);
}

void keyPressed() {
  if (key == 'n' || key == 'N') newGame();
}

void newGame() {
  hitCount = 0;
  missCount = 0;
  labelCount = 0;
  randomShip(SHORTEST_SHIP + randomBelow(LONGEST_SHIP - SHORTEST_SHIP + 1));
}

// Fills the ship's arrays: across or down, anywhere that it fits on the grid
void randomShip(int shipLength) {
  boolean across = random(1) < EVEN_CHANCE;
  int lane = randomBelow(across ? NUM_ROWS : NUM_COLS);
  // Without the + 1, a ship could never touch the right or the bottom edge
  int start = randomBelow((across ? NUM_COLS : NUM_ROWS) - shipLength + 1);
  for (int i = 0; i < shipLength; i++) {
    shipColumns[i] = across ? start + i : lane;
    shipRows[i] = across ? lane : start + i;
  }
  shipCount = shipLength;
}

// A whole number from 0 to count - 1
int randomBelow(int count) {
  return int(random(1) * count);
}

void guess(int column, int row) {
  if (isHit(column, row)) {
    hitCount = add(hitColumns, hitRows, hitCount, column, row);
  } else {
    missCount = add(missColumns, missRows, missCount, column, row);
  }
  shipCount = delete(shipColumns, shipRows, shipCount, column, row);

  // A cell that has a label already goes to the back of the list, with a fresh counter
  labelCount = delete(labelColumns, labelRows, labelCount, column, row);
  labelCount = add(labelColumns, labelRows, labelCount, column, row);
  labelFramesLeft[column][row] = LABEL_FRAMES;
}

// A cell that was hit has left the ship's arrays, so the hits must be searched as well
boolean isHit(int column, int row) {
  return search(shipColumns, shipRows, shipCount, column, row) != NOT_FOUND
    || search(hitColumns, hitRows, hitCount, column, row) != NOT_FOUND;
}

// Going backward, a label that is deleted moves none of those still to come
void countLabelsDown() {
  for (int i = labelCount - 1; i >= 0; i--) {
    int column = labelColumns[i];
    int row = labelRows[i];
    labelFramesLeft[column][row]--;
    if (labelFramesLeft[column][row] == 0) {
      labelCount = delete(labelColumns, labelRows, labelCount, column, row);
    }
  }
}

// Gives the cell's index, or NOT_FOUND
int search(int[] columns, int[] rows, int count, int column, int row) {
  for (int i = 0; i < count; i++) {
    if (columns[i] == column && rows[i] == row) return i;
  }
  return NOT_FOUND;
}

// Puts the cell at the end, unless it is there already, and gives the new count
int add(int[] columns, int[] rows, int count, int column, int row) {
  if (search(columns, rows, count, column, row) != NOT_FOUND) return count;
  columns[count] = column;
  rows[count] = row;
  return count + 1;
}

// Takes the cell out, shifts the later ones left to close the gap, and gives the new count
int delete(int[] columns, int[] rows, int count, int column, int row) {
  int index = search(columns, rows, count, column, row);
  if (index == NOT_FOUND) return count;
  for (int i = index; i < count - 1; i++) {
    columns[i] = columns[i + 1];
    rows[i] = rows[i + 1];
  }
  return count - 1;
}

// The column that an x is in, or the row that a y is in
int cellAt(int pixel) {
  return floor(float(pixel) / CELLSIZE);
}

// The x in the middle of a column, or the y in the middle of a row
float centreOf(int cell) {
  return (cell + 0.5) * CELLSIZE;
}

void drawSea() {
  fill(SEA);
  stroke(GRID_LINE);
  strokeWeight(1);
  rect(0, 0, width, height);
  for (int x = CELLSIZE; x < width; x += CELLSIZE) line(x, 0, x, height);
  for (int y = CELLSIZE; y < height; y += CELLSIZE) line(0, y, width, y);
}

void drawCells(int[] columns, int[] rows, int count, int colour) {
  fill(colour);
  stroke(SEA);
  strokeWeight(1);
  for (int i = 0; i < count; i++) {
    rect(columns[i] * CELLSIZE, rows[i] * CELLSIZE, CELLSIZE, CELLSIZE);
  }
}

// A miss is a ring and a hit is a cross, so that nobody needs to tell their colours apart
void drawRing(float x, float y) {
  noFill();
  stroke(INK);
  strokeWeight(MARK_WEIGHT / 2);
  circle(x, y, RING_SIZE);
}

void drawCross(float x, float y) {
  stroke(INK);
  strokeWeight(MARK_WEIGHT);
  line(x - CROSS_ARM, y - CROSS_ARM, x + CROSS_ARM, y + CROSS_ARM);
  line(x - CROSS_ARM, y + CROSS_ARM, x + CROSS_ARM, y - CROSS_ARM);
}

void drawLabel(int column, int row) {
  noStroke();
  fill(INK);
  rect(column * CELLSIZE, centreOf(row) - LABEL_HEIGHT / 2, CELLSIZE, LABEL_HEIGHT);
  String label = isHit(column, row) ? "Hit!" : "Miss!";
  drawCentred(label, centreOf(column), centreOf(row), LABEL_TEXT, DARK);
}

// The message goes in the half of the grid that the ship is not in
void drawGameOver() {
  float x = width / 2;
  float y = height / 2;
  if (hitRows[0] == hitRows[1]) {
    y += centreOf(hitRows[0]) < y ? y / 2 : -y / 2;
  } else {
    x += centreOf(hitColumns[0]) < x ? x / 2 : -x / 2;
  }
  fill(DARK, PLAQUE_ALPHA);
  stroke(ACCENT);
  strokeWeight(2);
  rect(x - PLAQUE_WIDTH / 2, y - PLAQUE_HEIGHT / 2, PLAQUE_WIDTH, PLAQUE_HEIGHT, PLAQUE_CORNER);
  drawCentred("Game Over!", x, y + HEADLINE_Y, HEADLINE_TEXT, ACCENT);
  String score = "Sunk in " + (hitCount + missCount) + " guesses";
  drawCentred(score, x, y + SMALL_TEXT_Y, SMALL_TEXT, INK);
}

void drawCentred(String message, float x, float y, int fontSize, int colour) {
  noStroke();
  fill(colour);
  textSize(fontSize);
  textAlign(CENTER, CENTER);
  text(message, x, y);
}
