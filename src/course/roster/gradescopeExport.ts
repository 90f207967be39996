// Gradescope's export: folders `submission_ID`, and beside them a file that says whose each is.
import { attempt } from 'es-toolkit';
import * as v from 'valibot';
import { parse } from 'yaml';
import { MEGABYTE } from '../../runner/files/limits';
import { stem } from '../../runner/files/paths';
import { type Item, textOf } from './folder';
import { type Submission, submissionOf, type Roster } from './submission';

const METADATA = 'submission_metadata.yml';
/** It also holds the autograder's whole output for every attempt. */
const MAX_METADATA_BYTES = 200 * MEGABYTE;
const SUBMISSION = /^submission_\d+$/;

const Field = v.optional(v.string(), '');
const Entry = v.object({
  ':submitters': v.pipe(
    v.array(v.object({ ':name': Field, ':sid': Field, ':email': Field })),
    v.nonEmpty(),
  ),
});

export function readGradescopeExport(items: Item[]): Roster | undefined {
  const metadata = items.find(({ name }) => name === METADATA);
  const isSubmission = ({ name }: Item): boolean => SUBMISSION.test(stem(name));
  if (!metadata || !items.some(isSubmission)) return undefined;
  // With this schema every value is text, so an ID keeps its leading zeros.
  const options = { schema: 'failsafe', logLevel: 'error', uniqueKeys: false } as const;
  const [, entries] = attempt(() => parse(textOf(metadata, MAX_METADATA_BYTES), options));
  return {
    submissions: items
      .filter(isSubmission)
      .map((item) => submissionFrom(item, entries?.[stem(item.name)])),
    leftOut: items
      .filter((item) => item !== metadata && !isSubmission(item))
      .map(({ path }) => path),
  };
}

function submissionFrom(item: Item, entry: unknown): Submission {
  const submission = submissionOf(item);
  if (!v.is(Entry, entry))
    return { ...submission, doubt: `${METADATA} does not say whose this is.` };
  const people = v.parse(Entry, entry)[':submitters'];
  const names = people.map((person) => person[':name']);
  const logins = people.flatMap((person) => [person[':sid'], person[':email']]).filter(Boolean);
  const ids = people.map((person) => person[':email'] || person[':sid'] || item.name);
  const sequence = Number(/\d+/.exec(item.name));
  return {
    ...submission,
    aliases: [item.name, ...names, ...logins],
    fullName: names.join(' and '),
    account: { site: 'gradescope', id: ids.sort().join(' '), upload: item.name, sequence, logins },
  };
}
