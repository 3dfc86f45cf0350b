//! A skeleton from the bones of a skin: which of them are limbs, and a capsule for each.

use flak_derive::Definition;

use super::Skeleton;
use super::build::{Draft, LimbKind, build};
use super::names::Words;
use crate::base::{Aabb, Pose, Result, TotalSort, Vec3, error, limits};

/// One bone of a skinned model, at rest. See [`Skeleton::from_bones`].
#[derive(Clone, Debug, Default, Definition)]
#[flak(unstored)]
#[non_exhaustive]
pub struct Bone {
    /// Its name.
    pub name: String,
    /// The bone above it, which comes earlier.
    pub parent: Option<usize>,
    /// Its pose in the model's frame, not in its parent's.
    pub pose: Pose,
    /// The vertices that follow it more than any other bone, in the model's frame. Its capsule is fitted to them.
    /// If no bone has any, capsules are made from the bones' lengths.
    pub skin: Vec<Vec3>,
}

impl Bone {
    /// A bone with no parent and no skin.
    pub fn new(name: impl Into<String>, pose: impl Into<Pose>) -> Self {
        Self { name: name.into(), pose: pose.into(), ..Self::default() }
    }
}

struct Rig<'a> {
    bones: &'a [Bone],
    words: Vec<Words>,
    /// It is no helper, and it or a bone under it has skin, if any has.
    usable: Vec<bool>,
    has_skin: bool,
}

impl<'a> Rig<'a> {
    fn new(bones: &'a [Bone]) -> Self {
        let (words, has_skin) =
            (bones.iter().map(|bone| Words::of(&bone.name)), bones.iter().any(|bone| !bone.skin.is_empty()));
        let mut skinned: Vec<bool> = bones.iter().map(|bone| !has_skin || !bone.skin.is_empty()).collect();
        for (index, bone) in bones.iter().enumerate().rev() {
            bone.parent.into_iter().for_each(|parent| skinned[parent] |= skinned[index]);
        }
        let words: Vec<Words> = words.collect();
        let usable = words.iter().zip(skinned).map(|(words, skinned)| skinned && !words.is_helper()).collect();
        Self { bones, words, usable, has_skin }
    }

