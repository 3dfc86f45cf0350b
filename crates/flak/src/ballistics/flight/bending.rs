//! The kernel's pass for a page whose flights are bent: by a gravity scale, by a motor, by homing, or by the widest fields.
//!
//! For the step, a projectile in slowed time is given the velocity and the acceleration that the world sees. So the
//! other passes need know nothing of that.

use super::atmosphere::Atmosphere;
use super::gather::Gathered;
use super::integrator::{Weather, sag};
use super::kernel::{Batch, Column, Kernel, registers};
use super::round::Flying;
use super::store::{Columns, PAGE, Page};
use crate::ballistics::{KERNEL_GAIN, PlacedField, STABLE, Turn, steer};
use crate::base::{Flags, Real, Vec3, dot, each_axis, max};

/// What bends each projectile of a page.
#[derive(Default)]
#[repr(C, align(64))]
pub(crate) struct Bending {
    /// Its steady acceleration in this step, the wind, and the density of the medium, which is negative in the air.
    pub(super) gravity: Columns<f64>,
    wind: Columns<f64>,
    density: Column,
    /// Its own seconds in each second.
    pace: Column,
    /// Its drag rate in a field's medium, if its ammunition has no drag.
    blunt_rate: Column,
    pub gathered: Gathered,
}

/// What the fields do to a register of projectiles.
struct Felt<R> {
    gravity: [R; 3],
    /// The velocity of the air or of the medium, and the winds that are added to that.
    flow: [R; 3],
    gust: [R; 3],
    /// Of the medium, or negative in the air.
    density: R,
}

/// The greatest of a register's lanes.
#[inline(always)]
fn greatest<R: Real>(register: R) -> f64 {
    let mut lanes = [0.0; 8];
    register.store(&mut lanes, 0);
    lanes.into_iter().fold(0.0, max)
}

