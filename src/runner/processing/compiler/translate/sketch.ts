// The whole sketch, as one function that the guest calls with its library.
import { HANDLERS, HELPERS, PROGRAM } from '../../../sandbox/protocol';
import { lack } from '../mistake';
import { CONSTRUCTOR } from '../model/classInfo';
import { declareSketch, type SourceClass } from '../model/declareClass';
import { Body, Program } from '../model/scope';
import { VOID } from '../model/types';
import type { Node } from '../syntax/node';
import type { ParsedSketch } from '../syntax/parse';
import { classesCode, methodsOf } from './classes';
import { initialiserCode, methodCode } from './members';
import { functionBlock } from './statements';
import { defaultOf } from './value';

const KNOWN_PACKAGES = /^(javax?|processing\.(core|data|event|opengl|sound)|ddf\.minim)\./;

/** A sketch written for another editor is one class that extends PApplet. */
function wholeClass({ body, hasFunctions }: ParsedSketch): Node[] | undefined {
  const main = hasFunctions
    ? undefined
    : body.find((node) => node.find('Superclass')?.last.text === 'PApplet');
  const isLauncher = (part: Node): boolean =>
    part.hasModifier('static') && part.find('Definition')?.text === 'main';
  return (
    main && [
      ...main.last.children.filter((part) => !isLauncher(part)),
      ...body.filter((node) => node.kind.endsWith('Declaration') && node !== main),
    ]
  );
}

/** Processing does a plain `size(800, 600)` before the rest of `setup()`, wherever it stands. */
function isEarlySize(statement: Node): boolean {
  const [call] = statement.children;
  if (
    call?.kind !== 'MethodInvocation' ||
    call.children.length !== 2 ||
    !['size', 'fullScreen'].includes(call.text)
  )
    return false;
  return call.last.children.every(
    ({ kind, text }) =>
      kind === 'IntegerLiteral' || /^(display(Width|Height)|P2D|JAVA2D)$/.test(text),
  );
}

function functionOfStatements(statements: Node[], sketch: SourceClass): string {
  const scope = sketch.scope.inner(new Body('method', VOID));
  return `()=>${scope.body.wrap(functionBlock(statements, scope, sketch))}`;
}

function handlersCode(sketch: SourceClass, script?: Node[]): string[] {
  const { methods } = sketch.members();
  const handlers = HANDLERS.flatMap((name) => {
    const overloads = methods.get(name) ?? [];
    const takesEvent = overloads.find(
      ({ parameters: [event, more] }) =>
        !more &&
        event?.kind === 'class' &&
        event.info.isLibrary &&
        event.info.name.endsWith('Event'),
    );
    const handler = takesEvent ?? overloads.find(({ parameters }) => parameters.length === 0);
    return handler ? [`${name}:${handler.key}`] : [];
  });
  const setup = methods.get('setup')?.find(({ parameters }) => parameters.length === 0);
  const sizes = (script ?? setup?.source?.node.last.children ?? []).filter(isEarlySize);
  handlers.push(`size:${functionOfStatements(sizes, sketch)}`);
  if (script) handlers.push(`setup:${functionOfStatements(script, sketch)}`);
  return handlers;
}

export function translateSketch(parsed: ParsedSketch, title: string): string {
  const library = parsed.imports.find(({ path }) => !KNOWN_PACKAGES.test(path));
  if (library) lack(library, `The library \`${library.path}\``);

  const parts = parsed.hasFunctions ? parsed.body : wholeClass(parsed);
  const name = title.replace(/\W|^(?=\d)|^$/g, '_');
  const sketch = declareSketch(name, parts ?? [], new Program(parsed.imports));
  const fields = [...sketch.members().fields.values()].map(
    ({ key, type }) => `var ${key}=${defaultOf(type)};`,
  );
  const start = `start(){(()=>${initialiserCode(sketch, true)})();(()=>${initialiserCode(sketch, false)})()}`;
  const functions = methodsOf(sketch)
    .filter((method) => method.name !== CONSTRUCTOR && !method.isAbstract)
    .map((method) => `function ${methodCode(method, sketch)}`);
  const handlers = handlersCode(sketch, parts ? undefined : parsed.body);
  const header = `"use strict";var{${HELPERS}}=helpers,{PApplet}=$;`;
  return `${PROGRAM}(($,helpers)=>{${header}${fields.join('')}${functions.join('')}${classesCode(sketch)}return{${[start, ...handlers]}}})`;
}
