// Why the grader gave a row what it did.
import { sortBy } from 'es-toolkit';
import type { Finding, Moment, StyleMeasure } from '../../checks/grade';
import type { EvidenceView } from '../../course/gradebook/views';
import { whatLedTo } from '../../course/reports/moment';
import type { FinalRow } from '../../course/reports/result';
import type { Place } from '../../runner/source/sketchError';
import { button } from '../ui/controls';
import { type Child, el } from '../ui/dom';

interface Links {
  play(moment: Moment): void;
  showLine(place: Place): void;
}

const labelled = (label: string, ...text: Child[]): HTMLElement =>
  el('div', { class: 'said' }, el('strong', {}, label), el('p', {}, ...text));

export function evidenceFor(row: FinalRow, { grade }: EvidenceView, links: Links): HTMLElement[] {
  const { findings, notes } = grade.rows[row.number - 1];
  const measures = row.kind === 'style' ? sortBy(grade.style, [({ good }) => Number(good)]) : [];
  const moments = findings.filter(({ moment }) => moment).length;
  const evidence =
    measures.length > 0
      ? measures.map((measure) => measureView(measure, links))
      : findings.flatMap((finding) => findingView(finding, moments > 1 ? links : undefined));
  return [
    ...(findings.length === 0 && measures.length === 0 ? [labelled('Asks', row.asks)] : []),
    ...evidence,
    ...notes.map(({ text }) => labelled('Note', text)),
  ];
}

function findingView({ expected, seen, moment }: Finding, links?: Links): HTMLElement[] {
  const play = moment && links ? [' ', button('Play this', () => links.play(moment), 'link')] : [];
  const first = labelled('Expected', expected);
  first.classList.add('first');
  return [
    first,
    labelled('Seen', seen),
    ...(moment ? [labelled('Input', whatLedTo(moment), ...play)] : []),
  ];
}

function measureView({ name, good, summary, examples }: StyleMeasure, links: Links): HTMLElement {
  const places = examples.flatMap((place) => [
    ' ',
    button(`${place.file}:${place.line}`, () => links.showLine(place), 'link'),
  ]);
  const verdict = el('b', { class: good ? 'good' : 'bad' }, good ? 'Good. ' : 'To improve. ');
  return labelled(name, verdict, summary, ...(good ? [] : places));
}
