import { play, printed } from '../play';
import { type Files, sketchIn } from '../submission/samples';

export const pageFor = (version, ...scripts) =>
  [`https://example.org/npm/p5@${version}/lib/p5.js`, ...scripts, 'sketch.js']
    .map((src) => `<script src="${src}"></script>`)
    .join('\n');

export const inVersion = (version, code, files: Files = {}) =>
  sketchIn({ 'index.html': pageFor(version), 'sketch.js': code, ...files });

export const playFiles = (files: Files, options?) => play(sketchIn(files), options);
export const printedBy = (files: Files, options?) => printed(sketchIn(files), options);
