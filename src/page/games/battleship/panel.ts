import { QUESTION, type Question } from '../../../games/battleship/assignment/wrapped';
import { LONGEST_SHIP, SHORTEST_SHIP } from '../../../games/battleship/assignment/game';
import type { StrategyName } from '../../../games/battleship/fleet/strategies';
import type { BattleshipGame, BattleshipSettings } from '../../../games/battleship/rules';
import { command } from '../../../games/core/input';
import type { Match } from '../../../games/core/match';
import { button, dropDown, field, foldOut, keyList, section, setPressed } from '../../ui/controls';
import { el, setText, type Child } from '../../ui/dom';
import { announce } from '../../ui/notices';
import type { Stage } from '../../stage/stage';
import { fleetsAfloat } from '../../../../sketch/fleet/captions';
import { likeliestCells, type HeatMapChoice } from '../../../../sketch/fleet/heatMap';

export type BattleshipStage = Stage<BattleshipGame, BattleshipSettings>;

const MODES = [
  ['assignment', 'Assignment'],
  ['fleet', 'Fleet'],
] as const;

const GOAL = `Find the ship, ${SHORTEST_SHIP} to ${LONGEST_SHIP} cells long. Click or tap a cell to fire.`;

const NO_GUESSES_YET = 'This question only draws the grid. Guessing begins at Q3.';

const WHAT_IT_ADDS: Record<Question, string> = {
  1: 'Cells are coloured from two arrays.',
  2: 'A random ship, in view.',
  3: 'Guesses, with the ship in view.',
  4: 'Each guess gets a label.',
  5: 'The ship is hidden, and can sink.',
};

const OPPONENTS: [StrategyName, string][] = [
  ['random', 'Random'],
  ['hunt', 'Hunt and target'],
  ['density', 'Probability density'],
];

const HEAT_MAPS: [HeatMapChoice['side'], string][] = [
  ['off', 'Off'],
  ['theirs', 'Their waters (hint)'],
  ['yours', 'Your waters'],
];

const isFleet = (game: BattleshipGame): boolean => game.mode === 'fleet';
const isAssignment = (game: BattleshipGame): boolean => game.mode === 'assignment';
const isPlacing = (game: BattleshipGame): boolean =>
  game.mode === 'fleet' && game.phase === 'placing';
const isReady = (game: BattleshipGame): boolean =>
  game.mode === 'fleet' && isPlacing(game) && !game.dock.inHand;
const isBattle = (game: BattleshipGame): boolean => isFleet(game) && !isPlacing(game);
const canUndo = (game: BattleshipGame): boolean => game.mode === 'fleet' && game.canUndo;
const takesGuesses = (game: BattleshipGame): boolean =>
  game.mode === 'assignment' && game.question >= QUESTION.guesses;
const takesShots = (game: BattleshipGame): boolean => takesGuesses(game) || isBattle(game);
const isOnlyToLookAt = (game: BattleshipGame): boolean => isAssignment(game) && !takesGuesses(game);

