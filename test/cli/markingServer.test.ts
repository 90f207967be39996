import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { serveMarking } from '../../src/cli/marking/server';
import { giveMark, runGrade, sketchBy } from './grading';
import { folderWith, gradesIn } from './scratch';

const WALLS = { kind: 'row', row: 'Walls' };
let out, server, url, student, grading;

function send(path, { body, headers = {} } = {}) {
  const method = body === undefined ? 'GET' : 'POST';
  return new Promise((resolve, reject) => {
    const all = { ...(body && { Origin: url.origin }), ...headers };
    const given = Object.fromEntries(Object.entries(all).filter(([, value]) => value));
    request(new URL(path, url), { method, headers: given, agent: false }, async (response) =>
      resolve({
        status: response.statusCode,
        headers: response.headers,
        text: (await response.toArray()).join(''),
      }),
    )
      .on('error', reject)
      .end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
}
const gradingOf = async (key) =>
  JSON.parse((await send(`student?${new URLSearchParams({ key })}`)).text).marks.grading;
const change = (mark, subject = WALLS) => ({
  student,
  subject,
  mark: { comment: '', outOf: 10, ...mark },
  replaces: [],
  grading,
});

beforeAll(async () => {
  const folder = folderWith({
    'class/ann/Pong.pde': sketchBy('Ann'),
    'class/ben/Pong.pde': sketchBy('Ben'),
  });
  await runGrade(folder);
  out = join(folder, 'out');
  server = await serveMarking(out, 'Marker A', folder);
  url = new URL(server.address);
  student = JSON.parse((await send('class')).text).students[0].key;
  grading = await gradingOf(student);
});
afterAll(() => server.close());

test('listens on this machine, with a new secret each time, and forbids other traffic', async () => {
  const other = await serveMarking(out, 'Marker B', out);
  await other.close();
  expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{48}\/$/);
  expect(new URL(other.address).pathname).not.toBe(url.pathname);
  const { status, headers } = await send('');
  expect(status).toBe(200);
  expect(headers['content-security-policy']).toContain("default-src 'none'");
});

test.each([
  ['no secret', '/class', {}],
  ['a wrong secret', `/${'0'.repeat(48)}/class`, {}],
  ['another host name', 'class', { Host: 'example.test' }],
  ['another origin', 'class', { Origin: 'http://example.test' }],
])('refuses a request with %s', async (_, path, headers) => {
  expect(await send(path, { headers })).toMatchObject({
    status: 403,
    text: expect.not.stringContaining('ann'),
  });
});

test.each([
  [403, () => ({ body: change({ points: 5 }), headers: { Origin: '' } })],
  [403, () => ({ body: change({ points: 5 }), headers: { Origin: 'null' } })],
  [400, () => ({ body: '{' })],
  [400, () => ({ body: change({ points: 11 }) })],
  [400, () => ({ body: change({ points: -1 }) })],
  [400, () => ({ body: change({ points: 5, outOf: 15 }) })],
  [400, () => ({ body: change({ points: 5 }, { kind: 'row', row: 'Bricks' }) })],
  [400, () => ({ body: { ...change({ points: 5 }), student: 'no one' } })],
])('answers %i to a change that it must not make: case %#', async (status, options) => {
  expect((await send('change', options())).status).toBe(status);
  expect(gradesIn(out)[0].total).toBe('90');
});

test('a marks file clears a mark from the page only if it has nothing but headings', async () => {
  const { key } = JSON.parse((await send('class')).text).students[1];
  await send('change', {
    body: { ...change({ points: 4 }), student: key, grading: await gradingOf(key) },
  });
  const totals = [];
  for (const marks of ['ben,Style,5', 'ben,Reset,0', '']) {
    await runGrade(join(out, '..'), { marks });
    totals.push(gradesIn(out)[1].total);
  }
  expect(totals).toEqual(['89', '89', '90']);
});

test('a mark from a page that had not seen another becomes a clash', async () => {
  await giveMark(out, 'Marker B', 'ann', WALLS, { points: 3, outOf: 10 });
  const { marks } = JSON.parse((await send('change', { body: change({ points: 5 }) })).text);
  expect(marks.standing).toMatchObject([{ problem: { kind: 'clash' } }]);
});

test('a mark on work that has since been replaced is refused', async () => {
  writeFileSync(join(out, '../class/ann/Pong.pde'), sketchBy('Mended.'));
  await runGrade(join(out, '..'));
  const body = change({ points: 0 });
  expect(await send('change', { body })).toMatchObject({
    status: 400,
    text: expect.stringContaining('graded again'),
  });
  expect(
    (await send('change', { body: { ...body, grading: await gradingOf(student) } })).status,
  ).toBe(200);
});
