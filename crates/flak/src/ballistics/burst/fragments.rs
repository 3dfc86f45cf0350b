//! Throwing only the fragments that could hit something.
//!
//! Lay the cones side by side, and let each fragment fall evenly on them or on what is left of a whole sphere. One that
//! falls where its cone overlaps an earlier one is dropped. Every direction in any cone is then as likely, for each
//! fragment by itself, as if all had been thrown. Last, one that would pass clear of every part is dropped too.

use super::cone::Cone;
use super::spray::Spray;
use super::{Burst, BurstScratch};
use crate::ballistics::Fields;
use crate::base::{Point, ProjectileId, Random};
use crate::model::{Fragments, Version};

/// Among more bodies than this, it is cheaper to fly every fragment than to ask which could hit.
const CROWD: usize = 16;

impl Burst<'_> {
    /// Gives each fragment's id, start and lifetime. `version` is their ammunition, and no body is over `fastest`.
    pub fn throw(
        &self,
        fragments: &Fragments,
        version: Version,
        (fastest, fields): (f64, &Fields),
        mut random: Random,
        BurstScratch { slots, cones, .. }: &mut BurstScratch,
        mut launch: impl FnMut(ProjectileId, Point, f64),
    ) {
        let spray = Spray::new(fragments, version, self.medium, self.point);
        self.find_bodies(2.0 * spray.reach(fastest), slots);
        cones.clear();
        let mut total = 0.0;
        for cone in slots.iter().filter_map(|&slot| spray.cone(self, self.scene.bodies.at(slot)?)) {
            cones.push(cone);
            total += cone.share;
            if total >= 1.0 && cones.len() > CROWD {
                cones.clear();
                cones.push(Cone::ALL);
                break;
            }
        }
        // A field may bend any of them onto anything.
        if fields.reach(self.point.position, spray.range, self.time + spray.longest) {
            cones.clear();
            cones.push(Cone::ALL);
            total = 1.0;
        }
        if total <= 0.0 {
            return;
        }
        let (drawn, total) = if total < 1.0 { (&cones[..], total) } else { (&[Cone::ALL][..], 1.0) };

        // The number that miss before the next one falls in a cone is geometric, so the count is binomial.
        let (scale, mut left) = (1.0 / libm::log1p(-total), f64::from(fragments.count));
        loop {
            left -= 1.0 + if total < 1.0 { (libm::log(1.0 - random.uniform()) * scale).floor() } else { 0.0 };
            if left < 0.0 {
                return;
            }
            let mut place = random.uniform() * total;
            let passed = |cone: &&Cone| {
                place -= cone.share;
                place >= 0.0
            };
            let index = drawn.iter().take_while(passed).count().min(drawn.len() - 1);
            let direction = random.in_cap(drawn[index].axis, 2.0 * drawn[index].share);
            let id = ProjectileId::fragment(random.bits());
            if !drawn[..index].iter().any(|earlier| earlier.holds(direction))
                && cones[index..].iter().any(|cone| cone.may_hit(self, &spray, direction))
            {
                let point = Point::new(self.point.position, direction * spray.speed + spray.inherited);
                launch(id, point, spray.lifetime(point));
            }
        }
    }
}
