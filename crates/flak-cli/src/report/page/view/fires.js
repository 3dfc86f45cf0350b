// Parts that burn. A fire is a steady glow and a still flame, which come and go slowly, so that none flashes.
/** @import { Part } from '../replay/format.js' */
import { lastBy } from '../replay/motion.js';
import { clamp } from '../replay/vector.js';

const KINDLE_SECONDS = 0.3;
/** A fire that has gone out takes this long to fade, so one that is lit again and again looks steady. */
const EMBER_SECONDS = 1.5;
/** Only so many of the last changes still show. */
const RECENT_CHANGES = 32;

/**
 * How brightly a part burns at a time, from 0 to 1.
 * @type {(part: Pick<Part, 'fires'>, time: number) => number}
 */
export function glowAt({ fires }, time) {
  if (!fires) return 0;
  const last = lastBy(fires, time, ([since]) => since);
  let glow = 0;
  for (let i = Math.max(last - RECENT_CHANGES, 0); i <= last; i++) {
    const [since, burns] = fires[i];
    const seconds = (i < last ? fires[i + 1][0] : time) - since;
    glow = clamp(glow + seconds / (burns ? KINDLE_SECONDS : -EMBER_SECONDS), 0, 1);
  }
  return glow;
}
