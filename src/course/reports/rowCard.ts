import { toSvg } from '../../runner/drawing/svg';
import type { Finding, Moment, Note, StyleMeasure } from '../../checks/grade';
import { commentToHtml, Html, listOf, markup } from './html';
import { writeKeyScript } from '../../runner/drawing/keyScript';
import { captionOf, markedPicture, whatLedTo } from './moment';
import { type FinalRow, isOpen } from './result';
import type { SourceListing } from './sourceListing';
import { isSuggested, pointsText, rulingOn, verdictOf } from './wording';

/** All that there is to say about one row. The style row's `evidence` holds its findings. */
export function rowCard(row: FinalRow, evidence: Html | false): Html {
  const ruling = rulingOn(row);
  return markup`<section class="card" id="row${row.number}">
<header><h3>${row.number}. ${row.name}</h3>${badgeOf(row)}<b>${scoreOf(row)}</b></header>
${ruling !== '' && markup`<p class="soft">${ruling}</p>`}
${commentToHtml(row.comment)}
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
  return `${isOpen(row) ? '?' : pointsText(row.points)} / ${pointsText(row.maxPoints)}`;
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

function pictureOf(moment: Moment): Html {
  const picture = toSvg(markedPicture(moment), `Your canvas at frame ${moment.frame}`);
  return markup`<figure>${new Html(picture)}<figcaption>${captionOf(moment)}</figcaption></figure>`;
}

function keysToHtml(moment: Moment): Html {
  const everyInput = markup`<details><summary>Every key and mouse action</summary>
<p>After each frame's number, + presses a key and - lets it go.</p>
<code>${writeKeyScript(moment.inputs)}</code></details>`;
  return markup`<p class="asks">${whatLedTo(moment)}</p>${moment.inputs.length > 0 && everyInput}`;
}
