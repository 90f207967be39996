import { range } from 'es-toolkit';
import { SKILLS } from '../../src/games/core/paddleAim';
import { MOST_WORDS } from '../../src/games/wordPong/settings';
import { readWordList } from '../../src/games/wordPong/wordList';
import { computerMatch, FRAMES_PER_MINUTE } from '../games/wordPong/computerMatch';
import { madeUpWords } from '../games/wordPong/madeUpWords';
import { median, millisecondsOf, report } from './measure';

const MATCHES = 200;

/** The two change sides after every match. */
function playPairing(skill, rival) {
  const results = range(MATCHES).map((seed) => {
    const onLeft = seed % 2 === 0;
    const { game, frame } = computerMatch(seed, ...(onLeft ? [skill, rival] : [rival, skill]));
    const ended = game.phase === 'over';
    const won = ended && (game.winner === game.playerOne) === onLeft;
    return { ended, won, minutes: frame / FRAMES_PER_MINUTE };
  });
  const percent = (key) => (100 * results.filter((result) => result[key]).length) / MATCHES;
  const minutes = results.map((result) => result.minutes);

  const pairing = `${skill} against ${rival}`;
  if (skill !== rival) report(`${pairing}: wins`, percent('won'), '%', { atLeast: 80 });
  report(`${pairing}: matches that end`, percent('ended'), '%', { atLeast: 100 });
  report(`${pairing}: median match`, median(minutes), 'minutes');
  report(`${pairing}: longest match`, Math.max(...minutes), 'minutes');
}

SKILLS.forEach((skill, level) => {
  playPairing(skill, skill);
  if (level > 0) playPairing(skill, SKILLS[level - 1]);
});

const longestList = madeUpWords(MOST_WORDS).join('\r\n');
const readings = range(5).map(() => millisecondsOf(() => readWordList(longestList)));
report('reading a list of 10,000 words', median(readings), 'ms');
