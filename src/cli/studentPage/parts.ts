// What the build leaves in `dist` for the `student-page` command, which has no bundler.

/** The whole page, but for its `Assignment`. */
export const TEMPLATE = 'student-page.template';
/** The assignment goes just after this. */
export const ASSIGNMENT_SLOT = '<script type="application/json" id="assignment">';
/** For each built-in rubric's name, its `finishedGame`. */
export const FINISHED_GAMES = 'finished-games.json';
