// Adds to a student's code what the sandbox needs, and keeps each line where it was.
import type { AnyNode, BlockStatement, Program } from 'acorn';
import { sortBy, uniq } from 'es-toolkit';
import { LONGEST_STEP } from '../sandbox/limits';
import { BEFORE_LOOP, EACH_TURN } from '../sandbox/loops';
import { HOOKS } from './hooks';
import { declaredBy, nameOf, type ParsedFile } from './syntax';

interface Insertion {
  at: number;
  code: string;
}

const STEP = ';(()=>{})();';

export function instrument({ text, nodes }: ParsedFile): string {
  const blocks = nodes.filter((node) => node.type === 'BlockStatement' || node.type === 'Program');
  const { opening, closing } = loopWatches(nodes);
  // Where several fall in one place, they stay in this order.
  const all = [...closing, ...blocks.flatMap(offers), ...blocks.flatMap(steps), ...opening];
  const insertions = sortBy(all, ['at']);
  const pieces = insertions.map(({ at, code }, i) => code + text.slice(at, insertions[i + 1]?.at));
  return text.slice(0, insertions[0]?.at) + pieces.join('');
}

/** Each loop goes in a block with its watch, and so does its body. Outer nodes come first. */
function loopWatches(nodes: AnyNode[]): { opening: Insertion[]; closing: Insertion[] } {
  const opening: Insertion[] = [];
  const closing: Insertion[] = [];
  const labelStarts = new Map<AnyNode, number>();
  for (const node of nodes) {
    const start = labelStarts.get(node) ?? node.start;
    if (node.type === 'LabeledStatement') labelStarts.set(node.body, start);
    if (
      node.type !== 'WhileStatement' &&
      node.type !== 'DoWhileStatement' &&
      node.type !== 'ForStatement'
    )
      continue;
    opening.push(
      { at: start, code: `{${BEFORE_LOOP}` },
      { at: node.body.start, code: `{${EACH_TURN}` },
    );
    closing.push({ at: node.body.end, code: '}' }, { at: node.end, code: '}' });
  }
  return { opening, closing };
}

/** `'use strict'` has to stay first. */
function statementsOf(block: BlockStatement | Program): AnyNode[] {
  return block.body.filter((statement) => !('directive' in statement));
}

/** Calls that do nothing. `limits.ts` says why. */
function steps(block: BlockStatement | Program): Insertion[] {
  const found: Insertion[] = [];
  let counted = block.start;
  for (const { start } of statementsOf(block)) {
    // Source is about half as long as translated code.
    if (start - counted > LONGEST_STEP / 2) {
      found.push({ at: (counted = start), code: STEP });
    }
  }
  return found;
}

/** Hands our p5 a way to the block's names. Nothing more runs until one of them is asked for. */
function offers(block: BlockStatement | Program): Insertion[] {
  const statements = statementsOf(block);
  const holdsSketch = block.type !== 'Program' && statements.some(setsCallback);
  if (!holdsSketch && block.type !== 'Program') return [];
  const names = uniq(statements.flatMap(declaredBy));
  if (names.length === 0) return [];
  const cases = (action: (name: string) => string): string =>
    `{switch(__name){${names.map((name) => `case"${name}":${action(name)};`).join('')}}}`;
  const get = `get:(__name)=>${cases((name) => `return ${name}`)}`;
  const set = `set:(__name,__value)=>${cases((name) => `${name}=__value;break`)}`;
  const code = `;${HOOKS}.offer({names:${JSON.stringify(names)},${get},${set}},${holdsSketch});`;
  return [{ at: statements[0].start, code }];
}

/** `p.setup = …` or `p.draw = …`. */
export function setsCallback(statement: AnyNode): boolean {
  if (statement.type !== 'ExpressionStatement') return false;
  const { expression } = statement;
  return (
    expression.type === 'AssignmentExpression' &&
    /^(setup|draw)$/.test(nameOf(expression.left) ?? '')
  );
}

/** The names of every function, variable, method and field, however deep. */
export function allDeclaredIn({ nodes }: ParsedFile): string[] {
  return nodes.flatMap((node) => {
    if (node.type === 'MethodDefinition' || node.type === 'PropertyDefinition') {
      return nameOf(node.key) ?? [];
    }
    if (node.type === 'Property' && !node.shorthand) return nameOf(node.key) ?? [];
    if (node.type === 'AssignmentExpression') return nameOf(node.left) ?? [];
    return node.type.endsWith('Declaration') ? declaredBy(node) : [];
  });
}
