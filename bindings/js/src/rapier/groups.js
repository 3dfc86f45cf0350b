// The two collision groups that the mirror takes. Rapier's JavaScript package has 16, with memberships above filters.

/** Frozen items that units walk through. Leave it out of a character controller's filter. */
export const FROZEN = 1 << 14;
/** Ragdolls' limbs, which collide with all but each other. */
export const LIMBS = 1 << 15;

/**
 * @param {number} memberships
 * @param {number} filter
 */
export const groups = (memberships, filter) => ((memberships << 16) | (filter & 0xffff)) >>> 0;
