// Generated from crates/flak-capi/src/api by scripts/bindings.

export {
  Status, Vec3, Vec2, Interval, Pixels, Rotation, Pose, Axes, World, Surroundings, Air, Lanes, TaskId, ScheduledTask,
  AmmoId, Ammo, Expansion, DragKind, Drag, TravelKind, Travel, Bounce, Pellets, Fuze, TriggerKind, Trigger, Fragments,
  Blast, Payload, Falloff, Burn, Motor, Homing, MaterialId, Material, ResponseKind, Response, Ricochet, Spall, Takes,
  Reflection, Shape, MeshOptions, ShapeKind, Geometry, BodyId, PartId, Body, Part, ForceField, OneWayKind, OneWay,
  Recharge, Move, PartPose, BodyView, PartView, RoleKind, Role, Melee, Harm, Blocks, Hole, ProjectileId, Shot, Origin,
  Projectile, Beam, TrailPoint, Tracer, EventKind, Cause, EventId, Target, Event, RequestKind, Request, Ray, RayHit,
  RayCrossing, Intercept, TrajectoryKind, Trajectory, Solution, WeaponId, AttachmentId, CueId, GunAction, FireModeKind,
  FireMode, Weapon, Attachment, Mount, Grip, Sight, Heat, Charging, ShooterId, Aim, Shooter, InputKind, Input,
  RefitKind, Refit, ShooterView, Assembly, MountView, GripView, GunEvent, FriendlyFire, Orders, Turret, TurretStatus,
  TurretView, UmbrellaId, Umbrella, Cloud, Bomblets, Scan, UmbrellaView, CloudView, Helm, Missile, MissileView, Pilot,
  Rack, PilotView, Debris, Item, Felling, ItemStatus, ItemView, Skeleton, Bone, Limb, Joint, Unit, UnitStatus, UnitView,
  LimbView, Snapshot, Netplay, SavedWeapon, MemoryFile, Feel, View, Stakes, Explosion, Flash, PlaceKind, Place, Grant,
  FeelFrame, Kick, LastKill, BlastCue, Wave, GlowKind, Glow, Colour, Three, FeelSettings, WaveSettings, KickSettings,
  DuckSettings, TrailingSettings, SlowMotionSettings, LastKillSettings, LightSettings, LimiterSettings, Comfort,
  Concern, Library,
} from './api.js';
