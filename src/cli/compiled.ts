// Loads a bundle with the bytecode that the build made of it. Node 20 has no such cache of its own.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire, wrap } from 'node:module';
import { dirname } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** Bytecode suits only the Node that made it. Any other compiles the bundle as usual. */
const cacheOf = (file: string): string =>
  `${file}.${process.version}-${process.platform}-${process.arch}.cache`;

function compile(filename: string, cachedData?: Buffer): Script {
  return new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
}

export function load(file: string): unknown {
  const cache = cacheOf(file);
  const script = compile(file, existsSync(cache) ? readFileSync(cache) : undefined);
  const module = { exports: {} };
  script.runInThisContext()(module.exports, createRequire(file), module, file, dirname(file));
  return module.exports;
}

export function saveBytecode(file: string): void {
  // V8 would otherwise leave each function until it is first called.
  setFlagsFromString('--no-lazy');
  const script = compile(file);
  setFlagsFromString('--lazy');
  writeFileSync(cacheOf(file), script.createCachedData());
}
