// The range's guns and walls. The figures are those of flak's catalogue.

import { Material } from 'flak-combat';

/** @import { AmmoInit, MaterialInit } from 'flak-combat' */

/** @type {{ name: string, rate: number, loudness: number, length: number, ammo: AmmoInit }[]} */
export const GUNS = [
  {
    name: '9 mm',
    rate: 9,
    loudness: 1,
    length: 0.16,
    ammo: { mass: 0.00804, diameter: 0.009, speed: 370, hardness: 4e8, damage: 2 },
  },
  {
    name: '5.56 mm',
    rate: 5,
    loudness: 1.6,
    length: 0.36,
    ammo: { mass: 0.00402, diameter: 0.0057, speed: 922, nose: 2, hardness: 4e8, damage: 3 },
  },
  {
    name: '12.7 mm',
    rate: 1.2,
    loudness: 3,
    length: 0.6,
    ammo: { mass: 0.0419, diameter: 0.013, speed: 900, nose: 2, hardness: 8e8, damage: 3 },
  },
];

/**
 * @param {number} density
 * @param {number} strength
 * @param {number} degrees The angle at which half of all bullets glance off.
 * @returns {MaterialInit}
 */
export const stuff = (density, strength, degrees) => ({
  ...Material.poncelet(density, strength),
  ricochet: { halfAngle: (degrees * Math.PI) / 180 },
});

export const WALLS = [
  { name: 'glass', thickness: 0.01, density: 2600, strength: 80e6, glance: 12, colour: 0xa5d5dc, points: 100 },
  { name: 'pine', thickness: 0.06, density: 600, strength: 25e6, glance: 8, colour: 0xc2935a, points: 150 },
  { name: 'brick', thickness: 0.05, density: 1842, strength: 250e6, glance: 15, colour: 0x9c5a45, points: 250 },
  { name: 'steel', thickness: 0.016, density: 7850, strength: 1200e6, glance: 25, colour: 0x62707d, points: 400 },
];
