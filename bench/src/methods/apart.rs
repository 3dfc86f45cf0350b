//! A world for each thread, with a share of the shots. They have nothing to wait for but the end of the tick, so they
//! show what this machine's cores can give together.

use super::{Flak, Method};
use crate::scenes::{Launch, Scene};
use flak::Pose;

struct Share {
    flak: Flak,
    shots: Vec<Launch>,
    ended: Vec<u32>,
    hits: u64,
}

pub struct Apart(Vec<Share>);

impl Apart {
    pub fn new(scene: &Scene, options: &crate::Options) -> Self {
        let share =
            |_| Share { flak: Flak::new(scene, 1).firing(options), shots: Vec::new(), ended: Vec::new(), hits: 0 };
        Self((0..options.threads).map(share).collect())
    }
}

impl Method for Apart {
    fn tick(&mut self, poses: &[(usize, Pose)], shots: &[Launch], ended: &mut Vec<u32>) -> u64 {
        let count = self.0.len();
        let run = |index: usize, share: &mut Share| {
            share.shots.clear();
            share.shots.extend(shots.iter().filter(|shot| shot.slot as usize % count == index));
            share.hits = share.flak.tick(poses, &share.shots, &mut share.ended);
        };
        std::thread::scope(|scope| {
            let mut shares = self.0.iter_mut().enumerate();
            let own = shares.next();
            shares.for_each(|(index, share)| drop(scope.spawn(move || run(index, share))));
            own.into_iter().for_each(|(index, share)| run(index, share));
        });
        self.0.iter_mut().for_each(|share| ended.append(&mut share.ended));
        self.0.iter().map(|share| share.hits).sum()
    }
}
