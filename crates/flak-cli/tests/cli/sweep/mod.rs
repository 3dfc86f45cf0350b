mod best;
mod measures;
mod refusals;
mod spread;

/// Three shots at a drone behind a net. Each passes the net by chance, and any that does kills 0.1 s after it leaves.
const NET: &str = r#"duration = 1
environment = { gravity = 0, air = "vacuum" }
material.net = { response = "thin", chance = 0.3 }
ammo.ball = { mass = 0.01, diameter = 0.01, speed = 200 }

[[body]]
name = "net"
team = "red"
at = [10, 0, 0]
shape = { box = [0.01, 4, 4] }
material = "net"

[[body]]
name = "drone"
team = "red"
at = [21, 0, 0]
shape = { sphere = 1 }
role = "power"
integrity = 1

[[shot]]
ammo = "ball"
from = [0, 0, 0]
toward = [20, 0, 0]
count = 3
interval = 0.25
"#;
