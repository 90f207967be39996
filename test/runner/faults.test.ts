import { expectRightResult, faultCases, isLong } from './faultCases';

test.each(faultCases.filter((name) => !isLong(name)))('%s', expectRightResult);
