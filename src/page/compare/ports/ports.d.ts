/** Each file in this folder with all that it imports, read at build time by `tools/buildPage.ts`. */
declare module 'virtual:ports' {
  const ports: Record<string, import('../../../runner/source/sketchSource').SketchSource>;
  export default ports;
}
