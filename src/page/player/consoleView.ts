import { scrollBox } from '../ui/codeView';
import { el } from '../ui/dom';

/** What a sketch has printed. It follows the latest line, unless it has been scrolled back. */
export class ConsoleView {
  private readonly lines = el('pre');
  readonly element = scrollBox('console', 'What the sketch printed', this.lines);
  private latest = '';
  private shown?: string;

  constructor() {
    this.element.addEventListener('scroll', () => this.show(this.latest));
    this.show('');
  }

  show(printed: string): void {
    const { element, shown } = this;
    this.latest = printed;
    if (printed === shown) return;
    const isScrolledBack = element.scrollHeight - element.scrollTop - element.clientHeight > 8;
    // The oldest lines are dropped as new ones come, which would move what is being read.
    if (isScrolledBack && printed.length >= (shown?.length ?? 0)) return;
    this.shown = printed;
    this.lines.textContent = printed || 'The sketch has printed nothing.';
    this.lines.classList.toggle('hint', printed === '');
    this.scrollToLatest();
  }

  scrollToLatest(): void {
    this.element.scrollTop = this.element.scrollHeight;
  }
}
