import { availableParallelism, totalmem } from 'node:os';

const GRADER_BYTES = 300e6;
/** The rest is for the command, for a sketch that needs more, and for the user's other programs. */
const SHARE_OF_MEMORY = 0.5;

/** How many sketches to grade at once: one on each core, as far as the memory goes. */
export function graderCount(): number {
  // A container may see all of its host's cores and memory, and be allowed far less.
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const room = Math.floor((memory * SHARE_OF_MEMORY) / GRADER_BYTES);
  return Math.max(1, Math.min(availableParallelism(), room));
}
