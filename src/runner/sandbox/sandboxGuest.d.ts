/** The text of `guest/LANGUAGE/main.ts`, bundled at build time by `tools/sandboxGuest.ts`. */
declare module 'virtual:sandbox-guest' {
  const sources: Record<'processing' | 'p5', string>;
  export default sources;
}
