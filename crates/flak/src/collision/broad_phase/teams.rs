//! The bodies that can be attacked, in a BVH for each team, so that a search for the nearest enemy passes no
//! friends, wrecks or scenery. It is empty until something fights by itself.

use crate::base::{Aabb, Vec3, min};
use crate::collision::{BodyState, Bvh, BvhBuilder, Scope};
use crate::model::{Event, EventKind};

/// So many teams get a BVH of their own. Any others share one.
const OWN_TREES: usize = 7;
const SHARED: usize = OWN_TREES;
const WRECKS: usize = OWN_TREES + 1;
/// The slot of a member that has left its group.
const GONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Member {
    bounds: Aabb,
    /// Its place in the BVH, once it is in it.
    leaf: u32,
}

#[derive(Debug, Default)]
struct TeamGroup {
    /// The first `in_tree` are in the BVH, whose items are places in this list.
    members: Vec<Member>,
    /// Their slots, which are all that a search of the BVH reads.
    slots: Vec<u32>,
    in_tree: usize,
    tree: Bvh,
    /// How many have moved or left since the BVH was built.
    changes: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Listing {
    /// Its group, and its place among the members.
    place: Option<(u8, u32)>,
    is_pending: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Teams {
    /// Whether team 0 is listed too. `None` while nothing is listed.
    with_scenery: Option<bool>,
    /// The team of each group that has its own BVH.
    teams: Vec<u32>,
    groups: [TeamGroup; WRECKS + 1],
    /// By slot.
    listings: Vec<Listing>,
    pending: Vec<u32>,
    builder: BvhBuilder,
}

impl Teams {
    /// Notes that a body's box has changed, or that it has come, gone, become a wreck or been revived.
    #[inline]
    pub fn touch(&mut self, slot: u32) {
        if self.with_scenery.is_some() {
            self.listings.resize(self.listings.len().max(slot as usize + 1), Listing::default());
            if !std::mem::replace(&mut self.listings[slot as usize].is_pending, true) {
                self.pending.push(slot);
            }
        }
    }

    /// Notes the bodies that these events put out of action. One that is missed is only slower to pass over.
    pub fn note_wrecks(&mut self, events: &[Event]) {
        for event in if self.with_scenery.is_some() { events } else { &[] } {
            if let EventKind::OutOfAction { body, .. } = event.kind {
                self.touch(body.slot);
            }
        }
    }

    /// Has the next update list every body afresh.
    pub(super) fn forget(&mut self) {
        self.with_scenery = None;
    }

    /// Applies what has changed. `look_up` gives the body in each of `slots`, and its AABB. A group's BVH is rebuilt
    /// when more than `loose` of its members wait outside it.
    pub(super) fn update<'a>(
        &mut self,
        slots: u32,
        with_scenery: bool,
        loose: usize,
        look_up: impl Fn(u32) -> Option<(&'a BodyState, Aabb)>,
    ) {
        if self.with_scenery.replace(with_scenery) != Some(with_scenery) {
            self.teams.clear();
            self.listings.clear();
            self.listings.resize(slots as usize, Listing::default());
            self.pending.clear();
            self.pending.extend((0..slots).rev());
            self.groups.iter_mut().for_each(TeamGroup::clear);
        }
        while let Some(slot) = self.pending.pop() {
            let listed = look_up(slot).filter(|(body, _)| (with_scenery || body.team != 0) && body.is_craft());
            self.list(slot, listed);
        }
        for (index, group) in (0..).zip(&mut self.groups) {
            if group.members.len() > group.in_tree + loose || group.changes > 2 * group.members.len() + loose {
                group.build(&mut self.builder);
                for (place, &slot) in (0..).zip(&group.slots) {
                    self.listings[slot as usize].place = Some((index, place));
                }
            }
        }
    }

    fn group_of(&mut self, body: &BodyState) -> usize {
        if body.out_of_action {
            return WRECKS;
        }
        if self.teams.len() < OWN_TREES && !self.teams.contains(&body.team) {
            self.teams.push(body.team);
        }
        self.teams.iter().position(|&team| team == body.team).unwrap_or(SHARED)
    }

    fn list(&mut self, slot: u32, listed: Option<(&BodyState, Aabb)>) {
        let new = listed.map(|(body, bounds)| (self.group_of(body), bounds));
        let listing = &mut self.listings[slot as usize];
        listing.is_pending = false;
        if let Some((index, place)) = listing.place {
            let stays = new.filter(|&(group, _)| group == usize::from(index));
            let (slot, bounds) = stays.map_or((GONE, Aabb::EMPTY), |(_, bounds)| (slot, bounds));
            self.groups[usize::from(index)].change(place as usize, slot, bounds);
            if stays.is_some() {
                return;
            }
        }
        listing.place = new.map(|(index, bounds)| {
            let TeamGroup { members, slots, .. } = &mut self.groups[index];
            members.push(Member { bounds, leaf: 0 });
            slots.push(slot);
            (index as u8, members.len() as u32 - 1)
        });
    }

    /// Visits at least the bodies in action, of the `wanted` teams, that lie partly `within` a distance of a point
    /// and partly in a `scope`, roughly nearest first. Each visit returns the distance past which no more are wanted.
    pub fn nearest(
        &self,
        point: Vec3,
        scope: Scope,
        mut within: f64,
        wanted: impl Fn(u32) -> bool,
        visit: &mut dyn FnMut(u32) -> f64,
    ) {
        let own = self.teams.iter().zip(&self.groups).filter(|&(&team, _)| wanted(team)).map(|(_, group)| group);
        for group in own.chain([&self.groups[SHARED]]) {
            group.nearest(point, scope, &mut within, visit);
        }
    }

    /// Visits at least the wrecks that lie partly `within` a distance of a point.
    pub fn wrecks(&self, point: Vec3, mut within: f64, visit: &mut dyn FnMut(u32) -> f64) {
        self.groups[WRECKS].nearest(point, Scope::default(), &mut within, visit);
    }
}

impl TeamGroup {
    fn clear(&mut self) {
        self.members.clear();
        self.slots.clear();
        self.tree.clear();
        (self.in_tree, self.changes) = (0, 0);
    }

    fn change(&mut self, place: usize, slot: u32, bounds: Aabb) {
        let member = &mut self.members[place];
        (self.slots[place], member.bounds) = (slot, bounds);
        if place < self.in_tree {
            self.tree.grow(member.leaf, &bounds);
        }
        self.changes += 1;
    }

    fn build(&mut self, builder: &mut BvhBuilder) {
        let mut slots = self.slots.iter();
        self.members.retain(|_| slots.next() != Some(&GONE));
        self.slots.retain(|&slot| slot != GONE);
        (self.in_tree, self.changes) = (self.members.len(), 0);
        builder.build(&mut self.tree, (0..).zip(self.members.iter().map(|member| member.bounds)));
        self.tree.each_leaf(|place, leaf| self.members[place as usize].leaf = leaf);
    }

    fn nearest(&self, point: Vec3, scope: Scope, within: &mut f64, visit: &mut dyn FnMut(u32) -> f64) {
        let mut offer = |slot: u32, within: &mut f64| {
            if slot != GONE {
                *within = min(*within, visit(slot));
            }
            *within
        };
        self.tree.nearest_in(point, scope, *within, &mut |place| offer(self.slots[place as usize], within));
        for (member, &slot) in self.members.iter().zip(&self.slots).skip(self.in_tree) {
            if member.bounds.distance(point) <= *within * (1.0 + 1e-9) + 1e-6 + 1e-14 * point.largest() {
                offer(slot, within);
            }
        }
    }
}
