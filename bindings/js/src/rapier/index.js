// flak in a loop with Rapier's JavaScript package.

export { FROZEN, LIMBS } from './groups.js';
export { Mirror } from './mirror.js';
