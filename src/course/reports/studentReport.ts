import type { RubricOutline } from '../../checks/grade';
import { mostPoints } from '../../checks/totals';
import { type FaultKind, FAULT_TITLES } from '../../runner/source/sketchError';
import type { SourceFile } from '../../runner/source/sketchSource';
import { commentToHtml, figureTile, type Html, listOf, markup, page } from './html';
import { type FinalRow, isOpen, type Result } from './result';
import { badgeOf, notesToHtml, rowCard, scoreOf, styleToHtml } from './rowCard';
import { SourceListing } from './sourceListing';
import { aboutTotal, GOOD_FAITH, inWords, isSuggested, pointsText, rowNames } from './wording';

const MEND_IT =
  'Nothing can be played until this is mended. Check that it runs, and hand it in again.';
const WHAT_TO_DO: Record<FaultKind, string> = {
  submission: 'Compress your one sketch folder to a zip, and hand that in.',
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
    rowCard(row, row.kind === 'style' && styleToHtml(result.style, listing)),
  );
  const hasNotes = [result, ...result.rows].some(({ notes }) => notes.length > 0);
  return page(
    `${result.rubric.name} feedback: ${title}`,
    markup`<p class="eyebrow">${result.rubric.name} feedback</p><h1>${title}</h1>
<p class="soft">${detailsOf(result)}</p>
${totalsToHtml(result)}${faultToHtml(result, listing)}${commentsToHtml(result, listing)}
<h2>The rubric</h2>${rubricTable(result.rows, explained)}
${cards.length > 0 && markup`<h2>Row by row</h2>`}
${hasNotes && markup`<p class="soft">A note is something to know about. It costs no points.</p>`}
${explained.some(canBeReplayed) && markup`<p class="soft">A picture shows your canvas at the moment that the row was decided.</p>`}
${cards}
${result.notes.length > 0 && markup`<h2>About the whole sketch</h2>${notesToHtml(result.notes)}`}
${listing.toHtml(result.lineComments, listing.placeIn(result.fault?.message ?? ''))}`,
  );
}

function hasMoreToSay(row: FinalRow, { style, fault }: Result): boolean {
  if (row.byPerson || row.comment !== '' || row.notes.length > 0) return true;
  if (row.kind === 'style' && style.length > 0) return true;
  // The fault is told once, at the top, and not again for each row that it hid.
  return row.findings.length > 0 && !(fault && isOpen(row) && !canBeReplayed(row));
}

function canBeReplayed(row: FinalRow): boolean {
  return row.findings.some((finding) => finding.moment);
}

function detailsOf({ rubric, header, submission, remarks, runsOn }: Result): string {
  const ids = [
    header.directoryId,
    header.universityId && `ID ${header.universityId}`,
    header.section && `Section ${header.section}`,
  ];
  const details = [
    ...(rubric.settings.header ? ids : []),
    header.name && `Submission ${submission}`,
    ...remarks,
    runsOn ? `Run as ${runsOn}` : '',
  ];
  return details.filter((detail) => detail !== '').join(' · ');
}

function totalsToHtml(result: Result): Html {
  const { rubric, totals, hasTotal } = result;
  const hasGoodFaith = rubric.settings.goodFaith !== undefined;
  const total = hasTotal ? pointsText(totals.total) : '?';
  return markup`<dl class="tiles">
${figureTile(totals.provisional ? 'Total, provisional' : 'Total', total, `/ ${pointsText(mostPoints(rubric))}`)}
${partsOfTotal(result)}
${hasGoodFaith && figureTile('Good Faith Attempt', GOOD_FAITH[totals.goodFaith], '', totals.goodFaith)}
</dl><p class="soft">${aboutTotal(result)} ${totals.goodFaith !== 'yes' && goodFaithRule(rubric)}</p>`;
}

function partsOfTotal({ rubric, rows, totals, hasTotal }: Result): Html[] {
  const style = rows.find((row) => row.kind === 'style');
  const others = rows.filter((row) => row !== style);
  if (!style || others.length === 0) return [];
  return [
    figureTile(
      rowNames(others.map((row) => row.number)),
      hasTotal ? pointsText(totals.measured) : '?',
      `/ ${pointsText(mostPoints(rubric) - style.maxPoints)}`,
    ),
    figureTile(
      isSuggested(style) ? 'Style, suggested' : 'Style',
      isOpen(style) ? '?' : pointsText(totals.style),
      `/ ${pointsText(style.maxPoints)}`,
    ),
  ];
}

function goodFaithRule({ rows, settings: { goodFaith } }: RubricOutline): string {
  if (!goodFaith) return '';
  const needed = rows.filter((row) => goodFaith.rows.includes(row.name)).map((row) => row.number);
  const also = `, and full marks on ${needed.length > 1 ? 'rows' : 'row'} ${inWords(needed)}`;
  return `A Good Faith Attempt needs ${goodFaith.points} points${needed.length > 0 ? also : ''}.`;
}

function commentsToHtml({ comment, lineComments }: Result, listing: SourceListing): Html {
  const places = lineComments.map((each) => markup`${listing.linkTo(each)} ${each.comment}`);
  return markup`${commentToHtml(comment)}
${places.length > 0 && markup`<h2>A person's comments on your code</h2>${listOf(places)}`}`;
}

function faultToHtml({ fault, rubric }: Result, listing: SourceListing): Html | false {
  if (!fault) return false;
  const place = listing.placeIn(fault.message);
  const { handIn } = rubric.settings;
  const naming = fault.kind === 'submission' && handIn && ` It should be called ${handIn}.`;
  return markup`<div class="callout ${fault.kind === 'unsupported' ? 'notReached' : 'zero'}">
<h2>${FAULT_TITLES[fault.kind]}</h2><p class="verbatim">${fault.message}</p>
${place && markup`<p>${listing.linkTo(place)} <code>${listing.lineAt(place)}</code></p>`}
<p>${WHAT_TO_DO[fault.kind]}${naming}</p></div>`;
}

function rubricTable(rows: FinalRow[], explained: FinalRow[]): Html {
  const lines = rows.map((row) => {
    const name = `${row.number}. ${row.name}`;
    return markup`<tr>
<th scope="row">${explained.includes(row) ? markup`<a href="#row${row.number}">${name}</a>` : name}</th>
<td class="asks">${row.asks !== row.name && row.asks}</td><td>${badgeOf(row)}</td>
<td class="number">${scoreOf(row)}</td></tr>`;
  });
  return markup`<table class="rubric"><thead><tr><th>Row</th><th class="asks">For full marks</th>
<th>Result</th><th class="number">Points</th></tr></thead><tbody>${lines}</tbody></table>`;
}
