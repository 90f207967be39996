/** How many random numbers have been drawn. A sketch that goes on drawing them may yet change. */
export const draws = { count: 0 };
