import { median, sortBy } from 'es-toolkit';
import type { RubricOutline } from '../../checks/grade';
import { figureTile, type Html, listOf, markup, page } from './html';
import { type FinalRow, isOpen } from './result';
import { toneOf } from './rowCard';
import type { Summary } from './summary';
import { GOOD_FAITH, pointsText } from './wording';

export interface ClassDetails {
  strict: boolean;
  /** The submissions that were still waiting when grading was stopped. */
  unfinished: string[];
  /** Files among the submissions that were taken to be no student's. */
  leftOut: string[];
}

/** `index.html`: the class at a glance. */
export function classIndex(
  rubric: RubricOutline,
  summaries: Summary[],
  details: ClassDetails,
): string {
  const { strict, unfinished, leftOut } = details;
  const toLookAt = summaries.filter(({ needsALook }) => needsALook.length > 0);
  return page(
    `${rubric.name} grades`,
    markup`<p class="eyebrow">Classroom Arcade</p><h1>${rubric.name} grades</h1>
<p class="soft">${strict && 'Graded strictly. '}The same figures are in <a href="grades.csv">grades.csv</a>.</p>
${unfinished.length > 0 && markup`<div class="callout zero"><h2>Grading was stopped early</h2><p>Not graded: ${unfinished.join(', ')}.</p></div>`}
${tilesOf(rubric, summaries, toLookAt.length)}
<h2>Rows most often failed</h2>${failuresTable(rubric, summaries)}
${toLookAt.length > 0 && markup`<h2>For a person to look at</h2>${lookTable(toLookAt)}`}
<h2>Every submission</h2>${rosterTable(rubric, summaries)}
${leftOut.length > 0 && markup`<h2>Files taken to be no student's</h2>${listOf(leftOut)}`}`,
  );
}

function tilesOf(rubric: RubricOutline, summaries: Summary[], toLookAt: number): Html {
  const settled = summaries.filter(({ totals }) => !totals.provisional);
  const middle = median(settled.map(({ totals }) => totals.total));
  const goodFaith = summaries.filter(({ totals }) => totals.goodFaith === 'yes').length;
  return markup`<dl class="tiles">
${figureTile('Submissions', summaries.length)}
${figureTile('Median total', settled.length > 0 ? pointsText(middle) : '?', `of the ${settled.length} fully judged`)}
${rubric.settings.goodFaith && figureTile('Good Faith Attempts', goodFaith, `of ${summaries.length}`)}
${figureTile('For a person', toLookAt, '', toLookAt > 0 ? 'undecided' : '')}
</dl>`;
}

function failuresTable(rubric: RubricOutline, summaries: Summary[]): Html {
  const counts = rubric.rows
    .filter(({ kind }) => kind !== 'style')
    .map(({ number, name }) => {
      const rows = summaries.map((summary) => summary.rows[number - 1]);
      const failed = rows.filter(({ status }) => status === 'zero' || status === 'half').length;
      return { number, name, failed, open: rows.filter(isOpen).length };
    });
  const lines = sortBy(counts, [({ failed }) => -failed]).map(({ number, name, failed, open }) => {
    const percent = Math.round((100 * failed) / Math.max(1, summaries.length));
    return markup`<tr><th scope="row">${number}. ${name}</th><td class="number">${open}</td>
<td class="number"><b>${failed}</b></td><td class="number">${percent}%</td>
<td><div class="bar"><span class="zero" style="width: ${percent}%"></span></div></td></tr>`;
  });
  return markup`<div class="scroll" tabindex="0" role="region" aria-label="Failures by row">
<table class="failures"><thead><tr><th>Row</th><th class="number">Not judged</th>
<th class="number">Students</th><th class="number">Of the class</th><td></td></tr></thead>
<tbody>${lines}</tbody></table></div>`;
}

function lookTable(summaries: Summary[]): Html {
  const lines = summaries.map(
    (summary) => markup`<tr>${nameCell(summary)}<td>${summary.needsALook.join(' ')}</td></tr>`,
  );
  return markup`<table class="roster"><thead><tr><th>Submission</th><th>Why</th></tr></thead>
<tbody>${lines}</tbody></table>`;
}

function rosterTable(rubric: RubricOutline, summaries: Summary[]): Html {
  const { goodFaith } = rubric.settings;
  const titles = rubric.rows.map(
    ({ number, name }) => markup`<th class="mark">${number}<br>${name}</th>`,
  );
  const lines = summaries.map((summary) => {
    const { rows, totals, hasTotal } = summary;
    const total = hasTotal ? pointsText(totals.total) + (totals.provisional ? '+' : '') : '?';
    return markup`<tr>${nameCell(summary)}${rows.map(markCell)}<td class="number"><b>${total}</b></td>
${goodFaith && markup`<td><span class="badge ${totals.goodFaith}">${GOOD_FAITH[totals.goodFaith]}</span></td>`}</tr>`;
  });
  return markup`<p class="soft">? is a row for a person, and + a total that may rise with it.
* is a person's mark. A style mark in italics is only suggested, and the total includes it.</p>
<div class="scroll" tabindex="0" role="region" aria-label="Points by submission">
<table class="roster"><thead><tr><th>Submission</th>${titles}<th class="number">Total</th>
${goodFaith && markup`<th>Good Faith</th>`}</tr></thead><tbody>${lines}</tbody></table></div>`;
}

function nameCell({ submission, header, remarks }: Summary): Html {
  const about = [header.name, header.section, ...remarks].filter((each) => each !== '').join(' · ');
  return markup`<th scope="row"><a href="${encodeURIComponent(submission)}/report.html">${submission}</a>
${about !== '' && markup`<small>${about}</small>`}</th>`;
}

function markCell(row: FinalRow): Html {
  const points = isOpen(row) ? '?' : pointsText(row.points);
  return markup`<td class="mark ${toneOf(row)}">${points}${row.byPerson && '*'}</td>`;
}
