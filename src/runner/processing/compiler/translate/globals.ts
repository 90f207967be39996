// The table by which a rubric, or anyone else outside the sketch, finds its globals.
import type { Names } from '../../library/program';
import { CONSTRUCTOR, type Method } from '../model/classInfo';
import type { SourceClass } from '../model/declareClass';
import { CHAR, FLOAT, nameOf, type Type, upperBound } from '../model/types';
import type { Node } from '../syntax/node';
import { methodsOf } from './classes';
import { quoted } from './value';

const typeName = (type: Type): string => nameOf(upperBound(type));

export function functionsOf(sketch: SourceClass): Method[] {
  return methodsOf(sketch).filter(({ name, isAbstract }) => name !== CONSTRUCTOR && !isAbstract);
}

function fieldTypes(sketch: SourceClass): Names['fieldTypes'] {
  const fields = sketch.scope.program.classes
    .filter((info) => info !== sketch)
    .flatMap((info) => [...info.members().fields.values()])
    .filter(({ type }) => type === CHAR || type === FLOAT);
  return Object.fromEntries(fields.map(({ key, type }) => [key, nameOf(type)]));
}

/** Comes last, when every class is known. `script` is the statements of a sketch with no functions. */
export function globalsCode(sketch: SourceClass, script: Node[] = []): string {
  const fields = [...sketch.members().fields.values()];
  const functions = functionsOf(sketch);
  const enums = [...sketch.classes.values()].filter(({ isEnum }) => isEnum);
  const names: Names = {
    variables: fields.map(({ name, type, constant }) => ({
      name,
      type: typeName(type),
      isConstant: constant() !== undefined || undefined,
    })),
    functions: functions.map(({ name, parameters, returns, isVarargs }) => ({
      name,
      parameters: parameters.map(typeName),
      returns: typeName(returns),
      isVarargs: isVarargs || undefined,
    })),
    enums: enums.map(({ name }) => name),
    fieldTypes: fieldTypes(sketch),
    locals: script
      .flatMap((statement) => statement.all('VariableDeclarator'))
      .map((declarator) => declarator.get('Definition').text),
  };
  const keys = (members: { key: string }[]): string => `()=>[${members.map(({ key }) => key)}]`;
  const setters = fields.map(({ key }, index) => `case ${index}:return ${key}=v;`).join('');
  return `{names:${quoted(JSON.stringify(names))},values:${keys(fields)},set(i,v){switch(i){${setters}}},functions:${keys(functions)},enums:${keys(enums)}}`;
}
