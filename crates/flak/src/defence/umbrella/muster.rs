//! Every body's place and velocity in columns, for the scans of one moment to share.

use crate::body::Bodies;
use crate::math::{Real, Register, each_axis};
use crate::{BodyId, Vec3};
use fearless_simd::{Level, Simd, dispatch};

/// The widest register holds this many.
const RANK: usize = 8;
/// A scan allows for a body to change its velocity by this share of its speed, and this many m/s more.
const SURGE: (f64, f64) = (0.25, 60.0);

/// Who may come how near, from one moment on.
pub(super) struct Lookout {
    pub position: Vec3,
    pub velocity: Vec3,
    /// For each list: how near is near, and within how many seconds.
    pub zones: [(f64, f64); 3],
}

impl Lookout {
    /// For each zone, a bit for each lane whose body may enter it.
    #[inline(always)]
    pub fn zones_of<R: Real>(&self, position: [R; 3], velocity: [R; 3]) -> [u64; 3] {
        let (here, own) = (self.position.to_array(), self.velocity.to_array());
        let [x, y, z] = each_axis!(|axis| position[axis] - here[axis]);
        let [u, v, w] = each_axis!(|axis| velocity[axis] - own[axis]);
        let (squared, along, pace) = (x * x + y * y + z * z, x * u + y * v + z * w, u * u + v * v + w * w);
        let nearest = (along / (pace * -1.0 - 1e-18)).greater(x.splat(0.0));
        let surge = pace.sqrt() * SURGE.0 + SURGE.1;
        each_axis!(|zone| {
            let (radius, seconds) = self.zones[zone];
            let (time, reach) = (nearest.lesser(x.splat(seconds)), surge * seconds + radius);
            R::bits((squared + time * (along * 2.0 + time * pace)).at_most(reach * reach))
        })
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Rank {
    position: [[f64; RANK]; 3],
    velocity: [[f64; RANK]; 3],
}

#[derive(Default)]
pub(crate) struct Muster {
    ranks: Vec<Rank>,
    /// Each one's handle and team. It is empty until a scan needs it.
    names: Vec<(BodyId, u32)>,
}

impl Muster {
    /// The bodies have changed since it was last asked.
    pub fn dismiss(&mut self) {
        self.names.clear();
    }

    fn call(&mut self, bodies: &Bodies) {
        self.ranks.resize(bodies.slots().len().div_ceil(RANK), Rank::default());
        for (place, body) in bodies.slots().iter().flatten().enumerate() {
            let (rank, lane) = (&mut self.ranks[place / RANK], place % RANK);
            let (position, velocity) = (body.motion.start.position.to_array(), body.velocity.to_array());
            each_axis!(|axis| (rank.position[axis][lane], rank.velocity[axis][lane]) = (position[axis], velocity[axis]));
            self.names.push((body.id, body.team));
        }
    }

    /// Visits in order of handle the bodies that may enter any zone, with their teams and which zones.
    pub(super) fn scan(
        &mut self,
        bodies: &Bodies,
        level: Level,
        lookout: &Lookout,
        mut visit: impl FnMut(BodyId, u32, [bool; 3]),
    ) {
        if self.names.is_empty() {
            self.call(bodies);
        }
        for (names, ranks) in self.names.chunks(64).zip(self.ranks.chunks(64 / RANK)) {
            let zones = dispatch!(level, simd => Self::zones_of(Register::zero(simd), lookout, ranks));
            let mut any = (zones[0] | zones[1] | zones[2]) & u64::MAX >> (64 - names.len());
            while any != 0 {
                let (place, (id, team)) = (any.trailing_zeros(), names[any.trailing_zeros() as usize]);
                visit(id, team, zones.map(|zone| zone >> place & 1 == 1));
                any &= any - 1;
            }
        }
    }

    #[inline(always)]
    fn zones_of<S: Simd>(zero: Register<S>, lookout: &Lookout, ranks: &[Rank]) -> [u64; 3] {
        let mut all = [0; 3];
        for (index, rank) in ranks.iter().enumerate() {
            for lane in (0..RANK).step_by(Register::<S>::WIDTH) {
                let position = each_axis!(|axis| zero.load(&rank.position[axis], lane));
                let zones = lookout.zones_of(position, each_axis!(|axis| zero.load(&rank.velocity[axis], lane)));
                each_axis!(|zone| all[zone] |= zones[zone] << (index * RANK + lane));
            }
        }
        all
    }
}
