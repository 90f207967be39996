/** The text of Pong's own source files by path, read at build time by `tools/buildPage.ts`. */
declare module 'virtual:port-sources' {
  const sources: Record<string, string>;
  export default sources;
}
