//! The first few shooters' groups, and the pitch of their muzzles over time.

use flak_scenario::Player;

use super::data::{Marks, Shooter, name, rounded, seconds};
use super::limits;
use crate::groups::{Groups, Mark};

#[derive(Default)]
pub struct Shooters {
    groups: Groups,
    marks: Vec<Marks>,
    /// Some had more shots or hits than are kept.
    cut: bool,
}

impl Shooters {
    pub fn add_tick(&mut self, player: &Player) {
        let degrees = |pitch: f64| rounded(pitch.to_degrees(), 1e4);
        self.marks.resize_with(player.shooters().len().min(limits::SHOOTERS), Marks::default);
        self.groups.add(player, |place, time, mark| match (self.marks.get_mut(place), mark) {
            (Some(marks), Mark::Left(pitch)) if marks.shots.len() < limits::MARKS => {
                marks.shots.push([seconds(time), degrees(pitch)]);
            }
            (Some(marks), Mark::Hit(at)) if marks.holes.len() < limits::MARKS => {
                marks.holes.push([seconds(time), rounded(at.z, 1e5), rounded(at.y, 1e5)]);
            }
            (marks, _) => self.cut |= marks.is_some(),
        });
        if player.tick().is_multiple_of(player.tick_count().div_ceil(limits::MARKS as u64).max(1)) {
            let (world, time) = (player.world(), seconds(player.world().time()));
            for (marks, (id, _)) in self.marks.iter_mut().zip(player.shooters()) {
                marks.pitch.extend(world.shooter(id).map(|view| [time, degrees(view.pitch)]));
            }
        }
    }

    pub fn to_data(&self, player: &Player) -> Vec<Shooter> {
        let all = player.shooters().zip(&self.groups.each).zip(&self.marks);
        let describe = all.map(|(((_, named), group), marks)| Shooter {
            name: name(&named.name),
            weapon: name(&named.weapon),
            figures: group.figures(),
            marks: marks.clone(),
        });
        describe.collect()
    }

    pub fn left_out(&self) -> Option<String> {
        let (shown, all) = (self.marks.len(), self.groups.each.len());
        let few = (shown < all).then(|| format!("Groups and climb are shown for the first {shown} of {all} shooters."));
        let cut =
            self.cut.then(|| format!("A group shows its first {} shots, and its figures are from all.", limits::MARKS));
        few.into_iter().chain(cut).reduce(|few, cut| format!("{few} {cut}"))
    }
}
