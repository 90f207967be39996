/** How well a computer player plays, from weakest to strongest. */
export const SKILLS = ['easy', 'medium', 'hard'] as const;
export type Skill = (typeof SKILLS)[number];
