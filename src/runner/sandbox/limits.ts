// But for the last, these are counts, so a sketch is stopped at the same place on every machine.
// Each holds for one call of `setup()`, `draw()` or a handler.

export const MEMORY_MEGABYTES = 128;

/** QuickJS asks whether to go on after every 10,000 steps: calls, tests and jumps. */
export const STEPS_PER_CHECK = 10_000;
export const MOST_STEPS = 12_000_000;
/**
 * Plain sums take no steps, so a call that does nothing is put in after this many characters of code.
 * One goes before each loop too, because QuickJS tells where it was stopped by the last call made.
 */
export const LONGEST_STEP = 200;

/** Items that built-in functions may copy, fill or search, which takes them no steps. */
export const MOST_ITEMS_HANDLED = 40_000_000;

/** Room for about 1,500 calls within calls. With more, the host's own stack ends first. */
export const STACK_BYTES = 300_000;

export const MOST_PRINTS = 50_000;
export const MOST_PRINTED_CHARACTERS = 2_000_000;
export const MOST_NOTICES = 100;

export const MOST_DRAWING_CALLS = 1_000_000;
/** A curve counts for one shape for each of its straight pieces. */
export const MOST_SHAPES = 500_000;
export const LARGEST_CANVAS_SIDE = 8192;

/** All that one run has saved. */
export const SAVED_MEGABYTES = 16;
export const MOST_SAVED_FILES = 1000;

/** The last resort, for slow work that no count sees. */
export const MOST_SECONDS = 20;
