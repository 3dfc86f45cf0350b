import * as flak from 'flak-combat/full';
import { goldenLine } from '../golden.js';

onmessage = async ({ data: names }) => {
  await flak.init();
  postMessage(names.map((name) => goldenLine(flak, name, 'Simd128')));
};
