// What each grading thread runs.
export { gradeSketch } from '../grading/gradeSketch';
