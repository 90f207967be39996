// Each of these holds for one call of `setup()`, `draw()` or a handler, unless it says otherwise.

/** For the whole run. */
export const MEMORY_MEGABYTES = 128;
/** Room for about 1,500 calls within calls. With more, Node's own stack ends first. A browser's may anyway. */
export const STACK_BYTES = 300_000;

/** Work is counted in steps: calls, tests and jumps. QuickJS reports after this many. */
export const STEPS_PER_CHECK = 10_000;
/** Plain sums take no steps, so a call that does nothing is put in after this many characters of code. */
export const LONGEST_STEP = 200;
/** Built-in functions take no steps either. Copying, filling or searching this many items is one. */
export const ITEMS_A_STEP = 4;
export const PIXELS_A_STEP = 16;

/** A loop that has taken this many steps is looked at, and stopped if it cannot end. */
export const LONG_LOOP_STEPS = 1_000_000;
/** How long a loop may then have run, if nothing shows that it will end. */
export const DOUBTFUL_SECONDS = 1.8;
/** For all other work. */
export const MOST_SECONDS = 60;

export const MOST_PRINTS = 100_000;
export const MOST_PRINTED_CHARACTERS = 4_000_000;
/** For all of a sketch's runs. */
export const MOST_NOTICES = 100;

/** A curve counts for one shape for each of its straight pieces. */
export const MOST_SHAPES = 1_200_000;

/** All that one run has saved. */
export const SAVED_MEGABYTES = 16;
export const MOST_SAVED_FILES = 1000;
/** The latest ones are kept. */
export const MOST_SAVED_PICTURES = 8;