    /// A bone and those above it.
    fn line(&self, bone: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(bone), |&bone| self.bones[bone].parent)
    }

    fn all(&self, wanted: impl Fn(&Words) -> bool) -> impl Iterator<Item = usize> {
        (0..self.bones.len()).filter(move |&bone| self.usable[bone] && wanted(&self.words[bone]))
    }

    fn at(&self, bone: usize) -> Vec3 {
        self.bones[bone].pose.position
    }

    /// The kind of each bone that is a limb, if it has two arms, two legs and a head.
    fn person(&self) -> Option<Vec<Option<LimbKind>>> {
        let mut kinds = vec![None; self.bones.len()];
        let head = self.all(Words::is_head).next().or_else(|| self.all(Words::is_neck).last())?;
        let mut roots = Vec::new();
        for (is_one, upper, lower) in [
            (Words::is_arm as fn(&Words) -> bool, LimbKind::UpperArm, LimbKind::Forearm),
            (Words::is_leg, LimbKind::Thigh, LimbKind::Shin),
        ] {
            let is_first = |&bone: &usize| self.line(bone).skip(1).all(|above| !is_one(&self.words[above]));
            let pair: [usize; 2] = self.all(is_one).filter(is_first).collect::<Vec<_>>().try_into().ok()?;
            for first in pair {
                let is_under = |&bone: &usize| self.line(bone).skip(1).any(|above| above == first);
                let second = self.all(Words::is_lower).find(is_under).or_else(|| self.all(|_| true).find(is_under));
                kinds[first] = Some(upper);
                second.into_iter().for_each(|second| kinds[second] = Some(lower));
                roots.push(first);
            }
        }
        let pelvis = self
            .line(head)
            .skip(1)
            .find(|&bone| roots.iter().all(|&root| self.line(root).skip(1).any(|above| above == bone)))?;
        // The chest bends at the bone that is nearest to a third of the way up the back.
        let waist = self.at(pelvis) + (self.at(head) - self.at(pelvis)) / 3.0;
        let back = self.line(head).skip(1).take_while(|&bone| bone != pelvis);
        let back = back.filter(|&bone| {
            self.line(roots[0]).any(|above| above == bone) && self.line(roots[2]).all(|above| above != bone)
        });
        let chest = back.min_by(|&a, &b| (self.at(a) - waist).length().total_cmp(&(self.at(b) - waist).length()));
        chest.into_iter().for_each(|chest| kinds[chest] = Some(LimbKind::Chest));
        (kinds[pelvis], kinds[head]) = (Some(LimbKind::Pelvis), Some(LimbKind::Head));
        Some(kinds)
    }

    /// For anything else: its first usable bone, and the largest of the others that are not small.
    fn creature(&self, size: f64) -> Vec<Option<LimbKind>> {
        let mut extents: Vec<Aabb> = self.bones.iter().map(|bone| Aabb::of(bone.skin.iter().copied())).collect();
        for bone in self.all(|_| !self.has_skin) {
            let Some(parent) = self.bones[bone].parent else { continue };
            extents[parent] = extents[parent].union(&Aabb::of([self.at(parent), self.at(bone)]));
        }
        let extent = |bone: usize| if extents[bone].is_empty() { 0.0 } else { extents[bone].size().length() };
        // A root is no helper if it has skin of its own.
        let is_limb =
            |&bone: &usize| self.usable[bone] || self.bones[bone].parent.is_none() && !self.bones[bone].skin.is_empty();
        let mut large: Vec<usize> =
            (0..self.bones.len()).filter(is_limb).filter(|&bone| extent(bone) > 0.1 * size).collect();
        large.sort_total_by(|&a, &b| extent(b).total_cmp(&extent(a)).then(a.cmp(&b)));
        let mut kinds = vec![None; self.bones.len()];
        large.into_iter().take(limits::LIMBS).for_each(|bone| kinds[bone] = Some(LimbKind::Other));
        kinds
    }

    /// A capsule for each bone that has a kind. Every other bone is part of the nearest limb above it.
    fn drafts(&self, kinds: &[Option<LimbKind>], size: f64) -> Vec<Draft> {
        let limbs: Vec<usize> = (0..kinds.len()).filter(|&bone| kinds[bone].is_some()).collect();
        let owner = |bone: usize| self.line(bone).find_map(|above| limbs.binary_search(&above).ok());
        let (mut points, mut joints) = (vec![Vec::new(); limbs.len()], vec![Vec::new(); limbs.len()]);
        for (index, bone) in self.bones.iter().enumerate() {
            if let Some(limb) = owner(index) {
                points[limb].extend(&bone.skin);
            }
            if let Some(limb) = bone.parent.and_then(owner).filter(|_| self.usable[index]) {
                joints[limb].push((self.at(index), kinds[index]));
            }
        }
        let draft = |(place, &source): (usize, &usize)| {
            let (bone, kind) = (&self.bones[source], kinds[source].unwrap_or(LimbKind::Other));
            let parent = bone.parent.and_then(owner).or((place > 0).then_some(0));
            let (start, skin, joints) = (self.at(source), &points[place], &joints[place]);
            let next = joints
                .iter()
                .find(|(_, next)| matches!(next, Some(LimbKind::Forearm | LimbKind::Shin | LimbKind::Head)));
            let packed_aabb: Vec<Vec3> =
                if skin.is_empty() { joints.iter().map(|joint| joint.0).collect() } else { skin.clone() };
            let toward =
                next.map_or_else(|| Aabb::of(packed_aabb.iter().copied().chain([start])).centre(), |next| next.0);
            let onward = || (start - self.at(bone.parent?)).unit();
            let way = match kind {
                LimbKind::Pelvis => Vec3::Y,
                _ => (toward - start).unit().or_else(onward).unwrap_or(Vec3::Y),
            };
            let (ends, radius) = if skin.is_empty() {
                let length = packed_aabb.iter().map(|point| (*point - start).dot(way)).fold(0.12 * size, f64::max);
                let is_thick = matches!(kind, LimbKind::Pelvis | LimbKind::Chest | LimbKind::Head);
                let radius = (if is_thick { 0.08 } else { 0.035 } * size).min(0.5 * length);
                ([start + way * radius, start + way * (length - radius)], radius)
            } else {
                let across = matches!(kind, LimbKind::Pelvis | LimbKind::Chest).then_some(Vec3::X);
                let fits = [way].into_iter().chain(across).map(|axis| fit(skin, axis, 0.02 * size));
                fits.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
            };
            let pose = Pose { rotation: bone.pose.rotation.normalised(), ..bone.pose };
            Draft { name: bone.name.clone(), source, parent, kind, bone: pose, way, ends, radius }
        };
        limbs.iter().enumerate().map(draft).collect()
    }
}

