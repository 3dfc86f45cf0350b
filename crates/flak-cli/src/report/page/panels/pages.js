// A table that holds one page of its rows at a time, so that tens of thousands cost no more than a few.
// It is one Tab stop, and the arrow keys go through its rows and its pages.
import { byId, element, onSingleClick } from '../dom.js';
import { clamp } from '../replay/vector.js';
import { figure } from '../wording.js';

const PAGE_ROWS = 200;
/** How many rows each key moves by. */
const ROW_KEYS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
  ['PageDown', 10],
  ['PageUp', -10],
  ['End', Infinity],
  ['Home', -Infinity],
]);

/**
 * A row that can be chosen with a pointer anywhere on it, or with the keyboard through the button in its first cell.
 * @param {(Node | string)[][]} cells
 * @param {(event: MouseEvent) => void} choose
 */
export function choosableRow([first, ...rest], choose) {
  const row = element('tr', '', element('td', '', element('button', '', ...first)));
  row.append(...rest.map((cell) => element('td', '', ...cell)));
  onSingleClick(row, choose);
  return row;
}

/** @template T */
export class PagedTable {
  /** @type {T[]} */
  #items = [];
  #first = 0;

  /**
   * @param {string} id Of the table. Its footer has the same id, with `-pages`.
   * @param {(item: T) => HTMLTableRowElement} rowOf
   * @param {string} emptyText
   */
  constructor(id, rowOf, emptyText) {
    this.rows = byId(id, HTMLTableElement).tBodies[0];
    this.rowOf = rowOf;
    this.emptyText = emptyText;
    this.status = element('span', '');
    this.buttons = ['Previous', 'Next'].map((label, i) => {
      const button = element('button', '', label);
      button.tabIndex = -1;
      button.addEventListener('click', () => {
        this.#turnTo(this.#first + (i ? PAGE_ROWS : -PAGE_ROWS));
        this.rows.closest('.scroll')?.scrollTo(0, 0);
      });
      return button;
    });
    this.footer = byId(`${id}-pages`, HTMLElement);
    this.footer.append(this.status, ...this.buttons);
    this.rows.addEventListener('focusin', ({ target }) =>
      this.#setStop(target instanceof Element ? target.closest('tr') : null),
    );
    this.rows.addEventListener('keydown', (event) => {
      const [move, row] = [ROW_KEYS.get(event.key), event.target instanceof Element && event.target.closest('tr')];
      if (!move || !row || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.focus(clamp(this.#first + row.sectionRowIndex + move, 0, this.#items.length - 1));
      document.activeElement?.scrollIntoView({ block: 'nearest' });
    });
  }

  /**
   * Makes a row the one that Tab stops on.
   * @param {HTMLTableRowElement | null} row
   */
  #setStop(row) {
    this.rows.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    row?.querySelector('button')?.setAttribute('tabindex', '0');
  }

  /** @param {number} index */
  focus(index) {
    if (index < this.#items.length) this.#bringUp(index).querySelector('button')?.focus({ preventScroll: true });
  }

  /** @param {T[]} items */
  show(items) {
    this.#items = items;
    this.#turnTo(0);
  }

  /** @param {number} first */
  #turnTo(first) {
    const total = this.#items.length;
    const end = Math.min(first + PAGE_ROWS, total);
    this.#first = first;
    this.rows.replaceChildren(...this.#items.slice(first, end).map(this.rowOf));
    for (const button of this.rows.querySelectorAll('button')) button.tabIndex = -1;
    this.#setStop(this.rows.rows[0]);
    this.status.textContent = total ? `${figure(first + 1)} to ${figure(end)} of ${figure(total)}` : this.emptyText;
    this.footer.hidden = total > 0 && total <= PAGE_ROWS;
    this.buttons.forEach((button, i) => {
      button.hidden = !total;
      button.disabled = i ? end === total : first === 0;
    });
  }

  /**
   * Marks an item's row as the current one and brings it into view, without scrolling the page. -1 marks none.
   * @param {number} index
   */
  reveal(index) {
    this.rows.querySelector('[aria-current]')?.removeAttribute('aria-current');
    if (index < 0) return;
    const focused = this.rows.contains(document.activeElement);
    const row = this.#bringUp(index);
    row.setAttribute('aria-current', 'true');
    // Turning the page takes the focused row away.
    if (!focused) this.#setStop(row);
    else if (!this.rows.contains(document.activeElement)) this.focus(index);
  }

  /**
   * Turns to an item's page, and scrolls its row clear of the heading.
   * @param {number} index
   */
  #bringUp(index) {
    const first = index - (index % PAGE_ROWS);
    if (first !== this.#first) this.#turnTo(first);
    const [row, box] = [this.rows.rows[index - first], this.rows.closest('.scroll')];
    const top = row.offsetTop - (box?.scrollTop ?? 0);
    if (box && (top < this.rows.offsetTop || top + row.offsetHeight > box.clientHeight))
      box.scrollTop += top - (box.clientHeight + this.rows.offsetTop - row.offsetHeight) / 2;
    return row;
  }
}
