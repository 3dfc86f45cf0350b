// The mouse, or a finger.

import { Vector2 } from 'three';

/** A finger would hide what it is on, so it aims this many pixels above itself. */
const ABOVE_FINGER = 56;

export class Pointer {
  /** Where it aims, from -1 to 1 across the view, with Y up. */
  at = new Vector2();
  #isDown = false;
  #wasPressed = false;

  /** @param {HTMLElement} view */
  constructor(view) {
    const move = (/** @type {PointerEvent} */ event) => {
      if (!event.isPrimary) return;
      const y = event.clientY - (event.pointerType === 'touch' ? ABOVE_FINGER : 0);
      this.at.set((2 * event.clientX) / view.clientWidth - 1, 1 - (2 * y) / view.clientHeight).clampScalar(-1, 1);
    };
    view.addEventListener('pointermove', move);
    view.addEventListener('pointerdown', (event) => {
      move(event);
      if (event.isPrimary && event.button === 0) this.#isDown = this.#wasPressed = true;
    });
    view.addEventListener('contextmenu', (event) => event.preventDefault());
    addEventListener('pointerup', (event) => event.isPrimary && (this.#isDown = false));
    addEventListener('pointercancel', () => this.release());
  }

  /** Whether the trigger is held in this tick. A tap between two ticks counts. */
  takeTrigger() {
    const isHeld = this.#isDown || this.#wasPressed;
    this.#wasPressed = false;
    return isHeld;
  }

  release() {
    this.#isDown = this.#wasPressed = false;
  }
}
