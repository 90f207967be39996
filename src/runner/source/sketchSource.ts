export interface SourceFile {
  name: string;
  text: string;
}

/** A sketch's code, wherever it came from. */
export interface SketchSource {
  name: string;
  language: 'processing' | 'p5';
  /** In the order that they run: for Processing, the main tab and then the rest by name. */
  files: SourceFile[];
}
