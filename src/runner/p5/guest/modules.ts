// Runs each of the sketch's modules once, when it is first imported.
import { globals, unsupported } from '../../guest/host';
import type { Module } from '../hooks';
import { watch } from './sketch';

type Exports = Record<string, unknown>;

const modules = new Map<string, Module>();
const started = new Map<string, Exports>();
const entries: Exports[] = [];

export function define(name: string, module: Module): void {
  modules.set(name, module);
}

export function run(name: string): void {
  entries.push(exportsOf(name));
}

function exportsOf(name: string): Exports {
  const known = started.get(name);
  if (known) return known;
  const exports: Exports = {};
  started.set(name, exports);
  const { imports, run: runModule } = modules.get(name) as Module;
  const require = (specifier: string): unknown => {
    const target = imports[specifier] ?? unsupported(`Importing ${specifier} as the sketch runs`);
    if (target === 'p5') return globals.p5;
    return 'module' in target ? exportsOf(target.module) : target.value;
  };
  watch(runModule(exports, require));
  return exports;
}

/** A module may only export its sketch, and leave `new p5(sketch)` to a page that we do not have. */
export function exportedSketch(): unknown {
  const functions = entries
    .flatMap((exports) => Object.entries(exports))
    .filter(([, value]) => typeof value === 'function');
  const setsUp = functions.find(([, value]) => /\.(setup|draw)\s*=/.test(String(value)));
  return setsUp?.[1];
}
