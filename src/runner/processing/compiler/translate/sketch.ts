// The whole sketch, as one function that the guest calls with its library.
import { remove } from 'es-toolkit';
import { HANDLERS, HELPERS, PROGRAM } from '../../library/program';
import { CLASS_KINDS, declareSketch, type SourceClass } from '../model/declareClass';
import { Body, Program } from '../model/scope';
import { VOID } from '../model/types';
import { failSyntax } from '../syntax/mistake';
import type { Node } from '../syntax/node';
import type { ParsedSketch } from '../syntax/parse';
import { classesCode } from './classes';
import { functionsOf, globalsCode } from './globals';
import { constantOf, initialiserCode, methodCode } from './members';
import { functionBlock } from './statements';
import { defaultOf } from './value';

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

function javaClasses({ body }: ParsedSketch): Node[] {
  const parts = body.filter(({ kind }) => kind !== ';');
  const stray = parts.find(({ kind }) => !CLASS_KINDS.includes(kind));
  return stray ? failSyntax(stray, 'in a `.java` tab, everything must be inside a class.') : parts;
}

function isMadeOfNumbers({ kind, text, children }: Node): boolean {
  if (kind === 'Identifier') return /^display(Width|Height)$/.test(text);
  return kind !== 'MethodInvocation' && children.every(isMadeOfNumbers);
}

/** Processing takes `size(800, 600)` out of `setup()` and does it first, if it holds no variable. */
function isEarlySize({ children: [call] }: Node): boolean {
  if (call?.kind !== 'MethodInvocation') return false;
  if (call.children.length > 2 && !['this', 'super'].includes(call.children[0].kind)) return false;
  const { text } = call.get('MethodName');
  const sides = call.last.children.slice(0, 2);
  return (
    text === 'fullScreen' || (text === 'size' && sides.length === 2 && sides.every(isMadeOfNumbers))
  );
}

/** Takes them out of the statements of `setup()`. */
function takeEarlySizes(statements: Node[] = []): Node[] {
  return remove(statements, isEarlySize);
}

function functionOfStatements(statements: Node[], sketch: SourceClass): string {
  const scope = sketch.scope.inner(new Body('method', VOID));
  return `()=>${scope.body.wrap(functionBlock(statements, scope, sketch))}`;
}

function handlersCode(sketch: SourceClass): string[] {
  const { methods } = sketch.members();
  return HANDLERS.flatMap((name) => {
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
}

export function translateSketch(
  parsed: ParsedSketch,
  javaTabs: ParsedSketch[],
  title: string,
): string {
  const parts = parsed.hasFunctions ? parsed.body : wholeClass(parsed);
  const script = parts ? undefined : parsed.body;
  const imports = [parsed, ...javaTabs].flatMap((tab) => tab.imports);
  const sketch = declareSketch(
    title.replace(/\W|^(?=\d)|^$/g, '_'),
    [...(parts ?? []), ...javaTabs.flatMap(javaClasses)],
    new Program(imports, constantOf),
  );
  const setup = functionsOf(sketch).find(
    ({ name, parameters }) => name === 'setup' && !parameters[0],
  );
  const sizes = takeEarlySizes(script ?? setup?.source?.node.last.children);

  const fields = [...sketch.members().fields.values()].map(
    ({ key, type }) => `var ${key}=${defaultOf(type)};`,
  );
  const entries = [
    `initialise(){(()=>${initialiserCode(sketch, true)})();(()=>${initialiserCode(sketch, false)})()}`,
    `size:${functionOfStatements(sizes, sketch)}`,
    ...(script ? [`setup:${functionOfStatements(script, sketch)}`] : handlersCode(sketch)),
  ];
  const functions = functionsOf(sketch).map((method) => `function ${methodCode(method, sketch)}`);
  const classes = classesCode(sketch);
  const header = `"use strict";var{${HELPERS}}=helpers,{PApplet}=$;`;
  return `${PROGRAM}(($,helpers)=>{${header}${fields.join('')}${functions.join('')}${classes}return{${entries},globals:${globalsCode(sketch, script)}}})`;
}
