/** A font's measures, in ems. They are fixed, so that text is laid out alike on every machine. */
export interface Font {
  /** In thousandths, for the characters from the space on. */
  widths: readonly number[];
  ascent: number;
  descent: number;
  /** From one baseline to the next. */
  leading: number;
  /** How far below the given y the baseline goes, for each vertical alignment. */
  drop: { top: number; center: number; bottom: number; alphabetic: number };
}

export const FIRST_CHARACTER = 32;
const USUAL_WIDTH = 550;

const PROCESSING_SANS: Font = {
  widths: [
    200, 289, 426, 497, 497, 824, 609, 249, 303, 303, 418, 497, 249, 311, 249, 350, 497, 497, 497,
    497, 497, 497, 497, 497, 497, 497, 249, 249, 497, 497, 497, 425, 847, 544, 588, 571, 615, 527,
    494, 617, 652, 263, 480, 579, 486, 727, 647, 664, 566, 664, 569, 534, 536, 645, 515, 786, 513,
    476, 539, 303, 350, 303, 497, 500, 542, 504, 553, 456, 555, 496, 292, 504, 544, 246, 247, 495,
    255, 829, 547, 542, 555, 555, 347, 419, 338, 544, 467, 718, 446, 467, 425, 303, 241, 303, 497,
  ],
  ascent: 0.72,
  descent: 0.22,
  leading: 1.2,
  drop: { top: 0.72, center: 0.36, bottom: -0.22, alphabetic: 0 },
};

/** Arial and Helvetica, which a browser uses for `sans-serif`. */
const BROWSER_SANS: Font = {
  widths: [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
  ],
  ascent: 0.92,
  descent: 0.22,
  leading: 1.25,
  drop: { top: 0.78, center: 0.28, bottom: -0.22, alphabetic: 0 },
};

export const FONTS = { processing: PROCESSING_SANS, p5: BROWSER_SANS };

/** A font of the submission's own, or one with other widths than the usual one. */
export function fontLike(usual: Font, widths: number[], ascent: number, descent: number): Font {
  const shift = ascent - usual.ascent;
  const { top, center } = usual.drop;
  const drop = { top: top + shift, center: center + shift / 2, bottom: -descent, alphabetic: 0 };
  return { widths, ascent, descent, leading: usual.leading, drop };
}

/** The width in pixels of one line of text. */
export function widthOf(line: string, font: Font, size: number): number {
  let width = 0;
  for (let i = 0; i < line.length; i++) {
    width += font.widths[line.charCodeAt(i) - FIRST_CHARACTER] ?? USUAL_WIDTH;
  }
  return (width * size) / 1000;
}
