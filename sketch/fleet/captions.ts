import { nameOf } from '../../src/games/battleship/fleet/board';
import type { FleetGame } from '../../src/games/battleship/fleet/game';
import type { Shot, Waters } from '../../src/games/battleship/fleet/waters';

export function headline({ phase, dock, yours, theirs }: FleetGame): string {
  return {
    placing: dock.prompt,
    yourTurn: 'Your turn',
    computerTurn: 'The computer is aiming…',
    won: `You win, in ${theirs.shotCount} shots!`,
    lost: `The computer wins, in ${yours.shotCount} shots.`,
  }[phase];
}

function result(who: string, shot?: Shot): string {
  if (!shot) return '';
  const outcome = shot.sank ? `sank the ${shot.sank}!` : shot.isHit ? 'hit!' : 'miss.';
  return `${who}, ${nameOf(shot.square)}: ${outcome}`;
}

/** The line under the headline: what has just happened. */
export function subheading({ phase, dock, note, yours, theirs, canUndo }: FleetGame): string {
  if (phase === 'placing' && canUndo && !(dock.inHand && note)) {
    return 'Undo brings back the fleet that you had.';
  }
  if (phase === 'placing' && !dock.inHand) return 'Choose a ship to move it, or start the battle.';
  return (
    note || `${result('You', theirs.lastShot)}    ${result('Computer', yours.lastShot)}`.trim()
  );
}

/** The two lists of ships under the boards, in words. */
export function fleetsAfloat({ yours, theirs }: FleetGame): string {
  const names = ({ afloat }: Waters): string => afloat.map(({ name }) => name).join(', ') || 'none';
  return `Your ships afloat: ${names(yours)}. Their ships afloat: ${names(theirs)}.`;
}
