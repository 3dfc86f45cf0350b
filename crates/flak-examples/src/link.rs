//! UDP on 127.0.0.1, made late and lossy on purpose.

use serde::{Serialize, de::DeserializeOwned};
use std::cell::Cell;
use std::io;
use std::net::{Ipv4Addr, UdpSocket};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// How bad the network is. Its clock counts ticks, so an example runs as fast as it can.
#[derive(Clone)]
pub struct Network {
    /// How many ticks a packet takes, one way. Packets overtake each other.
    pub delay: RangeInclusive<u32>,
    /// The share of them that never arrive.
    pub loss: f64,
    /// The present tick.
    pub clock: Rc<Cell<u32>>,
}

impl Network {
    /// Two ends that hear only each other.
    pub fn connect(&self, seed: u64) -> io::Result<[Link; 2]> {
        let bind = || UdpSocket::bind((Ipv4Addr::LOCALHOST, 0));
        let (sockets, mut dice) = ([bind()?, bind()?], fastrand::Rng::with_seed(seed));
        for (own, other) in [(0, 1), (1, 0)] {
            sockets[own].connect(sockets[other].local_addr()?)?;
            sockets[own].set_nonblocking(true)?;
        }
        Ok(sockets.map(|socket| Link { socket, network: self.clone(), dice: dice.fork(), held: Vec::new() }))
    }
}

/// One end of a [`Network`].
pub struct Link {
    socket: UdpSocket,
    network: Network,
    dice: fastrand::Rng,
    /// The packets that have come, each with the tick at which it is to be seen.
    held: Vec<(u32, Vec<u8>)>,
}

impl Link {
    /// Sends a message, or loses it.
    pub fn send(&mut self, message: &impl Serialize) {
        let due = self.network.clock.get() + self.dice.u32(self.network.delay.clone());
        if self.dice.f64() >= self.network.loss {
            // A packet that cannot be sent is one more that is lost.
            _ = self.socket.send(&bincode::serialize(&(due, message)).expect("messages are plain data"));
        }
    }

    /// The messages that have arrived by now.
    pub fn receive<T: DeserializeOwned>(&mut self) -> Vec<T> {
        let mut buffer = [0; 1 << 16];
        while let Ok(len) = self.socket.recv(&mut buffer) {
            let packet = buffer[..len].split_first_chunk();
            self.held.extend(packet.map(|(due, message)| (u32::from_le_bytes(*due), message.to_vec())));
        }
        let arrived = self.held.extract_if(.., |(due, _)| *due <= self.network.clock.get());
        arrived.filter_map(|(_, message)| bincode::deserialize(&message).ok()).collect()
    }
}

/// There is only one other end, so it needs no address.
impl ggrs::NonBlockingSocket<()> for Link {
    fn send_to(&mut self, message: &ggrs::Message, (): &()) {
        self.send(message);
    }

    fn receive_all_messages(&mut self) -> Vec<((), ggrs::Message)> {
        self.receive().into_iter().map(|message| ((), message)).collect()
    }
}
