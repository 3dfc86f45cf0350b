// A weapon in the player's hands.

/** @import { BodyId, WeaponInit, World } from 'flak-combat' */
/** @import { Vector3 } from 'three' */

export class Gun {
  #world;
  #shooter;
  #isPulled = false;

  /**
   * @param {World} world
   * @param {WeaponInit} weapon
   * @param {BodyId} [source] What it stands on, and does not hit.
   */
  constructor(world, weapon, source) {
    this.#world = world;
    const kind = world.addWeapon({ action: 'Automatic', magazine: 10_000, recoil: 0, flash: 'muzzle', ...weapon });
    this.#shooter = world.addShooter({ weapon: kind, source });
  }

  /**
   * @param {Vector3} from
   * @param {Vector3} direction
   * @param {boolean} isPulled
   */
  hold(from, direction, isPulled) {
    this.#world.aim(this.#shooter, { from, direction });
    if (isPulled !== this.#isPulled) this.#world.operate(this.#shooter, isPulled ? 'Pull' : 'Release');
    this.#isPulled = isPulled;
  }
}