impl Kernel<'_> {
    #[inline(always)]
    pub(super) fn bends(&self, page: &Page) -> bool {
        let library = self.scene.library;
        !self.forces.fields.wide().is_empty()
            || (!library.is_plain() && page.has_any(|version| library.flight(version).bends()))
    }

    #[inline(always)]
    fn slows(&self) -> bool {
        self.forces.fields.wide().iter().any(|wide| wide.field.time < 1.0)
    }

    #[inline(always)]
    fn pace<R: Real>(&self, position: [R; 3]) -> R {
        let mut pace = position[0].splat(1.0);
        for field in self.forces.fields.wide() {
            pace = pace.lesser(field.pace(position, self.slice.start));
        }
        pace
    }

    /// Works out each one's acceleration, and its flow through the air. Returns a bit for each that one step will not do
    /// for, and how much farther than plain ones the rest may be from the straight line between their ends.
    #[inline(always)]
    pub(super) fn bend<R: Real>(&self, zero: R, page: &mut Page, batch: &mut Batch) -> (u128, f64) {
        let (homes, has_motors) = self.gather(page, &mut batch.bending.gathered);
        let (mut sound, mut strongest) = self.apply_fields(zero, page, &mut batch.bending);
        if has_motors {
            let (steady, greatest) = self.thrust(zero, page, &mut batch.bending);
            (sound, strongest) = (sound & steady, max(strongest, greatest));
        }
        if homes {
            strongest += self.home(zero, page, &mut batch.bending);
        }
        if let Some(atmosphere) = &self.medium.atmosphere {
            sound &= self.flow_bent(zero, atmosphere, page, batch);
        }
        let gusts = self.forces.fields.wide().iter().fold(Vec3::ZERO, |sum, wide| sum + wide.gust());
        (!sound, sag(strongest, gusts.largest(), self.seconds))
    }

    /// Returns a bit for each that one step will do for, and the greatest acceleration among those.
    #[inline(always)]
    fn apply_fields<R: Real>(&self, zero: R, page: &mut Page, bending: &mut Bending) -> (u128, f64) {
        let (seconds, one, slows) = (self.seconds, zero.splat(1.0), self.slows());
        let (most, mut strongest, mut sound) =
            (zero.splat(KERNEL_GAIN * KERNEL_GAIN / (seconds * seconds)), zero, Flags::default());
        for lane in registers::<R>(page.len) {
            let (position, mut velocity, mut pace) =
                (page.position.load(zero, lane), page.velocity.load(zero, lane), one);
            if slows {
                pace = self.pace(position);
                velocity = each_axis!(|axis| velocity[axis] * pace);
                page.velocity.store(velocity, lane);
                (zero.load(&page.expires, lane) + (one - pace) * seconds).store(&mut page.expires, lane);
                pace.store(&mut bending.pace.0, lane);
            }

            // One that has something to home on holds itself up. The solver takes any that homes in slowed time.
            let flies_straight = zero.load(&bending.gathered.turn[0].0, lane).at_most(zero);
            let scale = R::select(flies_straight, zero.load(&bending.gathered.gravity_scale.0, lane), zero);
            let mut is_sound = flies_straight | one.at_most(pace);
            let Weather { gravity, wind } = self.medium.weather(zero);
            let gravity = each_axis!(|axis| gravity[axis] * scale);
            let mut felt = Felt { gravity, flow: wind, gust: [zero; 3], density: zero - 1.0 };
            for field in self.forces.fields.wide() {
                is_sound = is_sound & self.feel(field, position, velocity, &mut felt);
            }

            let gravity = each_axis!(|axis| felt.gravity[axis] * (pace * pace));
            let squared = dot(gravity, gravity);
            is_sound = is_sound & squared.at_most(most);
            strongest = strongest.greater(R::select(is_sound, squared, zero));
            sound.push(R::bits(is_sound), R::WIDTH);
            bending.gravity.store(gravity, lane);
            if self.medium.atmosphere.is_some() {
                bending.wind.store(each_axis!(|axis| (felt.flow[axis] + felt.gust[axis]) * pace), lane);
                felt.density.store(&mut bending.density.0, lane);
            }
        }
        (sound.finish(), greatest(strongest).sqrt())
    }

    /// Adds the thrust of motors, along each one's path at the middle of the step. Returns a bit for each that one step
    /// will do for, and the greatest acceleration among those.
    #[inline(always)]
    fn thrust<R: Real>(
        &self,
        zero: R,
        page: &Page,
        Bending { gravity, gathered, pace, .. }: &mut Bending,
    ) -> (u128, f64) {
        let (half, tiny, slows) = (0.5 * self.seconds, zero.splat(1e-200), self.slows());
        let (slowest, most) =
            (zero.splat(4.0 * STABLE * STABLE), zero.splat(KERNEL_GAIN * KERNEL_GAIN / (self.seconds * self.seconds)));
        let (mut strongest, mut sound) = (zero, Flags::default());
        for lane in registers::<R>(page.len) {
            let (velocity, steady) = (page.velocity.load(zero, lane), gravity.load(zero, lane));
            let (thrust, speed) = (zero.load(&gathered.thrust.0, lane), dot(velocity, velocity));
            let first = thrust / speed.greater(tiny).sqrt();
            let middle = each_axis!(|axis| velocity[axis] + (steady[axis] + velocity[axis] * first) * half);
            let scale = thrust / dot(middle, middle).greater(tiny).sqrt();
            let total = each_axis!(|axis| steady[axis] + middle[axis] * scale);
            let squared = dot(total, total);

            // The solver takes any that burns in slowed time, or is still too slow to point along its path.
            let mut is_fast = slowest.at_most(speed);
            if slows {
                is_fast = is_fast & zero.splat(1.0).at_most(zero.load(&pace.0, lane));
            }
            let (is_out, burns) = (thrust.at_most(zero), is_fast & squared.at_most(most));
            let is_sound = zero.at_most(thrust) & (is_out | burns);
            gravity
                .store(each_axis!(|axis| R::select(is_out, steady[axis], R::select(burns, total[axis], zero))), lane);
            strongest = strongest.greater(R::select(is_out, zero, R::select(burns, squared, zero)));
            sound.push(R::bits(is_sound), R::WIDTH);
        }
        (sound.finish(), greatest(strongest).sqrt())
    }

    /// Adds the acceleration that turns each toward its target, and returns the greatest.
    #[inline(always)]
    fn home<R: Real>(&self, zero: R, page: &Page, Bending { gravity, gathered, .. }: &mut Bending) -> f64 {
        let (down, mut strongest) = (self.medium.down(), zero);
        for lane in registers::<R>(page.len) {
            let (position, velocity, steady) =
                (page.position.load(zero, lane), page.velocity.load(zero, lane), gravity.load(zero, lane));
            let turn = Turn { sin: zero.load(&gathered.turn[0].0, lane), cos: zero.load(&gathered.turn[1].0, lane) };
            let (target, drift) = (gathered.target.load(zero, lane), gathered.target_velocity.load(zero, lane));
            let coast = each_axis!(|axis| velocity[axis] + steady[axis] * self.seconds);
            let turning =
                steer(coast, each_axis!(|axis| target[axis] - position[axis]), drift, turn, down, self.seconds);
            let turning = each_axis!(|axis| R::select(turn.sin.at_most(zero), zero, turning[axis]));
            gravity.store(each_axis!(|axis| steady[axis] + turning[axis]), lane);
            let squared = dot(turning, turning);
            strongest = R::select(strongest.at_most(squared), squared, strongest);
        }
        greatest(strongest).sqrt()
    }

    /// As [`Self::flow`], with each one's own forces and medium. Returns a bit for each whose flow is sound.
    #[inline(always)]
    fn flow_bent<R: Real>(&self, zero: R, atmosphere: &Atmosphere, page: &Page, batch: &mut Batch) -> u128 {
        let (slows, mut sound) = (self.slows(), Flags::default());
        for lane in registers::<R>(page.len) {
            let Bending { gravity, wind, density, pace, blunt_rate, gathered } = &mut batch.bending;
            let weather = Weather { gravity: gravity.load(zero, lane), wind: wind.load(zero, lane) };
            let [y, rate, density] = [&page.position.0[1], &page.rate, &density.0];
            let (y, rate, density) = (zero.load(y, lane), zero.load(rate, lane), zero.load(density, lane));
            let (height, through) =
                self.medium.midpoint(weather, y, page.velocity.load(zero, lane), rate, self.seconds);
            let (mut air, is_dense) = (atmosphere.low(height), zero.at_most(density));
            // Above the troposphere the air's density is no number, and its speed of sound is wrong.
            sound.push(R::bits(density.at_most(zero) | zero.at_most(air.density)), R::WIDTH);
            air.density = R::select(is_dense, density, if self.medium.fluid.is_some() { zero } else { air.density });
            let (mach, flux) = air.flow(through);
            R::select(is_dense, flux * zero.load(&gathered.blunt.0, lane), zero).store(&mut blunt_rate.0, lane);
            let mach = if slows { mach / zero.load(&pace.0, lane) } else { mach };
            batch.set_flow(through, (mach, flux), lane);
        }
        sound.finish()
    }

    /// Adds what a field does. Says which stay on one side of its edge, and are far enough from its centre.
    #[inline(always)]
    fn feel<R: Real>(&self, field: &PlacedField, position: [R; 3], velocity: [R; 3], felt: &mut Felt<R>) -> R::Mask {
        let (zero, half) = (position[0].splat(0.0), 0.5 * self.seconds);
        let (centre, drift) = (field.centre_at(self.slice.start + half).to_array(), field.centre.velocity.to_array());
        let gap = each_axis!(|axis| zero.splat(centre[axis]) - position[axis] - velocity[axis] * half);
        let passing = each_axis!(|axis| velocity[axis] - drift[axis]);
        let (squared, speed) = (dot(gap, gap), dot(passing, passing));

        // Over the step, the square of its distance strays by no more than this from that at the midpoint.
        let outward = dot(gap, passing) * self.seconds;
        let stray = outward.greater(zero - outward) + speed * (half * half);
        let edge = zero.splat(field.field.radius * field.field.radius);
        let (is_inside, is_outside) = ((squared + stray).at_most(edge), (edge + stray).at_most(squared));

        let wind = field.field.wind.to_array();
        felt.gust = each_axis!(|axis| felt.gust[axis] + R::select(is_inside, zero.splat(wind[axis]), zero));
        if let Some(density) = field.field.density {
            let is_denser = is_inside & felt.density.at_most(zero.splat(density.next_down()));
            felt.density = R::select(is_denser, zero.splat(density), felt.density);
            felt.flow = each_axis!(|axis| R::select(is_denser, zero.splat(drift[axis]), felt.flow[axis]));
        }
        if field.field.pull == 0.0 {
            return is_outside | is_inside;
        }
        let pull = field.pull(squared).1;
        felt.gravity = each_axis!(|axis| felt.gravity[axis] + gap[axis] * R::select(is_inside, pull, zero));
        is_outside | (is_inside & field.is_gentle(speed, squared, pull, self.seconds))
    }

    #[inline(always)]
    pub(super) fn add_blunt_drag(&self, bending: &Bending, rates: &mut [f64; PAGE]) {
        rates.iter_mut().zip(&bending.blunt_rate.0).for_each(|(rate, blunt)| *rate += blunt);
    }

    /// After the step, gives each its own velocity back.
    #[inline(always)]
    pub(super) fn restore_pace<R: Real>(&self, zero: R, page: &mut Page, bending: &Bending) {
        for lane in registers::<R>(if self.slows() { page.len } else { 0 }) {
            let (velocity, haste) =
                (page.velocity.load(zero, lane), zero.splat(1.0) / zero.load(&bending.pace.0, lane));
            page.velocity.store(each_axis!(|axis| velocity[axis] * haste), lane);
        }
    }

    /// The same for one that is taken back to the start of the step. Says whether it was in slowed time.
    #[inline]
    pub fn unslow(&self, flying: &mut Flying) -> bool {
        let pace = self.pace(flying.point.position.to_array());
        if pace < 1.0 {
            flying.point.velocity = flying.point.velocity / pace;
            flying.round.expires -= (1.0 - pace) * self.seconds;
        }
        pace < 1.0
    }
}
