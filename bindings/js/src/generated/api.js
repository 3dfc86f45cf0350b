// Generated from crates/flak-capi/src/api by scripts/bindings.

import * as rt from '../runtime/index.js';

const $Status = rt.choice([
  'Ok', 'Null', 'Stale', 'Invalid', 'Full', 'Unreadable', 'NoRoom', 'Busy', 'NewerHeader', 'Panic',
]);
const $Vec3 = rt.tuple('Vec3', {
  x: rt.f64, y: rt.f64, z: rt.f64,
});
const $Vec2 = rt.tuple('Vec2', {
  x: rt.f64, y: rt.f64,
});
const $Interval = rt.tuple('Interval', {
  low: rt.f64, high: rt.f64,
});
const $Pixels = rt.tuple('Pixels', {
  width: rt.u32, height: rt.u32,
});
const $Rotation = rt.tuple('Rotation', {
  x: rt.f64, y: rt.f64, z: rt.f64, w: rt.f64,
}, 'flak_rotation_default_raw');
const $Pose = rt.struct('Pose', {
  position: $Vec3, rotation: $Rotation,
}, 'flak_pose_default_raw');
const $Axes = rt.struct('Axes', {
  unitsPerMetre: rt.f64, zUp: rt.bool, leftHanded: rt.bool,
}, 'flak_axes_default_raw');
const $World = rt.object('World', () => World, 'flak_world_destroy');
const $Air = rt.struct('Air', {
  temperature: rt.f64, pressure: rt.f64, vacuum: rt.bool,
});
const $Surroundings = rt.struct('Surroundings', {
  gravity: $Vec3, air: $Air, wind: $Vec3, seaLevel: rt.f64, seal: rt.u64,
}, 'flak_surroundings_default_raw');
const $Lanes = rt.choice([
  'Scalar', 'Sse2', 'Sse42', 'Avx2', 'Avx512', 'Neon', 'Simd128',
]);
const $TaskId = rt.handle;
const $ScheduledTask = rt.struct('ScheduledTask', {
  window: $Interval, repeats: rt.bool, cost: rt.f64, user: rt.u53, seal: rt.u64,
}, 'flak_scheduled_task_default_raw');
const $AmmoId = rt.handle;
const $DragKind = rt.choice([
  'None', 'G1', 'G7', 'Constant', 'Table',
]);
const $Drag = rt.variants(rt.struct('Drag', {
  kind: $DragKind, coefficient: rt.f64, table: rt.list($Vec2),
}), [
  ['None', {}], ['G1', {coefficient: 'required'}], ['G7', {coefficient: 'required'}],
  ['Constant', {coefficient: 'required'}], ['Table', {table: 'required'}],
]);
const $TravelKind = rt.choice([
  'Ballistic', 'Instant', 'Beam',
]);
const $Travel = rt.variants(rt.struct('Travel', {
  kind: $TravelKind, power: rt.f64,
}), [
  ['Ballistic', {}], ['Instant', {}], ['Beam', {power: 'required'}],
]);
const $Bounce = rt.struct('Bounce', {
  restitution: rt.f64, friction: rt.f64,
}, 'flak_bounce_default_raw');
const $TriggerKind = rt.choice([
  'Contact', 'Timed', 'Barometric', 'Proximity',
]);
const $Trigger = rt.variants(rt.struct('Trigger', {
  kind: $TriggerKind, delay: rt.f64, after: rt.f64, altitude: rt.f64, detonateAt: rt.f64, armAt: rt.f64,
}), [
  ['Contact', {delay: 'optional'}], ['Timed', {after: 'required'}], ['Barometric', {altitude: 'required'}],
  ['Proximity', {detonateAt: 'required', armAt: 'required'}],
]);
const $Fuze = rt.struct('Fuze', {
  trigger: $Trigger, window: rt.maybe($Interval), selfDestruct: rt.maybe(rt.f64), orContact: rt.maybe(rt.f64),
  orTimed: rt.maybe(rt.f64), orBarometric: rt.maybe(rt.f64), ignoreFriends: rt.bool,
}, 'flak_fuze_default_raw');
const $Fragments = rt.struct('Fragments', {
  count: rt.u32, mass: rt.f64, speed: rt.f64, inherit: rt.f64, drag: $Drag, range: rt.f64,
}, 'flak_fragments_default_raw');
const $Blast = rt.struct('Blast', {
  radius: rt.f64, impulse: rt.f64, damage: rt.f64, crater: rt.maybe(rt.f64),
}, 'flak_blast_default_raw');
const $Pellets = rt.struct('Pellets', {
  count: rt.u32, spread: rt.f64,
}, 'flak_pellets_default_raw');
const $Expansion = rt.struct('Expansion', {
  to: rt.f64, above: rt.f64, seal: rt.u64,
}, 'flak_expansion_default_raw');
const $Falloff = rt.struct('Falloff', {
  start: rt.f64, end: rt.f64, keep: rt.f64,
}, 'flak_falloff_default_raw');
const $Burn = rt.struct('Burn', {
  damage: rt.f64, duration: rt.f64,
}, 'flak_burn_default_raw');
const $Motor = rt.struct('Motor', {
  acceleration: rt.f64, duration: rt.f64, delay: rt.f64,
}, 'flak_motor_default_raw');
const $Homing = rt.struct('Homing', {
  turnRate: rt.f64, cone: rt.f64, range: rt.f64,
}, 'flak_homing_default_raw');
const $Payload = rt.struct('Payload', {
  ammo: $AmmoId, count: rt.u32, cone: rt.f64, speed: rt.maybe(rt.f64), inherit: rt.f64, seal: rt.u64,
}, 'flak_payload_default_raw');
const $Ammo = rt.struct('Ammo', {
  mass: rt.f64, diameter: rt.f64, speed: rt.f64, length: rt.maybe(rt.f64), density: rt.f64, nose: rt.f64,
  damage: rt.f64, lifetime: rt.f64, range: rt.f64, drag: $Drag, radius: rt.f64, mask: rt.u32, travel: $Travel,
  bounce: rt.maybe($Bounce), sticks: rt.bool, trail: rt.f64, fuze: rt.maybe($Fuze), fragments: rt.maybe($Fragments),
  blast: rt.maybe($Blast), pellets: rt.maybe($Pellets), expands: rt.maybe($Expansion), hardness: rt.maybe(rt.f64),
  powder: rt.maybe(rt.f64), kind: rt.text, hitDamage: rt.maybe(rt.f64), falloff: rt.maybe($Falloff),
  burn: rt.maybe($Burn), gravity: rt.f64, motor: rt.maybe($Motor), homing: rt.maybe($Homing),
  payload: rt.maybe($Payload), integrity: rt.maybe(rt.f64), signature: rt.maybe(rt.f64), layers: rt.u32, seal: rt.u64,
}, 'flak_ammo_default_raw');
const $MaterialId = rt.handle;
const $ResponseKind = rt.choice([
  'Absorb', 'Thin', 'Newton', 'Poncelet',
]);
const $Response = rt.variants(rt.struct('Response', {
  kind: $ResponseKind, chance: rt.f64, keep: rt.f64, density: rt.f64, strength: rt.f64,
}), [
  ['Absorb', {}], ['Thin', {chance: 'required', keep: 'required'}], ['Newton', {density: 'required'}],
  ['Poncelet', {density: 'required', strength: 'required'}],
]);
const $Ricochet = rt.struct('Ricochet', {
  halfAngle: rt.f64, dropOff: rt.f64, scatter: rt.f64, keep: rt.f64,
}, 'flak_ricochet_default_raw');
const $Spall = rt.struct('Spall', {
  count: rt.u32, mass: rt.f64, cone: rt.f64, speed: rt.f64, lifetime: rt.f64,
}, 'flak_spall_default_raw');
const $Takes = rt.struct('Takes', {
  kind: rt.text, factor: rt.f64,
}, 'flak_takes_default_raw');
const $Reflection = rt.struct('Reflection', {
  kind: rt.text, keep: rt.f64, back: rt.bool,
}, 'flak_reflection_default_raw');
const $Material = rt.struct('Material', {
  response: $Response, ricochet: rt.maybe($Ricochet), spall: rt.maybe($Spall), drag: rt.f64, liquid: rt.bool,
  hole: rt.maybe(rt.f64), wears: rt.bool, takes: rt.list($Takes), reflects: rt.maybe($Reflection), seal: rt.u64,
}, 'flak_material_default_raw');
const $Shape = rt.object('Shape', () => Shape, 'flak_shape_destroy');
const $MeshOptions = rt.struct('MeshOptions', {
  axes: $Axes, scale: $Vec3, clockwise: rt.bool, skin: rt.maybe(rt.f64),
}, 'flak_mesh_options_default_raw');
const $ShapeKind = rt.choice([
  'Sphere', 'Cuboid', 'Capsule', 'Cylinder', 'Hull', 'Plane', 'Heightfield', 'Mesh',
]);
const $Geometry = rt.struct('Geometry', {
  kind: $ShapeKind, radius: rt.f64, height: rt.f64, size: $Vec3, normal: $Vec3, vertices: rt.list($Vec3),
  indices: rt.list(rt.u32), columns: rt.u32, heights: rt.list(rt.f64), skin: rt.maybe(rt.f64),
});
const $BodyId = rt.handle;
const $PartId = rt.requiring(rt.struct('PartId', {
  body: $BodyId, index: rt.u32,
}), [
  'body', 'index',
]);
const $RoleKind = rt.choice([
  'Power', 'Weapon', 'Propulsion', 'Steering', 'Sensor', 'Armour', 'Custom',
]);
const $Role = rt.variants(rt.struct('Role', {
  kind: $RoleKind, custom: rt.u32,
}), [
  ['Power', {}], ['Weapon', {}], ['Propulsion', {}], ['Steering', {}], ['Sensor', {}], ['Armour', {}],
  ['Custom', {custom: 'required'}],
]);
const $ForceField = rt.struct('ForceField', {
  radius: rt.f64, pull: rt.f64, at: rt.maybe(rt.f64), wind: $Vec3, density: rt.maybe(rt.f64), time: rt.f64,
}, 'flak_force_field_default_raw');
const $Body = rt.struct('Body', {
  pose: $Pose, velocity: $Vec3, spin: $Vec3, team: rt.u32, layers: rt.u32, health: rt.maybe(rt.f64),
  vital: rt.list($Role), size: rt.f64, triggersFuzes: rt.maybe(rt.bool), user: rt.u53, nearMiss: rt.maybe(rt.f64),
  field: rt.maybe($ForceField), signature: rt.f64, seal: rt.u64,
}, 'flak_body_default_raw');
const $OneWayKind = rt.choice([
  'Outward', 'Along',
]);
const $OneWay = rt.variants(rt.struct('OneWay', {
  kind: $OneWayKind, direction: $Vec3,
}), [
  ['Outward', {}], ['Along', {direction: 'required'}],
]);
const $Recharge = rt.struct('Recharge', {
  rate: rt.f64, delay: rt.f64,
}, 'flak_recharge_default_raw');
const $Blocks = rt.struct('Blocks', {
  shots: rt.bool, sight: rt.bool, blast: rt.bool, fuzes: rt.bool, seal: rt.u64,
}, 'flak_blocks_default_raw');
const $Part = rt.struct('Part', {
  shape: $Shape, material: $MaterialId, pose: $Pose, role: rt.maybe($Role), integrity: rt.maybe(rt.f64), damage: rt.f64,
  thrust: $Vec3, fallsOff: rt.bool, enabled: rt.bool, oneWay: rt.maybe($OneWay), recharge: rt.maybe($Recharge),
  burst: $AmmoId, user: rt.u53, drains: rt.maybe(rt.f64), parent: rt.maybe(rt.u32), blocks: $Blocks, wears: rt.bool,
  takes: rt.list($Takes), seal: rt.u64,
}, 'flak_part_default_raw');
const $Move = rt.requiring(rt.struct('Move', {
  body: $BodyId, pose: $Pose, velocity: rt.maybe($Vec3), spin: rt.maybe($Vec3), limb: rt.u32, teleport: rt.bool,
  grounded: rt.bool, resting: rt.bool,
}, 'flak_move_default_raw'), [
  'body', 'pose',
]);
const $PartPose = rt.requiring(rt.struct('PartPose', {
  part: $PartId, pose: $Pose,
}, 'flak_part_pose_default_raw'), [
  'part', 'pose',
]);
const $ProjectileId = rt.handle;
const $Origin = rt.struct('Origin', {
  id: $ProjectileId, parent: $ProjectileId, ammo: $AmmoId, source: $BodyId, user: rt.u53,
});
const $BodyView = rt.struct('BodyView', {
  id: $BodyId, pose: $Pose, velocity: $Vec3, spin: $Vec3, parts: rt.u32, team: rt.u32, layers: rt.u32,
  health: rt.maybe(rt.f64), outOfAction: rt.bool, grounded: rt.bool, resting: rt.bool, user: rt.u53,
  field: rt.maybe($ForceField), projectile: rt.maybe($Origin),
});
const $PartView = rt.struct('PartView', {
  material: $MaterialId, pose: $Pose, role: rt.maybe($Role), integrity: rt.maybe(rt.f64), condition: rt.f64,
  blocks: rt.bool, oneWay: rt.bool, user: rt.u53,
});
const $Melee = rt.requiring(rt.struct('Melee', {
  source: $BodyId, hiltFrom: $Vec3, tipFrom: $Vec3, hilt: $Vec3, tip: $Vec3, radius: rt.f64, damage: rt.f64,
  impulse: rt.f64, mask: rt.u32, continues: rt.bool, kind: rt.text, seal: rt.u64,
}, 'flak_melee_default_raw'), [
  'source', 'hiltFrom', 'tipFrom', 'hilt', 'tip',
]);
const $Harm = rt.requiring(rt.struct('Harm', {
  part: $PartId, amount: rt.f64, kind: rt.text, source: $BodyId, seal: rt.u64,
}, 'flak_harm_default_raw'), [
  'part', 'amount',
]);
const $Hole = rt.struct('Hole', {
  from: $Vec3, to: $Vec3, radius: rt.f64,
});
const $Shot = rt.requiring(rt.struct('Shot', {
  ammo: $AmmoId, from: $Vec3, direction: $Vec3, delay: rt.f64, speed: rt.maybe(rt.f64), spread: rt.f64, source: $BodyId,
  lifetime: rt.maybe(rt.f64), trail: rt.maybe(rt.f64), after: rt.maybe(rt.f64), altitude: rt.maybe(rt.f64),
  window: rt.maybe($Interval), key: rt.maybe(rt.u64), rewind: rt.f64, catchUp: rt.f64, forShow: rt.bool, user: rt.u53,
  scale: rt.f64, target: $BodyId, steerTo: rt.maybe($Vec3), seal: rt.u64,
}, 'flak_shot_default_raw'), [
  'ammo', 'from', 'direction',
]);
const $Projectile = rt.struct('Projectile', {
  id: $ProjectileId, ammo: $AmmoId, lastPosition: $Vec3, position: $Vec3, velocity: $Vec3, lodged: $PartId,
  heading: $Vec3, parent: $ProjectileId, source: $BodyId, user: rt.u53, target: $BodyId,
});
const $Target = rt.struct('Target', {
  part: $PartId, bodyUser: rt.u53, partUser: rt.u53,
});
const $Beam = rt.struct('Beam', {
  origin: $Origin, from: $Vec3, to: $Vec3, target: rt.maybe($Target),
});
const $TrailPoint = rt.struct('TrailPoint', {
  projectile: $ProjectileId, ammo: $AmmoId, time: rt.f64, position: $Vec3,
});
const $Tracer = rt.struct('Tracer', {
  x: rt.f32, y: rt.f32, z: rt.f32, movedX: rt.f32, movedY: rt.f32, movedZ: rt.f32, ammo: rt.f32,
});
const $EventKind = rt.choice([
  'Fire', 'Enter', 'Exit', 'Ricochet', 'Stop', 'Expire', 'Arm', 'Detonate', 'Damage', 'Destroy', 'OutOfAction', 'Cloud',
  'Bomblets', 'Launch', 'Begin', 'Cock', 'Eject', 'DryFire', 'Reload', 'Unload', 'Split', 'Freeze', 'Wake', 'PickUp',
  'Drop', 'Lost', 'Ragdoll', 'GetUp', 'Dead', 'Clamped', 'Hole', 'Crater', 'NearMiss', 'Detach', 'Ignite', 'ShotDown',
  'Overheat',
]);
const $Cause = rt.choice([
  'Contact', 'Timed', 'Barometric', 'Proximity', 'Closest', 'SelfDestruct', 'Destroyed', 'Host',
]);
const $EventId = rt.struct('EventId', {
  owner: rt.u64, sequence: rt.u64,
});
const $Event = rt.targeted(rt.struct('Event', {
  kind: $EventKind, cause: $Cause, time: rt.f64, id: $EventId, position: $Vec3, projectile: $Origin, target: $Target,
  normal: $Vec3, velocity: $Vec3, velocityOut: $Vec3, momentum: $Vec3, amount: rt.f64, energy: rt.f64, wound: rt.f64,
  radius: rt.f64, seconds: rt.f64, other: $BodyId, quarry: $BodyId, count: rt.u32, faceUp: rt.bool, from: $Vec3,
  to: $Vec3,
}), [
  'Enter', 'Exit', 'Ricochet', 'Stop', 'Damage', 'Destroy', 'Hole', 'Crater', 'Detach', 'Ignite',
]);
const $RequestKind = rt.choice([
  'Impulse', 'Steer', 'Launch', 'Spawn', 'Wake', 'Freeze', 'Follow', 'Ragdoll', 'EndRagdoll', 'Stand', 'Remove',
  'TaskDue', 'Reshape',
]);
const $Request = rt.targeted(rt.struct('Request', {
  kind: $RequestKind, blocks: rt.bool, target: $Target, position: $Vec3, impulse: $Vec3, force: $Vec3, torque: $Vec3,
  pose: $Pose, velocity: $Vec3, spin: $Vec3, mass: rt.f64, damping: rt.f64, other: $BodyId, task: $TaskId, user: rt.u53,
  column: rt.u32, row: rt.u32, columns: rt.u32, rows: rt.u32,
}), [
  'Impulse', 'Reshape',
]);
const $Ray = rt.requiring(rt.struct('Ray', {
  from: $Vec3, direction: $Vec3, range: rt.f64, radius: rt.f64, mask: rt.u32, ignore: $BodyId, sight: rt.bool,
  seal: rt.u64,
}, 'flak_ray_default_raw'), [
  'from', 'direction',
]);
const $RayHit = rt.struct('RayHit', {
  target: $Target, distance: rt.f64, position: $Vec3, normal: $Vec3,
});
const $RayCrossing = rt.struct('RayCrossing', {
  target: $Target, entryDistance: rt.f64, entryPosition: $Vec3, entryNormal: $Vec3, exitDistance: rt.f64,
  exitPosition: $Vec3, exitNormal: $Vec3,
});
const $TrajectoryKind = rt.choice([
  'Low', 'High', 'Throw', 'ThrowIn',
]);
const $Trajectory = rt.variants(rt.struct('Trajectory', {
  kind: $TrajectoryKind, seconds: rt.f64,
}), [
  ['Low', {}], ['High', {}], ['Throw', {}], ['ThrowIn', {seconds: 'required'}],
]);
const $Intercept = rt.requiring(rt.struct('Intercept', {
  ammo: $AmmoId, from: $Vec3, velocity: $Vec3, target: $Vec3, targetVelocity: $Vec3, targetAcceleration: $Vec3,
  speed: rt.maybe(rt.f64), trajectory: $Trajectory, seal: rt.u64,
}, 'flak_intercept_default_raw'), [
  'ammo', 'from', 'target',
]);
const $Solution = rt.struct('Solution', {
  direction: $Vec3, speed: rt.f64, time: rt.f64, position: $Vec3,
});
const $WeaponId = rt.handle;
const $AttachmentId = rt.handle;
const $CueId = rt.handle;
const $GunAction = rt.choice([
  'Manual', 'Semi', 'Automatic',
]);
const $FireModeKind = rt.choice([
  'Single', 'Burst', 'Automatic',
]);
const $FireMode = rt.variants(rt.struct('FireMode', {
  kind: $FireModeKind, rounds: rt.u32,
}), [
  ['Single', {}], ['Burst', {rounds: 'required'}], ['Automatic', {}],
]);
const $Grip = rt.struct('Grip', {
  at: $Vec3, weight: rt.f64, kp: rt.maybe(rt.f64), ki: rt.maybe(rt.f64), kd: rt.maybe(rt.f64), randomness: rt.f64,
  held: rt.bool,
}, 'flak_grip_default_raw');
const $Sight = rt.struct('Sight', {
  height: rt.f64, zero: rt.maybe(rt.f64), zoom: rt.f64,
}, 'flak_sight_default_raw');
const $Mount = rt.struct('Mount', {
  kind: rt.text, at: $Vec3,
}, 'flak_mount_default_raw');
const $Heat = rt.struct('Heat', {
  perShot: rt.f64, cooling: rt.f64, resume: rt.f64,
}, 'flak_heat_default_raw');
const $Charging = rt.struct('Charging', {
  time: rt.f64, damage: rt.f64, speed: rt.f64, least: rt.f64,
}, 'flak_charging_default_raw');
const $Weapon = rt.struct('Weapon', {
  ammo: $AmmoId, action: $GunAction, rate: rt.f64, modes: rt.list($FireMode), magazine: rt.u32, chambers: rt.u32,
  needsCocking: rt.bool, cockTime: rt.f64, reloadTime: rt.f64, loadTime: rt.f64, tube: rt.bool, cases: rt.bool,
  accuracy: rt.f64, impulse: rt.maybe(rt.f64), mass: rt.f64, length: rt.f64, centre: $Vec3, barrel: rt.f64, hand: $Grip,
  grips: rt.list($Grip), recoil: rt.f64, compensation: rt.f64, sight: rt.maybe($Sight), mounts: rt.list($Mount),
  attachments: rt.list($AttachmentId), flash: rt.text, sound: rt.text, loudness: rt.f64, heat: rt.maybe($Heat),
  charge: rt.maybe($Charging), spinUp: rt.f64, seal: rt.u64,
}, 'flak_weapon_default_raw');
const $Attachment = rt.struct('Attachment', {
  name: rt.text, fits: rt.text, mounts: rt.list($Mount), mass: rt.f64, at: $Vec3, accuracy: rt.f64, impulse: rt.f64,
  recoil: rt.f64, loudness: rt.f64, barrel: rt.f64, magazine: rt.maybe(rt.u32), flash: rt.text, sound: rt.text,
  sight: rt.maybe($Sight), grip: rt.maybe($Grip), seal: rt.u64,
}, 'flak_attachment_default_raw');
const $ShooterId = rt.handle;
const $Aim = rt.requiring(rt.struct('Aim', {
  from: $Vec3, direction: $Vec3, up: $Vec3,
}, 'flak_aim_default_raw'), [
  'from', 'direction',
]);
const $Shooter = rt.struct('Shooter', {
  weapon: $WeaponId, aim: $Aim, attachments: rt.list($AttachmentId), source: $BodyId, rides: rt.bool,
  reserve: rt.maybe(rt.u32), key: rt.maybe(rt.u64), user: rt.u53, seal: rt.u64,
}, 'flak_shooter_default_raw');
const $InputKind = rt.choice([
  'Pull', 'Release', 'Cock', 'Reload', 'RemoveMagazine', 'InsertMagazine', 'LoadRound', 'Cancel', 'Mode', 'SetReserve',
]);
const $Input = rt.variants(rt.struct('Input', {
  kind: $InputKind, ammo: $AmmoId, rounds: rt.maybe(rt.u32), reserve: rt.u32, mode: $FireMode,
}), [
  ['Pull', {}], ['Release', {}], ['Cock', {}], ['Reload', {}], ['RemoveMagazine', {}],
  ['InsertMagazine', {ammo: 'optional', rounds: 'optional'}], ['LoadRound', {ammo: 'optional'}], ['Cancel', {}],
  ['Mode', {mode: 'required'}], ['SetReserve', {ammo: 'optional', reserve: 'required'}],
]);
const $RefitKind = rt.choice([
  'Attach', 'AttachAt', 'Detach', 'Clear', 'Grip', 'Zero', 'Compensation',
]);
const $Refit = rt.variants(rt.struct('Refit', {
  kind: $RefitKind, attachment: $AttachmentId, mount: rt.u32, grip: rt.u32, held: rt.bool, figure: rt.maybe(rt.f64),
}), [
  ['Attach', {attachment: 'required'}], ['AttachAt', {attachment: 'required', mount: 'required'}],
  ['Detach', {attachment: 'required'}], ['Clear', {mount: 'required'}], ['Grip', {grip: 'required', held: 'required'}],
  ['Zero', {figure: 'optional'}], ['Compensation', {figure: 'optional'}],
]);
const $Assembly = rt.struct('Assembly', {
  mass: rt.f64, pivot: $Vec3, inertia: rt.f64, kp: rt.f64, ki: rt.f64, kiAsked: rt.f64, kd: rt.f64, randomness: rt.f64,
  recoil: rt.f64, compensation: rt.f64, accuracy: rt.f64, speed: rt.f64, magazine: rt.u32, barrel: rt.f64,
  sight: rt.maybe($Sight), elevation: rt.f64, flash: $CueId, sound: $CueId, loudness: rt.f64,
});
const $ShooterView = rt.struct('ShooterView', {
  id: $ShooterId, weapon: $WeaponId, aim: $Pose, pitch: rt.f64, yaw: rt.f64, pose: $Pose, muzzle: $Vec3,
  mode: $FireMode, firing: rt.bool, loaded: rt.bool, busy: rt.maybe($InputKind), busyUntil: rt.f64, ammo: $AmmoId,
  magazine: rt.maybe(rt.u32), chambered: rt.u32, spent: rt.u32, reserve: rt.maybe(rt.u53), fired: rt.u53,
  ejected: rt.u53, assembly: $Assembly, source: $BodyId, key: rt.u64, user: rt.u53, heat: rt.f64, overheated: rt.bool,
  charge: rt.f64, spin: rt.f64,
});
const $MountView = rt.struct('MountView', {
  kind: rt.text, at: $Vec3, owner: $AttachmentId, attachment: $AttachmentId,
});
const $GripView = rt.struct('GripView', {
  owner: $AttachmentId, grip: $Grip,
});
const $GunEvent = rt.struct('GunEvent', {
  kind: $EventKind, time: rt.f64, id: $EventId, position: $Vec3, shooter: $ShooterId, turret: $PartId,
  weapon: $WeaponId, user: rt.u53, ammo: $AmmoId, rounds: rt.u32, live: rt.bool, input: $InputKind, seconds: rt.f64,
  projectile: $ProjectileId, pellet: rt.u32, muzzle: $Vec3, flash: $CueId, sound: $CueId, loudness: rt.f64,
  kick: rt.f64, pitch: rt.f64, yaw: rt.f64,
});
const $FriendlyFire = rt.choice([
  'Hurt', 'Block', 'Pass',
]);
const $Orders = rt.struct('Orders', {
  target: $BodyId, mask: rt.u32, aim: rt.maybe($Vec3), holdFire: rt.bool, seal: rt.u64,
}, 'flak_orders_default_raw');
const $Turret = rt.struct('Turret', {
  weapon: $WeaponId, reserve: rt.maybe(rt.u32), ammo: $AmmoId, rate: rt.f64, spread: rt.f64, range: rt.f64,
  slew: rt.f64, traverse: $Interval, elevation: $Interval, barrel: rt.f64, tolerance: rt.f64, clearance: rt.f64,
  fuzeMargin: rt.f64, highArc: rt.bool, user: rt.u53, rangeError: rt.f64, seal: rt.u64,
}, 'flak_turret_default_raw');
const $TurretStatus = rt.choice([
  'Idle', 'Silenced', 'NoSolution', 'OutOfArc', 'OutOfRange', 'Slewing', 'Holding', 'Blocked', 'Firing', 'Reloading',
  'Empty', 'Waiting', 'LifetimeTooShort', 'NoClearance', 'Overheated', 'Charging',
]);
const $TurretView = rt.struct('TurretView', {
  part: $PartId, muzzle: $Vec3, aim: $Vec3, traverse: rt.f64, elevation: rt.f64, target: $BodyId, status: $TurretStatus,
  fired: rt.u53, rounds: rt.maybe(rt.u53), heat: rt.f64, obstacle: rt.maybe($PartId),
});
const $UmbrellaId = rt.handle;
const $Cloud = rt.struct('Cloud', {
  radius: rt.f64, lifetime: rt.f64, damage: $Interval, inherit: rt.f64,
}, 'flak_cloud_default_raw');
const $Bomblets = rt.struct('Bomblets', {
  delay: rt.f64, count: rt.u32, radius: rt.maybe(rt.f64),
}, 'flak_bomblets_default_raw');
const $Scan = rt.struct('Scan', {
  radius: rt.f64, every: $Interval,
}, 'flak_scan_default_raw');
const $Umbrella = rt.struct('Umbrella', {
  perimeter: rt.f64, rate: rt.f64, speed: rt.f64, scatter: rt.f64, cloud: $Cloud, bomblets: $Bomblets, scan: $Scan,
  parts: rt.list(rt.u32), user: rt.u53, kind: rt.text, seal: rt.u64,
}, 'flak_umbrella_default_raw');
const $UmbrellaView = rt.struct('UmbrellaView', {
  id: $UmbrellaId, body: $BodyId, ammo: $AmmoId, fired: rt.u53, scans: rt.u53,
});
const $CloudView = rt.struct('CloudView', {
  origin: $Origin, position: $Vec3, velocity: $Vec3, radius: rt.f64, age: rt.f64, lifetime: rt.f64, damage: rt.f64,
});
const $Helm = rt.struct('Helm', {
  mass: rt.f64, inertia: rt.maybe(rt.f64), hosted: rt.bool,
}, 'flak_helm_default_raw');
const $Missile = rt.struct('Missile', {
  speed: rt.f64, acceleration: rt.f64, turnRate: rt.f64, navigation: rt.f64, lifetime: rt.f64, warhead: $AmmoId,
  target: $BodyId, source: $BodyId, helm: $Helm, seal: rt.u64,
}, 'flak_missile_default_raw');
const $MissileView = rt.struct('MissileView', {
  body: $BodyId, warhead: $ProjectileId, lastPosition: $Vec3, position: $Vec3, velocity: $Vec3, target: $BodyId,
  source: $BodyId,
});
const $Rack = rt.struct('Rack', {
  count: rt.u32, range: rt.f64, interval: rt.f64,
}, 'flak_rack_default_raw');
const $Pilot = rt.struct('Pilot', {
  helm: $Helm, speed: rt.f64, turnRate: rt.f64, breakOff: rt.f64, turnBack: rt.f64, evade: rt.f64,
  missiles: rt.maybe($Rack), seal: rt.u64,
}, 'flak_pilot_default_raw');
const $PilotView = rt.struct('PilotView', {
  body: $BodyId, target: $BodyId, breaking: rt.bool, runs: rt.u53, missiles: rt.u32,
});
const $Debris = rt.struct('Debris', {
  budget: rt.u32, solid: rt.u32, seal: rt.u64,
}, 'flak_debris_default_raw');
const $Item = rt.struct('Item', {
  awake: rt.f64, limit: rt.f64, rest: rt.f64, blocks: rt.bool, seal: rt.u64,
}, 'flak_item_default_raw');
const $Felling = rt.struct('Felling', {
  toward: $Vec3, push: rt.f64, trunk: rt.u32, logLength: rt.f64, pop: rt.f64, density: rt.maybe(rt.f64),
  damping: rt.f64, seal: rt.u64,
}, 'flak_felling_default_raw');
const $ItemStatus = rt.choice([
  'Awake', 'Frozen', 'Carried', 'Falling',
]);
const $ItemView = rt.struct('ItemView', {
  body: $BodyId, pose: $Pose, status: $ItemStatus, since: rt.f64, carrier: $BodyId,
});
const $Skeleton = rt.object('Skeleton', () => Skeleton, 'flak_skeleton_destroy');
const $Bone = rt.struct('Bone', {
  name: rt.text, parent: rt.maybe(rt.u32), pose: $Pose, skin: rt.list($Vec3), seal: rt.u64,
}, 'flak_bone_default_raw');
const $Joint = rt.struct('Joint', {
  parent: rt.u32, inParent: $Pose, inLimb: $Pose, swing: rt.f64, twist: rt.f64,
});
const $Limb = rt.struct('Limb', {
  name: rt.text, source: rt.u32, radius: rt.f64, height: rt.f64, pose: $Pose, bone: $Pose, mass: rt.f64,
  inertia: rt.f64, joint: rt.maybe($Joint),
});
const $Unit = rt.struct('Unit', {
  radius: rt.f64, height: rt.f64, threshold: rt.f64, fastest: rt.f64, damping: rt.f64, limp: rt.f64, rest: rt.f64,
  longest: rt.f64, reach: rt.f64, blend: rt.f64, seal: rt.u64,
}, 'flak_unit_default_raw');
const $UnitStatus = rt.choice([
  'Standing', 'Ragdoll', 'GettingUp', 'Dead',
]);
const $UnitView = rt.struct('UnitView', {
  body: $BodyId, pose: $Pose, status: $UnitStatus, since: rt.f64, animated: rt.f64,
});
const $LimbView = rt.struct('LimbView', {
  part: $PartId, pose: $Pose, bone: $Pose, velocity: $Vec3, spin: $Vec3,
});
const $Snapshot = rt.object('Snapshot', () => Snapshot, 'flak_snapshot_destroy');
const $Replay = rt.object('Replay', () => Replay, 'flak_replay_destroy');
const $Divergence = rt.struct('Divergence', {
  tick: rt.u53, time: rt.f64, what: rt.text,
});
const $Netplay = rt.struct('Netplay', {
  rewind: rt.f64, forShow: rt.bool, seal: rt.u64,
}, 'flak_netplay_default_raw');
const $SavedWeapon = rt.object('SavedWeapon', () => SavedWeapon, 'flak_saved_weapon_destroy');
const $Definitions = rt.object('Definitions', () => Definitions, 'flak_definitions_destroy');
const $Handles = rt.object('Handles', () => Handles, 'flak_handles_destroy');
const $Scenario = rt.object('Scenario', () => Scenario, 'flak_scenario_destroy');
const $MemoryFile = rt.struct('MemoryFile', {
  path: rt.text, bytes: rt.list(rt.u8),
});
const $Feel = rt.object('Feel', () => Feel, 'flak_feel_destroy');
const $View = rt.struct('View', {
  pose: $Pose, fov: rt.f64, pixels: $Pixels, seal: rt.u64,
}, 'flak_view_default_raw');
const $Stakes = rt.choice([
  'Ordinary', 'Player', 'LastEnemy',
]);
const $Explosion = rt.requiring(rt.struct('Explosion', {
  time: rt.f64, position: $Vec3, size: rt.f64, stakes: $Stakes, seal: rt.u64,
}, 'flak_explosion_default_raw'), [
  'position',
]);
const $PlaceKind = rt.choice([
  'Everywhere', 'World', 'Screen',
]);
const $Place = rt.variants(rt.struct('Place', {
  kind: $PlaceKind, position: $Vec3, radius: rt.f64,
}), [
  ['Everywhere', {}], ['World', {position: 'required', radius: 'required'}],
  ['Screen', {position: 'required', radius: 'required'}],
]);
const $Flash = rt.struct('Flash', {
  place: $Place, brightness: rt.f64, shift: rt.f64, duration: rt.f64, fill: rt.f64, red: rt.bool, major: rt.bool,
  seal: rt.u64,
}, 'flak_flash_default_raw');
const $Grant = rt.struct('Grant', {
  strength: rt.f64, scale: rt.f64,
});
const $Kick = rt.struct('Kick', {
  pitch: rt.f64, yaw: rt.f64, roll: rt.f64,
});
const $LastKill = rt.struct('LastKill', {
  target: $Vec3, blend: rt.f64, done: rt.bool,
});
const $FeelFrame = rt.struct('FeelFrame', {
  pose: $Pose, rotation: $Rotation, kick: $Kick, lastKill: rt.maybe($LastKill), haptic: rt.f64, timeScale: rt.f64,
  duck: rt.f64,
});
const $BlastCue = rt.struct('BlastCue', {
  time: rt.f64, position: $Vec3, size: rt.f64, trailing: rt.bool,
});
const $Wave = rt.struct('Wave', {
  direction: $Vec3, angle: rt.f64, width: rt.f64, push: rt.f64, distance: rt.f64, position: $Vec3, radius: rt.f64,
  thickness: rt.f64, ring: rt.bool,
});
const $GlowKind = rt.choice([
  'Flash', 'Sparks', 'Fire', 'Muzzle', 'Burst', 'Bomblets',
]);
const $Colour = rt.tuple('Colour', {
  red: rt.f64, green: rt.f64, blue: rt.f64,
});
const $Glow = rt.struct('Glow', {
  kind: $GlowKind, seed: rt.u64, position: $Vec3, radius: rt.f64, brightness: rt.f64, colour: $Colour, progress: rt.f64,
  projectile: rt.maybe($Origin), flash: $CueId,
});
const $Three = rt.tuple('Three', {
  first: rt.f64, second: rt.f64, third: rt.f64,
});
const $WaveSettings = rt.struct('WaveSettings', {
  enabled: rt.bool, radius: rt.f64, duration: rt.f64, exponent: rt.f64, thickness: rt.f64, ringDuration: rt.f64,
  push: rt.f64,
}, 'flak_wave_settings_default_raw');
const $KickSettings = rt.struct('KickSettings', {
  enabled: rt.bool, angle: rt.f64, roll: rt.f64, range: rt.f64, duration: rt.f64,
}, 'flak_kick_settings_default_raw');
const $DuckSettings = rt.struct('DuckSettings', {
  enabled: rt.bool, range: rt.f64, gain: rt.f64, duration: rt.f64,
}, 'flak_duck_settings_default_raw');
const $TrailingSettings = rt.struct('TrailingSettings', {
  count: rt.u32, delays: $Three, scales: $Three, distance: $Interval,
}, 'flak_trailing_settings_default_raw');
const $SlowMotionSettings = rt.struct('SlowMotionSettings', {
  enabled: rt.bool, stop: rt.f64, duration: rt.f64, speed: rt.f64,
}, 'flak_slow_motion_settings_default_raw');
const $LastKillSettings = rt.struct('LastKillSettings', {
  enabled: rt.bool, turn: rt.f64, hold: rt.f64,
}, 'flak_last_kill_settings_default_raw');
const $LightSettings = rt.struct('LightSettings', {
  enabled: rt.bool, radius: rt.f64, brightness: rt.f64, duration: rt.f64, colour: $Colour,
}, 'flak_light_settings_default_raw');
const $LimiterSettings = rt.struct('LimiterSettings', {
  enabled: rt.bool, pattern: rt.f64,
}, 'flak_limiter_settings_default_raw');
const $Comfort = rt.struct('Comfort', {
  reduceFlashes: rt.bool, kick: rt.f64, distortion: rt.f64,
}, 'flak_comfort_default_raw');
const $FeelSettings = rt.struct('FeelSettings', {
  wave: $WaveSettings, kick: $KickSettings, duck: $DuckSettings, trailing: $TrailingSettings,
  slowMotion: $SlowMotionSettings, lastKill: $LastKillSettings, flash: $LightSettings, sparks: $LightSettings,
  fire: $LightSettings, muzzle: $LightSettings, burst: $LightSettings, bomblets: $LightSettings,
  limiter: $LimiterSettings, comfort: $Comfort, seal: rt.u64,
}, 'flak_feel_settings_default_raw');
const $Audit = rt.object('Audit', () => Audit, 'flak_audit_destroy');
const $Standard = rt.choice([
  'Wcag', 'Broadcast', 'Trace24',
]);
const $AuditOptions = rt.struct('AuditOptions', {
  standard: $Standard, field: rt.maybe($Pixels), pixelAspect: rt.f64, seal: rt.u64,
}, 'flak_audit_options_default_raw');
const $Channels = rt.choice([
  'Rgb', 'Rgba', 'Bgra', 'Rgb10a2', 'Rgba16',
]);
const $Transfer = rt.choice([
  'Srgb', 'Gamma22', 'Gamma28', 'Linear', 'Bt1886', 'Pq', 'Hlg',
]);
const $Primaries = rt.choice([
  'Srgb', 'P3', 'Bt2020',
]);
const $Picture = rt.struct('Picture', {
  size: $Pixels, channels: $Channels, transfer: $Transfer, stride: rt.maybe(rt.u32), primaries: rt.maybe($Primaries),
}, 'flak_picture_default_raw');
const $Flashing = rt.struct('Flashing', {
  flashes: rt.f64, frameShare: rt.f64, fieldShare: rt.f64,
});
const $Reading = rt.struct('Reading', {
  luminance: $Flashing, red: $Flashing,
});
const $FlashKind = rt.choice([
  'Luminance', 'Red',
]);
const $PixelRect = rt.struct('PixelRect', {
  x: rt.u32, y: rt.u32, width: rt.u32, height: rt.u32,
});
const $Failure = rt.struct('Failure', {
  kind: $FlashKind, start: rt.f64, end: rt.f64, worstTime: rt.f64, place: $PixelRect, flashes: rt.f64,
  fieldShare: rt.f64, frameShare: rt.f64,
});
const $Concern = rt.choice([
  'SustainedLuminance', 'SustainedRed', 'Stripes',
]);
const $Warning = rt.struct('Warning', {
  concern: $Concern, start: rt.f64, end: rt.f64,
});
const $Verdict = rt.struct('Verdict', {
  failures: rt.list($Failure), warnings: rt.list($Warning), peak: $Reading, field: $Pixels, frames: rt.u53,
});

