export type { HandIn, Roster } from '../../course/roster/handIn';
