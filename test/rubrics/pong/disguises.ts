// Changes to the labelled sketch s09 that keen students make, and that leave the game as it was.
import type { Edit } from '../../fixtures/pongs/variant';

const before = (anchor: string, code: string): Edit => [anchor, `${code}\n${anchor}`];
const after = (anchor: string, code: string): Edit => [anchor, `${anchor}\n${code}`];
const styled = (code: string) => `push(); noStroke(); ${code} pop();`;
const declare = (code: string) => before('void setup() {', code);
const atSetup = (code: string) => after('  size(800, 600);', code);
const behind = (code: string) => before('  movePaddles();', styled(code));
const inFront = (code: string) => after('  drawBall();', styled(code));
const onBall = (code: string) => after('void drawBall() {', styled(code));
const onCourt = (code: string) => after('void drawCourt() {', styled(code));
const atEnding = (code: string) => before('  fill(255, 60, 60);', code);
const loop = (count: number | string, code: string) =>
  `for (int j = 0; j < ${count}; j++) { ${code} }`;
const backdrop = (code: string): Edit => [
  /(?<=return;\n {2}\}\n) {2}background\(0\);/g,
  styled(code),
];
const picture = (name: string, size: string, code: string): Edit[] => [
  declare(`PGraphics ${name};`),
  atSetup(
    `${name} = createGraphics(${size}); ${name}.beginDraw(); ${name}.noStroke(); ${code.replaceAll('@', `${name}.`)} ${name}.endDraw();`,
  ),
];

/** Calls `code` in each frame in which the ball has turned. */
const atBounce = (name: string, code: string): Edit[] => [
  declare(`float ${name}X, ${name}Y;`),
  inFront(
    `if (speedX * ${name}X < 0 || speedY * ${name}Y < 0) { ${code} } ${name}X = speedX; ${name}Y = speedY;`,
  ),
];

/** Things that fly from the ball and fade, whenever `burst(count)` is called. */
const particles = (speed: number, size: string): Edit[] => [
  declare(`${['X', 'Y', 'U', 'V', 'Life'].map((name) => `float[] spark${name} = new float[40];`).join('\n')}
int nextSpark;
void burst(int count) {
  ${loop(
    'count',
    `nextSpark = (nextSpark + 1) % 40; sparkX[nextSpark] = ballX; sparkY[nextSpark] = ballY; sparkLife[nextSpark] = 30;
    sparkU[nextSpark] = random(-${speed}, ${speed}); sparkV[nextSpark] = random(-${speed}, ${speed});`,
  )}
}`),
  inFront(
    loop(
      40,
      `if (sparkLife[j] > 0) { fill(255, 200, 60, sparkLife[j] * 8); circle(sparkX[j], sparkY[j], ${size});
    sparkX[j] += sparkU[j]; sparkY[j] += sparkV[j]; sparkLife[j]--; }`,
    ),
  ),
];

/** Shows each player's `count` another way. `x` and `y` are the place for it. */
const lives = (code: string): Edit[] => [
  declare(`void showLives(int count, float x, float y) { ${styled(code)} }`),
  ['text("PLAYER ONE LIVES: " + livesOne, 10, 21);', 'showLives(livesOne, 40, 15);'],
  [
    'text("PLAYER TWO LIVES: " + livesTwo, width - 160, height - 9);',
    'showLives(livesTwo, 660, 585);',
  ],
];
const trailInk = (code: string): Edit => ['fill(255, 255 - ', `${code}, 255 - `];
const ending = (code: string): Edit[] => [
  declare('int endFrames;'),
  after('void resetGame() {', 'endFrames = 0;'),
  before('  textAlign(CENTER);', `endFrames++; ${code}`),
];

