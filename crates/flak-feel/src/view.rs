//! The camera, and where things fall on its screen.

use crate::error::{Result, point, within};
use flak::{Pose, Vec3};

/// A perspective camera. It looks along its own −Z, with +Y up.
///
/// **Screen points** are in screen heights from the centre, with X to the right and Y up. The top edge is at Y = 0.5,
/// and the right edge at X = `aspect / 2`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// Where the game puts the camera, before [`Frame::rotation`](crate::Frame::rotation) is applied.
    pub pose: Pose,
    /// The vertical field of view, in radians.
    pub fov: f64,
    /// The width and height, in pixels.
    pub pixels: [u32; 2],
}

/// A round patch of the screen, in [screen points](View).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Disc {
    /// Its centre.
    pub centre: [f64; 2],
    /// Its radius.
    pub radius: f64,
}

impl Default for View {
    /// At the origin, 60° high, at 1920 × 1080.
    fn default() -> Self {
        Self::new(Pose::IDENTITY, 60_f64.to_radians(), [1920, 1080])
    }
}

impl View {
    /// A camera with a vertical field of view of `fov` radians.
    pub fn new(pose: impl Into<Pose>, fov: f64, pixels: [u32; 2]) -> Self {
        Self { pose: pose.into(), fov, pixels }
    }

    /// The width over the height.
    pub fn aspect(&self) -> f64 {
        f64::from(self.pixels[0]) / f64::from(self.pixels[1])
    }

    /// The distance from the eye to a screen of height 1.
    pub fn focal(&self) -> f64 {
        0.5 / (self.fov / 2.0).tan()
    }

    /// The disc that holds a sphere's outline, or `None` if the sphere is out of sight.
    pub fn cover(&self, position: impl Into<Vec3>, radius: f64) -> Option<Disc> {
        let at = self.local(position.into());
        let distance = at.length();
        if distance <= radius {
            return Some(self.whole());
        }
        // The outline is a conic whose long axis points at the centre of the screen.
        let (middle, half) = (off_axis(at), (radius / distance).asin());
        if middle - half >= self.corner() {
            return None;
        }
        let [near, far] = [middle - half, middle + half].map(|angle| self.focal() * angle.clamp(-1.57, 1.57).tan());
        let way = across(at).unwrap_or([1.0, 0.0]);
        let disc = Disc { centre: way.map(|part| part * (near + far) / 2.0), radius: (far - near) / 2.0 };
        let outside = |axis: usize, edge: f64| (disc.centre[axis].abs() - edge).max(0.0);
        (outside(0, self.aspect() / 2.0).hypot(outside(1, 0.5)) <= disc.radius).then_some(disc)
    }

    pub(crate) fn whole(&self) -> Disc {
        Disc { centre: [0.0; 2], radius: self.aspect().hypot(1.0) }
    }

    /// The angle from the line of sight to a corner of the screen.
    pub(crate) fn corner(&self) -> f64 {
        (self.aspect().hypot(1.0) / 2.0).atan2(self.focal())
    }

    /// A world point in the camera's frame.
    pub(crate) fn local(&self, position: Vec3) -> Vec3 {
        self.pose.rotation.inverse() * (position - self.pose.position)
    }

    /// This view with a rotation of unit length, or why it is no view.
    pub(crate) fn checked(mut self) -> Result<Self> {
        point("view.pose", self.pose.position)?;
        let rotation = self.pose.rotation.to_array();
        let length = rotation.iter().map(|part| part * part).sum::<f64>().sqrt();
        within("the length of view.pose.rotation", length, 0.5, 2.0)?;
        self.pose.rotation = rotation.map(|part| part / length).into();
        within("view.fov", self.fov, 1e-4, 3.13)?;
        self.pixels.into_iter().try_for_each(|side| within("view.pixels", side.into(), 1.0, 1e6))?;
        Ok(self)
    }
}

/// The angle between the line of sight and a point in the camera's frame.
pub(crate) fn off_axis(at: Vec3) -> f64 {
    at.x.hypot(at.y).atan2(-at.z)
}

/// Which way from the centre of the screen a point in the camera's frame lies. `None` if it is on the line of sight.
pub(crate) fn across(at: Vec3) -> Option<[f64; 2]> {
    let length = at.x.hypot(at.y);
    (length > 1e-9 * at.z.abs()).then(|| [at.x / length, at.y / length])
}

/// The unit vector to a point in the camera's frame. One at the eye counts as straight ahead.
pub(crate) fn toward(at: Vec3) -> Vec3 {
    at.unit().unwrap_or(-Vec3::Z)
}
