// The `index.html` of a p5 project that has none of its own.

const RELEASES = { 1: '1.11.13', 2: '2.4.0' };

export function scriptTag(path: string): string {
  return `<script src="${encodeURI(path)}"></script>`;
}

export function pageFor(scripts: string[], major: 1 | 2 = 1): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    ${scriptTag(`https://cdn.jsdelivr.net/npm/p5@${RELEASES[major]}/lib/p5.min.js`)}
  </head>
  <body>
    ${scripts.map(scriptTag).join('\n    ')}
  </body>
</html>
`;
}
