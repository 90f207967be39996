import { expectRightResult, faultCases, isLong } from '../runner/faultCases';

test.each(faultCases.filter(isLong))('%s is left to finish', expectRightResult);
