import { parse, type AnyNode } from 'acorn';
import { transform } from 'sucrase';
import { RubricError } from '../../checks/outcomes';
import { nodesIn } from '../../runner/source/nodes';
import { placedProperly, type ParseError } from '../../runner/source/typeScriptError';

export const PACKAGE = 'classroom-arcade/rubric';
/** The name by which translated code calls `countTurn`. */
export const TURN = '__countTurn';

export interface RubricModule {
  /** CommonJS, with every line where it was. */
  code: string;
  imports: string[];
}

/** Takes out the types, and makes each loop count its turns so that an endless one can be stopped. */
export function translateRubric(file: string, text: string): RubricModule {
  let code: string;
  let program: AnyNode;
  try {
    ({ code } = transform(text, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    }));
    program = parse(code, { ecmaVersion: 'latest' });
  } catch (error) {
    const { message, loc } = placedProperly(error as ParseError, text);
    const reason = message.replace(/ \(\d+:\d+\)$/, '');
    throw new RubricError(`${file}:${loc?.line ?? 1}: Syntax error: ${reason}.`, { cause: error });
  }

  const imports: string[] = [];
  const insertions: [place: number, text: string][] = [];
  for (const node of nodesIn(program)) {
    if (/^(While|DoWhile|For|ForOf)Statement$/.test(node.type) && 'body' in node) {
      const body = node.body as AnyNode;
      insertions.push([body.start, `{${TURN}();`], [body.end, '}']);
    }
    if (node.type === 'CallExpression' && 'name' in node.callee && node.callee.name === 'require') {
      const [name] = node.arguments;
      if (name?.type === 'Literal') imports.push(String(name.value));
    }
  }
  for (const [place, inserted] of insertions.sort(([a], [b]) => b - a)) {
    code = code.slice(0, place) + inserted + code.slice(place);
  }
  return { code, imports };
}
