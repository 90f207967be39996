import { uniq } from 'es-toolkit';
import type { Program, Script } from '../sandbox/script';
import { describeGap, gap, SketchError } from '../source/sketchError';
import type { SketchSource } from '../source/sketchSource';
import { mayHideValues } from './hiddenValues';
import { HOOKS } from './hooks';
import { moduleCode, modulesThatRun } from './modules';
import { FROM_BROWSER, ONLY_IN } from './names';
import { allDeclaredIn, instrument } from './script';
import { nameOf, type ParsedFile, parseFile } from './syntax';
import { chooseVersion, COMPATIBILITY_ADD_ON } from './version';

const NOT_A_FUNCTION = 'TypeError: not a function';
/** Only a published library has this wrapper, whatever its file is called. */
const PACKAGED = /\bdefine\.amd\b/;
const NOT_DEFINED = /^ReferenceError: '(.+)' is not defined/;

/** Makes a p5 sketch ready for the sandbox. Rejects with a `SketchError` if its syntax is wrong. */
export async function p5Program(source: SketchSource): Promise<Program> {
  const files: ParsedFile[] = [];
  for (const file of source.files) files.push(await parseFile(file));
  const { runsOn, ...version } = chooseVersion(source, files);
  const libraries = (source.libraries ?? []).filter((name) => !COMPATIBILITY_ADD_ON.test(name));
  const lacking = version.isEarly ? [...libraries, `p5 ${source.p5Version?.number}`] : libraries;

  const scripts = [hookCall('begin', version, uniq(files.flatMap(allDeclaredIn)))];
  for (const file of modulesThatRun(files, source)) {
    scripts.push(scriptOf(file, await moduleCode(file, source)));
  }
  for (const file of files.filter(({ isImported }) => !isImported)) {
    scripts.push(file.isModule ? hookCall('run', file.name) : scriptOf(file, instrument(file)));
  }

  function explain(fault: SketchError): SketchError {
    if (fault.kind !== 'crash') return fault;
    const { reason, place } = fault;
    const name = NOT_DEFINED.exec(reason)?.[1] ?? '';
    if (FROM_BROWSER.test(name)) return gap(`\`${name}\``, place);
    if (files.some((file) => file.name === place?.file && PACKAGED.test(file.text)))
      return gap(`The library ${place?.file}`, place);
    if (lacking.length > 0 && /^(Reference|Type)Error/.test(reason)) {
      const skipped = describeGap(`Loading ${lacking.join(' or ')}, as the page does,`);
      return new SketchError('unsupported', `${skipped} Without it: ${reason}`, place);
    }
    if (reason === NOT_A_FUNCTION) return nameTheCall(fault, files);
    if (!ONLY_IN[version.major === 1 ? 2 : 1].includes(name)) return fault;
    return new SketchError('crash', `${reason}. There is none in ${runsOn}.`, place);
  }

  const notices = libraries.map((name) => `The library ${name} was skipped.`);
  return {
    scripts,
    runsOn,
    keysRepeat: false,
    notices,
    explain,
    mayHideTime: mayHideValues(files),
  };
}

/** QuickJS does not say which it was. */
function nameTheCall(fault: SketchError, files: ParsedFile[]): SketchError {
  const { place } = fault;
  const file = files.find(({ name }) => name === place?.file);
  if (!file || !place) return fault;
  const lines = file.text.split('\n', place.line);
  const end = lines.join('\n').length;
  const start = end - lines[lines.length - 1].length;
  const names = file.nodes.flatMap((node) =>
    node.type === 'CallExpression' && node.callee.end > start && node.callee.end <= end
      ? `\`${nameOf(node.callee) ?? 'it'}\``
      : [],
  );
  const reason = `TypeError: ${uniq(names).join(' or ')} is not a function`;
  return names.length > 0 ? new SketchError('crash', reason, place) : fault;
}

function hookCall(hook: 'begin' | 'run', ...args: unknown[]): Script {
  return { code: `${HOOKS}.${hook}(...${JSON.stringify(args)})`, placeOf: () => undefined };
}

function scriptOf({ name }: ParsedFile, code: string): Script {
  return { code, mayFail: true, placeOf: (line) => ({ file: name, line }) };
}
