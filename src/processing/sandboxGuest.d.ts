/** The text of `guest/main.ts`, bundled at build time by `tools/sandboxGuest.ts`. */
declare module 'virtual:sandbox-guest' {
  const source: string;
  export default source;
}
