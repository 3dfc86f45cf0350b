//! Sets each shell's fuze as it leaves.

use super::{Lay, Turret};
use crate::math::{max, min};
use crate::{Ammo, Shot, Trigger, limits};

/// Sets a shot's fuze for the meeting that it is laid for. Fired by hand, it keeps its ammunition's setting.
pub(super) fn set_fuze(shot: Shot, ammo: &Ammo, turret: &Turret, lay: &Lay, sea_level: f64) -> Shot {
    let Some((fuze, meeting)) = ammo.fuze.zip(lay.meeting) else { return shot };
    match fuze.trigger {
        Trigger::Contact { .. } => shot,
        Trigger::Timed { .. } => shot.after(meeting.time),
        Trigger::Barometric { .. } => shot.altitude(meeting.position.y - sea_level),
        Trigger::Proximity { detonate_at, .. } => {
            let margin = turret.fuze_margin + (lay.size + detonate_at) / max(meeting.speed, 1e-3);
            let [earliest, latest] = fuze.window.unwrap_or([0.0, limits::TIME]);
            shot.window([meeting.time - margin, meeting.time + margin].map(|time| min(max(time, earliest), latest)))
        }
    }
}
