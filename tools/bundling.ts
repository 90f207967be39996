import type { BuildOptions, Plugin } from 'esbuild';
import { dependencies } from '../package.json';
import { bundleSandboxGuest } from './sandboxGuest';

/** Makes `import value from 'virtual:NAME'` give a value that is worked out at build time. */
export function virtualModule(name: string, make: () => unknown): Plugin {
  return {
    name,
    setup(build): void {
      const filter = new RegExp(`^virtual:${name}$`);
      build.onResolve({ filter }, ({ path }) => ({ path, namespace: name }));
      build.onLoad({ filter, namespace: name }, async () => ({
        contents: JSON.stringify(await make()),
        loader: 'json',
      }));
    },
  };
}

const sandboxGuest = virtualModule('sandbox-guest', bundleSandboxGuest);

export const FOR_NODE: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  // The rest go into the bundle. Some are slow to load as many files, and some come only as ES
  // modules, which a teacher's jest cannot load.
  external: Object.keys(dependencies),
  plugins: [sandboxGuest],
};

export const FOR_BROWSER: BuildOptions = {
  bundle: true,
  // Browsers refuse module scripts in a page that is opened from disk.
  format: 'iife',
  target: 'es2022',
  minify: true,
  // These are named for Node's sake, and never asked for in a browser.
  external: ['fs', 'path', 'node:*', '@napi-rs/canvas'],
  loader: { '.svg': 'dataurl', '.png': 'dataurl' },
  plugins: [sandboxGuest],
};
