//! The keys of weapons, attachments, shooters, turrets, umbrellas, pilots and missiles.

use super::bodies::AIRFRAME;
use super::{Key, Keys, tables};

tables! {
    WEAPON = Weapon {
        base: TEXT, "a weapon to start from";
        ammo: TEXT;
        action: TEXT ["manual", "semi", "automatic"];
        modes: NUMBER | LIST ["single", "semi", "burst", "automatic"];
        hand: TABLE => GRIP;
        grips: LIST | TABLE => GRIP;
        mounts: TEXT | LIST | TABLE => MOUNT;
        attachments: TEXT | LIST;
    }
    ATTACHMENT = Attachment - name {
        base: TEXT, "an attachment to start from";
        mounts: TEXT | LIST | TABLE => MOUNT;
    }
    GRIP = Grip {}
    MOUNT = Mount {}
    AIM = {
        at: LIST, "where the gun is";
        toward: LIST, "a point to aim at";
        direction: LIST, "the way to aim, in place of `toward`";
        up: LIST, "which way is up for the gun";
    }
    SHOOTER = + AIM {
        name: TEXT, "its name in events and reports";
        weapon: TEXT, "what it holds";
        attachments: TEXT | LIST, "put on after the weapon's own";
        source: TEXT, "the body that holds the gun";
        reserve: NUMBER, "its spare rounds";
        zero: NUMBER, "the range at which its sight is zeroed";
        compensation: NUMBER, "the share of the recoil that it pulls against";
        mode: NUMBER ["single", "semi", "burst", "automatic"], "the fire mode that it starts in";
        key: NUMBER, "its random key";
        input: LIST | TABLE => INPUT, "what it does, and when";
    }
    INPUT = + AIM {
        do: TEXT [
            "pull", "release", "cock", "reload", "remove_magazine", "insert_magazine", "load_round", "cancel", "mode",
            "set_reserve", "aim", "attach", "detach", "grip", "let_go", "zero"
        ], "what is done";
        time: NUMBER, "when";
        count: NUMBER, "how many times";
        interval: NUMBER, "the time between them";
        ammo: TEXT, "the ammunition that is loaded";
        rounds: NUMBER, "how many rounds";
        mode: NUMBER ["single", "semi", "burst", "automatic"], "the fire mode to change to";
        attachment: TEXT, "the attachment that it is about";
        grip: NUMBER, "the number of the grip that it is about";
        range: NUMBER | FLAG, "the range to zero at";
    }
    ORDERS = Orders {
        target: TEXT, "the body to attack";
        mask: NUMBER | LIST, "the layers that it attacks";
        aim: LIST;
    }
    TURRET = Turret + ORDERS {
        part: TEXT | LIST, "the part that it stands on";
        parts: TEXT | LIST, "several parts, each with such a turret";
        weapon: TEXT;
        ammo: TEXT;
        traverse: NUMBER | LIST;
        elevation: NUMBER | LIST;
    }
    UMBRELLA = Umbrella + ORDERS {
        parts: TEXT | LIST, "the parts that fire it";
    }
    PILOT = Pilot - helm, Helm - hosted + ORDERS {
        evade: NUMBER | FLAG;
        missiles: TABLE => RACK;
    }
    RACK = Rack {
        missile: TEXT, "which kind";
        count: NUMBER;
        from: LIST, "where they leave, in the body's frame";
    }
    MISSILE = Missile - target - source - helm + AIRFRAME {
        warhead: TEXT;
    }
    LAUNCH = {
        missile: TEXT, "which kind";
        source: TEXT, "the body that launches it";
        target: TEXT, "the body that it chases";
        team: NUMBER, "its team, if that is not its source's";
        from: LIST, "where it starts";
        direction: LIST, "which way it leaves";
        speed: NUMBER, "how fast it leaves";
        time: NUMBER, "when the first is launched";
        count: NUMBER, "how many";
        interval: NUMBER, "the time between them";
    }
}
