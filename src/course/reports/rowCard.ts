import { toSvg } from '../../runner/drawing/svg';
import type { Finding, Moment, Note, StyleMeasure } from '../../checks/grade';
import { Html, listOf, markup } from './html';
import { writeKeyScript } from '../../runner/drawing/keyScript';
import { type FinalRow, isOpen } from './result';
import type { SourceListing } from './sourceListing';
import { isSuggested, pointsText, rulingOn, verdictOf } from './wording';

const FRAMES_PER_SECOND = 60;

/** All that there is to say about one row. The style row's `evidence` holds its findings. */
export function rowCard(row: FinalRow, evidence: Html | false): Html {
  const ruling = rulingOn(row);
  return markup`<section class="card" id="row${row.number}">
<header><h3>${row.number}. ${row.name}</h3>${badgeOf(row)}<b>${scoreOf(row)}</b></header>
${ruling !== '' && markup`<p class="soft">${ruling}</p>`}
${row.comment !== '' && markup`<p class="callout verbatim"><b>A person's comment:</b> ${row.comment}</p>`}
${evidence || row.findings.map(findingToHtml)}${notesToHtml(row.notes, row.halved)}
</section>`;
}

/** The class that gives a row its colour. */
export function toneOf(row: FinalRow): string {
  return isSuggested(row) ? 'suggested' : row.status;
}

export function badgeOf(row: FinalRow): Html {
  return markup`<span class="badge ${toneOf(row)}">${verdictOf(row)}</span>`;
}

export function scoreOf(row: FinalRow): string {
  return `${isOpen(row) ? '?' : pointsText(row.points)} / ${row.maxPoints}`;
}

export function notesToHtml(notes: Note[], halved = false): Html | false {
  return listOf(
    notes.map(({ text, breaksHandout }) => {
      const label = halved && breaksHandout ? 'Breaks the handout' : 'Note';
      return markup`<b>${label}:</b> ${text}`;
    }),
  );
}

export function styleToHtml(measures: StyleMeasure[], listing: SourceListing): Html | false {
  const rows = measures.map(({ name, good, summary, expected, examples }) => {
    const places = examples.map(
      (each) => markup`${listing.linkTo(each)} <code>${each.text}</code>`,
    );
    return markup`<tr><th scope="row">${name}</th>
<td><span class="badge ${good ? 'full' : 'half'}">${good ? 'Good' : 'To improve'}</span></td>
<td>${summary}${!good && expected !== undefined && markup` <b>Expected:</b> ${expected}`}${listOf(places)}</td></tr>`;
  });
  return rows.length > 0 && markup`<table><tbody>${rows}</tbody></table>`;
}

function findingToHtml({ expected, seen, moment }: Finding): Html {
  return markup`<div class="finding"><div>
<dl><dt>Expected</dt><dd>${expected}</dd><dt>Seen</dt><dd>${seen}</dd></dl>
${moment && keysToHtml(moment)}</div>${moment && pictureOf(moment)}</div>`;
}

function pictureOf({ picture, seed, frame }: Moment): Html {
  const seconds = (frame / FRAMES_PER_SECOND).toFixed(1);
  return markup`<figure>${new Html(toSvg(picture, `Your canvas at frame ${frame}`))}
<figcaption>Your canvas at frame ${frame} (${seconds} s in), on seed ${seed}.</figcaption></figure>`;
}

function keysToHtml({ inputs }: Moment): Html {
  if (inputs.length === 0) return markup`<p class="asks">No key had been pressed.</p>`;
  return markup`<details><summary>The keys that led here</summary>
<p>After each frame's number, + presses a key and - lets it go.</p>
<code>${writeKeyScript(inputs)}</code></details>`;
}
