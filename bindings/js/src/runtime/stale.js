// Bodies and parts that have left the world without the knowing of what follows them.

import { FlakError } from './error.js';

/** @param {unknown} error */
export const isStale = (error) => error instanceof FlakError && error.status === 'Stale';

/**
 * Does something to a body or a part, if it is still there.
 * @param {() => void} action
 */
export function unlessStale(action) {
  try {
    action();
  } catch (error) {
    if (!isStale(error)) throw error;
  }
}
