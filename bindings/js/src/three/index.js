// flak in a three.js scene.

export { Effects } from './effects.js';
export { Hittables } from './hittables.js';
export { Tracers } from './tracers.js';
