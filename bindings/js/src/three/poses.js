// Matrices into the columns of a table.

import { Quaternion, Vector3 } from 'three';

/** @import { Matrix4 } from 'three' */

const [position, rotation, scale, ONE] = [new Vector3(), new Quaternion(), new Vector3(), new Vector3(1, 1, 1)];

/**
 * Writes a matrix's position and rotation in a row. It returns false for one that is scaled to nothing, and has none.
 * @param {Matrix4} matrix
 * @param {{ position: Float64Array, rotation: Float64Array }} columns
 * @param {number} row
 * @param {Matrix4} [inverse] This gets the inverse of that pose.
 */
export function writePose(matrix, columns, row, inverse) {
  if (matrix.determinant() === 0) return false;
  matrix.decompose(position, rotation, scale);
  position.toArray(columns.position, 3 * row);
  rotation.normalize().toArray(columns.rotation, 4 * row);
  inverse?.compose(position, rotation, ONE).invert();
  return true;
}
