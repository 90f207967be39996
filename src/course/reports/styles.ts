/** The look of both reports. No state is told by colour alone, so they print well in grey. */
export const STYLES = `
:root { --ink: #1b2230; --soft: #525c6e; --rule: #d9dde5; --wash: #f4f5f8; --link: #1d4fb8; }
.full, .yes { --tone: #14663a; --tint: #e3f4e9; }
.half { --tone: #7a4b00; --tint: #fdf0d2; }
.zero, .no { --tone: #a31f1f; --tint: #fde6e4; }
.notReached, .undecided { --tone: #553099; --tint: #eee8fb; }
.suggested { --tone: #3f4859; --tint: #e9ebf0; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; border-top: 6px solid var(--ink); color: var(--ink); background: #fff;
  font: 16px/1.5 system-ui, "Segoe UI", sans-serif; overflow-wrap: break-word; }
main { max-width: 60rem; margin: auto; padding: 2rem 1.25rem 4rem; }
main:has(.roster) { max-width: 78rem; }
h1 { margin: 0; font-size: 2rem; line-height: 1.2; }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.3rem; }
h3 { margin: 0; font-size: 1.05rem; }
h2, h3 { break-after: avoid; }
p, ul { margin: .5rem 0; }
ul { padding-left: 1.25rem; }
a { color: var(--link); text-underline-offset: .15em; }
code, .source { font: .82rem/1.5 ui-monospace, Consolas, monospace; }
small, .soft, dt, figcaption { color: var(--soft); }
dd, figure { margin: 0; }
.eyebrow, dt, thead th { font-size: .75rem; font-weight: 600; letter-spacing: .05em; text-transform: uppercase; }
.eyebrow { margin: 0 0 .25rem; color: var(--soft); }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: .75rem; margin: 1.5rem 0 .5rem; }
.tile { padding: .75rem 1rem; border-radius: .5rem; background: var(--tint, var(--wash)); }
.tile b { font-size: 1.7rem; color: var(--tone, var(--ink)); }
.callout { margin: 1rem 0; padding: .6rem 1rem; border-left: 4px solid var(--tone, var(--link));
  background: var(--tint, var(--wash)); border-radius: 0 .5rem .5rem 0; }
.callout h2 { margin: .25rem 0; font-size: 1.1rem; color: var(--tone); }
.verbatim { white-space: pre-wrap; }
.badge { padding: .1rem .6rem; border-radius: 1rem; font-size: .8rem; font-weight: 600;
  white-space: nowrap; color: var(--tone); background: var(--tint); }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem .6rem; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: baseline; }
thead th { color: var(--soft); vertical-align: bottom; }
tbody th { font-weight: 600; }
tr, .finding, .tile, .callout { break-inside: avoid; }
.number { text-align: right; white-space: nowrap; }
.rubric tbody th { white-space: nowrap; }
.asks { font-size: .9rem; color: var(--soft); }
.card { margin: 1rem 0; padding: 1rem 1.25rem; border: 1px solid var(--rule); border-radius: .5rem; }
.card > header { display: flex; flex-wrap: wrap; gap: .75rem; align-items: baseline; break-after: avoid; }
.card > header b { margin-left: auto; }
.card table { margin: .5rem 0; }
.card td ul { margin: .25rem 0 0; padding: 0; list-style: none; overflow-wrap: anywhere; }
.finding { display: flex; gap: 1.25rem; margin-top: .75rem; padding-top: .75rem; border-top: 1px solid var(--rule); }
.finding > div { flex: 1; min-width: 0; }
.finding dl { margin: 0; }
.finding dd { margin-bottom: .6rem; }
.finding figure { flex: 0 0 44%; font-size: .85rem; }
.finding svg { display: block; width: 100%; height: auto; max-height: 24rem; margin-bottom: .25rem; border: 1px solid var(--rule); }
details { font-size: .85rem; color: var(--soft); overflow-wrap: anywhere; }
summary { cursor: pointer; }
.source { margin: .4rem 0 1.5rem; padding: .6rem 0 .6rem 3.75rem; border-radius: .5rem; background: var(--wash); tab-size: 2; }
.source li { min-height: 1.5em; padding: 0 .5rem; white-space: pre-wrap; overflow-wrap: anywhere; }
.source li::marker { color: var(--soft); }
.source .fault { background: #fbd0cc; font-weight: 700; }
.source .callout { margin: .25rem 0 .5rem; font: .95rem/1.5 system-ui, sans-serif; background: #fff; }
.source li:target { background: #ffe9a8; }
a[href^="#"] ~ code { margin-left: .25rem; }
[id] { scroll-margin-top: 3rem; }
.bar { display: flex; height: .8rem; min-width: 6rem; border-radius: .2rem; overflow: hidden; background: var(--wash); }
.bar span { background: var(--tone); }
.failures td:last-child { width: 45%; vertical-align: middle; }
.roster { font-size: .9rem; }
.roster tbody th { min-width: 9rem; overflow-wrap: anywhere; }
.roster small { display: block; font-weight: 400; }
.roster .mark { padding-inline: .3rem; text-align: center; white-space: nowrap; }
.roster thead .mark { font-size: .7rem; letter-spacing: 0; text-transform: none; white-space: normal; }
.roster td.mark:not(.full) { color: var(--tone); background: var(--tint); font-weight: 600; }
.roster td.mark.suggested { color: var(--soft); background: none; font-weight: 400; font-style: italic; }
@media screen and (max-width: 40rem) {
  .finding { display: block; }
  .rubric .asks { display: none; }
  .rubric th, .rubric td { padding-inline: .25rem; }
  .rubric tbody th { white-space: normal; }
  .card tr > * { display: block; padding: .2rem 0; }
  .card tr > :not(:last-child) { display: inline; border: 0; }
}
@page { margin: 15mm; }
@media print {
  :root { font-size: 12px; }
  body { border: 0; font-size: 1rem; }
  main { max-width: none; padding: 0; }
  a { color: inherit; text-decoration: none; }
  details { display: none; }
  .scroll { overflow: visible; }
}
`;
