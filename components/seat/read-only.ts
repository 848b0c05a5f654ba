import './read-only.css';

// Between games no control works, unless it only turns to something else to read. That is done once, over the whole
// page, so that a screen which knows nothing of it is read-only too. A reading control says so, or lies within what does.

const CONTROL = 'button, input, textarea, select';
const READS = '[data-reads], [data-reads] *';

export class ReadOnly {
  /** Those that it has stilled, each with whether its screen had disabled it already. */
  private readonly stilled = new Map<Element, boolean>();
  private readonly observer = new MutationObserver(() => this.still());
  private root?: Element;

  /** Call it once the page has been drawn. It follows later drawings by itself. */
  begin(root: Element): void {
    this.root = root;
    this.still();
    this.observer.observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  }

  /** Call it before the page is drawn alive, so that each screen then has the last word on its own controls. */
  end(): void {
    this.observer.disconnect();
    for (const [control, wasDisabled] of this.stilled) {
      control.removeAttribute('data-still');
      control.toggleAttribute('disabled', wasDisabled);
    }
    this.stilled.clear();
  }

  private still(): void {
    for (const control of this.root?.querySelectorAll(CONTROL) ?? []) {
      const isDisabled = control.hasAttribute('disabled');
      if (control.matches(READS) || (isDisabled && this.stilled.has(control))) continue;
      this.stilled.set(control, isDisabled);
      control.toggleAttribute('data-still', true);
      control.toggleAttribute('disabled', true);
    }
  }
}
