import { NO_HEADER, readHeader } from '../../../src/course/reports/header';

const ADA = { name: 'Ada Müller', directoryId: 'amul', universityId: '012345678', section: '0101' };
const headerOf = (text, assignment = 'Pong') =>
  readHeader({ name: 'Main', files: [{ name: 'Main.pde', text }] }, assignment);

test.each([
  '// Name: Ada Müller\n// Directory ID: amul\n// University ID: 012345678\n// Section: 0101',
  '/**\n * Project name: Pong\n * @author Ada Müller\n * DirectoryID - amul\n * UID #012345678\n * Section number: 0101 */',
  '// NAME: Ada Müller, DIRECTORY ID: amul, UID: 012345678, SECTION 0101',
  '// Name: Ada Müller   Directory ID: amul   Student ID: 012345678   Lab section: 0101',
  '// Author: Ada Müller | ID: amul | ID: 012345678 | Sec. 0101',
  '/* Pong Game\n   Ada Müller\n   Directory ID amul\n   012345678\n   Section 0101\n*/',
  '// Written by Ada Müller (UID 012345678)\n// Login: amul\nint x; // section=0101',
  '// Name: __Ada Müller__\n// Directory ID: amul UID: 012345678 Section: 0101',
  '// Ada Müller, amul, 012345678, Section 0101',
  '// Ada Müller\n// amul\n// 012345678\n// 0101\n// Project 3',
])('reads %j', (text) => {
  expect(headerOf(text)).toEqual(ADA);
});

test.each([
  '// Name: ________\n// Directory ID: [your ID]\n// UID:\n// Section: <section>',
  '// Pong\n// Global Variables\n// Section for the ball\n// by pressing t the game starts',
  '// File name: Pong.pde\nString s = "// Name: Not Me";',
  '// Section 1: the constants\n// Section 6.2 of the handout',
])('makes nothing up from %j', (text) => {
  expect(headerOf(text)).toEqual(NO_HEADER);
});

test.each([
  ['// Brick Breaker 2 by Ada Müller', 'Ada Müller'],
  ['// Project 3 by Ada Müller, October', 'Ada Müller'],
  ['// Brick Breaker\n// Ada Müller\n// 012345678', 'Ada Müller'],
  ['// The paddle is moved by Player One', ''],
])("tells a name from the assignment's title in %j", (text, name) => {
  expect(headerOf(text, 'Brick Breaker').name).toBe(name);
});

test('keeps a name with a comma whole', () => {
  expect(headerOf('// Name: Müller, Ada').name).toBe('Müller, Ada');
});

test('believes the main file first, and fills gaps from the others', () => {
  const files = [
    { name: 'ball.js', text: '// Author: A Teacher\n// Section: 0202' },
    { name: 'sketch.js', text: '// Author: Ada' },
  ];
  expect(readHeader({ name: 'sketch', files })).toMatchObject({ name: 'Ada', section: '0202' });
});
