// What a teacher adds to a student page: the starter code and the instructions.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isEqual } from 'es-toolkit';
import { MEGABYTE } from '../../runner/files/limits';
import { isPde, isScript } from '../../runner/files/paths';
import { SketchError } from '../../runner/source/sketchError';
import type { SketchSource } from '../../runner/source/sketchSource';
import { isNamedForFolder } from '../../runner/submission/candidates';
import { openWork, sourceOfWork, type Work } from '../../runner/submission/work';
import { fileOnDisk, listFolder, statOf } from '../disk';
import { visibleName } from '../readSketch';
import { UsageError } from '../usageError';
import { shareIn } from './packRubric';

/** Instructions may quote some of the answer's lines, but not nearly all. */
const MOST_QUOTED = 0.8;

export function readInstructions(path: string): string {
  const found = statOf(path);
  if (found.isDirectory()) throw new UsageError(`${path} is a folder. Instructions are one file.`);
  if (found.size > MEGABYTE)
    throw new UsageError(`${path} is over 1 MB. Instructions are plain text.`);
  const text = new TextDecoder().decode(readFileSync(path));
  if (/\0|\uFFFD|^(%PDF|\{\\rtf)/.test(text))
    throw new UsageError(`${path} is not plain text. Save it as a .txt or .md file, in UTF-8.`);
  return text.replace(/\r\n?/g, '\n');
}

/** A sketch's main file stands for its folder, as it does when Processing opens it. */
function wholeOf(location: string): string {
  const folder = dirname(location);
  const isMain = isPde(location)
    ? isNamedForFolder(`${visibleName(folder)}/${visibleName(location)}`)
    : isScript(location) && existsSync(join(folder, 'index.html'));
  return isMain ? folder : location;
}

export async function readStarter(path: string): Promise<Work> {
  const location = statOf(path).isDirectory() ? resolve(path) : wholeOf(resolve(path));
  const name = visibleName(location);
  try {
    const isFolder = statOf(location).isDirectory();
    return await openWork(
      isFolder ? listFolder(location, name).files : [fileOnDisk(location, name)],
    );
  } catch (error) {
    if (!(error instanceof SketchError)) throw error;
    throw new UsageError(`The starter code cannot be read. ${error.message}`);
  }
}

/** Starter code may be the answer with one fault put in, so only an exact copy is refused there. */
export function refuseAnswerIn(
  { starter, instructions = '' }: { starter?: Work; instructions?: string },
  answer: SketchSource,
): void {
  const textsOf = ({ files }: SketchSource): string[] => files.map(({ text }) => text);
  const run = starter ? textsOf(sourceOfWork(starter)) : [];
  if (isEqual(run, textsOf(answer)))
    throw new UsageError('The starter code is the model answer, so no page was written.');
  const extras = [
    { path: 'The instructions file', text: instructions },
    ...(starter?.tabs.filter(({ text }) => !run.includes(text)) ?? []),
    ...(starter?.others ?? [])
      .filter(({ bytes }) => bytes.length <= MEGABYTE)
      .map(({ path, bytes }) => ({ path, text: new TextDecoder().decode(bytes) })),
  ];
  const leak = extras.find(({ text }) => shareIn(text, answer) > MOST_QUOTED);
  if (leak) throw new UsageError(`${leak.path} holds the model answer, so no page was written.`);
}
