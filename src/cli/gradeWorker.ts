// What each grading thread runs.
export { gradeSketch } from '../rubrics/pong/gradeSketch';
