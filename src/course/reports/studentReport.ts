import { type FaultKind, FAULT_TITLES } from '../../runner/source/sketchError';
import type { SourceFile } from '../../runner/source/sketchSource';
import { RUBRIC, STYLE_ROW } from '../../rubrics/pong/rubric';
import { figureTile, type Html, markup, page } from './html';
import { type FinalRow, isOpen, type Result } from './result';
import { badgeOf, notesToHtml, rowCard, scoreOf, styleToHtml } from './rowCard';
import { SourceListing } from './sourceListing';
import { aboutTotal, GOOD_FAITH, isSuggested, pointsText } from './wording';

const MEND_IT =
  'Nothing can be played until this is mended. Check that it runs, and hand it in again.';
const WHAT_TO_DO: Record<FaultKind, string> = {
  submission: 'Compress your one Pong folder to a zip, name it P3.zip, and hand that in.',
  syntax: MEND_IT,
  type: MEND_IT,
  crash: 'What could be played before the crash was judged. Mend this first.',
  runaway: 'Look for a loop that never ends, or a method that keeps calling itself.',
  unsupported: 'You need do nothing. A person will run your sketch and mark what is missing.',
};

/** `report.html`: one student's feedback. It names no other student, and needs no other file. */
export function studentReport(result: Result, files: SourceFile[]): string {
  const listing = new SourceListing(files);
  const title = result.header.name || result.submission;
  const explained = result.rows.filter((row) => hasMoreToSay(row, result));
  const cards = explained.map((row) =>
    rowCard(row, row.number === STYLE_ROW && styleToHtml(result.style, listing)),
  );
  const hasNotes = [result, ...result.rows].some(({ notes }) => notes.length > 0);
  return page(
    `Pong feedback: ${title}`,
    markup`<p class="eyebrow">Pong feedback</p><h1>${title}</h1>
<p class="soft">${detailsOf(result)}</p>
${totalsToHtml(result)}${faultToHtml(result, listing)}
<h2>The rubric</h2>${rubricTable(result.rows, explained)}
${cards.length > 0 && markup`<h2>Row by row</h2>`}
${hasNotes && markup`<p class="soft">A note is something to know about. It costs no points.</p>`}
${explained.some(canBeReplayed) && markup`<p class="soft">To watch a lost row happen, drop your sketch on the Compare view of Classroom Arcade, press Grade, and click the row.</p>`}
${cards}
${result.notes.length > 0 && markup`<h2>About the whole sketch</h2>${notesToHtml(result.notes)}`}
${listing.toHtml(listing.placeIn(result.fault?.message ?? ''))}`,
  );
}

function hasMoreToSay(row: FinalRow, { style, fault }: Result): boolean {
  if (row.byPerson || row.comment !== '' || row.notes.length > 0) return true;
  if (row.number === STYLE_ROW && style.length > 0) return true;
  // The fault is told once, at the top, and not again for each row that it hid.
  return row.findings.length > 0 && !(fault && isOpen(row) && !canBeReplayed(row));
}

function canBeReplayed(row: FinalRow): boolean {
  return row.findings.some((finding) => finding.moment);
}

function detailsOf({ header, submission, remarks }: Result): string {
  const details = [
    header.directoryId,
    header.universityId && `ID ${header.universityId}`,
    header.section && `Section ${header.section}`,
    header.name && `Submission ${submission}`,
    ...remarks,
  ];
  return details.filter((detail) => detail !== '').join(' · ');
}

function totalsToHtml(result: Result): Html {
  const { totals, rows, hasTotal } = result;
  const styleRow = rows[STYLE_ROW - 1];
  const shown = (points: number): string => (hasTotal ? pointsText(points) : '?');
  const goodFaithRule =
    'A Good Faith Attempt needs 50 points, and full marks on rows 1, 3, 4 and 7.';
  return markup`<dl class="tiles">
${figureTile(totals.provisional ? 'Total, provisional' : 'Total', shown(totals.total), '/ 100')}
${figureTile('Playing, rows 1 to 9', shown(totals.measured), '/ 90')}
${figureTile(isSuggested(styleRow) ? 'Style, suggested' : 'Style', isOpen(styleRow) ? '?' : pointsText(totals.style), '/ 10')}
${figureTile('Good Faith Attempt', GOOD_FAITH[totals.goodFaith], '', totals.goodFaith)}
</dl><p class="soft">${aboutTotal(result)} ${totals.goodFaith !== 'yes' && goodFaithRule}</p>`;
}

function faultToHtml({ fault }: Result, listing: SourceListing): Html | false {
  if (!fault) return false;
  const place = listing.placeIn(fault.message);
  return markup`<div class="callout ${fault.kind === 'unsupported' ? 'notReached' : 'zero'}">
<h2>${FAULT_TITLES[fault.kind]}</h2><p class="verbatim">${fault.message}</p>
${place && markup`<p>${listing.linkTo(place)} <code>${listing.lineAt(place)}</code></p>`}
<p>${WHAT_TO_DO[fault.kind]}</p></div>`;
}

function rubricTable(rows: FinalRow[], explained: FinalRow[]): Html {
  const lines = rows.map((row, index) => {
    const name = `${row.number}. ${row.name}`;
    return markup`<tr>
<th scope="row">${explained.includes(row) ? markup`<a href="#row${row.number}">${name}</a>` : name}</th>
<td class="asks">${RUBRIC[index].asks}</td><td>${badgeOf(row)}</td>
<td class="number">${scoreOf(row)}</td></tr>`;
  });
  return markup`<table class="rubric"><thead><tr><th>Row</th><th class="asks">For full marks</th>
<th>Result</th><th class="number">Points</th></tr></thead><tbody>${lines}</tbody></table>`;
}
