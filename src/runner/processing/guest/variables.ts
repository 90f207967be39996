// A sketch's Java values, as the workbench shows them.
import { MOST_PARTS, type Opened, quote, writeVariables } from '../../guest/variables';
import { isArray, kindOf } from '../java/arrays';
import { Enum } from '../java/classes';
import { itemsOf, JavaIterable } from '../java/collection';
import { JavaMap } from '../java/maps';
import { Box, CharBox, classNameOf, type Value } from '../java/objects';
import { StringBuilder } from '../java/strings';
import { Dictionary } from './dictionaries';
import { FIELD, LIBRARY_FIELDS } from './plainValues';
import { names } from './reach';
import { sketch } from './state';

const fieldNames = new Map<string, string | undefined>();

function fieldName(key: string): string | undefined {
  if (!fieldNames.has(key))
    fieldNames.set(key, LIBRARY_FIELDS.includes(key) ? key : FIELD.exec(key)?.[1]);
  return fieldNames.get(key);
}

function open(value: Value, type?: string): number | string | Opened {
  if (typeof value === 'number')
    return type === 'char' ? `'${quote(String.fromCharCode(value)).slice(1, -1)}'` : value;
  if (typeof value === 'string') return quote(value);
  if (typeof value !== 'object' || value === null) return String(value ?? null);
  if (value instanceof Box) return open(value.value, value instanceof CharBox ? 'char' : '');
  if (value instanceof Enum) return value.title;
  if (value instanceof StringBuilder) return quote(String(value));
  if (isArray(value)) {
    const kind = kindOf(value);
    const title = type?.endsWith('[]') ? type.replace('[]', `[${value.length}]`) : undefined;
    const items = ArrayBuffer.isView(value) ? kind : 'array';
    return { title: title ?? `${items}[${value.length}]`, values: value, types: kind };
  }
  return openObject(value, classNameOf(value));
}

function openObject(value: object, title: string): Opened {
  const counted = (values: Value[], keys?: Value[]): Opened => ({
    title: `${title} of ${values.length}`,
    values,
    names: keys?.slice(0, MOST_PARTS).map((key) => {
      // The sketch's own `toString()` is never called, since it might change something.
      const opened = open(key);
      return typeof opened === 'object' ? opened.title : String(opened);
    }),
  });
  if (value instanceof JavaIterable) return counted(itemsOf(value));
  if (value instanceof Dictionary) return counted(itemsOf(value.values()), value.keyArray());
  if (value instanceof JavaMap) {
    const entries = value.entries();
    return counted(
      entries.map((entry) => entry.value),
      entries.map((entry) => entry.key),
    );
  }
  const fields = { title, values: [] as Value[], names: [] as string[], types: [] as string[] };
  for (const key of Object.keys(value)) {
    const name = fieldName(key);
    if (!name) continue;
    fields.values.push((value as Record<string, Value>)[key]);
    fields.names.push(name);
    fields.types.push(names().fieldTypes[key]);
  }
  return fields;
}

/** Constants never change, so they are left out. */
export function variables(): string {
  const all = names().variables;
  const changing = all.filter(({ isConstant }) => !isConstant);
  return writeVariables(
    {
      title: '',
      values: sketch.program.globals.values().filter((_, index) => !all[index].isConstant),
      names: changing.map(({ name }) => name),
      types: changing.map(({ type }) => type),
    },
    open,
  );
}
