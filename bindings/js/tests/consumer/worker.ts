import { Definitions, init } from 'flak-combat/full';

void init().then(() => postMessage(Definitions.catalogue().ammo('9mm').speed));
