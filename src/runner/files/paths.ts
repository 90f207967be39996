// What a file's name says about it.

const CLUTTER = /(^|\/)(__MACOSX|node_modules|\.[^/]+|thumbs\.db|desktop\.ini)(\/|$)/i;
const EXPORT_FOLDER =
  /(^|\/)(application\.\w+|(windows|macos|linux)-(amd64|x86_64|aarch64|arm)|[^/]+\.app|applet|web-export)\//i;
const LIBRARY =
  /(^|\/)(libraries|addons|node_modules)\/|(^|\/)((p5|processing)((\.|-\d)[\w.-]*)?|[^/]*\.min)\.m?js$/i;
const FOR_A_TOOL = /\.(config|test|spec|d)\.m?[jt]s$|(^|\/)(__tests__|__mocks__)\//i;
const PICTURE_OR_FONT = /\.(png|jpe?g|jfif|gif|webp|avif|bmp|tga|tiff?|svg|[ot]tf|woff2?|vlw)$/i;
const NEVER_LOADED =
  /(\.(mp[34]|wav|ogg|aiff?|m4[av]|flac|aac|mov|avi|webm|mkv|pdf|docx?|pptx?|xlsx?|psd|ai|jar|class|exe|dll|so|dylib|map|css|md|bak|zip|pdez|rar|7z)|(^|\/)(sketch\.properties|(package(-lock)?|[jt]sconfig)\.json))$/i;
const BACKUP_WORD = /\b(copy of|copy|old|older|backups?|back up|bak|orig|autosave)\b/g;
const MOST_LISTED = 10;

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** The deepest folder that holds all these files, with its last slash. */
export function sharedFolder(files: { path: string }[]): string {
  let folder = folderOf(files[0]?.path ?? '');
  while (folder && !files.every(({ path }) => path.startsWith(`${folder}/`)))
    folder = folderOf(folder);
  return folder && `${folder}/`;
}

/** A file's name without its folder and extension. */
export function stem(path: string): string {
  return fileName(path).replace(/(?<=.)\.\w+$/, '');
}

/** Joins with `/`, and resolves `.` and `..` without ever climbing above the start. */
export function joinPath(...pieces: string[]): string {
  const parts: string[] = [];
  for (const part of pieces.join('/').split(/[/\\]/)) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Where an `import` leads, or nothing for a package or a web address. A `/` starts at `root`. */
export function importedPath(importer: string, specifier: string, root = ''): string | undefined {
  if (/^\.\.?(\/|$)/.test(specifier)) return joinPath(folderOf(importer), specifier);
  return /^\/[^/]/.test(specifier) ? joinPath(root, specifier) : undefined;
}

/** TypeScript and bundlers let an import leave out its ending, or say `.js` for `.ts`. */
export function findImport<T>(path: string, files: Pick<Map<string, T>, 'get'>): T | undefined {
  const endings = ['.ts', '.js', '.mjs', '/index.ts', '/index.js'];
  for (const each of [path.replace(/js$/, 'ts'), path, ...endings.map((end) => path + end)]) {
    const file = files.get(each.replace(/^\//, ''));
    if (file) return file;
  }
  return undefined;
}

/** A `.pdez` is the zip that Processing's own Share menu makes. */
export const isZip = (path: string): boolean => /\.(zip|pdez)$/i.test(path);
export const isOtherArchive = (path: string): boolean => /\.(rar|7z|tar|gz|tgz)$/i.test(path);
export const isPde = (path: string): boolean => /\.pde$/i.test(path);
export const isJava = (path: string): boolean => /\.java$/i.test(path);
export const isScript = (path: string): boolean => /\.m?[jt]s$/i.test(path);
export const isTypeScript = (path: string): boolean => /\.m?ts$/i.test(path);
export const isLibrary = (path: string): boolean =>
  LIBRARY.test(path) || fileName(path) === 'Tone.js';
export const isSketchProperties = (path: string): boolean => fileName(path) === 'sketch.properties';
export const isPage = (path: string): boolean => /\.html?$/i.test(path);
export const isPictureOrFont = (path: string): boolean => PICTURE_OR_FONT.test(path);

/** A data file may have any name, so this is whatever is not code, sound, film or a document. */
export function isAsset(path: string): boolean {
  return ![isPde, isJava, isScript, isPage].some((is) => is(path)) && !NEVER_LOADED.test(path);
}

/** Left by the system or a tool, and never seen by the student. */
export const isClutter = (path: string): boolean => CLUTTER.test(path);

/** "Export Application" puts a copy of the source, perhaps a stale one, beside the program. */
export const isExported = (path: string): boolean => EXPORT_FOLDER.test(path);

/** Code that the student may have written, as opposed to p5 itself or a tool's settings. */
export function isCode(path: string): boolean {
  return (isPde(path) || isScript(path)) && !isLibrary(path) && !FOR_A_TOOL.test(path);
}

/** `PongOld2` and `pong_old_2` both give `pong old`. */
export function wordsOf(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/\P{L}+/gu, ' ')
    .trim()
    .toLowerCase();
}

export function soundsLikeBackup(path: string): boolean {
  return wordsOf(path).search(BACKUP_WORD) >= 0;
}

/** Whether `path` is named as `Ball copy.pde` or `Ball_old.pde` is for `Ball.pde`. */
export function isBackupOf(path: string, original: string): boolean {
  const rest = wordsOf(stem(path)).replace(BACKUP_WORD, '').trim();
  return soundsLikeBackup(stem(path)) && rest === wordsOf(stem(original));
}

export function listPaths(paths: string[]): string {
  const more = paths.length - MOST_LISTED;
  return paths.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
