import { PNG } from 'pngjs';
import { p5, pde, play, printed } from './play';
import { sketchIn } from './submission/samples';

const PICTURE = PNG.sync.write(new PNG({ width: 20, height: 10 }));
const SHOW = 'void setup() {\nprintln(loadImage("a.png").width); }';

/** The picture, with four of its bytes replaced. */
function changed(at: number, value: number) {
  const bytes = Buffer.from(PICTURE);
  bytes.writeUInt32BE(value, at);
  return bytes;
}

const withPicture = (bytes, code = SHOW) =>
  sketchIn({ 'Show/Show.pde': code, 'Show/data/a.png': bytes });

test('a sound picture loads', async () => {
  expect(await printed(withPicture(PICTURE))).toBe('20\n');
});

test.each([
  ['is empty', Buffer.alloc(0), 'is not a PNG'],
  ['is cut short', PICTURE.subarray(0, 50), 'cut short'],
  ['is garbled', changed(PICTURE.indexOf('IDAT') + 6, 12345), 'garbled'],
  ['is too wide', changed(16, 40_000), '32000 pixels a side'],
  ['has too many bytes', Buffer.alloc(26 * 2 ** 20), 'the limit is 25 MB'],
])('a picture that %s is refused, but only if it is used', async (_, bytes, reason) => {
  expect((await play(withPicture(bytes))).error).toMatchObject({
    kind: 'submission',
    place: { line: 2 },
    reason: expect.stringContaining(reason),
  });
  expect(await printed(withPicture(bytes, 'if (width < 0) loadImage("a.png");'))).toBe('');
});

test.each([
  [pde('size(9000, 100);'), '8192 pixels a side'],
  [p5('function setup() { createCanvas(100, 9000); }'), '8192 pixels a side'],
  [pde('createImage(6000, 6000, RGB);'), '32 million pixels'],
  [pde('for (int i = 0; i < 20; i++) saveBytes("f" + i, new byte[1000000]);'), 'more than 16 MB'],
])('what is past a limit is refused, and is our gap (%#)', async (source, reason) => {
  expect((await play(source)).error).toMatchObject({
    kind: 'unsupported',
    reason: expect.stringContaining(reason),
  });
});

test('a long list of words loads', async () => {
  const files = {
    'Words/Words.pde': 'String[] all = loadStrings("words.txt"); print(all.length, all[9]);',
    'Words/words.txt': 'aardvark\r\n'.repeat(400_000),
  };
  expect(await printed(sketchIn(files))).toBe('400000 aardvark');
});
