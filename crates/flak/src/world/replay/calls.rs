//! Every call that can change a world, as a replay stores it.
//!
//! A method of [`World`] that changes it starts with `record!`, and has a line here. The names are stored in files.

use super::super::World;
use crate::base::{
    AmmoId, AttachmentId, BodyId, Error, MaterialId, PartId, Pose, ProjectileId, Result, ShooterId, TaskId, UmbrellaId,
    Vec3, WeaponId, digest_variants,
};
use crate::collision::{Body, Move, Part};
use crate::model::{
    Aim, Ammo, Attachment, Debris, Environment, Felling, FriendlyFire, Harm, Input, Item, Material, Melee, Missile,
    Netplay, Orders, Pilot, Refit, Shooter, Shot, Task, Turret, Umbrella, Weapon,
};
use crate::systems::{SavedWeapon, Unit};

/// Writes down a call, if the world is recording and the host made it.
/// `argument = expression` keeps an argument that does not simply convert to the type in its line.
macro_rules! record {
    ($world:ident.$name:ident($($argument:ident $(= $owned:expr)?),*)) => {
        if $world.recorder.as_ref().is_some_and(|recorder| !recorder.is_busy()) {
            $($(let $argument = $owned;)?)*
            let call = $crate::world::replay::Call::$name { $($argument: $argument.into()),* };
            return $world.record(call, |world, call| {
                let $crate::world::replay::Call::$name { $($argument),* } = call else { unreachable!() };
                world.$name($($argument),*)
            });
        }
    };
}
pub(crate) use record;

/// What a call returns.
pub(crate) trait CallResult {
    fn error(&self) -> Option<&Error>;
}

impl CallResult for () {
    fn error(&self) -> Option<&Error> {
        None
    }
}

impl<T> CallResult for Result<T> {
    fn error(&self) -> Option<&Error> {
        self.as_ref().err()
    }
}

macro_rules! calls {
    ($($name:ident($($argument:ident: $type:ty),*);)*) => {
        #[expect(non_camel_case_types, reason = "each has the name of its method")]
        #[allow(clippy::large_enum_variant, reason = "there is never more than one")]
        pub(crate) enum Call {
            $($name { $($argument: $type),* },)*
        }
        digest_variants!(Call: $($name { $($argument),* }),*);

        impl Call {
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => stringify!($name),)*
                }
            }

            /// Makes it again, and says why if it is refused.
            pub fn make(self, world: &mut World) -> Option<Error> {
                match self {
                    $(Self::$name { $($argument),* } => world.$name($($argument),*).error().cloned(),)*
                }
            }
        }
    };
}

calls! {
    add_body(body: Body);
    remove_body(body: BodyId);
    move_body(body: BodyId, to: Move);
    teleport(body: BodyId, to: Pose);
    set_velocity(body: BodyId, velocity: Vec3, spin: Vec3);
    set_layers(body: BodyId, layers: u32);
    pose_part(part: PartId, pose: Pose);
    pose_parts(body: BodyId, poses: Vec<Pose>);
    set_part_enabled(part: PartId, enabled: bool);
    launch_missile(body: Body, missile: Missile);
    retarget_missile(missile: BodyId, target: Option<BodyId>);
    add_pilot(body: BodyId, pilot: Pilot);
    remove_pilot(body: BodyId);
    order_pilot(body: BodyId, orders: Orders);
    add_turret(part: PartId, turret: Turret);
    remove_turret(part: PartId);
    order_turret(part: PartId, orders: Orders);
    add_umbrella(body: BodyId, umbrella: Umbrella);
    remove_umbrella(umbrella: UmbrellaId);
    order_umbrella(umbrella: UmbrellaId, orders: Orders);
    set_hostile(team: u32, other: u32, hostile: bool);
    set_neutral(team: u32, neutral: bool);
    damage_part(part: PartId, amount: f64);
    repair_part(part: PartId, amount: f64);
    set_integrity(part: PartId, integrity: f64);
    set_health(body: BodyId, health: f64);
    defeat(body: BodyId);
    revive(body: BodyId);
    fire(shot: Shot);
    set_environment(environment: Environment);
    add_material(material: Material);
    update_material(id: MaterialId, material: Material);
    add_ammo(ammo: Ammo);
    update_ammo(id: AmmoId, ammo: Ammo);
    remove_projectile(id: ProjectileId);
    redirect_projectile(id: ProjectileId, velocity: Vec3);
    aim_beam(id: ProjectileId, from: Vec3, direction: Vec3);
    arm_warhead(carrier: BodyId, ammo: AmmoId, source: Option<BodyId>);
    shift_origin(origin: Vec3);
    step(dt: f64);
    add_task(task: Task);
    remove_task(task: TaskId);
    step_with_load(dt: f64, load: f64);
    set_debris(debris: Debris);
    add_item(body: BodyId, item: Item);
    fell(body: BodyId, felling: Felling);
    pick_up(item: BodyId, carrier: BodyId, at: Pose);
    drop_item(item: BodyId, throw: Vec3);
    add_unit(body: BodyId, unit: Unit);
    animate(unit: BodyId, bones: Vec<Pose>);
    knock_back(limb: PartId, position: Vec3, impulse: Vec3);
    move_limb(limb: PartId, to: Move);
    add_weapon(weapon: Weapon);
    update_weapon(id: WeaponId, weapon: Weapon);
    add_attachment(attachment: Attachment);
    update_attachment(id: AttachmentId, attachment: Attachment);
    add_shooter(shooter: Shooter);
    remove_shooter(shooter: ShooterId);
    operate(shooter: ShooterId, input: Input, delay: f64);
    aim(shooter: ShooterId, aim: Aim, delay: f64);
    refit(shooter: ShooterId, refit: Refit);
    set_team(body: BodyId, team: u32);
    set_friendly_fire(rule: FriendlyFire);
    add_part(body: BodyId, part: Part);
    update_part(id: PartId, part: Part);
    remove_part(part: PartId);
    detach_part(part: PartId);
    edit_terrain(part: PartId, corner: [usize; 2], columns: usize, heights: Vec<f64>);
    explode(at: Vec3, ammo: AmmoId, source: Option<BodyId>);
    melee(melee: Melee);
    update_body(id: BodyId, body: Body);
    harm(harm: Harm);
    extinguish(body: BodyId);
    steer_projectile(id: ProjectileId, point: Vec3);
    retarget_projectile(id: ProjectileId, target: Option<BodyId>);
    keep_history(seconds: f64);
    set_netplay(shooter: ShooterId, netplay: Netplay);
    restore_weapon(shooter: ShooterId, saved: SavedWeapon);
}

impl Call {
    pub fn is_step(&self) -> bool {
        matches!(self, Self::step { .. } | Self::step_with_load { .. })
    }
}
