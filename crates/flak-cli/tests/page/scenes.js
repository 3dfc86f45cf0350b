// Scenarios whose outcome follows from a formula.

/** A 400 m/s ball in a vacuum, with no gravity unless some is asked for. It goes 0.3402 m into pine. */
export const common = ({ duration = 0.2, gravity = 0 } = {}) => `
format = 1
duration = ${duration}
[environment]
gravity = ${gravity}
air = "vacuum"
[material.pine]
response = "newton"
density = 500
[material.wall]
response = "absorb"
[ammo.ball]
mass = "8 g"
diameter = "9 mm"
length = "15 mm"
density = 11340
speed = 400
`;

export const body = (name, at, shape, material = 'wall', more = '') => `
[[body]]
name = ${JSON.stringify(name)}
at = [${at}]
shape = { ${shape} }
material = ${JSON.stringify(material)}
${more}
`;

export const shot = (from, toward, more = '', ammo = 'ball') => `
[[shot]]
ammo = ${JSON.stringify(ammo)}
from = [${from}]
toward = [${toward}]
${more}
`;

/** Through 5 cm of pine whose face is 4 m away, and into a wall whose face is 6 m away, all in one tick. */
export const fence = (x = 0) =>
  common() +
  body('ground', [x, 0, 0], 'plane = [0, 1, 0]') +
  body('fence', [x + 4.025, 1, 0], 'box = [0.05, 2, 2]', 'pine') +
  body('backstop', [x + 6.5, 1, 0], 'box = [1, 2, 2]') +
  shot([x, 1, 0], [x + 4, 1, 0]);

/** A gun whose enemy drives out from behind a shed, whose near face is at x = 48 and whose edge is at z = 10. */
export const ambush = ([post, shed, truck] = ['post', 'shed', 'truck']) =>
  common({ duration: 4 }) +
  body(post, [0, 0, 0], 'sphere = 1', 'wall', 'team = 1\nturret = [{ ammo = "ball", rate = 5, range = 500 }]') +
  body(shed, [50, 0, 0], 'box = [4, 10, 20]') +
  body(truck, [100, 0, 0], 'sphere = 1', 'wall', 'team = 2\nhealth = 5\nvelocity = [0, 0, 10]');

/**
 * A gunner behind a hedge and a wall, which never fires, and a truck of 10 health. That takes three balls of 3.2 from
 * the sniper, and then a fire of 2 a second from the arsonist kills it at about 1.45 s. Two more balls hit its wreck.
 */
export const raid = () =>
  `${common({ duration: 3 })}[ammo.ember]\nbase = "ball"\ndamage = 0\nburn = { damage = 2, duration = 1 }\n` +
  body('gunner', [0, 0, 0], 'sphere = 1', 'wall', 'team = "raiders"\nturret = [{ ammo = "ball", rate = 5 }]') +
  body('hedge', [10, 0, 0], 'box = [1, 9, 9]', 'foliage') +
  body('stone wall', [20, 0, 0], 'box = [1, 9, 9]') +
  body('truck', [100, 0, 0], 'sphere = 1', 'wall', 'team = "convoy"\nhealth = 10') +
  body('sniper', [100, 0, 101], 'sphere = 0.5', 'wall', 'team = "raiders"') +
  body('arsonist', [100, 0, -101], 'sphere = 0.5', 'wall', 'team = "raiders"') +
  shot([100, 0, 101], [100, 0, 0], 'source = "sniper"\ncount = 3\ninterval = 0.1') +
  shot([100, 0, -101], [100, 0, 0], 'source = "arsonist"\ntime = 1', 'ember') +
  shot([100, 0, 101], [100, 0, 0], 'source = "sniper"\ntime = 2\ncount = 2\ninterval = 0.1');