/** A sketch takes at most one disguise from each group. */
export const DISGUISES: Record<string, Edit[]>[] = [
  {
    'a gradient of thick lines': [
      backdrop(
        `strokeWeight(12); ${loop(51, 'stroke(j, 0, 90 - j); line(0, j * 12, width, j * 12);')}`,
      ),
    ],
    'a gradient of bands': [backdrop(loop(20, 'fill(0, j * 3, 60); rect(j * 40, 0, 40, height);'))],
    'a picture for a background': [
      ...picture(
        'sky',
        '800, 600',
        '@background(10, 30, 60); @fill(40, 60, 90); @circle(400, 300, 300);',
      ),
      backdrop('image(sky, 0, 0);'),
    ],
    'a background that throbs': [backdrop('background(30 + 20 * sin(frameCount * 0.05), 0, 40);')],
    'a background for each state': [backdrop('background(missedBy * 40, started ? 40 : 0, 20);')],
    'a table inside the border': [
      backdrop('background(20); fill(0, 70, 30); rect(0, BORDER, width, height - 2 * BORDER);'),
    ],
  },
  {
    'stars that drift': [
      behind(
        loop(
          40,
          'fill(255, 80 + j * 4); circle((j * 97 + frameCount * (1 + j % 3)) % 800, 35 + j * 13, 2 + j % 4);',
        ),
      ),
    ],
    'stars that twinkle at random': [
      behind(loop(30, 'fill(255, random(255)); circle(j * 26, (j * j * 37) % 600, random(1, 5));')),
    ],
    'bubbles of about the size of the ball': [
      behind(
        loop(
          10,
          'fill(90, 160, 255, 70); circle(j * 83, 600 - (j * 131 + frameCount * 2) % 600, 14 + j);',
        ),
      ),
    ],
    'snow that falls only in play': [
      declare('int fallen;'),
      behind(
        `if (started && missedBy == 0) fallen++; ${loop(25, 'fill(255); circle((j * 61 + fallen * 2) % 800, (j * 173 + fallen * 3) % 600, 6 + j % 5);')}`,
      ),
    ],
    'a grid that scrolls': [
      behind(
        `stroke(60, 0, 90); ${loop(16, 'line(0, (j * 40 + frameCount) % 640, width, (j * 40 + frameCount) % 640); line(j * 52, 0, j * 52, height);')}`,
      ),
    ],
    'a net of dots like the ball': [behind(loop(13, 'fill(255); circle(400, 60 + j * 40, 20);'))],
    'a crowd that jumps': [
      behind(
        loop(
          16,
          'fill(200, 120, 80); circle(250 + j * 20, 585 - abs(sin(frameCount * 0.2 + j)) * 6, 16);',
        ),
      ),
    ],
    'a skyline': [
      behind(
        loop(
          16,
          'fill(30, 30, 70); rect(j * 50, 480 - (j * 37) % 60, 24, 90 + (j * 37) % 60); fill(255, 220, 0); rect(j * 50 + 6, 500, 5, 5);',
        ),
      ),
    ],
  },
  {
    'sparks at a bounce': [...particles(3, '5'), ...atBounce('spark0', 'burst(12);')],
    'large sparks at a bounce': [
      ...particles(5, 'sparkLife[j] * 0.6'),
      ...atBounce('spark0', 'burst(10);'),
    ],
    'dust behind the ball': [
      ...particles(0.6, '4'),
      inFront('if (started && missedBy == 0) burst(1);'),
    ],
    'a burst at every key': [...particles(5, '12'), after('void keyPressed() {', 'burst(4);')],
    'a ring at a bounce': [
      declare('float ringX, ringY, ring;'),
      ...atBounce('ring0', 'ringX = ballX; ringY = ballY; ring = 20;'),
      inFront(
        'if (ring > 0) { noFill(); stroke(255, ring * 12); circle(ringX, ringY, 90 - ring * 4); ring--; }',
      ),
    ],
    'a jolt at a bounce': [
      declare('float jolt;'),
      ...atBounce('jolt0', 'jolt = 8;'),
      before(
        '  drawCourt();',
        'if (jolt > 0) { translate(random(-jolt, jolt), random(-jolt, jolt)); jolt--; }',
      ),
    ],
    'a flash at a miss': [
      declare('float flash;'),
      inFront(
        'flash = missedBy == 0 ? 200 : max(flash - 8, 0); if (missedBy > 0) { fill(255, 0, 0, flash); rect(0, 0, width, height); }',
      ),
    ],
  },
  {
    'a glow round the ball': [
      onBall(loop(3, 'fill(0, 255, 255, 30); circle(ballX, ballY, 26 + j * 8);')),
    ],
    'a solid ball on top': [inFront('fill(255, 240, 0); circle(ballX, ballY, 20);')],
    'a ball with a shine and a shadow': [
      onBall('fill(0, 120); circle(ballX + 4, ballY + 5, 20);'),
      inFront(
        'fill(240, 90, 0); circle(ballX, ballY, 20); fill(255); circle(ballX - 3, ballY - 3, 6);',
      ),
    ],
    'a ball that throbs': [inFront('fill(255); circle(ballX, ballY, 21 + sin(frameCount * 0.3));')],
    'a picture for a ball': [
      ...picture('face', '20, 20', '@fill(255, 200, 0); @circle(10, 10, 20);'),
      inFront('image(face, ballX - 10, ballY - 10);'),
    ],
    'a ball that spins': [
      inFront(
        'translate(ballX, ballY); rotate(frameCount * 0.2); fill(255); circle(0, 0, 20); fill(200, 0, 0); rect(-8, -2, 16, 4);',
      ),
    ],
  },
  {
    'a dim ball': [trailInk('fill(75, 75, 110')],
    'a rainbow trail': [
      trailInk('fill(128 + 127 * sin(i * 0.4 + frameCount * 0.1), 128 + 127 * cos(i * 0.4), 255'),
    ],
    'a trail in the colour of the last to hit': [
      trailInk('fill(speedX > 0 ? 255 : 60, 90, speedX > 0 ? 60 : 255'),
    ],
    'the trail drawn newest first': [
      ['int i = TRAIL_LENGTH - 1; i >= 0; i--', 'int i = 0; i < TRAIL_LENGTH; i++'],
    ],
  },
  {
    'paddles that glow': [
      onCourt(
        loop(
          3,
          'fill(255, 0, 200, 40); rect(-j * 3, leftY - j * 3, 20 + j * 6, 100 + j * 6, 8); rect(780 - j * 3, rightY - j * 3, 20 + j * 6, 100 + j * 6, 8);',
        ),
      ),
    ],
    'paddles with stripes': [
      inFront(
        loop(
          4,
          'fill(255, 0, 0); rect(4, leftY + 12 + j * 22, 12, 8); rect(784, rightY + 12 + j * 22, 12, 8);',
        ),
      ),
    ],
    'paddles with a ghost that lags': [
      declare('float ghostL = 250, ghostR = 250;'),
      onCourt(
        'ghostL += (leftY - ghostL) * 0.1; ghostR += (rightY - ghostR) * 0.1; fill(255, 70); rect(0, ghostL, 20, 100); rect(780, ghostR, 20, 100);',
      ),
    ],
    'paddles that light up when they move': [
      [
        /(?=rect\(0, leftY, PADDLE_W)/g,
        'if (leftUp || leftDown || rightUp || rightDown) fill(0, 255, 0);',
      ],
    ],
  },
  {
    'lives as dots': lives(loop('count', 'fill(255); circle(x + j * 26, y, 20);')),
    'lives as dots that go grey': lives(
      loop(3, 'fill(j < count ? 255 : 70, 70, 70); circle(x + j * 22, y, 14);'),
    ),
    'lives as hearts of three shapes': lives(
      loop(
        'count',
        'fill(255, 0, 80); circle(x + j * 26 - 4, y - 3, 10); circle(x + j * 26 + 4, y - 3, 10); triangle(x + j * 26 - 9, y, x + j * 26 + 9, y, x + j * 26, y + 10);',
      ),
    ),
    'lives as hearts that beat': lives(
      loop(
        'count',
        'push(); translate(x + j * 26, y); scale(1 + 0.15 * sin(frameCount * 0.2 + j)); fill(255, 0, 80); beginShape(); vertex(0, -4); bezierVertex(8, -14, 16, 0, 0, 10); bezierVertex(-16, 0, -8, -14, 0, -4); endShape(); pop();',
      ),
    ),
    'lives as pictures': [
      ...picture('heart', '16, 16', '@fill(255, 0, 0); @circle(8, 8, 16);'),
      ...lives(loop('count', 'image(heart, x + j * 20, y - 8);')),
    ],
    'lives as symbols': lives(
      `String row = ""; ${loop(3, 'row += j < count ? "♥" : "♡";')} text(row, x, y + 6);`,
    ),
    'lives as a bare number with a shadow': lives(
      'fill(90); text(count, x + 2, y + 8); fill(255); text(count, x, y + 6);',
    ),
  },
  {
    'a score beside the lives': [
      onCourt(
        'fill(255, 90); textSize(60); text(START_LIVES - livesTwo, 300, 120); text(START_LIVES - livesOne, 470, 120);',
      ),
    ],
    'a clock and a count of hits': [
      declare('int hits;'),
      ...atBounce('hit0', 'hits++;'),
      onCourt(
        'fill(255); textSize(14); text("Time " + floor(millis() / 1000), 200, 590); text("Rally: " + hits, 600, 20);',
      ),
    ],
    'prompts that blink': [
      inFront(
        'fill(255); textSize(22); if (frameCount % 40 < 25) text(!started ? "PONG! Press T to start. First to lose 3 lives loses" : missedBy > 0 ? "Player " + missedBy + " lost a life! Press C" : "", 170, 200);',
      ),
    ],
    'word of who won the point': [
      inFront(
        'fill(255); textSize(22); if (missedBy > 0) text("Player " + (3 - missedBy) + " wins the point", 280, 200);',
      ),
    ],
    'a title screen': [
      inFront(
        'if (!started) { fill(0, 170); rect(0, 0, width, height); fill(255); textSize(70); text("PONG", 310, 200 + 8 * sin(frameCount * 0.1)); }',
      ),
    ],
  },
  {
    'an ending that slides in': ending('translate(0, min(endFrames * 5 - 400, 0));'),
    'an ending that fades in': ending('fill(255, 60, 60, min(endFrames * 3, 255));'),
    'an ending that blinks': ending('if (endFrames % 60 >= 30) return;'),
    'an ending with confetti': [
      atEnding(
        styled(
          loop(
            40,
            'fill(255, 255 - j * 6, 255); circle((j * 97) % 800, (j * 53 + frameCount * 4) % 600, 8 + j % 14);',
          ),
        ),
      ),
    ],
    'an ending in a frame, with a cup': [
      atEnding(
        styled(
          'stroke(255, 200, 0); noFill(); rect(100, 150, 600, 330, 20); fill(255, 200, 0); arc(400, 390, 60, 80, 0, PI); rect(380, 440, 40, 10); textSize(18); text("Well played! Press N for a rematch", 260, 520);',
        ),
      ),
    ],
  },
  {
    'the court drawn last': [['  drawCourt();', ''], after('  drawBall();', 'drawCourt();')],
    'the picture a frame behind': [
      ['  if (started && missedBy == 0) moveBall();', ''],
      after('  drawBall();', 'if (started && missedBy == 0) moveBall();'),
    ],
    'the trail a frame behind': [
      [/trail([XY])\[0\] = ball[XY];/g, 'trail$1[0] = last$1; last$1 = ball$1;'],
      declare('float lastX = 400, lastY = 300;'),
    ],
    'extra calls to random': [
      behind('if (leftUp || rightDown || started) random(1);'),
      after('void keyPressed() {', 'random(1);'),
    ],
  },
];
