//! A method that runs under Node, in `bench/web`. It gets each tick over a pipe, and times only its own work.

use super::Method;
use super::rays::{TABLE_STEP, drag_table};
use crate::scenes::{BC, DT, LIFE_TICKS, Launch, Scene, Thing};
use flak::{Air, Geometry, Pose, Shape};
use serde_json::{Value, json};
use std::io::{BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

const STOPPED: &str = "Node has stopped: its error is above";

pub struct Node {
    child: Child,
    to: ChildStdin,
    from: BufReader<ChildStdout>,
    seconds: f64,
}

fn numbers(pose: Pose) -> impl Iterator<Item = f64> {
    pose.position.to_array().into_iter().chain(pose.rotation.to_array())
}

fn describe(thing: &Thing) -> Value {
    let part = |(shape, pose): &(Shape, Pose)| {
        let pose: Vec<_> = numbers(*pose).collect();
        match shape.geometry() {
            Geometry::Cuboid { size, .. } => json!({ "pose": pose, "size": size.to_array() }),
            Geometry::Heightfield { columns, heights, size, .. } => {
                json!({ "pose": pose, "size": size, "columns": columns, "heights": heights })
            }
            other => unreachable!("no scene for Node has a {other:?}"),
        }
    };
    let parts: Vec<_> = thing.parts.iter().map(part).collect();
    json!({ "pose": numbers(thing.start).collect::<Vec<_>>(), "moves": thing.course.is_some(), "parts": parts })
}

impl Node {
    /// `way` names one of the methods in `bench/web/main.js`.
    pub fn new(scene: &Scene, way: &str, projectiles: u32) -> Self {
        let mut command = Command::new("node");
        command.args([concat!(env!("CARGO_MANIFEST_DIR"), "/web/main.js"), way]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("`node` is on the path");
        let (to, from) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let environment = scene.environment;
        let drag = (environment.air != Air::Vacuum).then(|| drag_table(environment).expect("it is valid"));
        let setting = json!({
            "things": scene.things.iter().map(describe).collect::<Vec<_>>(),
            "gravity": environment.gravity.to_array(),
            "drag": drag,
            "dragStep": TABLE_STEP,
            "coefficient": BC,
            "dt": DT,
            "lifeTicks": LIFE_TICKS,
            "projectiles": projectiles,
        });
        let mut node = Self { child, to, from: BufReader::new(from), seconds: 0.0 };
        node.send(setting.to_string().as_bytes());
        node
    }

    fn send(&mut self, bytes: &[u8]) {
        self.to.write_all(&[&(bytes.len() as u32).to_le_bytes(), bytes].concat()).expect(STOPPED);
    }

    fn receive(&mut self) -> f64 {
        let mut bytes = [0; 8];
        self.from.read_exact(&mut bytes).expect(STOPPED);
        f64::from_le_bytes(bytes)
    }
}

impl Method for Node {
    fn tick(&mut self, poses: &[(usize, Pose)], shots: &[Launch], ended: &mut Vec<u32>) -> u64 {
        let mut message = vec![poses.len() as f64, shots.len() as f64];
        for &(thing, pose) in poses {
            message.extend([thing as f64].into_iter().chain(numbers(pose)));
        }
        for shot in shots {
            message.extend([shot.slot.into(), shot.speed]);
            message.extend(shot.from.to_array().into_iter().chain(shot.direction.to_array()));
        }
        self.send(&message.into_iter().flat_map(f64::to_le_bytes).collect::<Vec<_>>());
        let [seconds, hits, count] = [(); 3].map(|()| self.receive());
        self.seconds = seconds;
        ended.extend((0..count as usize).map(|_| self.receive() as u32));
        hits as u64
    }

    fn own_seconds(&self) -> Option<f64> {
        Some(self.seconds)
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