export const Status = {
  ...rt.named($Status),
};

export const Vec3 = {
  default: () => rt.defaults($Vec3),
};

export const Vec2 = {
  default: () => rt.defaults($Vec2),
};

export const Interval = {
  default: () => rt.defaults($Interval),
};

export const Pixels = {
  default: () => rt.defaults($Pixels),
};

export const Rotation = {
  default: () => rt.defaults($Rotation),
  about(turn) {
    rt.enter();
    try {
      const $turn$ = rt.byValue($Vec3, turn, 'turn');
      const result$ = rt.reserve($Rotation.size);
      const status$ = rt.wasm.flak_rotation_about_raw($turn$, result$);
      rt.check($Status.names, status$);
      return rt.take($Rotation, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Pose = {
  default: () => rt.defaults($Pose),
  table: (...fields) => new rt.Table($Pose, fields),
  at(position, into) {
    rt.enter();
    try {
      const $position$ = rt.byValue($Vec3, position, 'position');
      rt.checkInto($Pose, into);
      const result$ = rt.reserve($Pose.size);
      const status$ = rt.wasm.flak_pose_at_raw($position$, result$);
      rt.check($Status.names, status$);
      return rt.take($Pose, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  place(self$, inner, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Pose, self$, 'pose');
      const $inner$ = rt.byValue($Pose, inner, 'inner');
      rt.checkInto($Pose, into);
      const result$ = rt.reserve($Pose.size);
      const status$ = rt.wasm.flak_pose_place_raw(this$, $inner$, result$);
      rt.check($Status.names, status$);
      return rt.take($Pose, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  inverse(self$, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Pose, self$, 'pose');
      rt.checkInto($Pose, into);
      const result$ = rt.reserve($Pose.size);
      const status$ = rt.wasm.flak_pose_inverse_raw(this$, result$);
      rt.check($Status.names, status$);
      return rt.take($Pose, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Axes = {
  default: () => rt.defaults($Axes),
  table: (...fields) => new rt.Table($Axes, fields),
  unity(into) {
    rt.enter();
    try {
      rt.checkInto($Axes, into);
      const result$ = rt.reserve($Axes.size);
      const status$ = rt.wasm.flak_axes_unity_raw(result$);
      rt.check($Status.names, status$);
      return rt.take($Axes, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  unreal(into) {
    rt.enter();
    try {
      rt.checkInto($Axes, into);
      const result$ = rt.reserve($Axes.size);
      const status$ = rt.wasm.flak_axes_unreal_raw(result$);
      rt.check($Status.names, status$);
      return rt.take($Axes, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  vectorIn(self$, vector) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $vector$ = rt.byValue($Vec3, vector, 'vector');
      const result$ = rt.reserve($Vec3.size);
      const status$ = rt.wasm.flak_axes_vector_in_raw(this$, $vector$, result$);
      rt.check($Status.names, status$);
      return rt.take($Vec3, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  vectorOut(self$, vector) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $vector$ = rt.byValue($Vec3, vector, 'vector');
      const result$ = rt.reserve($Vec3.size);
      const status$ = rt.wasm.flak_axes_vector_out_raw(this$, $vector$, result$);
      rt.check($Status.names, status$);
      return rt.take($Vec3, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  directionIn(self$, direction) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $direction$ = rt.byValue($Vec3, direction, 'direction');
      const result$ = rt.reserve($Vec3.size);
      const status$ = rt.wasm.flak_axes_direction_in_raw(this$, $direction$, result$);
      rt.check($Status.names, status$);
      return rt.take($Vec3, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  directionOut(self$, direction) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $direction$ = rt.byValue($Vec3, direction, 'direction');
      const result$ = rt.reserve($Vec3.size);
      const status$ = rt.wasm.flak_axes_direction_out_raw(this$, $direction$, result$);
      rt.check($Status.names, status$);
      return rt.take($Vec3, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  sizeIn(self$, size) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $size$ = rt.byValue($Vec3, size, 'size');
      const result$ = rt.reserve($Vec3.size);
      const status$ = rt.wasm.flak_axes_size_in_raw(this$, $size$, result$);
      rt.check($Status.names, status$);
      return rt.take($Vec3, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  sizeOut(self$, size) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $size$ = rt.byValue($Vec3, size, 'size');
      const result$ = rt.reserve($Vec3.size);
      const status$ = rt.wasm.flak_axes_size_out_raw(this$, $size$, result$);
      rt.check($Status.names, status$);
      return rt.take($Vec3, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  spinIn(self$, spin) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $spin$ = rt.byValue($Vec3, spin, 'spin');
      const result$ = rt.reserve($Vec3.size);
      const status$ = rt.wasm.flak_axes_spin_in_raw(this$, $spin$, result$);
      rt.check($Status.names, status$);
      return rt.take($Vec3, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  spinOut(self$, spin) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $spin$ = rt.byValue($Vec3, spin, 'spin');
      const result$ = rt.reserve($Vec3.size);
      const status$ = rt.wasm.flak_axes_spin_out_raw(this$, $spin$, result$);
      rt.check($Status.names, status$);
      return rt.take($Vec3, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  torqueOut(self$, torque) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $torque$ = rt.byValue($Vec3, torque, 'torque');
      const result$ = rt.reserve($Vec3.size);
      const status$ = rt.wasm.flak_axes_torque_out_raw(this$, $torque$, result$);
      rt.check($Status.names, status$);
      return rt.take($Vec3, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  poseIn(self$, pose, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $pose$ = rt.byValue($Pose, pose, 'pose');
      rt.checkInto($Pose, into);
      const result$ = rt.reserve($Pose.size);
      const status$ = rt.wasm.flak_axes_pose_in_raw(this$, $pose$, result$);
      rt.check($Status.names, status$);
      return rt.take($Pose, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  poseOut(self$, pose, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $pose$ = rt.byValue($Pose, pose, 'pose');
      rt.checkInto($Pose, into);
      const result$ = rt.reserve($Pose.size);
      const status$ = rt.wasm.flak_axes_pose_out_raw(this$, $pose$, result$);
      rt.check($Status.names, status$);
      return rt.take($Pose, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  movesIn(self$, moves) {
    rt.enter();
    try {
      const this$ = rt.byValue($Axes, self$, 'axes');
      const $moves$count = rt.countOf($Move, moves, 'moves');
      const $moves$ = rt.many($Move, moves, $moves$count, 'moves');
      const status$ = rt.wasm.flak_axes_moves_in_raw(this$, $moves$, $moves$count, $Move.size);
      rt.copyBack($Move, moves, $moves$, $moves$count);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export class World extends rt.FlakObject {
  constructor(seed) {
    super();
    rt.enter();
    try {
      const $seed$ = rt.byValue(rt.u64, seed, 'seed');
      const result$ = rt.reserve($World.size);
      const status$ = rt.wasm.flak_world_create($seed$, result$);
      rt.check($Status.names, status$);
      $World.adopt(this, rt.u32.read(result$));
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  step(dt) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $dt$ = rt.byValue(rt.f64, dt, 'dt');
      const status$ = rt.wasm.flak_world_step(this$, $dt$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  stepWithLoad(dt, load) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $dt$ = rt.byValue(rt.f64, dt, 'dt');
      const $load$ = rt.byValue(rt.f64, load, 'load');
      const status$ = rt.wasm.flak_world_step_with_load(this$, $dt$, $load$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  time() {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve(rt.f64.size);
      const status$ = rt.wasm.flak_world_time(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.f64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  stateHash() {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_world_state_hash(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  projectileTicks() {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve(rt.u53.size);
      const status$ = rt.wasm.flak_world_projectile_ticks(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u53, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  environment(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      rt.checkInto($Surroundings, into);
      const result$ = rt.reserve($Surroundings.size);
      const status$ = rt.wasm.flak_world_environment_raw(this$, result$, $Surroundings.size);
      rt.check($Status.names, status$);
      return rt.take($Surroundings, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setEnvironment(environment) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $environment$ = rt.byAddress($Surroundings, environment, 'environment');
      const status$ = rt.wasm.flak_world_set_environment_raw(this$, $environment$, $Surroundings.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  shiftOrigin(origin) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $origin$ = rt.byValue($Vec3, origin, 'origin');
      const status$ = rt.wasm.flak_world_shift_origin(this$, $origin$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  lanes() {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve($Lanes.size);
      const status$ = rt.wasm.flak_world_lanes(this$, result$);
      rt.check($Status.names, status$);
      return rt.take($Lanes, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setLanes(lanes) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $lanes$ = rt.byValue($Lanes, lanes, 'lanes');
      const status$ = rt.wasm.flak_world_set_lanes(this$, $lanes$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setThreads(threads) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $threads$ = rt.byValue(rt.u32, threads, 'threads');
      const status$ = rt.wasm.flak_world_set_threads(this$, $threads$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addTask(task) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $task$ = rt.byAddress($ScheduledTask, task, 'task');
      const result$ = rt.reserve($TaskId.size);
      const status$ = rt.wasm.flak_world_add_task_raw(this$, $task$, $ScheduledTask.size, result$);
      rt.check($Status.names, status$);
      return rt.take($TaskId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  removeTask(task) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $task$ = rt.byValue($TaskId, task, 'task');
      const status$ = rt.wasm.flak_world_remove_task(this$, $task$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addAmmo(ammo) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $ammo$ = rt.byAddress($Ammo, ammo, 'ammo');
      const result$ = rt.reserve($AmmoId.size);
      const status$ = rt.wasm.flak_world_add_ammo_raw(this$, $ammo$, $Ammo.size, result$);
      rt.check($Status.names, status$);
      return rt.take($AmmoId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  updateAmmo(id, ammo) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($AmmoId, id, 'id');
      const $ammo$ = rt.byAddress($Ammo, ammo, 'ammo');
      const status$ = rt.wasm.flak_world_update_ammo_raw(this$, $id$, $ammo$, $Ammo.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  ammo(id, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($AmmoId, id, 'id');
      rt.checkInto($Ammo, into);
      const result$ = rt.reserve($Ammo.size);
      const status$ = rt.wasm.flak_world_ammo_raw(this$, $id$, result$, $Ammo.size);
      rt.check($Status.names, status$);
      return rt.take($Ammo, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addMaterial(material) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $material$ = rt.byAddress($Material, material, 'material');
      const result$ = rt.reserve($MaterialId.size);
      const status$ = rt.wasm.flak_world_add_material_raw(this$, $material$, $Material.size, result$);
      rt.check($Status.names, status$);
      return rt.take($MaterialId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  updateMaterial(id, material) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($MaterialId, id, 'id');
      const $material$ = rt.byAddress($Material, material, 'material');
      const status$ = rt.wasm.flak_world_update_material_raw(this$, $id$, $material$, $Material.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  material(id, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($MaterialId, id, 'id');
      rt.checkInto($Material, into);
      const result$ = rt.reserve($Material.size);
      const status$ = rt.wasm.flak_world_material_raw(this$, $id$, result$, $Material.size);
      rt.check($Status.names, status$);
      return rt.take($Material, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addBody(body, parts) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byAddress($Body, body, 'body');
      const $parts$count = rt.countOf($Part, parts, 'parts');
      const $parts$ = rt.many($Part, parts, $parts$count, 'parts');
      const result$ = rt.reserve($BodyId.size);
      const status$ = rt.wasm.flak_world_add_body_raw(this$, $body$, $Body.size, $parts$, $parts$count, $Part.size, result$);
      rt.check($Status.names, status$);
      return rt.take($BodyId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addSolid(shape, material, pose, user = 0) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shape$ = rt.byValue($Shape, shape, 'shape');
      const $material$ = rt.byValue($MaterialId, material, 'material');
      const $pose$ = rt.byValue($Pose, pose, 'pose');
      const $user$ = rt.byValue(rt.u53, user, 'user');
      const result$ = rt.reserve($BodyId.size);
      const status$ = rt.wasm.flak_world_add_solid(this$, $shape$, $material$, $pose$, $user$, result$);
      rt.check($Status.names, status$);
      return rt.take($BodyId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  removeBody(body) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const status$ = rt.wasm.flak_world_remove_body(this$, $body$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  moveBodies(moves) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $moves$count = rt.countOf($Move, moves, 'moves');
      const $moves$ = rt.many($Move, moves, $moves$count, 'moves');
      const status$ = rt.wasm.flak_world_move_bodies_raw(this$, $moves$, $moves$count, $Move.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  poseParts(poses) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $poses$count = rt.countOf($PartPose, poses, 'poses');
      const $poses$ = rt.many($PartPose, poses, $poses$count, 'poses');
      const status$ = rt.wasm.flak_world_pose_parts_raw(this$, $poses$, $poses$count, $PartPose.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  teleport(body, to) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $to$ = rt.byValue($Pose, to, 'to');
      const status$ = rt.wasm.flak_world_teleport(this$, $body$, $to$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setVelocity(body, velocity, spin) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $velocity$ = rt.byValue($Vec3, velocity, 'velocity');
      const $spin$ = rt.byValue($Vec3, spin, 'spin');
      const status$ = rt.wasm.flak_world_set_velocity(this$, $body$, $velocity$, $spin$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setLayers(body, layers) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $layers$ = rt.byValue(rt.u32, layers, 'layers');
      const status$ = rt.wasm.flak_world_set_layers(this$, $body$, $layers$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setPartEnabled(part, enabled) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const $enabled$ = rt.byValue(rt.bool, enabled, 'enabled');
      const status$ = rt.wasm.flak_world_set_part_enabled(this$, $part$, $enabled$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  body(body, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      rt.checkInto($BodyView, into);
      const result$ = rt.reserve($BodyView.size);
      const status$ = rt.wasm.flak_world_body_raw(this$, $body$, result$, $BodyView.size);
      rt.check($Status.names, status$);
      return rt.take($BodyView, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  bodies(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($BodyView, into);
      do items$ = rt.reserve(rt.roomFor($BodyView) * $BodyView.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_bodies_raw(this$, items$, rt.roomFor($BodyView), count$, $BodyView.size), $BodyView, count$));
      return rt.takeAll($BodyView, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  part(part, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      rt.checkInto($PartView, into);
      const result$ = rt.reserve($PartView.size);
      const status$ = rt.wasm.flak_world_part_raw(this$, $part$, result$, $PartView.size);
      rt.check($Status.names, status$);
      return rt.take($PartView, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  bodyDefinition(body, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      rt.checkInto($Body, into);
      const result$ = rt.reserve($Body.size);
      const status$ = rt.wasm.flak_world_body_definition_raw(this$, $body$, result$, $Body.size);
      rt.check($Status.names, status$);
      return rt.take($Body, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  partDefinition(part, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      rt.checkInto($Part, into);
      const result$ = rt.reserve($Part.size);
      const status$ = rt.wasm.flak_world_part_definition_raw(this$, $part$, result$, $Part.size);
      rt.check($Status.names, status$);
      return rt.take($Part, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  partShape(part) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_world_part_shape(this$, $part$, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  ability(body, role) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $role$ = rt.byValue($Role, role, 'role');
      const result$ = rt.reserve(rt.f64.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_world_ability(this$, $body$, $role$, result$, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound(rt.f64, result$, found$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  turnAbility(body, axis) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $axis$ = rt.byValue($Vec3, axis, 'axis');
      const result$ = rt.reserve(rt.f64.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_world_turn_ability(this$, $body$, $axis$, result$, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound(rt.f64, result$, found$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  damagePart(part, amount) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const $amount$ = rt.byValue(rt.f64, amount, 'amount');
      const status$ = rt.wasm.flak_world_damage_part(this$, $part$, $amount$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  harm(harm) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $harm$ = rt.byAddress($Harm, harm, 'harm');
      const result$ = rt.reserve(rt.f64.size);
      const status$ = rt.wasm.flak_world_harm_raw(this$, $harm$, $Harm.size, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.f64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  burning(body) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const result$ = rt.reserve(rt.f64.size);
      const status$ = rt.wasm.flak_world_burning(this$, $body$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.f64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  extinguish(body) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const status$ = rt.wasm.flak_world_extinguish(this$, $body$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  repairPart(part, amount) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const $amount$ = rt.byValue(rt.f64, amount, 'amount');
      const status$ = rt.wasm.flak_world_repair_part(this$, $part$, $amount$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setIntegrity(part, integrity) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const $integrity$ = rt.byValue(rt.f64, integrity, 'integrity');
      const status$ = rt.wasm.flak_world_set_integrity(this$, $part$, $integrity$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setHealth(body, health) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $health$ = rt.byValue(rt.f64, health, 'health');
      const status$ = rt.wasm.flak_world_set_health(this$, $body$, $health$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  defeat(body) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const status$ = rt.wasm.flak_world_defeat(this$, $body$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  revive(body) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const status$ = rt.wasm.flak_world_revive(this$, $body$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  explode(at, ammo, source) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $at$ = rt.byValue($Vec3, at, 'at');
      const $ammo$ = rt.byValue($AmmoId, ammo, 'ammo');
      const $source$ = rt.byValue($BodyId, source, 'source');
      const result$ = rt.reserve($ProjectileId.size);
      const status$ = rt.wasm.flak_world_explode(this$, $at$, $ammo$, $source$, result$);
      rt.check($Status.names, status$);
      return rt.take($ProjectileId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  melee(melee, hits) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $melee$ = rt.byAddress($Melee, melee, 'melee');
      const $hits$count = rt.countOf($RayHit, hits, 'hits');
      const $hits$ = rt.many($RayHit, hits, $hits$count, 'hits');
      const result$ = rt.reserve(rt.u32.size);
      const status$ = rt.wasm.flak_world_melee_raw(this$, $melee$, $Melee.size, $hits$, $hits$count, $RayHit.size, result$);
      rt.copyBack($RayHit, hits, $hits$, $hits$count);
      rt.check($Status.names, status$);
      return rt.take(rt.u32, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  updateBody(id, body) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($BodyId, id, 'id');
      const $body$ = rt.byAddress($Body, body, 'body');
      const status$ = rt.wasm.flak_world_update_body_raw(this$, $id$, $body$, $Body.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setTeam(body, team) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $team$ = rt.byValue(rt.u32, team, 'team');
      const status$ = rt.wasm.flak_world_set_team(this$, $body$, $team$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addPart(body, part, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $part$ = rt.byAddress($Part, part, 'part');
      rt.checkInto($PartId, into);
      const result$ = rt.reserve($PartId.size);
      const status$ = rt.wasm.flak_world_add_part_raw(this$, $body$, $part$, $Part.size, result$);
      rt.check($Status.names, status$);
      return rt.take($PartId, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  updatePart(id, part) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($PartId, id, 'id');
      const $part$ = rt.byAddress($Part, part, 'part');
      const status$ = rt.wasm.flak_world_update_part_raw(this$, $id$, $part$, $Part.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  removePart(part) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const status$ = rt.wasm.flak_world_remove_part(this$, $part$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  detachPart(part) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const result$ = rt.reserve($BodyId.size);
      const status$ = rt.wasm.flak_world_detach_part(this$, $part$, result$);
      rt.check($Status.names, status$);
      return rt.take($BodyId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  holes(part, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Hole, into);
      do items$ = rt.reserve(rt.roomFor($Hole) * $Hole.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_holes_raw(this$, $part$, items$, rt.roomFor($Hole), count$, $Hole.size), $Hole, count$));
      return rt.takeAll($Hole, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  editTerrain(part, column, row, columns, heights) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const $column$ = rt.byValue(rt.u32, column, 'column');
      const $row$ = rt.byValue(rt.u32, row, 'row');
      const $columns$ = rt.byValue(rt.u32, columns, 'columns');
      const $heights$count = rt.countOf(rt.f64, heights, 'heights');
      const $heights$ = rt.many(rt.f64, heights, $heights$count, 'heights');
      const status$ = rt.wasm.flak_world_edit_terrain(this$, $part$, $column$, $row$, $columns$, $heights$, $heights$count);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  terrainHeights(part, column, row, columns, rows) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const $column$ = rt.byValue(rt.u32, column, 'column');
      const $row$ = rt.byValue(rt.u32, row, 'row');
      const $columns$ = rt.byValue(rt.u32, columns, 'columns');
      const $rows$ = rt.byValue(rt.u32, rows, 'rows');
      const count$ = rt.reserve(4);
      let items$;
      do items$ = rt.reserve(rt.roomFor(rt.f64) * rt.f64.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_terrain_heights(this$, $part$, $column$, $row$, $columns$, $rows$, items$, rt.roomFor(rt.f64), count$), rt.f64, count$));
      return rt.takeAll(rt.f64, items$, count$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  fire(shot) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shot$ = rt.byAddress($Shot, shot, 'shot');
      const result$ = rt.reserve($ProjectileId.size);
      const status$ = rt.wasm.flak_world_fire_raw(this$, $shot$, $Shot.size, result$);
      rt.check($Status.names, status$);
      return rt.take($ProjectileId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  fireAll(shots, ids = rt.NONE) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shots$count = rt.countOf($Shot, shots, 'shots');
      const $shots$ = rt.many($Shot, shots, $shots$count, 'shots');
      const $ids$count = rt.countOf($ProjectileId, ids, 'ids');
      const $ids$ = rt.many($ProjectileId, ids, $ids$count, 'ids');
      const status$ = rt.wasm.flak_world_fire_all_raw(this$, $shots$, $shots$count, $Shot.size, $ids$, $ids$count);
      rt.copyBack($ProjectileId, ids, $ids$, $ids$count);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  projectiles(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Projectile, into);
      do items$ = rt.reserve(rt.roomFor($Projectile) * $Projectile.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_projectiles_raw(this$, items$, rt.roomFor($Projectile), count$, $Projectile.size), $Projectile, count$));
      return rt.takeAll($Projectile, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  tracers(origin, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $origin$ = rt.byValue($Vec3, origin, 'origin');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Tracer, into, true);
      do items$ = rt.reserve(rt.roomFor($Tracer) * $Tracer.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_tracers_raw(this$, $origin$, items$, rt.roomFor($Tracer), count$, $Tracer.size), $Tracer, count$));
      return rt.takePacked($Tracer, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  projectileCount() {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve(rt.u32.size);
      const status$ = rt.wasm.flak_world_projectile_count(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u32, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  beams(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Beam, into);
      do items$ = rt.reserve(rt.roomFor($Beam) * $Beam.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_beams_raw(this$, items$, rt.roomFor($Beam), count$, $Beam.size), $Beam, count$));
      return rt.takeAll($Beam, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  trails(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($TrailPoint, into);
      do items$ = rt.reserve(rt.roomFor($TrailPoint) * $TrailPoint.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_trails_raw(this$, items$, rt.roomFor($TrailPoint), count$, $TrailPoint.size), $TrailPoint, count$));
      return rt.takeAll($TrailPoint, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  removeProjectile(id) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($ProjectileId, id, 'id');
      const status$ = rt.wasm.flak_world_remove_projectile(this$, $id$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  redirectProjectile(id, velocity) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($ProjectileId, id, 'id');
      const $velocity$ = rt.byValue($Vec3, velocity, 'velocity');
      const status$ = rt.wasm.flak_world_redirect_projectile(this$, $id$, $velocity$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  steerProjectile(id, point) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($ProjectileId, id, 'id');
      const $point$ = rt.byValue($Vec3, point, 'point');
      const status$ = rt.wasm.flak_world_steer_projectile(this$, $id$, $point$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  retargetProjectile(id, target) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($ProjectileId, id, 'id');
      const $target$ = rt.byValue($BodyId, target, 'target');
      const status$ = rt.wasm.flak_world_retarget_projectile(this$, $id$, $target$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  hitbox(id) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($ProjectileId, id, 'id');
      const result$ = rt.reserve($BodyId.size);
      const status$ = rt.wasm.flak_world_hitbox(this$, $id$, result$);
      rt.check($Status.names, status$);
      return rt.take($BodyId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  aimBeam(id, from, direction) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($ProjectileId, id, 'id');
      const $from$ = rt.byValue($Vec3, from, 'from');
      const $direction$ = rt.byValue($Vec3, direction, 'direction');
      const status$ = rt.wasm.flak_world_aim_beam(this$, $id$, $from$, $direction$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  armWarhead(carrier, ammo, source) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $carrier$ = rt.byValue($BodyId, carrier, 'carrier');
      const $ammo$ = rt.byValue($AmmoId, ammo, 'ammo');
      const $source$ = rt.byValue($BodyId, source, 'source');
      const result$ = rt.reserve($ProjectileId.size);
      const status$ = rt.wasm.flak_world_arm_warhead(this$, $carrier$, $ammo$, $source$, result$);
      rt.check($Status.names, status$);
      return rt.take($ProjectileId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  events(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Event, into);
      do items$ = rt.reserve(rt.roomFor($Event) * $Event.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_events_raw(this$, items$, rt.roomFor($Event), count$, $Event.size), $Event, count$));
      return rt.takeAll($Event, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  eventsOf(kinds, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $kinds$count = rt.countOf($EventKind, kinds, 'kinds');
      const $kinds$ = rt.many($EventKind, kinds, $kinds$count, 'kinds');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Event, into);
      do items$ = rt.reserve(rt.roomFor($Event) * $Event.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_events_of_raw(this$, $kinds$, $kinds$count, $EventKind.size, items$, rt.roomFor($Event), count$, $Event.size), $Event, count$));
      return rt.takeAll($Event, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  requests(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Request, into);
      do items$ = rt.reserve(rt.roomFor($Request) * $Request.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_requests_raw(this$, items$, rt.roomFor($Request), count$, $Request.size), $Request, count$));
      return rt.takeAll($Request, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  castRay(ray, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $ray$ = rt.byAddress($Ray, ray, 'ray');
      rt.checkInto($RayHit, into);
      const result$ = rt.reserve($RayHit.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_world_cast_ray_raw(this$, $ray$, $Ray.size, result$, $RayHit.size, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound($RayHit, result$, found$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  castRayIgnoring(ray, bodies, teams, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $ray$ = rt.byAddress($Ray, ray, 'ray');
      const $bodies$count = rt.countOf($BodyId, bodies, 'bodies');
      const $bodies$ = rt.many($BodyId, bodies, $bodies$count, 'bodies');
      const $teams$count = rt.countOf(rt.u32, teams, 'teams');
      const $teams$ = rt.many(rt.u32, teams, $teams$count, 'teams');
      rt.checkInto($RayHit, into);
      const result$ = rt.reserve($RayHit.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_world_cast_ray_ignoring_raw(this$, $ray$, $Ray.size, $bodies$, $bodies$count, $teams$, $teams$count, result$, $RayHit.size, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound($RayHit, result$, found$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  castRays(rays, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $rays$count = rt.countOf($Ray, rays, 'rays');
      const $rays$ = rt.many($Ray, rays, $rays$count, 'rays');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($RayHit, into);
      do items$ = rt.reserve(rt.roomFor($RayHit) * $RayHit.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_cast_rays_raw(this$, $rays$, $rays$count, $Ray.size, items$, rt.roomFor($RayHit), count$, $RayHit.size), $RayHit, count$));
      return rt.takeAll($RayHit, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  overlapSphere(centre, radius, mask, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $centre$ = rt.byValue($Vec3, centre, 'centre');
      const $radius$ = rt.byValue(rt.f64, radius, 'radius');
      const $mask$ = rt.byValue(rt.u32, mask, 'mask');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Target, into);
      do items$ = rt.reserve(rt.roomFor($Target) * $Target.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_overlap_sphere_raw(this$, $centre$, $radius$, $mask$, items$, rt.roomFor($Target), count$, $Target.size), $Target, count$));
      return rt.takeAll($Target, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  overlapBox(pose, size, mask, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $pose$ = rt.byValue($Pose, pose, 'pose');
      const $size$ = rt.byValue($Vec3, size, 'size');
      const $mask$ = rt.byValue(rt.u32, mask, 'mask');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Target, into);
      do items$ = rt.reserve(rt.roomFor($Target) * $Target.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_overlap_box_raw(this$, $pose$, $size$, $mask$, items$, rt.roomFor($Target), count$, $Target.size), $Target, count$));
      return rt.takeAll($Target, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  overlapCone(ray, halfAngle, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $ray$ = rt.byAddress($Ray, ray, 'ray');
      const $halfAngle$ = rt.byValue(rt.f64, halfAngle, 'halfAngle');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Target, into);
      do items$ = rt.reserve(rt.roomFor($Target) * $Target.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_overlap_cone_raw(this$, $ray$, $Ray.size, $halfAngle$, items$, rt.roomFor($Target), count$, $Target.size), $Target, count$));
      return rt.takeAll($Target, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  rayCrossings(ray, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $ray$ = rt.byAddress($Ray, ray, 'ray');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($RayCrossing, into);
      do items$ = rt.reserve(rt.roomFor($RayCrossing) * $RayCrossing.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_ray_crossings_raw(this$, $ray$, $Ray.size, items$, rt.roomFor($RayCrossing), count$, $RayCrossing.size), $RayCrossing, count$));
      return rt.takeAll($RayCrossing, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  intercept(asked, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $asked$ = rt.byAddress($Intercept, asked, 'asked');
      rt.checkInto($Solution, into);
      const result$ = rt.reserve($Solution.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_world_intercept_raw(this$, $asked$, $Intercept.size, result$, $Solution.size, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound($Solution, result$, found$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addWeapon(weapon) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $weapon$ = rt.byAddress($Weapon, weapon, 'weapon');
      const result$ = rt.reserve($WeaponId.size);
      const status$ = rt.wasm.flak_world_add_weapon_raw(this$, $weapon$, $Weapon.size, result$);
      rt.check($Status.names, status$);
      return rt.take($WeaponId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  updateWeapon(id, weapon) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($WeaponId, id, 'id');
      const $weapon$ = rt.byAddress($Weapon, weapon, 'weapon');
      const status$ = rt.wasm.flak_world_update_weapon_raw(this$, $id$, $weapon$, $Weapon.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  weapon(id, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($WeaponId, id, 'id');
      rt.checkInto($Weapon, into);
      const result$ = rt.reserve($Weapon.size);
      const status$ = rt.wasm.flak_world_weapon_raw(this$, $id$, result$, $Weapon.size);
      rt.check($Status.names, status$);
      return rt.take($Weapon, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addAttachment(attachment) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $attachment$ = rt.byAddress($Attachment, attachment, 'attachment');
      const result$ = rt.reserve($AttachmentId.size);
      const status$ = rt.wasm.flak_world_add_attachment_raw(this$, $attachment$, $Attachment.size, result$);
      rt.check($Status.names, status$);
      return rt.take($AttachmentId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  updateAttachment(id, attachment) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($AttachmentId, id, 'id');
      const $attachment$ = rt.byAddress($Attachment, attachment, 'attachment');
      const status$ = rt.wasm.flak_world_update_attachment_raw(this$, $id$, $attachment$, $Attachment.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  attachment(id, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($AttachmentId, id, 'id');
      rt.checkInto($Attachment, into);
      const result$ = rt.reserve($Attachment.size);
      const status$ = rt.wasm.flak_world_attachment_raw(this$, $id$, result$, $Attachment.size);
      rt.check($Status.names, status$);
      return rt.take($Attachment, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  cue(id) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $id$ = rt.byValue($CueId, id, 'id');
      const result$ = rt.reserve(rt.text.size);
      const status$ = rt.wasm.flak_world_cue(this$, $id$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.text, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addShooter(shooter) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byAddress($Shooter, shooter, 'shooter');
      const result$ = rt.reserve($ShooterId.size);
      const status$ = rt.wasm.flak_world_add_shooter_raw(this$, $shooter$, $Shooter.size, result$);
      rt.check($Status.names, status$);
      return rt.take($ShooterId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  removeShooter(shooter) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byValue($ShooterId, shooter, 'shooter');
      const status$ = rt.wasm.flak_world_remove_shooter(this$, $shooter$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  operate(shooter, input, delay = 0) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byValue($ShooterId, shooter, 'shooter');
      const $input$ = rt.byAddress($Input, input, 'input');
      const $delay$ = rt.byValue(rt.f64, delay, 'delay');
      const status$ = rt.wasm.flak_world_operate_raw(this$, $shooter$, $input$, $Input.size, $delay$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  aim(shooter, aim, delay = 0) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byValue($ShooterId, shooter, 'shooter');
      const $aim$ = rt.byAddress($Aim, aim, 'aim');
      const $delay$ = rt.byValue(rt.f64, delay, 'delay');
      const status$ = rt.wasm.flak_world_aim_raw(this$, $shooter$, $aim$, $Aim.size, $delay$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  refit(shooter, refit) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byValue($ShooterId, shooter, 'shooter');
      const $refit$ = rt.byAddress($Refit, refit, 'refit');
      const status$ = rt.wasm.flak_world_refit_raw(this$, $shooter$, $refit$, $Refit.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  shooter(shooter, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byValue($ShooterId, shooter, 'shooter');
      rt.checkInto($ShooterView, into);
      const result$ = rt.reserve($ShooterView.size);
      const status$ = rt.wasm.flak_world_shooter_raw(this$, $shooter$, result$, $ShooterView.size);
      rt.check($Status.names, status$);
      return rt.take($ShooterView, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  shooters(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($ShooterView, into);
      do items$ = rt.reserve(rt.roomFor($ShooterView) * $ShooterView.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_shooters_raw(this$, items$, rt.roomFor($ShooterView), count$, $ShooterView.size), $ShooterView, count$));
      return rt.takeAll($ShooterView, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  mounts(shooter, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byValue($ShooterId, shooter, 'shooter');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($MountView, into);
      do items$ = rt.reserve(rt.roomFor($MountView) * $MountView.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_mounts_raw(this$, $shooter$, items$, rt.roomFor($MountView), count$, $MountView.size), $MountView, count$));
      return rt.takeAll($MountView, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  grips(shooter, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byValue($ShooterId, shooter, 'shooter');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($GripView, into);
      do items$ = rt.reserve(rt.roomFor($GripView) * $GripView.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_grips_raw(this$, $shooter$, items$, rt.roomFor($GripView), count$, $GripView.size), $GripView, count$));
      return rt.takeAll($GripView, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  gunEvents(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($GunEvent, into);
      do items$ = rt.reserve(rt.roomFor($GunEvent) * $GunEvent.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_gun_events_raw(this$, items$, rt.roomFor($GunEvent), count$, $GunEvent.size), $GunEvent, count$));
      return rt.takeAll($GunEvent, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  isHostile(team, other) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $team$ = rt.byValue(rt.u32, team, 'team');
      const $other$ = rt.byValue(rt.u32, other, 'other');
      const result$ = rt.reserve(rt.bool.size);
      const status$ = rt.wasm.flak_world_is_hostile(this$, $team$, $other$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.bool, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setHostile(team, other, hostile) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $team$ = rt.byValue(rt.u32, team, 'team');
      const $other$ = rt.byValue(rt.u32, other, 'other');
      const $hostile$ = rt.byValue(rt.bool, hostile, 'hostile');
      const status$ = rt.wasm.flak_world_set_hostile(this$, $team$, $other$, $hostile$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setNeutral(team, neutral) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $team$ = rt.byValue(rt.u32, team, 'team');
      const $neutral$ = rt.byValue(rt.bool, neutral, 'neutral');
      const status$ = rt.wasm.flak_world_set_neutral(this$, $team$, $neutral$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  friendlyFire() {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve($FriendlyFire.size);
      const status$ = rt.wasm.flak_world_friendly_fire_raw(this$, result$, $FriendlyFire.size);
      rt.check($Status.names, status$);
      return rt.take($FriendlyFire, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setFriendlyFire(rule) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $rule$ = rt.byValue($FriendlyFire, rule, 'rule');
      const status$ = rt.wasm.flak_world_set_friendly_fire(this$, $rule$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addTurret(part, turret) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const $turret$ = rt.byAddress($Turret, turret, 'turret');
      const status$ = rt.wasm.flak_world_add_turret_raw(this$, $part$, $turret$, $Turret.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  removeTurret(part) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const status$ = rt.wasm.flak_world_remove_turret(this$, $part$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  orderTurret(part, orders) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const $orders$ = rt.byAddress($Orders, orders, 'orders');
      const status$ = rt.wasm.flak_world_order_turret_raw(this$, $part$, $orders$, $Orders.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  turretOrders(part, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      rt.checkInto($Orders, into);
      const result$ = rt.reserve($Orders.size);
      const status$ = rt.wasm.flak_world_turret_orders_raw(this$, $part$, result$, $Orders.size);
      rt.check($Status.names, status$);
      return rt.take($Orders, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  turret(part, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      rt.checkInto($TurretView, into);
      const result$ = rt.reserve($TurretView.size);
      const status$ = rt.wasm.flak_world_turret_raw(this$, $part$, result$, $TurretView.size);
      rt.check($Status.names, status$);
      return rt.take($TurretView, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  turrets(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($TurretView, into);
      do items$ = rt.reserve(rt.roomFor($TurretView) * $TurretView.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_turrets_raw(this$, items$, rt.roomFor($TurretView), count$, $TurretView.size), $TurretView, count$));
      return rt.takeAll($TurretView, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addUmbrella(body, umbrella = {}) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $umbrella$ = rt.byAddress($Umbrella, umbrella, 'umbrella');
      const result$ = rt.reserve($UmbrellaId.size);
      const status$ = rt.wasm.flak_world_add_umbrella_raw(this$, $body$, $umbrella$, $Umbrella.size, result$);
      rt.check($Status.names, status$);
      return rt.take($UmbrellaId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  removeUmbrella(umbrella) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $umbrella$ = rt.byValue($UmbrellaId, umbrella, 'umbrella');
      const status$ = rt.wasm.flak_world_remove_umbrella(this$, $umbrella$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  orderUmbrella(umbrella, orders) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $umbrella$ = rt.byValue($UmbrellaId, umbrella, 'umbrella');
      const $orders$ = rt.byAddress($Orders, orders, 'orders');
      const status$ = rt.wasm.flak_world_order_umbrella_raw(this$, $umbrella$, $orders$, $Orders.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  umbrellaOrders(umbrella, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $umbrella$ = rt.byValue($UmbrellaId, umbrella, 'umbrella');
      rt.checkInto($Orders, into);
      const result$ = rt.reserve($Orders.size);
      const status$ = rt.wasm.flak_world_umbrella_orders_raw(this$, $umbrella$, result$, $Orders.size);
      rt.check($Status.names, status$);
      return rt.take($Orders, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  umbrella(umbrella, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $umbrella$ = rt.byValue($UmbrellaId, umbrella, 'umbrella');
      rt.checkInto($UmbrellaView, into);
      const result$ = rt.reserve($UmbrellaView.size);
      const status$ = rt.wasm.flak_world_umbrella_raw(this$, $umbrella$, result$, $UmbrellaView.size);
      rt.check($Status.names, status$);
      return rt.take($UmbrellaView, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  umbrellas(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($UmbrellaView, into);
      do items$ = rt.reserve(rt.roomFor($UmbrellaView) * $UmbrellaView.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_umbrellas_raw(this$, items$, rt.roomFor($UmbrellaView), count$, $UmbrellaView.size), $UmbrellaView, count$));
      return rt.takeAll($UmbrellaView, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  umbrellaRounds(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Projectile, into);
      do items$ = rt.reserve(rt.roomFor($Projectile) * $Projectile.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_umbrella_rounds_raw(this$, items$, rt.roomFor($Projectile), count$, $Projectile.size), $Projectile, count$));
      return rt.takeAll($Projectile, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  clouds(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($CloudView, into);
      do items$ = rt.reserve(rt.roomFor($CloudView) * $CloudView.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_clouds_raw(this$, items$, rt.roomFor($CloudView), count$, $CloudView.size), $CloudView, count$));
      return rt.takeAll($CloudView, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  launchMissile(missile, body, parts) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $missile$ = rt.byAddress($Missile, missile, 'missile');
      const $body$ = rt.byAddress($Body, body, 'body');
      const $parts$count = rt.countOf($Part, parts, 'parts');
      const $parts$ = rt.many($Part, parts, $parts$count, 'parts');
      const result$ = rt.reserve($BodyId.size);
      const status$ = rt.wasm.flak_world_launch_missile_raw(this$, $missile$, $Missile.size, $body$, $Body.size, $parts$, $parts$count, $Part.size, result$);
      rt.check($Status.names, status$);
      return rt.take($BodyId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  retargetMissile(missile, target) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $missile$ = rt.byValue($BodyId, missile, 'missile');
      const $target$ = rt.byValue($BodyId, target, 'target');
      const status$ = rt.wasm.flak_world_retarget_missile(this$, $missile$, $target$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  missiles(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($MissileView, into);
      do items$ = rt.reserve(rt.roomFor($MissileView) * $MissileView.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_missiles_raw(this$, items$, rt.roomFor($MissileView), count$, $MissileView.size), $MissileView, count$));
      return rt.takeAll($MissileView, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addPilot(body, pilot = {}) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $pilot$ = rt.byAddress($Pilot, pilot, 'pilot');
      const status$ = rt.wasm.flak_world_add_pilot_raw(this$, $body$, $pilot$, $Pilot.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  removePilot(body) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const status$ = rt.wasm.flak_world_remove_pilot(this$, $body$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  orderPilot(body, orders) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $orders$ = rt.byAddress($Orders, orders, 'orders');
      const status$ = rt.wasm.flak_world_order_pilot_raw(this$, $body$, $orders$, $Orders.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  pilotOrders(body, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      rt.checkInto($Orders, into);
      const result$ = rt.reserve($Orders.size);
      const status$ = rt.wasm.flak_world_pilot_orders_raw(this$, $body$, result$, $Orders.size);
      rt.check($Status.names, status$);
      return rt.take($Orders, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  pilot(body, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      rt.checkInto($PilotView, into);
      const result$ = rt.reserve($PilotView.size);
      const status$ = rt.wasm.flak_world_pilot_raw(this$, $body$, result$, $PilotView.size);
      rt.check($Status.names, status$);
      return rt.take($PilotView, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  debris(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      rt.checkInto($Debris, into);
      const result$ = rt.reserve($Debris.size);
      const status$ = rt.wasm.flak_world_debris_raw(this$, result$, $Debris.size);
      rt.check($Status.names, status$);
      return rt.take($Debris, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setDebris(debris) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $debris$ = rt.byAddress($Debris, debris, 'debris');
      const status$ = rt.wasm.flak_world_set_debris_raw(this$, $debris$, $Debris.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addItem(body, item = {}) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $item$ = rt.byAddress($Item, item, 'item');
      const status$ = rt.wasm.flak_world_add_item_raw(this$, $body$, $item$, $Item.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  fell(body, felling = {}, logs = {}) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $felling$ = rt.byAddress($Felling, felling, 'felling');
      const $logs$ = rt.byAddress($Item, logs, 'logs');
      const status$ = rt.wasm.flak_world_fell_raw(this$, $body$, $felling$, $Felling.size, $logs$, $Item.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  pickUp(item, carrier, at) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $item$ = rt.byValue($BodyId, item, 'item');
      const $carrier$ = rt.byValue($BodyId, carrier, 'carrier');
      const $at$ = rt.byValue($Pose, at, 'at');
      const status$ = rt.wasm.flak_world_pick_up(this$, $item$, $carrier$, $at$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  dropItem(item, toss) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $item$ = rt.byValue($BodyId, item, 'item');
      const $toss$ = rt.byValue($Vec3, toss, 'toss');
      const status$ = rt.wasm.flak_world_drop_item(this$, $item$, $toss$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  item(body, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      rt.checkInto($ItemView, into);
      const result$ = rt.reserve($ItemView.size);
      const status$ = rt.wasm.flak_world_item_raw(this$, $body$, result$, $ItemView.size);
      rt.check($Status.names, status$);
      return rt.take($ItemView, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  items(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($ItemView, into);
      do items$ = rt.reserve(rt.roomFor($ItemView) * $ItemView.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_items_raw(this$, items$, rt.roomFor($ItemView), count$, $ItemView.size), $ItemView, count$));
      return rt.takeAll($ItemView, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addUnit(body, skeleton, unit = {}) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $skeleton$ = rt.byValue($Skeleton, skeleton, 'skeleton');
      const $unit$ = rt.byAddress($Unit, unit, 'unit');
      const status$ = rt.wasm.flak_world_add_unit_raw(this$, $body$, $skeleton$, $unit$, $Unit.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  spawnUnit(body, skeleton, unit, material) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byAddress($Body, body, 'body');
      const $skeleton$ = rt.byValue($Skeleton, skeleton, 'skeleton');
      const $unit$ = rt.byAddress($Unit, unit, 'unit');
      const $material$ = rt.byValue($MaterialId, material, 'material');
      const result$ = rt.reserve($BodyId.size);
      const status$ = rt.wasm.flak_world_spawn_unit_raw(this$, $body$, $Body.size, $skeleton$, $unit$, $Unit.size, $material$, result$);
      rt.check($Status.names, status$);
      return rt.take($BodyId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  animate(unit, bones) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $unit$ = rt.byValue($BodyId, unit, 'unit');
      const $bones$count = rt.countOf($Pose, bones, 'bones');
      const $bones$ = rt.many($Pose, bones, $bones$count, 'bones');
      const status$ = rt.wasm.flak_world_animate(this$, $unit$, $bones$, $bones$count);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  knockBack(limb, position, impulse) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $limb$ = rt.byValue($PartId, limb, 'limb');
      const $position$ = rt.byValue($Vec3, position, 'position');
      const $impulse$ = rt.byValue($Vec3, impulse, 'impulse');
      const status$ = rt.wasm.flak_world_knock_back(this$, $limb$, $position$, $impulse$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  moveLimbs(moves) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $moves$count = rt.countOf($Move, moves, 'moves');
      const $moves$ = rt.many($Move, moves, $moves$count, 'moves');
      const status$ = rt.wasm.flak_world_move_limbs_raw(this$, $moves$, $moves$count, $Move.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  unit(body, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      rt.checkInto($UnitView, into);
      const result$ = rt.reserve($UnitView.size);
      const status$ = rt.wasm.flak_world_unit_raw(this$, $body$, result$, $UnitView.size);
      rt.check($Status.names, status$);
      return rt.take($UnitView, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  unitDefinition(unit, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $unit$ = rt.byValue($BodyId, unit, 'unit');
      rt.checkInto($Unit, into);
      const result$ = rt.reserve($Unit.size);
      const status$ = rt.wasm.flak_world_unit_definition_raw(this$, $unit$, result$, $Unit.size);
      rt.check($Status.names, status$);
      return rt.take($Unit, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  unitSkeleton(unit) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $unit$ = rt.byValue($BodyId, unit, 'unit');
      const result$ = rt.reserve($Skeleton.size);
      const status$ = rt.wasm.flak_world_unit_skeleton(this$, $unit$, result$);
      rt.check($Status.names, status$);
      return rt.take($Skeleton, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  limbs(unit, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $unit$ = rt.byValue($BodyId, unit, 'unit');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($LimbView, into);
      do items$ = rt.reserve(rt.roomFor($LimbView) * $LimbView.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_world_limbs_raw(this$, $unit$, items$, rt.roomFor($LimbView), count$, $LimbView.size), $LimbView, count$));
      return rt.takeAll($LimbView, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  snapshot() {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve($Snapshot.size);
      const status$ = rt.wasm.flak_world_snapshot(this$, result$);
      rt.check($Status.names, status$);
      return rt.take($Snapshot, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  restore(snapshot) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $snapshot$ = rt.byValue($Snapshot, snapshot, 'snapshot');
      const status$ = rt.wasm.flak_world_restore(this$, $snapshot$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  startRecording() {
    rt.enter();
    try {
      rt.needFull('flak_world_start_recording');
      const this$ = rt.byValue($World, this, 'world');
      const status$ = rt.wasm.flak_world_start_recording(this$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  recording() {
    rt.enter();
    try {
      rt.needFull('flak_world_recording');
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve(rt.bytes.size);
      const status$ = rt.wasm.flak_world_recording(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.bytes, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  stopRecording() {
    rt.enter();
    try {
      rt.needFull('flak_world_stop_recording');
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve(rt.bytes.size);
      const status$ = rt.wasm.flak_world_stop_recording(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.bytes, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  recordingSize() {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve(rt.u53.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_world_recording_size(this$, result$, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound(rt.u53, result$, found$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  labelBody(body, name) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const status$ = rt.wasm.flak_world_label_body(this$, $body$, $name$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  labelPart(part, name) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const status$ = rt.wasm.flak_world_label_part(this$, $part$, $name$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  labelAmmo(ammo, name) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $ammo$ = rt.byValue($AmmoId, ammo, 'ammo');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const status$ = rt.wasm.flak_world_label_ammo(this$, $ammo$, $name$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  labelMaterial(material, name) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $material$ = rt.byValue($MaterialId, material, 'material');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const status$ = rt.wasm.flak_world_label_material(this$, $material$, $name$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  labelShooter(shooter, name) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byValue($ShooterId, shooter, 'shooter');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const status$ = rt.wasm.flak_world_label_shooter(this$, $shooter$, $name$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  labelWeapon(weapon, name) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $weapon$ = rt.byValue($WeaponId, weapon, 'weapon');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const status$ = rt.wasm.flak_world_label_weapon(this$, $weapon$, $name$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  playTick() {
    rt.enter();
    try {
      rt.needFull('flak_world_play_tick');
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve(rt.bool.size);
      const status$ = rt.wasm.flak_world_play_tick(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.bool, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  divergence(into) {
    rt.enter();
    try {
      rt.needFull('flak_world_divergence_raw');
      const this$ = rt.byValue($World, this, 'world');
      rt.checkInto($Divergence, into);
      const result$ = rt.reserve($Divergence.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_world_divergence_raw(this$, result$, $Divergence.size, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound($Divergence, result$, found$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  keepHistory(seconds) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $seconds$ = rt.byValue(rt.f64, seconds, 'seconds');
      const status$ = rt.wasm.flak_world_keep_history(this$, $seconds$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  history() {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const result$ = rt.reserve(rt.f64.size);
      const status$ = rt.wasm.flak_world_history(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.f64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setNetplay(shooter, netplay = {}) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byValue($ShooterId, shooter, 'shooter');
      const $netplay$ = rt.byAddress($Netplay, netplay, 'netplay');
      const status$ = rt.wasm.flak_world_set_netplay_raw(this$, $shooter$, $netplay$, $Netplay.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  saveWeapon(shooter) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byValue($ShooterId, shooter, 'shooter');
      const result$ = rt.reserve($SavedWeapon.size);
      const status$ = rt.wasm.flak_world_save_weapon(this$, $shooter$, result$);
      rt.check($Status.names, status$);
      return rt.take($SavedWeapon, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  restoreWeapon(shooter, saved) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $shooter$ = rt.byValue($ShooterId, shooter, 'shooter');
      const $saved$ = rt.byValue($SavedWeapon, saved, 'saved');
      const status$ = rt.wasm.flak_world_restore_weapon(this$, $shooter$, $saved$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  bodyName(body) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const result$ = rt.reserve(rt.text.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_world_body_name(this$, $body$, result$, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound(rt.text, result$, found$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  partName(part) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $part$ = rt.byValue($PartId, part, 'part');
      const result$ = rt.reserve(rt.text.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_world_part_name(this$, $part$, result$, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound(rt.text, result$, found$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  ammoName(ammo) {
    rt.enter();
    try {
      const this$ = rt.byValue($World, this, 'world');
      const $ammo$ = rt.byValue($AmmoId, ammo, 'ammo');
      const result$ = rt.reserve(rt.text.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_world_ammo_name(this$, $ammo$, result$, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound(rt.text, result$, found$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
}

export const Surroundings = {
  default: () => rt.defaults($Surroundings),
  table: (...fields) => new rt.Table($Surroundings, fields),
  space(into) {
    rt.enter();
    try {
      rt.checkInto($Surroundings, into);
      const result$ = rt.reserve($Surroundings.size);
      const status$ = rt.wasm.flak_surroundings_space_raw(result$, $Surroundings.size);
      rt.check($Status.names, status$);
      return rt.take($Surroundings, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Air = {
  default: () => rt.defaults($Air),
  table: (...fields) => new rt.Table($Air, fields),
};

export const Lanes = {
  ...rt.named($Lanes),
};

export const TaskId = {
  number(self$) {
    rt.enter();
    try {
      const this$ = rt.byValue($TaskId, self$, 'taskId');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_task_id_number_raw(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  fromNumber(number) {
    rt.enter();
    try {
      const $number$ = rt.byValue(rt.u64, number, 'number');
      const result$ = rt.reserve($TaskId.size);
      const status$ = rt.wasm.flak_task_id_from_number_raw($number$, result$);
      rt.check($Status.names, status$);
      return rt.take($TaskId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const ScheduledTask = {
  default: () => rt.defaults($ScheduledTask),
  table: (...fields) => new rt.Table($ScheduledTask, fields),
};

export const AmmoId = {
  number(self$) {
    rt.enter();
    try {
      const this$ = rt.byValue($AmmoId, self$, 'ammoId');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_ammo_id_number_raw(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  fromNumber(number) {
    rt.enter();
    try {
      const $number$ = rt.byValue(rt.u64, number, 'number');
      const result$ = rt.reserve($AmmoId.size);
      const status$ = rt.wasm.flak_ammo_id_from_number_raw($number$, result$);
      rt.check($Status.names, status$);
      return rt.take($AmmoId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Ammo = {
  default: () => rt.defaults($Ammo),
  table: (...fields) => new rt.Table($Ammo, fields),
  new(mass, diameter, speed, into) {
    rt.enter();
    try {
      const $mass$ = rt.byValue(rt.f64, mass, 'mass');
      const $diameter$ = rt.byValue(rt.f64, diameter, 'diameter');
      const $speed$ = rt.byValue(rt.f64, speed, 'speed');
      rt.checkInto($Ammo, into);
      const result$ = rt.reserve($Ammo.size);
      const status$ = rt.wasm.flak_ammo_new_raw($mass$, $diameter$, $speed$, result$, $Ammo.size);
      rt.check($Status.names, status$);
      return rt.take($Ammo, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Expansion = {
  default: () => rt.defaults($Expansion),
  table: (...fields) => new rt.Table($Expansion, fields),
};

export const DragKind = {
  ...rt.named($DragKind),
};

export const Drag = {
  default: () => rt.defaults($Drag),
  table: (...fields) => new rt.Table($Drag, fields),
};

export const TravelKind = {
  ...rt.named($TravelKind),
};

export const Travel = {
  default: () => rt.defaults($Travel),
  table: (...fields) => new rt.Table($Travel, fields),
};

export const Bounce = {
  default: () => rt.defaults($Bounce),
  table: (...fields) => new rt.Table($Bounce, fields),
};

export const Pellets = {
  default: () => rt.defaults($Pellets),
  table: (...fields) => new rt.Table($Pellets, fields),
};

export const Fuze = {
  default: () => rt.defaults($Fuze),
  table: (...fields) => new rt.Table($Fuze, fields),
};

export const TriggerKind = {
  ...rt.named($TriggerKind),
};

export const Trigger = {
  default: () => rt.defaults($Trigger),
  table: (...fields) => new rt.Table($Trigger, fields),
};

export const Fragments = {
  default: () => rt.defaults($Fragments),
  table: (...fields) => new rt.Table($Fragments, fields),
};

export const Blast = {
  default: () => rt.defaults($Blast),
  table: (...fields) => new rt.Table($Blast, fields),
};

export const Payload = {
  default: () => rt.defaults($Payload),
  table: (...fields) => new rt.Table($Payload, fields),
};

export const Falloff = {
  default: () => rt.defaults($Falloff),
  table: (...fields) => new rt.Table($Falloff, fields),
};

export const Burn = {
  default: () => rt.defaults($Burn),
  table: (...fields) => new rt.Table($Burn, fields),
};

export const Motor = {
  default: () => rt.defaults($Motor),
  table: (...fields) => new rt.Table($Motor, fields),
};

export const Homing = {
  default: () => rt.defaults($Homing),
  table: (...fields) => new rt.Table($Homing, fields),
};

export const MaterialId = {
  number(self$) {
    rt.enter();
    try {
      const this$ = rt.byValue($MaterialId, self$, 'materialId');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_material_id_number_raw(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  fromNumber(number) {
    rt.enter();
    try {
      const $number$ = rt.byValue(rt.u64, number, 'number');
      const result$ = rt.reserve($MaterialId.size);
      const status$ = rt.wasm.flak_material_id_from_number_raw($number$, result$);
      rt.check($Status.names, status$);
      return rt.take($MaterialId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Material = {
  default: () => rt.defaults($Material),
  table: (...fields) => new rt.Table($Material, fields),
  thin(chance, keep, into) {
    rt.enter();
    try {
      const $chance$ = rt.byValue(rt.f64, chance, 'chance');
      const $keep$ = rt.byValue(rt.f64, keep, 'keep');
      rt.checkInto($Material, into);
      const result$ = rt.reserve($Material.size);
      const status$ = rt.wasm.flak_material_thin_raw($chance$, $keep$, result$, $Material.size);
      rt.check($Status.names, status$);
      return rt.take($Material, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  newton(density, into) {
    rt.enter();
    try {
      const $density$ = rt.byValue(rt.f64, density, 'density');
      rt.checkInto($Material, into);
      const result$ = rt.reserve($Material.size);
      const status$ = rt.wasm.flak_material_newton_raw($density$, result$, $Material.size);
      rt.check($Status.names, status$);
      return rt.take($Material, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  poncelet(density, strength, into) {
    rt.enter();
    try {
      const $density$ = rt.byValue(rt.f64, density, 'density');
      const $strength$ = rt.byValue(rt.f64, strength, 'strength');
      rt.checkInto($Material, into);
      const result$ = rt.reserve($Material.size);
      const status$ = rt.wasm.flak_material_poncelet_raw($density$, $strength$, result$, $Material.size);
      rt.check($Status.names, status$);
      return rt.take($Material, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const ResponseKind = {
  ...rt.named($ResponseKind),
};

export const Response = {
  default: () => rt.defaults($Response),
  table: (...fields) => new rt.Table($Response, fields),
};

export const Ricochet = {
  default: () => rt.defaults($Ricochet),
  table: (...fields) => new rt.Table($Ricochet, fields),
};

export const Spall = {
  default: () => rt.defaults($Spall),
  table: (...fields) => new rt.Table($Spall, fields),
};

export const Takes = {
  default: () => rt.defaults($Takes),
  table: (...fields) => new rt.Table($Takes, fields),
};

export const Reflection = {
  default: () => rt.defaults($Reflection),
  table: (...fields) => new rt.Table($Reflection, fields),
};

export class Shape extends rt.FlakObject {
  constructor() { throw rt.noConstructor('Shape'); }
  static sphere(radius) {
    rt.enter();
    try {
      const $radius$ = rt.byValue(rt.f64, radius, 'radius');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_shape_sphere($radius$, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static cuboid(size) {
    rt.enter();
    try {
      const $size$ = rt.byValue($Vec3, size, 'size');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_shape_cuboid($size$, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static capsule(radius, height) {
    rt.enter();
    try {
      const $radius$ = rt.byValue(rt.f64, radius, 'radius');
      const $height$ = rt.byValue(rt.f64, height, 'height');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_shape_capsule($radius$, $height$, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static cylinder(radius, height) {
    rt.enter();
    try {
      const $radius$ = rt.byValue(rt.f64, radius, 'radius');
      const $height$ = rt.byValue(rt.f64, height, 'height');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_shape_cylinder($radius$, $height$, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static plane(normal) {
    rt.enter();
    try {
      const $normal$ = rt.byValue($Vec3, normal, 'normal');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_shape_plane($normal$, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static hull(vertices, options = {}) {
    rt.enter();
    try {
      const $vertices$count = rt.countOf(rt.f32, vertices, 'vertices');
      const $vertices$ = rt.many(rt.f32, vertices, $vertices$count, 'vertices');
      const $options$ = rt.byAddress($MeshOptions, options, 'options');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_shape_hull_raw($vertices$, $vertices$count, $options$, $MeshOptions.size, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static hullOfDoubles(vertices, options = {}) {
    rt.enter();
    try {
      const $vertices$count = rt.countOf(rt.f64, vertices, 'vertices');
      const $vertices$ = rt.many(rt.f64, vertices, $vertices$count, 'vertices');
      const $options$ = rt.byAddress($MeshOptions, options, 'options');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_shape_hull_of_doubles_raw($vertices$, $vertices$count, $options$, $MeshOptions.size, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static mesh(vertices, indices, options = {}) {
    rt.enter();
    try {
      const $vertices$count = rt.countOf(rt.f32, vertices, 'vertices');
      const $vertices$ = rt.many(rt.f32, vertices, $vertices$count, 'vertices');
      const $indices$count = rt.countOf(rt.u32, indices, 'indices');
      const $indices$ = rt.many(rt.u32, indices, $indices$count, 'indices');
      const $options$ = rt.byAddress($MeshOptions, options, 'options');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_shape_mesh_raw($vertices$, $vertices$count, $indices$, $indices$count, $options$, $MeshOptions.size, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static meshOfDoubles(vertices, indices, options = {}) {
    rt.enter();
    try {
      const $vertices$count = rt.countOf(rt.f64, vertices, 'vertices');
      const $vertices$ = rt.many(rt.f64, vertices, $vertices$count, 'vertices');
      const $indices$count = rt.countOf(rt.u32, indices, 'indices');
      const $indices$ = rt.many(rt.u32, indices, $indices$count, 'indices');
      const $options$ = rt.byAddress($MeshOptions, options, 'options');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_shape_mesh_of_doubles_raw($vertices$, $vertices$count, $indices$, $indices$count, $options$, $MeshOptions.size, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static heightfield(columns, heights, size, options = {}) {
    rt.enter();
    try {
      const $columns$ = rt.byValue(rt.u32, columns, 'columns');
      const $heights$count = rt.countOf(rt.f32, heights, 'heights');
      const $heights$ = rt.many(rt.f32, heights, $heights$count, 'heights');
      const $size$ = rt.byValue($Vec2, size, 'size');
      const $options$ = rt.byAddress($MeshOptions, options, 'options');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_shape_heightfield_raw($columns$, $heights$, $heights$count, $size$, $options$, $MeshOptions.size, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static heightfieldOfDoubles(columns, heights, size, options = {}) {
    rt.enter();
    try {
      const $columns$ = rt.byValue(rt.u32, columns, 'columns');
      const $heights$count = rt.countOf(rt.f64, heights, 'heights');
      const $heights$ = rt.many(rt.f64, heights, $heights$count, 'heights');
      const $size$ = rt.byValue($Vec2, size, 'size');
      const $options$ = rt.byAddress($MeshOptions, options, 'options');
      const result$ = rt.reserve($Shape.size);
      const status$ = rt.wasm.flak_shape_heightfield_of_doubles_raw($columns$, $heights$, $heights$count, $size$, $options$, $MeshOptions.size, result$);
      rt.check($Status.names, status$);
      return rt.take($Shape, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  geometry(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Shape, this, 'shape');
      rt.checkInto($Geometry, into);
      const result$ = rt.reserve($Geometry.size);
      const status$ = rt.wasm.flak_shape_geometry_raw(this$, result$, $Geometry.size);
      rt.check($Status.names, status$);
      return rt.take($Geometry, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  isOpen() {
    rt.enter();
    try {
      const this$ = rt.byValue($Shape, this, 'shape');
      const result$ = rt.reserve(rt.bool.size);
      const status$ = rt.wasm.flak_shape_is_open(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.bool, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  isWoundInward() {
    rt.enter();
    try {
      const this$ = rt.byValue($Shape, this, 'shape');
      const result$ = rt.reserve(rt.bool.size);
      const status$ = rt.wasm.flak_shape_is_wound_inward(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.bool, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
}

export const MeshOptions = {
  default: () => rt.defaults($MeshOptions),
  table: (...fields) => new rt.Table($MeshOptions, fields),
};

export const ShapeKind = {
  ...rt.named($ShapeKind),
};

export const Geometry = {
  default: () => rt.defaults($Geometry),
  table: (...fields) => new rt.Table($Geometry, fields),
};

export const BodyId = {
  number(self$) {
    rt.enter();
    try {
      const this$ = rt.byValue($BodyId, self$, 'bodyId');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_body_id_number_raw(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  fromNumber(number) {
    rt.enter();
    try {
      const $number$ = rt.byValue(rt.u64, number, 'number');
      const result$ = rt.reserve($BodyId.size);
      const status$ = rt.wasm.flak_body_id_from_number_raw($number$, result$);
      rt.check($Status.names, status$);
      return rt.take($BodyId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const PartId = {
  default: () => rt.defaults($PartId),
  table: (...fields) => new rt.Table($PartId, fields),
};

export const Body = {
  default: () => rt.defaults($Body),
  table: (...fields) => new rt.Table($Body, fields),
};

export const Part = {
  default: () => rt.defaults($Part),
  table: (...fields) => new rt.Table($Part, fields),
  new(shape, material, into) {
    rt.enter();
    try {
      const $shape$ = rt.byValue($Shape, shape, 'shape');
      const $material$ = rt.byValue($MaterialId, material, 'material');
      rt.checkInto($Part, into);
      const result$ = rt.reserve($Part.size);
      const status$ = rt.wasm.flak_part_new_raw($shape$, $material$, result$, $Part.size);
      rt.check($Status.names, status$);
      return rt.take($Part, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const ForceField = {
  default: () => rt.defaults($ForceField),
  table: (...fields) => new rt.Table($ForceField, fields),
};

export const OneWayKind = {
  ...rt.named($OneWayKind),
};

export const OneWay = {
  default: () => rt.defaults($OneWay),
  table: (...fields) => new rt.Table($OneWay, fields),
};

export const Recharge = {
  default: () => rt.defaults($Recharge),
  table: (...fields) => new rt.Table($Recharge, fields),
};

export const Move = {
  default: () => rt.defaults($Move),
  table: (...fields) => new rt.Table($Move, fields),
  new(body, pose, into) {
    rt.enter();
    try {
      const $body$ = rt.byValue($BodyId, body, 'body');
      const $pose$ = rt.byValue($Pose, pose, 'pose');
      rt.checkInto($Move, into);
      const result$ = rt.reserve($Move.size);
      const status$ = rt.wasm.flak_move_new_raw($body$, $pose$, result$, $Move.size);
      rt.check($Status.names, status$);
      return rt.take($Move, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const PartPose = {
  default: () => rt.defaults($PartPose),
  table: (...fields) => new rt.Table($PartPose, fields),
};

export const BodyView = {
  default: () => rt.defaults($BodyView),
  table: (...fields) => new rt.Table($BodyView, fields),
};

export const PartView = {
  default: () => rt.defaults($PartView),
  table: (...fields) => new rt.Table($PartView, fields),
};

export const RoleKind = {
  ...rt.named($RoleKind),
};

export const Role = {
  default: () => rt.defaults($Role),
  table: (...fields) => new rt.Table($Role, fields),
  new(kind, into) {
    rt.enter();
    try {
      const $kind$ = rt.byValue($RoleKind, kind, 'kind');
      rt.checkInto($Role, into);
      const result$ = rt.reserve($Role.size);
      const status$ = rt.wasm.flak_role_new_raw($kind$, result$, $Role.size);
      rt.check($Status.names, status$);
      return rt.take($Role, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Melee = {
  default: () => rt.defaults($Melee),
  table: (...fields) => new rt.Table($Melee, fields),
};

export const Harm = {
  default: () => rt.defaults($Harm),
  table: (...fields) => new rt.Table($Harm, fields),
};

export const Blocks = {
  default: () => rt.defaults($Blocks),
  table: (...fields) => new rt.Table($Blocks, fields),
};

export const Hole = {
  default: () => rt.defaults($Hole),
  table: (...fields) => new rt.Table($Hole, fields),
};

export const ProjectileId = {
  number(self$) {
    rt.enter();
    try {
      const this$ = rt.byValue($ProjectileId, self$, 'projectileId');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_projectile_id_number_raw(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  fromNumber(number) {
    rt.enter();
    try {
      const $number$ = rt.byValue(rt.u64, number, 'number');
      const result$ = rt.reserve($ProjectileId.size);
      const status$ = rt.wasm.flak_projectile_id_from_number_raw($number$, result$);
      rt.check($Status.names, status$);
      return rt.take($ProjectileId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Shot = {
  default: () => rt.defaults($Shot),
  table: (...fields) => new rt.Table($Shot, fields),
  new(ammo, from, direction, into) {
    rt.enter();
    try {
      const $ammo$ = rt.byValue($AmmoId, ammo, 'ammo');
      const $from$ = rt.byValue($Vec3, from, 'from');
      const $direction$ = rt.byValue($Vec3, direction, 'direction');
      rt.checkInto($Shot, into);
      const result$ = rt.reserve($Shot.size);
      const status$ = rt.wasm.flak_shot_new_raw($ammo$, $from$, $direction$, result$, $Shot.size);
      rt.check($Status.names, status$);
      return rt.take($Shot, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  toward(ammo, from, toward, into) {
    rt.enter();
    try {
      const $ammo$ = rt.byValue($AmmoId, ammo, 'ammo');
      const $from$ = rt.byValue($Vec3, from, 'from');
      const $toward$ = rt.byValue($Vec3, toward, 'toward');
      rt.checkInto($Shot, into);
      const result$ = rt.reserve($Shot.size);
      const status$ = rt.wasm.flak_shot_toward_raw($ammo$, $from$, $toward$, result$, $Shot.size);
      rt.check($Status.names, status$);
      return rt.take($Shot, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Origin = {
  default: () => rt.defaults($Origin),
  table: (...fields) => new rt.Table($Origin, fields),
};

export const Projectile = {
  default: () => rt.defaults($Projectile),
  table: (...fields) => new rt.Table($Projectile, fields),
};

export const Beam = {
  default: () => rt.defaults($Beam),
  table: (...fields) => new rt.Table($Beam, fields),
};

export const TrailPoint = {
  default: () => rt.defaults($TrailPoint),
  table: (...fields) => new rt.Table($TrailPoint, fields),
};

export const Tracer = {
  default: () => rt.defaults($Tracer),
};

export const EventKind = {
  ...rt.named($EventKind),
};

export const Cause = {
  ...rt.named($Cause),
};

export const EventId = {
  default: () => rt.defaults($EventId),
  table: (...fields) => new rt.Table($EventId, fields),
};

export const Target = {
  default: () => rt.defaults($Target),
  table: (...fields) => new rt.Table($Target, fields),
};

export const Event = {
  default: () => rt.defaults($Event),
  table: (...fields) => new rt.Table($Event, fields),
};

export const RequestKind = {
  ...rt.named($RequestKind),
};

export const Request = {
  default: () => rt.defaults($Request),
  table: (...fields) => new rt.Table($Request, fields),
};

export const Ray = {
  default: () => rt.defaults($Ray),
  table: (...fields) => new rt.Table($Ray, fields),
  new(from, direction, range, into) {
    rt.enter();
    try {
      const $from$ = rt.byValue($Vec3, from, 'from');
      const $direction$ = rt.byValue($Vec3, direction, 'direction');
      const $range$ = rt.byValue(rt.f64, range, 'range');
      rt.checkInto($Ray, into);
      const result$ = rt.reserve($Ray.size);
      const status$ = rt.wasm.flak_ray_new_raw($from$, $direction$, $range$, result$, $Ray.size);
      rt.check($Status.names, status$);
      return rt.take($Ray, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  between(from, to, into) {
    rt.enter();
    try {
      const $from$ = rt.byValue($Vec3, from, 'from');
      const $to$ = rt.byValue($Vec3, to, 'to');
      rt.checkInto($Ray, into);
      const result$ = rt.reserve($Ray.size);
      const status$ = rt.wasm.flak_ray_between_raw($from$, $to$, result$, $Ray.size);
      rt.check($Status.names, status$);
      return rt.take($Ray, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const RayHit = {
  default: () => rt.defaults($RayHit),
  table: (...fields) => new rt.Table($RayHit, fields),
};

export const RayCrossing = {
  default: () => rt.defaults($RayCrossing),
  table: (...fields) => new rt.Table($RayCrossing, fields),
};

export const Intercept = {
  default: () => rt.defaults($Intercept),
  table: (...fields) => new rt.Table($Intercept, fields),
};

export const TrajectoryKind = {
  ...rt.named($TrajectoryKind),
};

export const Trajectory = {
  default: () => rt.defaults($Trajectory),
  table: (...fields) => new rt.Table($Trajectory, fields),
};

export const Solution = {
  default: () => rt.defaults($Solution),
  table: (...fields) => new rt.Table($Solution, fields),
};

export const WeaponId = {
  number(self$) {
    rt.enter();
    try {
      const this$ = rt.byValue($WeaponId, self$, 'weaponId');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_weapon_id_number_raw(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  fromNumber(number) {
    rt.enter();
    try {
      const $number$ = rt.byValue(rt.u64, number, 'number');
      const result$ = rt.reserve($WeaponId.size);
      const status$ = rt.wasm.flak_weapon_id_from_number_raw($number$, result$);
      rt.check($Status.names, status$);
      return rt.take($WeaponId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const AttachmentId = {
  number(self$) {
    rt.enter();
    try {
      const this$ = rt.byValue($AttachmentId, self$, 'attachmentId');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_attachment_id_number_raw(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  fromNumber(number) {
    rt.enter();
    try {
      const $number$ = rt.byValue(rt.u64, number, 'number');
      const result$ = rt.reserve($AttachmentId.size);
      const status$ = rt.wasm.flak_attachment_id_from_number_raw($number$, result$);
      rt.check($Status.names, status$);
      return rt.take($AttachmentId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const CueId = {
  number(self$) {
    rt.enter();
    try {
      const this$ = rt.byValue($CueId, self$, 'cueId');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_cue_id_number_raw(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  fromNumber(number) {
    rt.enter();
    try {
      const $number$ = rt.byValue(rt.u64, number, 'number');
      const result$ = rt.reserve($CueId.size);
      const status$ = rt.wasm.flak_cue_id_from_number_raw($number$, result$);
      rt.check($Status.names, status$);
      return rt.take($CueId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const GunAction = {
  ...rt.named($GunAction),
};

export const FireModeKind = {
  ...rt.named($FireModeKind),
};

export const FireMode = {
  default: () => rt.defaults($FireMode),
  table: (...fields) => new rt.Table($FireMode, fields),
};

export const Weapon = {
  default: () => rt.defaults($Weapon),
  table: (...fields) => new rt.Table($Weapon, fields),
  new(ammo, action, rate, into) {
    rt.enter();
    try {
      const $ammo$ = rt.byValue($AmmoId, ammo, 'ammo');
      const $action$ = rt.byValue($GunAction, action, 'action');
      const $rate$ = rt.byValue(rt.f64, rate, 'rate');
      rt.checkInto($Weapon, into);
      const result$ = rt.reserve($Weapon.size);
      const status$ = rt.wasm.flak_weapon_new_raw($ammo$, $action$, $rate$, result$, $Weapon.size);
      rt.check($Status.names, status$);
      return rt.take($Weapon, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Attachment = {
  default: () => rt.defaults($Attachment),
  table: (...fields) => new rt.Table($Attachment, fields),
};

export const Mount = {
  default: () => rt.defaults($Mount),
  table: (...fields) => new rt.Table($Mount, fields),
};

export const Grip = {
  default: () => rt.defaults($Grip),
  table: (...fields) => new rt.Table($Grip, fields),
};

export const Sight = {
  default: () => rt.defaults($Sight),
  table: (...fields) => new rt.Table($Sight, fields),
};

export const Heat = {
  default: () => rt.defaults($Heat),
  table: (...fields) => new rt.Table($Heat, fields),
};

export const Charging = {
  default: () => rt.defaults($Charging),
  table: (...fields) => new rt.Table($Charging, fields),
};

export const ShooterId = {
  number(self$) {
    rt.enter();
    try {
      const this$ = rt.byValue($ShooterId, self$, 'shooterId');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_shooter_id_number_raw(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  fromNumber(number) {
    rt.enter();
    try {
      const $number$ = rt.byValue(rt.u64, number, 'number');
      const result$ = rt.reserve($ShooterId.size);
      const status$ = rt.wasm.flak_shooter_id_from_number_raw($number$, result$);
      rt.check($Status.names, status$);
      return rt.take($ShooterId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Aim = {
  default: () => rt.defaults($Aim),
  table: (...fields) => new rt.Table($Aim, fields),
  new(from, direction, into) {
    rt.enter();
    try {
      const $from$ = rt.byValue($Vec3, from, 'from');
      const $direction$ = rt.byValue($Vec3, direction, 'direction');
      rt.checkInto($Aim, into);
      const result$ = rt.reserve($Aim.size);
      const status$ = rt.wasm.flak_aim_new_raw($from$, $direction$, result$, $Aim.size);
      rt.check($Status.names, status$);
      return rt.take($Aim, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Shooter = {
  default: () => rt.defaults($Shooter),
  table: (...fields) => new rt.Table($Shooter, fields),
};

export const InputKind = {
  ...rt.named($InputKind),
};

export const Input = {
  default: () => rt.defaults($Input),
  table: (...fields) => new rt.Table($Input, fields),
  new(kind, into) {
    rt.enter();
    try {
      const $kind$ = rt.byValue($InputKind, kind, 'kind');
      rt.checkInto($Input, into);
      const result$ = rt.reserve($Input.size);
      const status$ = rt.wasm.flak_input_new_raw($kind$, result$, $Input.size);
      rt.check($Status.names, status$);
      return rt.take($Input, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const RefitKind = {
  ...rt.named($RefitKind),
};

export const Refit = {
  default: () => rt.defaults($Refit),
  table: (...fields) => new rt.Table($Refit, fields),
};

export const ShooterView = {
  default: () => rt.defaults($ShooterView),
  table: (...fields) => new rt.Table($ShooterView, fields),
};

export const Assembly = {
  default: () => rt.defaults($Assembly),
  table: (...fields) => new rt.Table($Assembly, fields),
};

export const MountView = {
  default: () => rt.defaults($MountView),
  table: (...fields) => new rt.Table($MountView, fields),
};

export const GripView = {
  default: () => rt.defaults($GripView),
  table: (...fields) => new rt.Table($GripView, fields),
};

export const GunEvent = {
  default: () => rt.defaults($GunEvent),
  table: (...fields) => new rt.Table($GunEvent, fields),
};

export const FriendlyFire = {
  ...rt.named($FriendlyFire),
};

export const Orders = {
  default: () => rt.defaults($Orders),
  table: (...fields) => new rt.Table($Orders, fields),
};

export const Turret = {
  default: () => rt.defaults($Turret),
  table: (...fields) => new rt.Table($Turret, fields),
};

export const TurretStatus = {
  ...rt.named($TurretStatus),
};

export const TurretView = {
  default: () => rt.defaults($TurretView),
  table: (...fields) => new rt.Table($TurretView, fields),
};

export const UmbrellaId = {
  number(self$) {
    rt.enter();
    try {
      const this$ = rt.byValue($UmbrellaId, self$, 'umbrellaId');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_umbrella_id_number_raw(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  fromNumber(number) {
    rt.enter();
    try {
      const $number$ = rt.byValue(rt.u64, number, 'number');
      const result$ = rt.reserve($UmbrellaId.size);
      const status$ = rt.wasm.flak_umbrella_id_from_number_raw($number$, result$);
      rt.check($Status.names, status$);
      return rt.take($UmbrellaId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const Umbrella = {
  default: () => rt.defaults($Umbrella),
  table: (...fields) => new rt.Table($Umbrella, fields),
};

export const Cloud = {
  default: () => rt.defaults($Cloud),
  table: (...fields) => new rt.Table($Cloud, fields),
};

export const Bomblets = {
  default: () => rt.defaults($Bomblets),
  table: (...fields) => new rt.Table($Bomblets, fields),
};

export const Scan = {
  default: () => rt.defaults($Scan),
  table: (...fields) => new rt.Table($Scan, fields),
};

export const UmbrellaView = {
  default: () => rt.defaults($UmbrellaView),
  table: (...fields) => new rt.Table($UmbrellaView, fields),
};

export const CloudView = {
  default: () => rt.defaults($CloudView),
  table: (...fields) => new rt.Table($CloudView, fields),
};

export const Helm = {
  default: () => rt.defaults($Helm),
  table: (...fields) => new rt.Table($Helm, fields),
};

export const Missile = {
  default: () => rt.defaults($Missile),
  table: (...fields) => new rt.Table($Missile, fields),
};

export const MissileView = {
  default: () => rt.defaults($MissileView),
  table: (...fields) => new rt.Table($MissileView, fields),
};

export const Pilot = {
  default: () => rt.defaults($Pilot),
  table: (...fields) => new rt.Table($Pilot, fields),
};

export const Rack = {
  default: () => rt.defaults($Rack),
  table: (...fields) => new rt.Table($Rack, fields),
};

export const PilotView = {
  default: () => rt.defaults($PilotView),
  table: (...fields) => new rt.Table($PilotView, fields),
};

export const Debris = {
  default: () => rt.defaults($Debris),
  table: (...fields) => new rt.Table($Debris, fields),
};

export const Item = {
  default: () => rt.defaults($Item),
  table: (...fields) => new rt.Table($Item, fields),
};

export const Felling = {
  default: () => rt.defaults($Felling),
  table: (...fields) => new rt.Table($Felling, fields),
};

export const ItemStatus = {
  ...rt.named($ItemStatus),
};

export const ItemView = {
  default: () => rt.defaults($ItemView),
  table: (...fields) => new rt.Table($ItemView, fields),
};

export class Skeleton extends rt.FlakObject {
  constructor() { throw rt.noConstructor('Skeleton'); }
  static humanoid(height, mass) {
    rt.enter();
    try {
      const $height$ = rt.byValue(rt.f64, height, 'height');
      const $mass$ = rt.byValue(rt.f64, mass, 'mass');
      const result$ = rt.reserve($Skeleton.size);
      const status$ = rt.wasm.flak_skeleton_humanoid($height$, $mass$, result$);
      rt.check($Status.names, status$);
      return rt.take($Skeleton, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static fromBones(bones, mass) {
    rt.enter();
    try {
      const $bones$count = rt.countOf($Bone, bones, 'bones');
      const $bones$ = rt.many($Bone, bones, $bones$count, 'bones');
      const $mass$ = rt.byValue(rt.f64, mass, 'mass');
      const result$ = rt.reserve($Skeleton.size);
      const status$ = rt.wasm.flak_skeleton_from_bones_raw($bones$, $bones$count, $Bone.size, $mass$, result$);
      rt.check($Status.names, status$);
      return rt.take($Skeleton, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  limbs(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Skeleton, this, 'skeleton');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Limb, into);
      do items$ = rt.reserve(rt.roomFor($Limb) * $Limb.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_skeleton_limbs_raw(this$, items$, rt.roomFor($Limb), count$, $Limb.size), $Limb, count$));
      return rt.takeAll($Limb, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  height() {
    rt.enter();
    try {
      const this$ = rt.byValue($Skeleton, this, 'skeleton');
      const result$ = rt.reserve(rt.f64.size);
      const status$ = rt.wasm.flak_skeleton_height(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.f64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  mass() {
    rt.enter();
    try {
      const this$ = rt.byValue($Skeleton, this, 'skeleton');
      const result$ = rt.reserve(rt.f64.size);
      const status$ = rt.wasm.flak_skeleton_mass(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.f64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  unit(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Skeleton, this, 'skeleton');
      rt.checkInto($Unit, into);
      const result$ = rt.reserve($Unit.size);
      const status$ = rt.wasm.flak_skeleton_unit_raw(this$, result$, $Unit.size);
      rt.check($Status.names, status$);
      return rt.take($Unit, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  part(unit, limb, material, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Skeleton, this, 'skeleton');
      const $unit$ = rt.byAddress($Unit, unit, 'unit');
      const $limb$ = rt.byValue(rt.u32, limb, 'limb');
      const $material$ = rt.byValue($MaterialId, material, 'material');
      rt.checkInto($Part, into);
      const result$ = rt.reserve($Part.size);
      const status$ = rt.wasm.flak_skeleton_part_raw(this$, $unit$, $Unit.size, $limb$, $material$, result$, $Part.size);
      rt.check($Status.names, status$);
      return rt.take($Part, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
}

export const Bone = {
  default: () => rt.defaults($Bone),
  table: (...fields) => new rt.Table($Bone, fields),
};

export const Limb = {
  default: () => rt.defaults($Limb),
  table: (...fields) => new rt.Table($Limb, fields),
};

export const Joint = {
  default: () => rt.defaults($Joint),
  table: (...fields) => new rt.Table($Joint, fields),
};

export const Unit = {
  default: () => rt.defaults($Unit),
  table: (...fields) => new rt.Table($Unit, fields),
};

export const UnitStatus = {
  ...rt.named($UnitStatus),
};

export const UnitView = {
  default: () => rt.defaults($UnitView),
  table: (...fields) => new rt.Table($UnitView, fields),
};

export const LimbView = {
  default: () => rt.defaults($LimbView),
  table: (...fields) => new rt.Table($LimbView, fields),
};

export class Snapshot extends rt.FlakObject {
  constructor() { throw rt.noConstructor('Snapshot'); }
  static fromBytes(bytes) {
    rt.enter();
    try {
      rt.needFull('flak_snapshot_from_bytes');
      const $bytes$count = rt.countOf(rt.u8, bytes, 'bytes');
      const $bytes$ = rt.many(rt.u8, bytes, $bytes$count, 'bytes');
      const result$ = rt.reserve($Snapshot.size);
      const status$ = rt.wasm.flak_snapshot_from_bytes($bytes$, $bytes$count, result$);
      rt.check($Status.names, status$);
      return rt.take($Snapshot, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static fromBytesSharing(bytes, level) {
    rt.enter();
    try {
      rt.needFull('flak_snapshot_from_bytes_sharing');
      const $bytes$count = rt.countOf(rt.u8, bytes, 'bytes');
      const $bytes$ = rt.many(rt.u8, bytes, $bytes$count, 'bytes');
      const $level$ = rt.byValue($Snapshot, level, 'level');
      const result$ = rt.reserve($Snapshot.size);
      const status$ = rt.wasm.flak_snapshot_from_bytes_sharing($bytes$, $bytes$count, $level$, result$);
      rt.check($Status.names, status$);
      return rt.take($Snapshot, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  toBytes() {
    rt.enter();
    try {
      rt.needFull('flak_snapshot_to_bytes');
      const this$ = rt.byValue($Snapshot, this, 'snapshot');
      const result$ = rt.reserve(rt.bytes.size);
      const status$ = rt.wasm.flak_snapshot_to_bytes(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.bytes, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  toBytesSharing(level) {
    rt.enter();
    try {
      rt.needFull('flak_snapshot_to_bytes_sharing');
      const this$ = rt.byValue($Snapshot, this, 'snapshot');
      const $level$ = rt.byValue($Snapshot, level, 'level');
      const result$ = rt.reserve(rt.bytes.size);
      const status$ = rt.wasm.flak_snapshot_to_bytes_sharing(this$, $level$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.bytes, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  stateHash() {
    rt.enter();
    try {
      const this$ = rt.byValue($Snapshot, this, 'snapshot');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_snapshot_state_hash(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  seed() {
    rt.enter();
    try {
      const this$ = rt.byValue($Snapshot, this, 'snapshot');
      const result$ = rt.reserve(rt.u64.size);
      const status$ = rt.wasm.flak_snapshot_seed(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  time() {
    rt.enter();
    try {
      const this$ = rt.byValue($Snapshot, this, 'snapshot');
      const result$ = rt.reserve(rt.f64.size);
      const status$ = rt.wasm.flak_snapshot_time(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.f64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  difference(other) {
    rt.enter();
    try {
      rt.needFull('flak_snapshot_difference');
      const this$ = rt.byValue($Snapshot, this, 'snapshot');
      const $other$ = rt.byValue($Snapshot, other, 'other');
      const result$ = rt.reserve(rt.text.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_snapshot_difference(this$, $other$, result$, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound(rt.text, result$, found$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
}

export class Replay extends rt.FlakObject {
  constructor() { throw rt.noConstructor('Replay'); }
  static fromBytes(bytes) {
    rt.enter();
    try {
      rt.needFull('flak_replay_from_bytes');
      const $bytes$count = rt.countOf(rt.u8, bytes, 'bytes');
      const $bytes$ = rt.many(rt.u8, bytes, $bytes$count, 'bytes');
      const result$ = rt.reserve($Replay.size);
      const status$ = rt.wasm.flak_replay_from_bytes($bytes$, $bytes$count, result$);
      rt.check($Status.names, status$);
      return rt.take($Replay, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  ticks() {
    rt.enter();
    try {
      rt.needFull('flak_replay_ticks');
      const this$ = rt.byValue($Replay, this, 'replay');
      const result$ = rt.reserve(rt.u53.size);
      const status$ = rt.wasm.flak_replay_ticks(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u53, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  endTime() {
    rt.enter();
    try {
      rt.needFull('flak_replay_end_time');
      const this$ = rt.byValue($Replay, this, 'replay');
      const result$ = rt.reserve(rt.f64.size);
      const status$ = rt.wasm.flak_replay_end_time(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.f64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  compare(other, into) {
    rt.enter();
    try {
      rt.needFull('flak_replay_compare_raw');
      const this$ = rt.byValue($Replay, this, 'replay');
      const $other$ = rt.byValue($Replay, other, 'other');
      rt.checkInto($Divergence, into);
      const result$ = rt.reserve($Divergence.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_replay_compare_raw(this$, $other$, result$, $Divergence.size, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound($Divergence, result$, found$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  play() {
    rt.enter();
    try {
      rt.needFull('flak_replay_play');
      const this$ = rt.byValue($Replay, this, 'replay');
      const result$ = rt.reserve($World.size);
      const status$ = rt.wasm.flak_replay_play(this$, result$);
      rt.check($Status.names, status$);
      return rt.take($World, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
}

export const Divergence = {
  default: () => rt.defaults($Divergence),
  table: (...fields) => new rt.Table($Divergence, fields),
};

export const Netplay = {
  default: () => rt.defaults($Netplay),
  table: (...fields) => new rt.Table($Netplay, fields),
};

export class SavedWeapon extends rt.FlakObject {
  constructor() { throw rt.noConstructor('SavedWeapon'); }
  static fromBytes(bytes) {
    rt.enter();
    try {
      rt.needFull('flak_saved_weapon_from_bytes');
      const $bytes$count = rt.countOf(rt.u8, bytes, 'bytes');
      const $bytes$ = rt.many(rt.u8, bytes, $bytes$count, 'bytes');
      const result$ = rt.reserve($SavedWeapon.size);
      const status$ = rt.wasm.flak_saved_weapon_from_bytes($bytes$, $bytes$count, result$);
      rt.check($Status.names, status$);
      return rt.take($SavedWeapon, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  toBytes() {
    rt.enter();
    try {
      rt.needFull('flak_saved_weapon_to_bytes');
      const this$ = rt.byValue($SavedWeapon, this, 'savedWeapon');
      const result$ = rt.reserve(rt.bytes.size);
      const status$ = rt.wasm.flak_saved_weapon_to_bytes(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.bytes, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  time() {
    rt.enter();
    try {
      const this$ = rt.byValue($SavedWeapon, this, 'savedWeapon');
      const result$ = rt.reserve(rt.f64.size);
      const status$ = rt.wasm.flak_saved_weapon_time(this$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.f64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
}

export class Definitions extends rt.FlakObject {
  constructor() { throw rt.noConstructor('Definitions'); }
  static load(path) {
    rt.enter();
    try {
      rt.needFull('flak_definitions_load');
      const $path$ = rt.byValue(rt.text, path, 'path');
      const result$ = rt.reserve($Definitions.size);
      const status$ = rt.wasm.flak_definitions_load($path$, result$);
      rt.check($Status.names, status$);
      return rt.take($Definitions, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static fromFiles(files) {
    rt.enter();
    try {
      rt.needFull('flak_definitions_from_files_raw');
      const $files$count = rt.countOf($MemoryFile, files, 'files');
      const $files$ = rt.many($MemoryFile, files, $files$count, 'files');
      const result$ = rt.reserve($Definitions.size);
      const status$ = rt.wasm.flak_definitions_from_files_raw($files$, $files$count, $MemoryFile.size, result$);
      rt.check($Status.names, status$);
      return rt.take($Definitions, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static parse(toml) {
    rt.enter();
    try {
      rt.needFull('flak_definitions_parse');
      const $toml$ = rt.byValue(rt.text, toml, 'toml');
      const result$ = rt.reserve($Definitions.size);
      const status$ = rt.wasm.flak_definitions_parse($toml$, result$);
      rt.check($Status.names, status$);
      return rt.take($Definitions, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static catalogue() {
    rt.enter();
    try {
      rt.needFull('flak_definitions_catalogue');
      const result$ = rt.reserve($Definitions.size);
      const status$ = rt.wasm.flak_definitions_catalogue(result$);
      rt.check($Status.names, status$);
      return rt.take($Definitions, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  material(name, into) {
    rt.enter();
    try {
      rt.needFull('flak_definitions_material_raw');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const $name$ = rt.byValue(rt.text, name, 'name');
      rt.checkInto($Material, into);
      const result$ = rt.reserve($Material.size);
      const status$ = rt.wasm.flak_definitions_material_raw(this$, $name$, result$, $Material.size);
      rt.check($Status.names, status$);
      return rt.take($Material, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  ammo(name, into) {
    rt.enter();
    try {
      rt.needFull('flak_definitions_ammo_raw');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const $name$ = rt.byValue(rt.text, name, 'name');
      rt.checkInto($Ammo, into);
      const result$ = rt.reserve($Ammo.size);
      const status$ = rt.wasm.flak_definitions_ammo_raw(this$, $name$, result$, $Ammo.size);
      rt.check($Status.names, status$);
      return rt.take($Ammo, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  attachment(name, into) {
    rt.enter();
    try {
      rt.needFull('flak_definitions_attachment_raw');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const $name$ = rt.byValue(rt.text, name, 'name');
      rt.checkInto($Attachment, into);
      const result$ = rt.reserve($Attachment.size);
      const status$ = rt.wasm.flak_definitions_attachment_raw(this$, $name$, result$, $Attachment.size);
      rt.check($Status.names, status$);
      return rt.take($Attachment, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  weapon(name, handles, into) {
    rt.enter();
    try {
      rt.needFull('flak_definitions_weapon_raw');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const $handles$ = rt.byValue($Handles, handles, 'handles');
      rt.checkInto($Weapon, into);
      const result$ = rt.reserve($Weapon.size);
      const status$ = rt.wasm.flak_definitions_weapon_raw(this$, $name$, $handles$, result$, $Weapon.size);
      rt.check($Status.names, status$);
      return rt.take($Weapon, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  materialNames() {
    rt.enter();
    try {
      rt.needFull('flak_definitions_material_names');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const count$ = rt.reserve(4);
      let items$;
      do items$ = rt.reserve(rt.roomFor(rt.text) * rt.text.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_definitions_material_names(this$, items$, rt.roomFor(rt.text), count$), rt.text, count$));
      return rt.takeAll(rt.text, items$, count$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  ammoNames() {
    rt.enter();
    try {
      rt.needFull('flak_definitions_ammo_names');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const count$ = rt.reserve(4);
      let items$;
      do items$ = rt.reserve(rt.roomFor(rt.text) * rt.text.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_definitions_ammo_names(this$, items$, rt.roomFor(rt.text), count$), rt.text, count$));
      return rt.takeAll(rt.text, items$, count$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  weaponNames() {
    rt.enter();
    try {
      rt.needFull('flak_definitions_weapon_names');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const count$ = rt.reserve(4);
      let items$;
      do items$ = rt.reserve(rt.roomFor(rt.text) * rt.text.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_definitions_weapon_names(this$, items$, rt.roomFor(rt.text), count$), rt.text, count$));
      return rt.takeAll(rt.text, items$, count$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  attachmentNames() {
    rt.enter();
    try {
      rt.needFull('flak_definitions_attachment_names');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const count$ = rt.reserve(4);
      let items$;
      do items$ = rt.reserve(rt.roomFor(rt.text) * rt.text.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_definitions_attachment_names(this$, items$, rt.roomFor(rt.text), count$), rt.text, count$));
      return rt.takeAll(rt.text, items$, count$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  layer(name) {
    rt.enter();
    try {
      rt.needFull('flak_definitions_layer');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const result$ = rt.reserve(rt.u32.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_definitions_layer(this$, $name$, result$, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound(rt.u32, result$, found$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  teamName(team) {
    rt.enter();
    try {
      rt.needFull('flak_definitions_team_name');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const $team$ = rt.byValue(rt.u32, team, 'team');
      const result$ = rt.reserve(rt.text.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_definitions_team_name(this$, $team$, result$, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound(rt.text, result$, found$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  roleName(role) {
    rt.enter();
    try {
      rt.needFull('flak_definitions_role_name');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const $role$ = rt.byValue($Role, role, 'role');
      const result$ = rt.reserve(rt.text.size);
      const found$ = rt.reserve(1);
      const status$ = rt.wasm.flak_definitions_role_name(this$, $role$, result$, found$);
      rt.check($Status.names, status$);
      return rt.takeIfFound(rt.text, result$, found$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addTo(world) {
    rt.enter();
    try {
      rt.needFull('flak_definitions_add_to');
      const this$ = rt.byValue($Definitions, this, 'definitions');
      const $world$ = rt.byValue($World, world, 'world');
      const result$ = rt.reserve($Handles.size);
      const status$ = rt.wasm.flak_definitions_add_to(this$, $world$, result$);
      rt.check($Status.names, status$);
      return rt.take($Handles, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
}

export class Handles extends rt.FlakObject {
  constructor() { throw rt.noConstructor('Handles'); }
  material(name) {
    rt.enter();
    try {
      rt.needFull('flak_handles_material');
      const this$ = rt.byValue($Handles, this, 'handles');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const result$ = rt.reserve($MaterialId.size);
      const status$ = rt.wasm.flak_handles_material(this$, $name$, result$);
      rt.check($Status.names, status$);
      return rt.take($MaterialId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  ammo(name) {
    rt.enter();
    try {
      rt.needFull('flak_handles_ammo');
      const this$ = rt.byValue($Handles, this, 'handles');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const result$ = rt.reserve($AmmoId.size);
      const status$ = rt.wasm.flak_handles_ammo(this$, $name$, result$);
      rt.check($Status.names, status$);
      return rt.take($AmmoId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  weapon(name) {
    rt.enter();
    try {
      rt.needFull('flak_handles_weapon');
      const this$ = rt.byValue($Handles, this, 'handles');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const result$ = rt.reserve($WeaponId.size);
      const status$ = rt.wasm.flak_handles_weapon(this$, $name$, result$);
      rt.check($Status.names, status$);
      return rt.take($WeaponId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  attachment(name) {
    rt.enter();
    try {
      rt.needFull('flak_handles_attachment');
      const this$ = rt.byValue($Handles, this, 'handles');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const result$ = rt.reserve($AttachmentId.size);
      const status$ = rt.wasm.flak_handles_attachment(this$, $name$, result$);
      rt.check($Status.names, status$);
      return rt.take($AttachmentId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
}

export class Scenario extends rt.FlakObject {
  constructor() { throw rt.noConstructor('Scenario'); }
  static load(path) {
    rt.enter();
    try {
      rt.needFull('flak_scenario_load');
      const $path$ = rt.byValue(rt.text, path, 'path');
      const result$ = rt.reserve($Scenario.size);
      const status$ = rt.wasm.flak_scenario_load($path$, result$);
      rt.check($Status.names, status$);
      return rt.take($Scenario, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static fromFiles(files) {
    rt.enter();
    try {
      rt.needFull('flak_scenario_from_files_raw');
      const $files$count = rt.countOf($MemoryFile, files, 'files');
      const $files$ = rt.many($MemoryFile, files, $files$count, 'files');
      const result$ = rt.reserve($Scenario.size);
      const status$ = rt.wasm.flak_scenario_from_files_raw($files$, $files$count, $MemoryFile.size, result$);
      rt.check($Status.names, status$);
      return rt.take($Scenario, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  static builtIn(name) {
    rt.enter();
    try {
      rt.needFull('flak_scenario_built_in');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const result$ = rt.reserve($Scenario.size);
      const status$ = rt.wasm.flak_scenario_built_in($name$, result$);
      rt.check($Status.names, status$);
      return rt.take($Scenario, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  definitions() {
    rt.enter();
    try {
      rt.needFull('flak_scenario_definitions');
      const this$ = rt.byValue($Scenario, this, 'scenario');
      const result$ = rt.reserve($Definitions.size);
      const status$ = rt.wasm.flak_scenario_definitions(this$, result$);
      rt.check($Status.names, status$);
      return rt.take($Definitions, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  warnings() {
    rt.enter();
    try {
      rt.needFull('flak_scenario_warnings');
      const this$ = rt.byValue($Scenario, this, 'scenario');
      const count$ = rt.reserve(4);
      let items$;
      do items$ = rt.reserve(rt.roomFor(rt.text) * rt.text.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_scenario_warnings(this$, items$, rt.roomFor(rt.text), count$), rt.text, count$));
      return rt.takeAll(rt.text, items$, count$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  bodyNames() {
    rt.enter();
    try {
      rt.needFull('flak_scenario_body_names');
      const this$ = rt.byValue($Scenario, this, 'scenario');
      const count$ = rt.reserve(4);
      let items$;
      do items$ = rt.reserve(rt.roomFor(rt.text) * rt.text.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_scenario_body_names(this$, items$, rt.roomFor(rt.text), count$), rt.text, count$));
      return rt.takeAll(rt.text, items$, count$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  body(name, into) {
    rt.enter();
    try {
      rt.needFull('flak_scenario_body_raw');
      const this$ = rt.byValue($Scenario, this, 'scenario');
      const $name$ = rt.byValue(rt.text, name, 'name');
      rt.checkInto($Body, into);
      const result$ = rt.reserve($Body.size);
      const status$ = rt.wasm.flak_scenario_body_raw(this$, $name$, result$, $Body.size);
      rt.check($Status.names, status$);
      return rt.take($Body, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  addBody(name, handles, world, body = {}) {
    rt.enter();
    try {
      rt.needFull('flak_scenario_add_body_raw');
      const this$ = rt.byValue($Scenario, this, 'scenario');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const $handles$ = rt.byValue($Handles, handles, 'handles');
      const $world$ = rt.byValue($World, world, 'world');
      const $body$ = rt.byAddress($Body, body, 'body');
      const result$ = rt.reserve($BodyId.size);
      const status$ = rt.wasm.flak_scenario_add_body_raw(this$, $name$, $handles$, $world$, $body$, $Body.size, result$);
      rt.check($Status.names, status$);
      return rt.take($BodyId, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  play() {
    rt.enter();
    try {
      rt.needFull('flak_scenario_play');
      const this$ = rt.byValue($Scenario, this, 'scenario');
      const result$ = rt.reserve($World.size);
      const status$ = rt.wasm.flak_scenario_play(this$, result$);
      rt.check($Status.names, status$);
      return rt.take($World, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
}

export const MemoryFile = {
  default: () => rt.defaults($MemoryFile),
  table: (...fields) => new rt.Table($MemoryFile, fields),
};

export class Feel extends rt.FlakObject {
  constructor(settings = {}) {
    super();
    rt.enter();
    try {
      const $settings$ = rt.byAddress($FeelSettings, settings, 'settings');
      const result$ = rt.reserve($Feel.size);
      const status$ = rt.wasm.flak_feel_create_raw($settings$, $FeelSettings.size, result$);
      rt.check($Status.names, status$);
      $Feel.adopt(this, rt.u32.read(result$));
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  settings(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      rt.checkInto($FeelSettings, into);
      const result$ = rt.reserve($FeelSettings.size);
      const status$ = rt.wasm.flak_feel_settings_raw(this$, result$, $FeelSettings.size);
      rt.check($Status.names, status$);
      return rt.take($FeelSettings, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setSettings(settings) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const $settings$ = rt.byAddress($FeelSettings, settings, 'settings');
      const status$ = rt.wasm.flak_feel_set_settings_raw(this$, $settings$, $FeelSettings.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setPlayer(body) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const status$ = rt.wasm.flak_feel_set_player(this$, $body$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  setLastEnemy(body) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const $body$ = rt.byValue($BodyId, body, 'body');
      const status$ = rt.wasm.flak_feel_set_last_enemy(this$, $body$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  notice(world) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const $world$ = rt.byValue($World, world, 'world');
      const status$ = rt.wasm.flak_feel_notice(this$, $world$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  explode(explosion) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const $explosion$ = rt.byAddress($Explosion, explosion, 'explosion');
      const status$ = rt.wasm.flak_feel_explode_raw(this$, $explosion$, $Explosion.size);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  ask(flash, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const $flash$ = rt.byAddress($Flash, flash, 'flash');
      rt.checkInto($Grant, into);
      const result$ = rt.reserve($Grant.size);
      const status$ = rt.wasm.flak_feel_ask_raw(this$, $flash$, $Flash.size, result$, $Grant.size);
      rt.check($Status.names, status$);
      return rt.take($Grant, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  gameDt(realDt) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const $realDt$ = rt.byValue(rt.f64, realDt, 'realDt');
      const result$ = rt.reserve(rt.f64.size);
      const status$ = rt.wasm.flak_feel_game_dt(this$, $realDt$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.f64, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  update(view, realDt, now, into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const $view$ = rt.byAddress($View, view, 'view');
      const $realDt$ = rt.byValue(rt.f64, realDt, 'realDt');
      const $now$ = rt.byValue(rt.f64, now, 'now');
      rt.checkInto($FeelFrame, into);
      const result$ = rt.reserve($FeelFrame.size);
      const status$ = rt.wasm.flak_feel_update_raw(this$, $view$, $View.size, $realDt$, $now$, result$, $FeelFrame.size);
      rt.check($Status.names, status$);
      return rt.take($FeelFrame, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  cues(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($BlastCue, into);
      do items$ = rt.reserve(rt.roomFor($BlastCue) * $BlastCue.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_feel_cues_raw(this$, items$, rt.roomFor($BlastCue), count$, $BlastCue.size), $BlastCue, count$));
      return rt.takeAll($BlastCue, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  waves(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Wave, into);
      do items$ = rt.reserve(rt.roomFor($Wave) * $Wave.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_feel_waves_raw(this$, items$, rt.roomFor($Wave), count$, $Wave.size), $Wave, count$));
      return rt.takeAll($Wave, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  glows(into) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const count$ = rt.reserve(4);
      let items$;
      rt.checkInto($Glow, into);
      do items$ = rt.reserve(rt.roomFor($Glow) * $Glow.size);
      while (rt.overflowed($Status.names, rt.wasm.flak_feel_glows_raw(this$, items$, rt.roomFor($Glow), count$, $Glow.size), $Glow, count$));
      return rt.takeAll($Glow, items$, count$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  warp(point) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const $point$ = rt.byValue($Vec2, point, 'point');
      const result$ = rt.reserve($Vec2.size);
      const status$ = rt.wasm.flak_feel_warp(this$, $point$, result$);
      rt.check($Status.names, status$);
      return rt.take($Vec2, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  releaseCamera() {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const status$ = rt.wasm.flak_feel_release_camera(this$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  clear() {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const status$ = rt.wasm.flak_feel_clear(this$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  shiftOrigin(origin) {
    rt.enter();
    try {
      const this$ = rt.byValue($Feel, this, 'feel');
      const $origin$ = rt.byValue($Vec3, origin, 'origin');
      const status$ = rt.wasm.flak_feel_shift_origin(this$, $origin$);
      rt.check($Status.names, status$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
}

export const View = {
  default: () => rt.defaults($View),
  table: (...fields) => new rt.Table($View, fields),
};

export const Stakes = {
  ...rt.named($Stakes),
};

export const Explosion = {
  default: () => rt.defaults($Explosion),
  table: (...fields) => new rt.Table($Explosion, fields),
};

export const Flash = {
  default: () => rt.defaults($Flash),
  table: (...fields) => new rt.Table($Flash, fields),
};

export const PlaceKind = {
  ...rt.named($PlaceKind),
};

export const Place = {
  default: () => rt.defaults($Place),
  table: (...fields) => new rt.Table($Place, fields),
};

export const Grant = {
  default: () => rt.defaults($Grant),
  table: (...fields) => new rt.Table($Grant, fields),
};

export const FeelFrame = {
  default: () => rt.defaults($FeelFrame),
  table: (...fields) => new rt.Table($FeelFrame, fields),
};

export const Kick = {
  default: () => rt.defaults($Kick),
  table: (...fields) => new rt.Table($Kick, fields),
};

export const LastKill = {
  default: () => rt.defaults($LastKill),
  table: (...fields) => new rt.Table($LastKill, fields),
};

export const BlastCue = {
  default: () => rt.defaults($BlastCue),
  table: (...fields) => new rt.Table($BlastCue, fields),
};

export const Wave = {
  default: () => rt.defaults($Wave),
  table: (...fields) => new rt.Table($Wave, fields),
};

export const GlowKind = {
  ...rt.named($GlowKind),
};

export const Glow = {
  default: () => rt.defaults($Glow),
  table: (...fields) => new rt.Table($Glow, fields),
};

export const Colour = {
  default: () => rt.defaults($Colour),
};

export const Three = {
  default: () => rt.defaults($Three),
};

export const FeelSettings = {
  default: () => rt.defaults($FeelSettings),
  table: (...fields) => new rt.Table($FeelSettings, fields),
  preset(vr, multiplayer, into) {
    rt.enter();
    try {
      const $vr$ = rt.byValue(rt.bool, vr, 'vr');
      const $multiplayer$ = rt.byValue(rt.bool, multiplayer, 'multiplayer');
      rt.checkInto($FeelSettings, into);
      const result$ = rt.reserve($FeelSettings.size);
      const status$ = rt.wasm.flak_feel_settings_preset_raw($vr$, $multiplayer$, result$, $FeelSettings.size);
      rt.check($Status.names, status$);
      return rt.take($FeelSettings, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};

export const WaveSettings = {
  default: () => rt.defaults($WaveSettings),
  table: (...fields) => new rt.Table($WaveSettings, fields),
};

export const KickSettings = {
  default: () => rt.defaults($KickSettings),
  table: (...fields) => new rt.Table($KickSettings, fields),
};

export const DuckSettings = {
  default: () => rt.defaults($DuckSettings),
  table: (...fields) => new rt.Table($DuckSettings, fields),
};

export const TrailingSettings = {
  default: () => rt.defaults($TrailingSettings),
  table: (...fields) => new rt.Table($TrailingSettings, fields),
};

export const SlowMotionSettings = {
  default: () => rt.defaults($SlowMotionSettings),
  table: (...fields) => new rt.Table($SlowMotionSettings, fields),
};

export const LastKillSettings = {
  default: () => rt.defaults($LastKillSettings),
  table: (...fields) => new rt.Table($LastKillSettings, fields),
};

export const LightSettings = {
  default: () => rt.defaults($LightSettings),
  table: (...fields) => new rt.Table($LightSettings, fields),
};

export const LimiterSettings = {
  default: () => rt.defaults($LimiterSettings),
  table: (...fields) => new rt.Table($LimiterSettings, fields),
};

export const Comfort = {
  default: () => rt.defaults($Comfort),
  table: (...fields) => new rt.Table($Comfort, fields),
};

export class Audit extends rt.FlakObject {
  constructor(width, height, options = {}) {
    super();
    rt.enter();
    try {
      rt.needFull('flak_audit_create_raw');
      const $width$ = rt.byValue(rt.u32, width, 'width');
      const $height$ = rt.byValue(rt.u32, height, 'height');
      const $options$ = rt.byAddress($AuditOptions, options, 'options');
      const result$ = rt.reserve($Audit.size);
      const status$ = rt.wasm.flak_audit_create_raw($width$, $height$, $options$, $AuditOptions.size, result$);
      rt.check($Status.names, status$);
      $Audit.adopt(this, rt.u32.read(result$));
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  push(time, picture, pixels, into) {
    rt.enter();
    try {
      rt.needFull('flak_audit_push_raw');
      const this$ = rt.byValue($Audit, this, 'audit');
      const $time$ = rt.byValue(rt.f64, time, 'time');
      const $picture$ = rt.byAddress($Picture, picture, 'picture');
      const $pixels$count = rt.countOf(rt.u8, pixels, 'pixels');
      const $pixels$ = rt.many(rt.u8, pixels, $pixels$count, 'pixels');
      rt.checkInto($Reading, into);
      const result$ = rt.reserve($Reading.size);
      const status$ = rt.wasm.flak_audit_push_raw(this$, $time$, $picture$, $Picture.size, $pixels$, $pixels$count, result$, $Reading.size);
      rt.check($Status.names, status$);
      return rt.take($Reading, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  offends(kind, x, y) {
    rt.enter();
    try {
      rt.needFull('flak_audit_offends');
      const this$ = rt.byValue($Audit, this, 'audit');
      const $kind$ = rt.byValue($FlashKind, kind, 'kind');
      const $x$ = rt.byValue(rt.u32, x, 'x');
      const $y$ = rt.byValue(rt.u32, y, 'y');
      const result$ = rt.reserve(rt.bool.size);
      const status$ = rt.wasm.flak_audit_offends(this$, $kind$, $x$, $y$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.bool, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
  verdict(into) {
    rt.enter();
    try {
      rt.needFull('flak_audit_verdict_raw');
      const this$ = rt.byValue($Audit, this, 'audit');
      rt.checkInto($Verdict, into);
      const result$ = rt.reserve($Verdict.size);
      const status$ = rt.wasm.flak_audit_verdict_raw(this$, result$, $Verdict.size);
      rt.check($Status.names, status$);
      return rt.take($Verdict, result$, into);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  }
}

export const Standard = {
  ...rt.named($Standard),
};

export const AuditOptions = {
  default: () => rt.defaults($AuditOptions),
  table: (...fields) => new rt.Table($AuditOptions, fields),
};

export const Channels = {
  ...rt.named($Channels),
};

export const Transfer = {
  ...rt.named($Transfer),
};

export const Primaries = {
  ...rt.named($Primaries),
};

export const Picture = {
  default: () => rt.defaults($Picture),
  table: (...fields) => new rt.Table($Picture, fields),
};

export const Flashing = {
  default: () => rt.defaults($Flashing),
  table: (...fields) => new rt.Table($Flashing, fields),
};

export const Reading = {
  default: () => rt.defaults($Reading),
  table: (...fields) => new rt.Table($Reading, fields),
};

export const FlashKind = {
  ...rt.named($FlashKind),
};

export const PixelRect = {
  default: () => rt.defaults($PixelRect),
  table: (...fields) => new rt.Table($PixelRect, fields),
};

export const Failure = {
  default: () => rt.defaults($Failure),
  table: (...fields) => new rt.Table($Failure, fields),
};

export const Concern = {
  ...rt.named($Concern),
};

export const Warning = {
  default: () => rt.defaults($Warning),
  table: (...fields) => new rt.Table($Warning, fields),
};

export const Verdict = {
  default: () => rt.defaults($Verdict),
  table: (...fields) => new rt.Table($Verdict, fields),
};

export const Library = {
  version() {
    rt.enter();
    try {
      const result$ = rt.reserve(rt.text.size);
      const status$ = rt.wasm.flak_version_raw(result$);
      rt.check($Status.names, status$);
      return rt.take(rt.text, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  layout(name) {
    rt.enter();
    try {
      rt.needFull('flak_layout');
      const $name$ = rt.byValue(rt.text, name, 'name');
      const result$ = rt.reserve(rt.u32.size);
      const status$ = rt.wasm.flak_layout($name$, result$);
      rt.check($Status.names, status$);
      return rt.take(rt.u32, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
  flashWarning() {
    rt.enter();
    try {
      const result$ = rt.reserve(rt.text.size);
      const status$ = rt.wasm.flak_flash_warning(result$);
      rt.check($Status.names, status$);
      return rt.take(rt.text, result$);
    } catch (error$) { throw rt.explain(error$); } finally { rt.leave(); }
  },
};
