// Reads a student's JavaScript or TypeScript.
import { type AnyNode, parse, type Program } from 'acorn';
import type { Transform } from 'sucrase';
import { isTypeScript } from '../files/paths';
import { gap, SketchError } from '../source/sketchError';
import type { SourceFile } from '../source/sketchSource';
import type { ParseError } from '../source/typeScriptError';

export interface ParsedFile extends SourceFile {
  /** The text is JavaScript by now, on the lines that the student wrote. */
  tree: Program;
  nodes: AnyNode[];
  isModule: boolean;
}

export async function parseFile(file: SourceFile): Promise<ParsedFile> {
  const written = { ...file, text: file.text.replace(/\r\n?/g, '\n') };
  const text = isTypeScript(file.name) ? await translate(written, 'typescript') : written.text;
  const parseAs = (sourceType: 'script' | 'module'): ParsedFile => {
    const tree = parse(text, { ecmaVersion: 'latest', sourceType });
    return { ...file, text, tree, nodes: nodesOf(tree), isModule: sourceType === 'module' };
  };
  try {
    try {
      return parseAs(file.isImported ? 'module' : 'script');
    } catch (error) {
      if (!/sourceType: module|outside a module/.test((error as Error).message)) throw error;
      return parseAs('module');
    }
  } catch (error) {
    throw explain(error as ParseError, { name: file.name, text });
  }
}

/** Sucrase is loaded only for the sketches that need it. It keeps each line where it was. */
export async function translate(file: SourceFile, transform: Transform): Promise<string> {
  const sucrase = await import('sucrase');
  try {
    return sucrase.transform(file.text, { transforms: [transform], disableESTransforms: true })
      .code;
  } catch (error) {
    const { placedProperly } = await import('../source/typeScriptError');
    throw explain(placedProperly(error as ParseError, file.text), file);
  }
}

function explain({ message, pos, loc }: ParseError, { name, text }: SourceFile): SketchError {
  const place = loc && { file: name, line: loc.line };
  if (/stack space|call stack/.test(message)) return gap('Code that is nested this deeply', place);
  const reason =
    pos >= text.trimEnd().length
      ? 'the file ends too soon. Is a `}` or a `)` missing?'
      : `${message.replace(/ \(\d+:\d+\)$/, '')}.`;
  return new SketchError('syntax', `Syntax error: ${reason}`, place);
}

function nodesOf(tree: Program): AnyNode[] {
  const nodes: AnyNode[] = [tree];
  const take = (value: unknown): void => {
    if (Array.isArray(value)) value.forEach(take);
    else if (typeof (value as AnyNode | null)?.type === 'string') nodes.push(value as AnyNode);
  };
  for (const node of nodes) Object.values(node).forEach(take);
  return nodes;
}

/** The `x` of `x` or `p.x`, since a sketch in instance mode puts `p.` before all of p5's names. */
export function nameOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === 'MemberExpression' && !node.computed) return nameOf(node.property);
  return node?.type === 'Identifier' ? node.name : undefined;
}

/** The names that a statement, or a pattern such as `[x, y]`, declares. */
export function declaredBy(node: AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => declaredBy(id));
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return declaredBy(node.id);
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return node.declaration?.type === 'Identifier' ? [] : declaredBy(node.declaration);
    case 'ArrayPattern':
      return node.elements.flatMap(declaredBy);
    case 'ObjectPattern':
      return node.properties.flatMap((each) => declaredBy('value' in each ? each.value : each));
    case 'AssignmentPattern':
      return declaredBy(node.left);
    case 'RestElement':
      return declaredBy(node.argument);
    default:
      return [];
  }
}
