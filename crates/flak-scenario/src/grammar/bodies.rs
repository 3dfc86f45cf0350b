//! Bodies, their parts and shapes, and what a physics engine does with them.

use super::guns::{PILOT, TURRET, UMBRELLA};
use super::{Key, Keys, tables};

tables! {
    BODY = Body - parts - pose + PLACE + AIRFRAME + PHYSICS {
        base: TEXT, "an earlier body to copy";
        team: NUMBER, "whose side it is on: a name or a number";
        layers: NUMBER | LIST;
        vital: TEXT | LIST;
        jump: LIST | TABLE => JUMP, "times at which it is put somewhere else, or changes its velocity";
        change: LIST | TABLE => CHANGE, "times at which its team or its parts change";
        turret: LIST | TABLE => TURRET, "guns that aim by themselves";
        umbrella: LIST | TABLE => UMBRELLA, "point defence by clouds";
        pilot: FLAG | TABLE => PILOT, "flies it by its thrusters";
    }
    AIRFRAME = Body - parts - pose - velocity - spin - team + SOLID {
        layers: NUMBER | LIST;
        vital: TEXT | LIST;
        part: LIST | TABLE => PART, "its parts, if it has more than one";
    }
    PART = + PLACE + SOLID {
        user: NUMBER, "the host's own number";
        parent: TEXT, "the part that it rides on, in whose frame `at` and `rotation` then are";
    }
    PLACE = {
        name: TEXT, "its name, for other tables and for events";
        at: LIST, "its position";
        rotation: LIST, "turns about X, then Y, then Z";
    }
    SOLID = + TRAITS + MESH_OPTIONS {
        shape: TABLE => SHAPE, "its shape";
        material: TEXT, "what it is made of";
    }
    TRAITS = Part - shape - material - pose - user - parent {
        role: TEXT;
        blocks: TEXT | LIST ["shots", "sight", "blast", "fuzes"];
        one_way: FLAG | TEXT | LIST ["outward"];
        recharge: NUMBER | TABLE => RECHARGE;
        burst: TEXT;
        takes: TABLE => Keys::Named(&Keys::NONE);
    }
    RECHARGE = Recharge {}
    CHANGE = + SOLID {
        time: NUMBER, "when";
        team: NUMBER, "its new team";
        add: TEXT, "one of its parts, which is not there until then";
        part: TEXT, "a part, which takes the shape, the material and the traits that are given here";
        remove: TEXT, "a part that goes, with all that rides on it";
        detach: TEXT, "a part that becomes a body, with all that rides on it";
    }
    JUMP = {
        time: NUMBER, "when";
        at: LIST, "its new position";
        rotation: LIST, "its new rotation";
        velocity: LIST, "its new velocity";
        spin: LIST, "its new spin";
    }

    SHAPE = + SHAPE_KINDS + MESH_OPTIONS {}
    SHAPE_KINDS = {
        sphere: NUMBER | TABLE => SPHERE, "its radius";
        box: LIST, "its full size along X, Y and Z";
        capsule: TABLE => UPRIGHT, "along Y, with its height from tip to tip";
        cylinder: TABLE => UPRIGHT, "along Y";
        hull: LIST, "points, of which it is the convex hull";
        plane: LIST, "its normal";
        heightfield: TABLE => HEIGHTFIELD, "terrain on a grid";
        mesh: TEXT | TABLE => MESH, "a glTF or OBJ file, or triangles";
    }
    SPHERE = {
        radius: NUMBER, "its radius";
    }
    UPRIGHT = + SPHERE {
        height: NUMBER, "its height";
    }
    HEIGHTFIELD = {
        heights: LIST, "rows of heights along X, one after another along Z";
        columns: NUMBER, "the length of a row, if `heights` is one flat list";
        size: NUMBER | LIST, "its size along X and Z";
        spacing: NUMBER | LIST, "the distance between samples, in place of `size`";
    }
    MESH = + MESH_OPTIONS {
        file: TEXT, "a glTF or OBJ file";
        path: TEXT, "the same as `file`";
        vertices: LIST, "points, in place of a file";
        triangles: LIST, "three indices of `vertices` for each";
    }
    MESH_OPTIONS = {
        scale: NUMBER | LIST, "multiplies a mesh's size";
        skin: NUMBER, "makes a mesh hollow, with faces this thick";
        node: TEXT | LIST, "takes only these nodes of the file";
        split: FLAG, "makes a part of each node";
        materials: TABLE => Keys::Named(&Keys::NONE), "the material for each of the file's own";
    }

    PHYSICS = {
        dynamic: FLAG | TABLE => DYNAMIC, "the physics engine moves it";
        mass: NUMBER, "its mass, which makes it dynamic";
        item: FLAG | TABLE => ITEM, "it is a loose item, which freezes when it rests";
        unit: FLAG | TABLE => UNIT, "it has limbs, and can be knocked down";
        dodge: FLAG | TABLE => DODGE, "the unit steps aside from whatever would soon hit it";
        fell: FLAG | TABLE => FELL, "it is a tree that topples and splits into logs";
        knock_back: LIST | TABLE => KNOCK_BACK, "blows that knock the unit down";
        defeat: NUMBER, "the time at which it is put out of action";
        walk: LIST | TABLE => MOTION, "where the unit walks";
        pick_up: LIST | TABLE => PICK_UP, "items that it picks up";
        drop: LIST | TABLE => MOTION, "when it drops what it carries";
    }
    DYNAMIC = {
        mass: NUMBER, "its mass";
        friction: NUMBER, "its coefficient of friction";
        restitution: NUMBER, "how much it bounces, from 0 to 1";
        damping: NUMBER, "the share of its spin that it loses in a second";
    }
    ITEM = Item {}
    UNIT = Unit {
        skeleton: TEXT, "`humanoid`, or a glTF file with a skin";
        height: NUMBER;
        mass: NUMBER, "its mass";
    }
    DODGE = {
        speed: NUMBER, "how fast it steps aside";
        notice: NUMBER, "how long before a hit it starts to";
    }
    FELL = Felling - toward {
        time: NUMBER, "when it is felled";
        direction: LIST, "which way it falls";
        trunk: TEXT, "the part that is its trunk";
        logs: FLAG | TABLE => ITEM;
    }
    MOTION = {
        time: NUMBER, "when";
        velocity: LIST, "the velocity of the walk or the throw";
    }
    KNOCK_BACK = {
        time: NUMBER, "when";
        impulse: LIST, "the blow";
        part: TEXT, "the limb that it falls on";
    }
    PICK_UP = {
        time: NUMBER, "when";
        item: TEXT, "which item";
        at: LIST, "where it is held, in the carrier's frame";
    }
}
