// Which p5 a sketch was written for.
import type { AnyNode } from 'acorn';
import type { SketchSource } from '../source/sketchSource';
import type { Version } from './hooks';
import { KEY_CONSTANTS, ONLY_IN } from './names';
import { allDeclaredIn } from './script';
import { nameOf, type ParsedFile } from './syntax';

/** The add-ons with which p5 2 goes on running code for p5 1. */
export const COMPATIBILITY_ADD_ON = /^(preload|shapes|data|events)\.js$/;
const FIRST_TO_KEEP_KEY = '1.11.3';
const FIRST_SETTLED = '0.6';

export function chooseVersion(
  { p5Version, libraries = [] }: SketchSource,
  files: ParsedFile[],
): Version & { runsOn: string } {
  if (!p5Version) {
    const own = new Set(files.flatMap(allDeclaredIn));
    const signs = files.flatMap(({ nodes }) => nodes.map((node) => signIn(node, own)));
    const count = (major: number): number => signs.filter((sign) => sign === major).length;
    const major = count(2) > count(1) ? 2 : 1;
    const runsOn = `p5 ${major}, judging by its code`;
    return { major, isCertain: false, tellsReleasedKey: false, isEarly: false, runsOn };
  }
  const { number, namedIn } = p5Version;
  const major = parseInt(number) >= 2 ? 2 : 1;
  const isBefore = (release: string): boolean =>
    number.localeCompare(release, 'en', { numeric: true }) < 0;
  const isOld = number !== '1' && number !== '1.11' && isBefore(FIRST_TO_KEEP_KEY);
  return {
    major,
    isCertain: !libraries.some((name) => COMPATIBILITY_ADD_ON.test(name)),
    tellsReleasedKey: isOld,
    isEarly: isBefore(FIRST_SETTLED),
    runsOn: isBefore('1')
      ? `p5 1, in place of the ${number} that ${namedIn} asks for`
      : `p5 ${isOld ? number : major}, as ${namedIn} asks`,
  };
}

/** The version in which this piece of code works, if it works in only one. */
function signIn(node: AnyNode, own: Set<string>): 1 | 2 | undefined {
  switch (node.type) {
    case 'FunctionDeclaration':
      return signOfCallback(nameOf(node.id), node);
    case 'AssignmentExpression':
      return signOfCallback(nameOf(node.left), node.right);
    case 'CallExpression':
      return signOfCall(node.callee, node.arguments, own);
    case 'BinaryExpression':
      return signOfTest(node.left, node.right, own) ?? signOfTest(node.right, node.left, own);
    case 'SwitchStatement':
      return node.cases.map(({ test }) => signOfTest(node.discriminant, test, own)).find(Boolean);
    case 'MemberExpression':
      return nameOf(node.object) === 'mouseButton' ? 2 : undefined;
    default:
      return undefined;
  }
}

function signOfCallback(name: string | undefined, callback: AnyNode): 1 | 2 | undefined {
  if (name === 'setup' && 'async' in callback && callback.async) return 2;
  return /^(preload|touch(Started|Moved|Ended))$/.test(name ?? '') ? 1 : undefined;
}

function signOfCall(callee: AnyNode, args: AnyNode[], own: Set<string>): 1 | 2 | undefined {
  const name = nameOf(callee) ?? '';
  const [first] = args;
  if (name === 'keyIsDown' && first?.type === 'Literal') return isNaN(Number(first.value)) ? 2 : 1;
  if (name === 'bezierVertex') return args.length < 6 ? 2 : 1;
  // `words.join()` is not p5's `join()`.
  if (own.has(name) || (callee.type !== 'Identifier' && !/Vertex$/.test(name))) return undefined;
  return ([1, 2] as const).find((major) => ONLY_IN[major].includes(name));
}

function signOfTest(
  variable: AnyNode,
  value: AnyNode | null | undefined,
  own: Set<string>,
): 1 | 2 | undefined {
  const name = nameOf(variable);
  const constant = nameOf(value) ?? '';
  if (name === 'mouseButton' && /^(LEFT|RIGHT|CENTER)$/.test(constant)) return 1;
  if (name === 'code' && variable.type === 'Identifier' && !own.has(name)) return 2;
  if (!Object.hasOwn(KEY_CONSTANTS, constant)) return undefined;
  if (name === 'keyCode') return 1;
  return name === 'key' || name === 'code' ? 2 : undefined;
}
