export interface SourceFile {
  /** Among modules, this has its folders too: `games/ball.ts`. */
  name: string;
  text: string;
  /** A p5 module that runs only when another file imports it. */
  isImported?: boolean;
  /** Some of its bytes were not UTF-8, and have become U+FFFD in `text`. */
  isNotUtf8?: boolean;
}

/** A picture, font or data file. */
export interface Asset {
  /** From the sketch's folder, separated by `/`: `data/ball.png`. */
  path: string;
  bytes: Uint8Array;
}

/** An asset that is damaged or past a limit. That matters only if the sketch asks for it. */
export interface RefusedAsset {
  path: string;
  /** A whole sentence, which names the file. */
  reason: string;
}

/** A sketch, wherever it came from. It is plain data, so it can pass between threads. */
export interface SketchSource {
  name: string;
  language: 'processing' | 'p5';
  /** The code, in the order that it runs: for Processing, the main tab and then the rest by name. */
  files: SourceFile[];
  assets?: Asset[];
  refusedAssets?: RefusedAsset[];
  /** The version of p5 that the project asks for, such as `1.11.1` or `2`, and the file that says so. */
  p5Version?: { number: string; namedIn: string };
  /** The scripts that a p5 project's page loads and we skip, by their file names. */
  libraries?: string[];
}
