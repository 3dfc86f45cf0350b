//! The top of a file, and the tables that are about the whole scenario.

use super::ammo::{AMMO, MATERIAL, SHOT};
use super::bodies::BODY;
use super::guns::{ATTACHMENT, LAUNCH, MISSILE, SHOOTER, WEAPON};
use super::{Key, Keys, tables};

tables! {
    FILE = {
        format: NUMBER, "the version of this format, which is 1";
        seed: NUMBER, "decides every random outcome";
        duration: NUMBER, "how long it runs";
        tick_rate: NUMBER, "steps a second";
        threads: NUMBER, "how many threads step it, or 0 for one on each core";
        include: TEXT | LIST, "files to read first";
        environment: TABLE => ENVIRONMENT, "gravity, air and wind";
        material: TABLE => Keys::Named(&MATERIAL), "materials, by name";
        ammo: TABLE => Keys::Named(&AMMO), "kinds of ammunition, by name";
        body: LIST | TABLE => BODY, "things that can be hit";
        shot: LIST | TABLE => SHOT, "shots that are fired at set times";
        missile: TABLE => Keys::Named(&MISSILE), "kinds of missile, by name";
        launch: LIST | TABLE => LAUNCH, "missiles that are launched at set times";
        teams: TABLE => TEAMS, "who fights whom";
        weapon: TABLE => Keys::Named(&WEAPON), "kinds of weapon, by name";
        attachment: TABLE => Keys::Named(&ATTACHMENT), "kinds of attachment, by name";
        shooter: LIST | TABLE => SHOOTER, "guns in someone's hands";
        sweep: TABLE => SWEEP, "the defaults of `flak sweep`";
        expect: LIST | TABLE => EXPECT, "bounds that a sweep checks";
        debris: TABLE => DEBRIS, "settings for loose items";
    }
    ENVIRONMENT = Environment {
        gravity: NUMBER | LIST, "a vector, or a number that pulls along -Y";
        air: TEXT | TABLE ["standard", "vacuum"] => AIR;
    }
    AIR = {
        temperature: NUMBER, "at sea level";
        pressure: NUMBER, "at sea level";
    }
    TEAMS = {
        allied: LIST, "groups of teams that are at peace";
        hostile: LIST, "groups of teams that are at war";
        neutral: NUMBER | LIST, "teams that are at peace with all";
        friendly_fire: TEXT ["hurt", "block", "pass"], "what shots and blast do to their own side";
    }
    DEBRIS = Debris {
        budget: NUMBER;
        solid: NUMBER | LIST;
    }
    SWEEP = {
        seeds: NUMBER, "how many runs of each setting";
        target: NUMBER | LIST, "the bodies or teams that are measured";
    }
    EXPECT = {
        target: NUMBER | LIST, "the bodies or teams that are measured";
        kill_probability: LIST | TABLE => BOUNDS, "the share of the targets that are killed";
        time_to_kill: LIST | TABLE => BOUNDS, "the mean time of a kill";
        rounds_per_kill: LIST | TABLE => BOUNDS, "the rounds fired for each kill";
        damage: LIST | TABLE => BOUNDS, "the damage done to the targets";
        friendly_fire: LIST | TABLE => BOUNDS, "the damage done to friends";
        friendly_fire_share: LIST | TABLE => BOUNDS, "that as a share of all damage";
        friendly_kills: LIST | TABLE => BOUNDS, "the friends killed";
    }
    BOUNDS = {
        min: NUMBER, "the least that it may be";
        max: NUMBER, "the most that it may be";
    }
}
