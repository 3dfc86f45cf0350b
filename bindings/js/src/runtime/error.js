/** @import { Status } from '../generated/api.js' */

/** A call that flak refused. Its message names the cause. */
export class FlakError extends Error {
  /** @override */
  name = 'FlakError';

  /**
   * @param {Status} status
   * @param {string} message
   * @param {ErrorOptions} [options]
   */
  constructor(status, message, options) {
    super(message, options);
    /** What kind of refusal. */
    this.status = status;
  }
}

/** A value that cannot cross. It learns where it was as it is thrown up through structs and arrays. */
class Unfit extends FlakError {
  place = '';
  problem = this.message;
}

/**
 * @param {string} problem
 * @param {Status} [status]
 * @returns {FlakError}
 */
export const unfit = (problem, status = 'Invalid') => new Unfit(status, problem);

/**
 * @param {string} wanted
 * @param {unknown} value
 */
export const expected = (wanted, value) => unfit(`must be ${wanted}, not ${describe(value)}`);

/**
 * The same error, seen from the struct, the array or the call that has this field or index.
 * @param {unknown} error
 * @param {string | number} name
 */
export function under(error, name) {
  if (error instanceof Unfit) {
    const dot = error.place === '' || error.place.startsWith('[') ? '' : '.';
    error.place = `${typeof name === 'number' ? `[${name}]` : name}${dot}${error.place}`;
    error.message = `\`${error.place}\`: ${error.problem}`;
  }
  return error;
}

/** @param {unknown} value */
function describe(value) {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value !== 'object' || value === null) return String(value);
  const kind = value.constructor?.name;
  return kind && kind !== 'Object' ? `an instance of ${kind}` : 'an object';
}
