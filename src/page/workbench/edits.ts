// The changes that can be made to a sketch's folder. Each gives a new `Work`.
import { escapeRegExp } from 'es-toolkit';
import { isCode, isPage, stem } from '../../runner/files/paths';
import type { Asset } from '../../runner/source/sketchSource';
import { pageFor, scriptTag } from '../../runner/submission/projectPage';
import type { Work } from '../../runner/submission/work';

const BLANK = {
  processing:
    'void setup() {\n  size(800, 600);\n}\n\nvoid draw() {\n  background(0);\n  circle(mouseX, mouseY, 40);\n}\n',
  p5: 'function setup() {\n  createCanvas(800, 600);\n}\n\nfunction draw() {\n  background(0);\n  circle(mouseX, mouseY, 40);\n}\n',
};
/** Processing's rule for the name of a tab or a sketch. */
const NAME = /^[A-Za-z]\w{0,62}$/;

export function blankWork(language: Work['language'], title = ''): Work {
  const joined = title.replace(/\W/g, '');
  const name = NAME.test(joined) ? joined : 'Sketch';
  const text = BLANK[language];
  const tabs =
    language === 'processing'
      ? [{ path: `${name}.pde`, text }]
      : [
          { path: 'sketch.js', text },
          { path: 'index.html', text: pageFor(['sketch.js']) },
        ];
  return { name, language, tabs, others: [] };
}

export function withText(work: Work, path: string, text: string): Work {
  return { ...work, tabs: work.tabs.map((tab) => (tab.path === path ? { path, text } : tab)) };
}

/** The path for a name that was typed, or what is wrong with it. `renamed` is the tab to have it. */
export function pathFor(
  work: Work,
  typed: string,
  renamed?: string,
): { path: string } | { problem: string } {
  const name = typed.trim();
  const isProcessing = work.language === 'processing';
  const isMain = renamed === work.tabs[0].path;
  const endings = isProcessing ? (isMain ? /\.pde$/i : /\.(pde|java)$/i) : /\.m?[jt]s$/i;
  const usual = /\.\w+$/.exec(renamed ?? '')?.[0] ?? (isProcessing ? '.pde' : '.js');
  const folder = renamed?.replace(/[^/]*$/, '') ?? '';
  const path = folder + (endings.test(name) ? name : name + usual);
  if (!NAME.test(name.replace(endings, '')))
    return { problem: 'A name starts with a letter, and has only letters, digits and _.' };
  if (!isProcessing && !isCode(path)) return { problem: `${path} is the name of a library.` };
  const isTaken = [...work.tabs, ...work.others].some(
    (file) => file.path !== renamed && file.path.toLowerCase() === path.toLowerCase(),
  );
  return isTaken ? { problem: `There is already a file named ${path}.` } : { path };
}

/** A p5 project's page lists its scripts, so it has to follow them. */
function withTagOf(
  work: Work,
  path: string,
  change: (tag: string, indent: string) => string,
): Work {
  const tag = new RegExp(
    String.raw`([ \t]*)<script\b[^>]*\bsrc=["']?(\./)?${escapeRegExp(path)}["']?[^>]*>\s*</script>`,
    'i',
  );
  const tabs = work.tabs.map((tab) =>
    isPage(tab.path) ? { ...tab, text: tab.text.replace(tag, change) } : tab,
  );
  return { ...work, tabs };
}

export function withNewTab(work: Work, path: string): Work {
  const listed = withTagOf(work, work.tabs[0].path, (tag, indent) =>
    /type=["']?module/.test(tag) ? tag : `${indent}${scriptTag(path)}\n${tag}`,
  );
  return { ...listed, tabs: [...listed.tabs, { path, text: '' }] };
}

/** A Processing sketch has its main tab's name. */
export function withTabRenamed(work: Work, old: string, path: string): Work {
  const listed = withTagOf(work, old, (tag) => tag.replace(old, path));
  const isMain = work.language === 'processing' && old === work.tabs[0].path;
  const tabs = listed.tabs.map((tab) => (tab.path === old ? { ...tab, path } : tab));
  return { ...work, name: isMain ? stem(path) : work.name, tabs };
}

export function withoutTab(work: Work, path: string): Work {
  const listed = withTagOf(work, path, () => '');
  return { ...listed, tabs: listed.tabs.filter((tab) => tab.path !== path) };
}

/** Processing looks for pictures and data in `data`. A file takes the place of one of its name. */
export function withFiles(work: Work, files: Asset[]): Work {
  const isLoose = (path: string): boolean =>
    work.language === 'processing' && !path.startsWith('data/');
  const added = files.map(({ path, bytes }) => ({
    path: isLoose(path) ? `data/${path}` : path,
    bytes,
  }));
  const kept = work.others.filter((old) => !added.some(({ path }) => path === old.path));
  return { ...work, others: [...kept, ...added] };
}
