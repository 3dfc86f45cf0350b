/// An affine map as four columns: the images of the three axes, then the translation.
#[derive(Clone, Copy)]
pub(super) struct Affine([[f64; 3]; 4]);

impl Affine {
    pub const IDENTITY: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0; 3]]);

    /// From a 4 × 4 matrix in column order.
    pub fn from_matrix(m: &[f64; 16]) -> Self {
        Self([0, 4, 8, 12].map(|i| [m[i], m[i + 1], m[i + 2]]))
    }

    /// Scales, then turns by the quaternion (x, y, z, w), then moves. The quaternion need not be of unit length.
    pub fn from_parts(translation: [f64; 3], [x, y, z, w]: [f64; 4], scale: [f64; 3]) -> Self {
        let s = 2.0 / (x * x + y * y + z * z + w * w);
        Self([
            [1.0 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)].map(|c| c * scale[0]),
            [s * (x * y - z * w), 1.0 - s * (x * x + z * z), s * (y * z + x * w)].map(|c| c * scale[1]),
            [s * (x * z + y * w), s * (y * z - x * w), 1.0 - s * (x * x + y * y)].map(|c| c * scale[2]),
            translation,
        ])
    }

    fn vector(&self, v: [f64; 3]) -> [f64; 3] {
        [0, 1, 2].map(|i| self.0[0][i] * v[0] + self.0[1][i] * v[1] + self.0[2][i] * v[2])
    }

    pub fn point(&self, p: [f64; 3]) -> [f64; 3] {
        let v = self.vector(p);
        [0, 1, 2].map(|i| v[i] + self.0[3][i])
    }

    /// The map that applies `inner` first.
    pub fn after(&self, inner: &Self) -> Self {
        let [x, y, z, translation] = inner.0;
        Self([self.vector(x), self.vector(y), self.vector(z), self.point(translation)])
    }

    /// Its translation and rotation, without its scale, shear or mirroring. Y keeps its direction, as bones lie along it.
    pub fn pose(&self) -> flak::Pose {
        let [x, y, _, position] = self.0.map(flak::Vec3::from);
        let Some((y, z)) = y.unit().zip(x.cross(y).unit()) else { return position.into() };
        let x = y.cross(z);
        // Each row is the quaternion times four of one of its components. The longest is the most exact.
        let rows = [
            [1.0 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y],
            [x.y + y.x, 1.0 - x.x + y.y - z.z, y.z + z.y, z.x - x.z],
            [z.x + x.z, y.z + z.y, 1.0 - x.x - y.y + z.z, x.y - y.x],
            [y.z - z.y, z.x - x.z, x.y - y.x, 1.0 + x.x + y.y + z.z],
        ];
        let best = (1..4).fold(0, |best, i| if rows[i][i] > rows[best][best] { i } else { best });
        flak::Pose::new(position, rows[best].map(|number| number / (2.0 * rows[best][best].sqrt())))
    }

    /// Whether the determinant is negative.
    pub fn mirrors(&self) -> bool {
        let [a, b, c, _] = self.0;
        a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) + a[2] * (b[0] * c[1] - b[1] * c[0])
            < 0.0
    }
}