/** The controls beside the canvas. They follow the game, which may be rewound or replaced. */
export function battleshipPanel(stage: BattleshipStage, heatMap: HeatMapChoice): Child[] {
  const { session } = stage;
  /** The match that each mode was left in, so that a slip onto the other mode loses nothing. */
  const leftMatches = new Map<BattleshipSettings['mode'], Match<BattleshipGame>>();
  const start = fleetButton('Start', 'start', isPlacing);
  follow(isReady, (ready) => start.classList.toggle('primary', ready));
  follow(isFleet, (on) => stage.element.classList.toggle('fleet', on));
  follow(isOnlyToLookAt, (on) => stage.element.classList.toggle('only-to-look-at', on));
  return [
    section('Mode', el('div', { class: 'row' }, ...MODES.map(modeButton))),
    el(
      'div',
      { class: 'row actions' },
      fleetButton('Rotate', 'rotate', isPlacing),
      fleetButton('At random', 'placeAtRandom', isPlacing),
      start,
      commandButton('New game', 'newGame'),
      fleetButton('Undo', 'undo', canUndo),
    ),
    onlyWhen(takesGuesses, el('p', { class: 'hint' }, GOAL)),
    onlyWhen(isOnlyToLookAt, el('p', { class: 'hint' }, NO_GUESSES_YET)),
    onlyWhen(isFleet, opponentChoice()),
    onlyWhen(isBattle, heatMapChoice()),
    onlyWhen(takesShots, keys([['Enter'], 'Fire'], [['N'], 'New game'])),
    onlyWhen(
      isPlacing,
      keys(
        [['Enter'], 'Place'],
        [['R'], 'Rotate'],
        [['A'], 'At random'],
        [['S'], 'Start'],
        [['U'], 'Undo'],
      ),
    ),
    onlyWhen(isAssignment, questionChoice()),
  ];

  /** Calls `show` now, and again whenever what `read` finds has changed. */
  function follow<T>(read: (game: BattleshipGame) => T, show: (value: T) => void): void {
    let shown = read(session.game);
    show(shown);
    stage.afterDraw.add(() => {
      const value = read(session.game);
      if (value !== shown) show((shown = value));
    });
  }

  function onlyWhen(applies: (game: BattleshipGame) => boolean, part: HTMLElement): HTMLElement {
    follow(applies, (on) => {
      if (!on && part.contains(document.activeElement)) stage.screen.focus();
      part.hidden = !on;
    });
    return part;
  }

  function commandButton(label: string, name: string): HTMLElement {
    return button(label, () => session.send(command(name)));
  }

  /** It keeps its place while it does not apply, or a double tap would land on its neighbour. */
  function fleetButton(
    label: string,
    name: string,
    applies: (game: BattleshipGame) => boolean,
  ): HTMLElement {
    const element = button(label, () => session.send(command(name)));
    follow(applies, (on) => {
      if (!on && element === document.activeElement) stage.screen.focus();
      element.disabled = !on;
    });
    return onlyWhen(isFleet, element);
  }

  function keys(...rows: Parameters<typeof keyList>[0]): HTMLElement {
    return section('Keys', keyList([[['Arrows'], 'Aim'], ...rows]));
  }

  function modeButton([mode, label]: (typeof MODES)[number]): HTMLElement {
    const choice = button(label, () => {
      if (session.game.mode === mode) return;
      if (session.live) leftMatches.set(session.game.mode, session.match);
      const left = leftMatches.get(mode);
      leftMatches.delete(mode);
      if (left) session.begin(left);
      else stage.newMatch({ mode });
      stage.screen.focus();
      const { game } = session;
      const task = game.mode === 'fleet' ? game.dock.prompt : GOAL;
      announce(`${label} mode. ${left ? 'The game is as you left it.' : task}`);
    });
    follow(
      (game) => game.mode === mode,
      (on) => setPressed(choice, on),
    );
    return choice;
  }

  function questionChoice(): HTMLElement {
    const questions = Object.values(QUESTION);
    const hint = el('p', { class: 'hint' });
    const buttons = questions.map((question) =>
      button(`Q${question}`, () => session.send(command('question', question))),
    );
    follow(
      (game) => (game.mode === 'assignment' ? game.question : QUESTION.sinking),
      (question) => {
        buttons.forEach((choice, i) => setPressed(choice, questions[i] === question));
        setText(hint, WHAT_IT_ADDS[question]);
      },
    );
    return foldOut('Question by question', el('div', { class: 'questions' }, ...buttons), hint);
  }

  function opponentChoice(): HTMLElement {
    const select = dropDown(OPPONENTS, (name) => session.send(command('opponent', name)));
    follow(
      (game) => (game.mode === 'fleet' ? game.opponent : ''),
      (name) => (select.value = name),
    );
    return field('Opponent', select);
  }

  // What the canvas shows in colour and in pictures is here in words too.
  function heatMapChoice(): HTMLElement {
    const select = dropDown(HEAT_MAPS, (side) => (heatMap.side = side));
    select.value = heatMap.side;
    const hint = el('p', { class: 'hint' });
    const afloat = el('p', { class: 'unseen' });
    follow(
      (game) => (game.mode === 'fleet' ? likeliestCells(game, heatMap) : ''),
      (text) => {
        setText(hint, text);
        if (text && session.live) announce(text);
      },
    );
    follow(
      (game) => (game.mode === 'fleet' ? fleetsAfloat(game) : ''),
      (text) => setText(afloat, text),
    );
    return el('div', {}, field('Heat map', select), hint, afloat);
  }
}
