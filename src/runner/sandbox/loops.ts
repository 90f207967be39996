// What each language puts in a sketch's loops, so that one that goes on for long reports itself.
import { LONG_LOOP_STEPS } from './limits';

/** The sandbox's globals. `WORK` is the steps taken so far in this call, which the host keeps up. */
export const WORK = '$$work';
export const BEGIN_LOOP = '$$loop';
export const OVERDUE = '$$overdue';
/** `WORK` when the regular expression that is now running began, or -1. */
export const PATTERN_BEGAN = '$$pattern';

/** This is a call, because QuickJS tells where it is by the last call made. */
export const BEFORE_LOOP = `let $$since=${BEGIN_LOOP}(),$$due=$$since+${LONG_LOOP_STEPS};`;
export const EACH_TURN = `if(${WORK}>$$due)$$due=${OVERDUE}($$since);`;
