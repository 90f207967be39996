// What `classroom-arcade/rubric` gives. All of it has to keep working.
export * from './rubrics';
export { openSketch, testRubric } from './cli/rubrics/jest';
