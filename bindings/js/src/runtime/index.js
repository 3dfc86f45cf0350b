// All that the generated code uses.

export * from './call.js';
export * from './crossing.js';
export * from './module.js';
export * from './objects.js';
export * from './rules.js';
export * from './scalars.js';
export * from './structs.js';
export * from './table.js';
