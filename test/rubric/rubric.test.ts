// The graded suite. It checks the Pong port, or the sketch and rubric that `npm run grade` names.
import { testRubric } from '../../src/rubric';

const { ARCADE_RUBRIC = 'pong', ARCADE_SUBMISSION = 'sketch/pong.ts' } = process.env;

testRubric(ARCADE_RUBRIC, ARCADE_SUBMISSION);
