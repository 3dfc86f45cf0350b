//! The keys of materials, ammunition and shots.

use super::{Key, Keys, tables};

tables! {
    MATERIAL = Material {
        base: TEXT, "a material to start from";
        response: TEXT ["absorb", "thin", "newton", "poncelet"];
        density: NUMBER, "for newton and poncelet";
        strength: NUMBER, "for poncelet: the pressure with which it resists";
        chance: NUMBER, "for thin: the probability that a projectile passes";
        keep: NUMBER, "for thin: the share of its speed that it keeps";
        takes: TABLE => Keys::Named(&Keys::NONE);
    }
    AMMO = Ammo - travel {
        base: TEXT, "ammunition to start from";
        drag: FLAG | TEXT | LIST | TABLE => DRAG;
        mask: NUMBER | LIST, "the layers that it hits";
        instant: FLAG, "hitscan: all of its path is flown at the time that it is fired";
        beam: FLAG | NUMBER, "a steady ray that does this much damage a second";
        stick: FLAG, "the same as `sticks`";
        fuze: FLAG | TABLE => FUZE;
        fragments: FLAG | TABLE => FRAGMENTS;
        pellets: FLAG | NUMBER | TABLE => PELLETS;
        payload: FLAG | TABLE => PAYLOAD;
        layers: NUMBER | LIST;
    }
    PAYLOAD = Payload {
        ammo: TEXT;
    }
    DRAG = {
        model: TEXT ["G1", "G7", "constant", "cd", "table"], "which law";
        bc: NUMBER, "the ballistic coefficient, for G1 and G7";
        cd: NUMBER | LIST, "the drag coefficient, or one for each `mach`";
        mach: NUMBER | LIST, "Mach numbers, in rising order";
        table: LIST, "rows of [mach, cd]";
    }
    FUZE = Fuze - trigger - or_contact - or_timed - or_barometric {
        kind: TEXT | LIST ["contact", "timed", "barometric", "proximity"], "what sets it off: one, or any of several";
        delay: NUMBER, "for contact: the time from entering a part until it bursts";
        after: NUMBER, "for timed: the time from firing";
        altitude: NUMBER, "for barometric: the height over sea level";
        detonate_at: NUMBER, "for proximity: it bursts this far from a body's surface";
        arm_at: NUMBER, "for proximity: within this distance it also bursts at its closest approach";
        window: LIST;
    }
    FRAGMENTS = Fragments {
        drag: FLAG | TEXT | LIST | TABLE => DRAG;
    }
    PELLETS = Pellets {}
    FUZE_SETTING = {
        after: NUMBER, "the time of a timed fuze";
        altitude: NUMBER, "the height of a barometric fuze";
        window: LIST, "the times from firing between which the fuze is live";
    }
    SHOT = Shot - delay - after - altitude - window - key - rewind - catch_up - for_show + FUZE_SETTING {
        ammo: TEXT;
        source: TEXT, "the body that fires it";
        target: TEXT, "the body that a homing shot goes for";
        toward: LIST, "a point to fire at, in place of `direction`";
        time: NUMBER, "when the first is fired";
        count: NUMBER, "how many are fired";
        interval: NUMBER, "the time between them";
        fuze: TABLE => FUZE_SETTING, "what the shot sets of its fuze";
    }
}
