export const MISSING_CLASSES = new Set(['PShape', 'PGraphics']);
