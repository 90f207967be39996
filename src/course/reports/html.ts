import { escape } from 'es-toolkit';
import { STYLES } from './styles';
import { plainText } from './wording';

/** Markup that is ready for the page, as opposed to text, which is not. */
export class Html {
  constructor(readonly markup: string) {}
}

type Content = Html | string | number | false | undefined | Content[];

/** A template in which every value is escaped unless it is `Html`. `false` leaves nothing. */
export function markup(pieces: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(pieces.map((piece, index) => piece + render(values[index])).join(''));
}

function render(content: Content): string {
  if (content === false || content === undefined) return '';
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(render).join('');
  return escape(plainText(String(content)));
}

/** A whole page that needs no other file. Its policy forbids scripts and requests outright. */
export function page(title: string, body: Html): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}</title>
<style>${new Html(STYLES)}</style>
</head>
<body>
<main>${body}</main>
</body>
</html>
`.markup;
}

export function figureTile(label: string, value: string | number, detail = '', tone = ''): Html {
  return markup`<div class="tile ${tone}"><dt>${label}</dt><dd><b>${value}</b> ${detail}</dd></div>`;
}

export function listOf(items: (Html | string)[]): Html | false {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

export function commentToHtml(comment: string): Html | false {
  return (
    comment !== '' && markup`<p class="callout verbatim"><b>A person's comment:</b> ${comment}</p>`
  );
}