/// The ends and the radius of a capsule along `axis` that is as long as the points reach, and as thick as their mean.
fn fit(points: &[Vec3], axis: Vec3, thinnest: f64) -> ([Vec3; 2], f64) {
    let (u, v) = axis.basis();
    let bounds = Aabb::of(points.iter().map(|point| Vec3::new(point.dot(u), point.dot(axis), point.dot(v))));
    let (middle, size) = (bounds.centre(), bounds.size());
    let radius = (0.225 * (size.x + size.z)).max(thinnest);
    let (centre, half) = (u * middle.x + axis * middle.y + v * middle.z, (0.5 * size.y - radius).max(0.0));
    ([centre - axis * half, centre + axis * half], radius)
}

impl Skeleton {
    /// A skeleton for a skinned model. Helper bones are left out: IK targets, controls, sockets, and any that move no
    /// skin.
    ///
    /// Bones whose names give two arms, two legs and a head make a person of eleven limbs, with a person's joints.
    /// Anything else gets a limb for each of its larger bones, and a ball joint for each limb.
    ///
    /// ```
    /// use flak::{Bone, Skeleton};
    ///
    /// let back = |i: usize| Bone::new(format!("back {i}"), [0.0, 0.2, i as f64 * 0.5]);
    /// let snake = [back(0), back(1).parent(0), back(2).parent(1), Bone::new("tail_IK", [0.0, 1.0, 0.0]).parent(0)];
    /// assert_eq!(Skeleton::from_bones(&snake, 12.0)?.limbs().len(), 2);
    /// assert!(Skeleton::from_bones(&snake[3..], 12.0).is_err());
    /// # Ok::<(), flak::Error>(())
    /// ```
    pub fn from_bones(bones: &[Bone], mass: f64) -> Result<Self> {
        error::count("bones", bones.len(), limits::BONES)?;
        for (index, bone) in bones.iter().enumerate() {
            bone.pose.validated(limits::SIZE)?;
            bone.skin.iter().try_for_each(|&point| error::vector("skin", point, limits::SIZE))?;
            if bone.parent.is_some_and(|parent| parent >= index) {
                return Err(error::invalid("parent", format_args!("of the bone `{}` must come before it", bone.name)));
            }
        }
        let rig = Rig::new(bones);
        let points = bones.iter().flat_map(|bone| bone.skin.iter().copied());
        let size = Aabb::of(points.chain(rig.all(|_| true).map(|bone| rig.at(bone)))).size().largest();
        let drafts = rig.drafts(&rig.person().unwrap_or_else(|| rig.creature(size)), size);
        if drafts.is_empty() {
            return Err(error::invalid("bones", "has no usable bone: each is a helper, or has no length and no skin"));
        }
        build(&drafts, mass)
    }
}
