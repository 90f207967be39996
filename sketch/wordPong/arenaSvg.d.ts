/** The build turns the picture into a data URL, which `loadImage` accepts in a page opened from disk. */
declare module '*/arena.svg' {
  const dataUrl: string;
  export default dataUrl;
}
