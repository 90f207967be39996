import { escapeRegExp } from 'es-toolkit';
import { stem } from '../../runner/files/paths';
import type { SketchSource } from '../../runner/source/sketchSource';
import { tokenise } from '../../runner/source/tokens';

/** What the handout asks for at the top of each file. Anything that is not given is empty. */
export interface Header {
  name: string;
  directoryId: string;
  universityId: string;
  section: string;
}

export const NO_HEADER: Header = { name: '', directoryId: '', universityId: '', section: '' };

const HEADER_LINES = 40;
const NEAR = 2;
const LONGEST_VALUE = 100;
const LONGEST_LINE = 500;
const DECORATION = /^[\s/*#|]+|[\s/*#|]+$/g;
/** A field ends at a separator or a wide gap, if another label or a number comes next. */
const FIELD_BREAK =
  /\s*\|\s*|(?:[,;]|\s[-–/]\s|\t| {2})\s*(?=[\w ]{2,20}:|\d{4})|(?<!your|directory|university|student|dir\.?|class|lab|discussion)[\s,;(]+(?=(?:directory ?id|university ?id|student ?id|uid|id|section|sec)\b)/i;
const BLANK = /^[\s_.?-]*$|^[<[(].*[>\])]$|^(your|todo|insert)\b/i;
const TITLE_WORD =
  /\b(game|assignment|pledge|processing|university|science|variables|constants|fields|globals?|setup)\b/i;

/** The first pattern that fits a field decides what it is. */
const PATTERNS: [keyof Header, RegExp][] = [
  ['directoryId', /^(?:dir(?:ectory|\.)? ?id|net ?id|user ?name|login)\b\s*[:=-]?(.*)/i],
  [
    'universityId',
    /^(?:uid|(?:university|student|umd) ?(?:id|number))\b(?: number| ?#)?\s*[:=-]?(.*)/i,
  ],
  ['universityId', /^(?:id\b\s*[:=#-]?\s*)?(\d{9}|(?<=id.+)\d+)$/i],
  ['directoryId', /^id\s*[:=-](.*)/i],
  [
    'section',
    /^(?:class |lab |discussion )?sec(?:tion|\.)?(?: number| no\.?| ?#)?(?:\s*[:=-](.*)| ?(\d{3,}\w?)$)/i,
  ],
  ['name', /^(?:(?:student |full |my |author )?name|author|student|(?:\w+ )?by)\s*[:=-](.*)/i],
  ['name', /^(?:@author:?|(?:[Ww]ritten |[Mm]ade |[Cc]reated )?[Bb]y) (\p{Lu}.*)/u],
];

/** `Project 3 by Ann Lee`. It counts only after a title, since `moved by Player One` has that shape. */
const BYLINE = /^(.{1,40}?) by (\p{Lu}[^,]*)/u;

const UNLABELLED: [keyof Header, RegExp][] = [
  ['name', /^(\p{Lu}[\p{L}'’.-]* ){1,3}\p{Lu}[\p{L}'’-]+$/u],
  ['directoryId', /^[a-z][a-z\d]{2,7}$/],
  ['section', /^0\d{3}$/],
];

/** Reads the comments at the top of the sketch's files. The first file to give a field wins. */
export function readHeader({ files, name }: SketchSource, assignment = 'Project'): Header {
  const title = `(?:project|${escapeRegExp(assignment)})\\b`;
  const [startsWithTitle, hasTitle] = [`^${title}`, `\\b${title}`].map(
    (each) => new RegExp(each, 'i'),
  );
  const isMain = (file: { name: string }): boolean => stem(file.name) === name;
  const ordered = [...files.filter(isMain), ...files.filter((file) => !isMain(file))];
  const header = { ...NO_HEADER };
  for (const { text } of ordered) {
    const fields = fieldsOf(text);
    for (const field of fields) {
      const [key, pattern] = PATTERNS.find(([, each]) => each.test(field)) ?? [];
      const value = pattern?.exec(field)?.slice(1).join('').trim() ?? '';
      if (key && !BLANK.test(value)) header[key] ||= tidy(value);
      const [, before = '', author = ''] = BYLINE.exec(field) ?? [];
      if (!key && startsWithTitle.test(before)) header.name ||= tidy(author);
    }
    addUnlabelled(header, fields, hasTitle);
  }
  return header;
}

/** A value with no label is believed only if it stands close to the university ID. */
function addUnlabelled(header: Header, fields: string[], title: RegExp): void {
  if (header.universityId === '') return;
  const pieces = fields.flatMap((field) => field.split(/\s*[,;]\s*/));
  const at = pieces.findIndex((piece) => piece.includes(header.universityId));
  if (at < 0) return;
  const near = pieces
    .slice(Math.max(0, at - NEAR), at + 1 + NEAR)
    .filter((piece) => !TITLE_WORD.test(piece) && !title.test(piece));
  for (const [key, pattern] of UNLABELLED) {
    header[key] ||= near.find((piece) => pattern.test(piece)) ?? '';
  }
}

function fieldsOf(text: string): string[] {
  const top = text.split('\n', HEADER_LINES).map((line) => line.slice(0, LONGEST_LINE));
  return tokenise(top.join('\n'))
    .filter(({ kind }) => kind === 'comment')
    .flatMap((comment) => comment.text.split('\n'))
    .flatMap((line) =>
      line
        .replace(/\s{2,}/g, '  ')
        .replace(DECORATION, '')
        .split(FIELD_BREAK),
    )
    .map((field) => field.trim());
}

function tidy(value: string): string {
  const bare = value.replace(/^_+|[_,;]+$/g, '');
  return (bare.includes('(') ? bare : bare.replace(/\)$/, '')).trim().slice(0, LONGEST_VALUE);
}
