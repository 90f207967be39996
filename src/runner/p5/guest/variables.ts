// A sketch's JavaScript values, as the workbench shows them.
import { globals } from '../../guest/host';
import { type Opened, quote, writeVariables } from '../../guest/variables';
import { Color } from './colour';
import { PageElement } from './elements';
import { Image } from './image';
import { allScopes } from './reach';
import { sketch } from './sketch';
import { Vector } from './vector';

function open(value: unknown): number | string | Opened {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value === globals) return 'window';
  if (value === sketch.owner) return 'p5';
  if (value instanceof Color) return `color(${value.levels.join(', ')})`;
  if (value instanceof Image) return `p5.Image, ${value.width} × ${value.height}`;
  if (value instanceof PageElement) return 'p5.Element';
  if (value instanceof Vector)
    return { title: 'p5.Vector', names: ['x', 'y', 'z'], values: [value.x, value.y, value.z] };
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const values = value as unknown[];
    return { title: `Array of ${values.length}`, values };
  }
  if (value instanceof Set) return { title: `Set of ${value.size}`, values: [...value.values()] };
  if (value instanceof Map) {
    const names = [...value.keys()].map((key) => (Object(key) === key ? 'object' : String(key)));
    return { title: `Map of ${value.size}`, names, values: [...value.values()] };
  }
  const fields = { title: value.constructor?.name ?? 'Object', names: [], values: [] };
  for (const name of Object.keys(value)) {
    // A getter is the sketch's own code, which might change something.
    const field = Object.getOwnPropertyDescriptor(value, name);
    if (field && 'value' in field) add(fields, name, field.value);
  }
  return fields;
}

function add(fields: { names: string[]; values: unknown[] }, name: string, value: unknown): void {
  if (typeof value === 'function') return;
  fields.names.push(name);
  fields.values.push(value);
}

export function variables(): string {
  const found = { title: '', names: [] as string[], values: [] };
  for (const { names, get } of allScopes()) {
    for (const name of names) {
      try {
        if (!found.names.includes(name)) add(found, name, get(name));
      } catch {
        // The line that declares it has not run yet.
      }
    }
  }
  return writeVariables(found, open);
}
