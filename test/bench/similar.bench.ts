// Finds the copies in made-up classes. Each student's sketch is a handful of parts from different
// solutions, so that, as in a real class, everyone has a little in common with many others.
import { similarPairs } from '../../src/course/similar/similarPairs';
import {
  independentPongs,
  partsOf,
  randomFrom,
  renamed,
  reordered,
  shuffled,
  submissionOf,
} from '../course/similar/disguise';
import { millisecondsOf, report } from './measure';

const PARTS_EACH = 14;
const COPIES_IN = 20;
const parts = independentPongs()
  .flatMap(([, text]) => partsOf(text))
  .filter((part) => part.split('\n').length > 3 && part.length < 1200);

function secondsFor(size) {
  const random = randomFrom(size);
  const copies = size / COPIES_IN;
  const texts = Array.from({ length: size - copies }, () =>
    shuffled(parts, random).slice(0, PARTS_EACH).join('\n'),
  );
  const submissions = [
    ...texts.map((text, at) => submissionOf(`${at}`, text)),
    ...texts
      .slice(0, copies)
      .map((text, at) => submissionOf(`copy of ${at}`, reordered(renamed(text), random))),
  ];
  let pairs;
  const seconds = millisecondsOf(() => (pairs = similarPairs(submissions))) / 1000;
  const found = pairs.filter(({ first, second }) => second === `copy of ${first}`).length;
  if (found !== copies) throw new Error(`Found ${found} of the ${copies} copies.`);
  return seconds;
}

const [small, large] = [200, 2000].map(secondsFor);
report('Similar pairs among 200', small, 's', { atMost: 10 });
report('Similar pairs among 2,000', large, 's');
report('Time for each, 2,000 against 200', large / 10 / small, '×');
