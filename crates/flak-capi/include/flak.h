/*
 * flak, the combat layer for games. C99 or C++. MIT OR Apache-2.0.
 * This file is generated from crates/flak-capi/src/api by scripts/bindings.
 *
 * - Numbers are in SI units and radians. Y is up, and the axes are right-handed. See FlakAxes for other worlds.
 * - A call that can fail returns FLAK_OK, or a code with a message in flak_last_error(). It has then changed nothing.
 *   Ignoring the code is a compiler warning, except where something is destroyed or freed.
 * - Start each definition from its flak_..._default() or flak_..._new(), and change what you need. One that began as
 *   zeros is refused.
 * - Each kind of handle is a type of its own, and its `bits` hold its kind too. Compare handles by those.
 * - "None" is a handle whose bits are 0, null text, or a FlakMaybe that is not set. A result that may be none has
 *   `found`.
 * - A result that is a handle may be null, if you do not want it. No other pointer may, unless its array is empty.
 * - A call that fills an array takes its length, and gives the `count` that there are. If that is more, it gives
 *   FLAK_NO_ROOM. A null array asks for the count alone.
 * - flak copies what it is given. The FlakBytes that it gives are yours, until you call flak_bytes_free(). The text and
 *   the lists that an object gives last as long as that object, and any others for good.
 * - Later versions may add kinds, and fields at the ends of structs. The inline functions here pass the sizes that your
 *   program was built with, so a library of another version refuses them. Call those, and not the ones that end in _raw.
 */

#ifndef FLAK_H
#define FLAK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FLAK_VERSION "0.2.0"

/** Sets a FlakMaybe: FLAK_SET(shot.speed, 800.0). */
#define FLAK_SET(maybe, ...) ((maybe).value = (__VA_ARGS__), (maybe).set = true)

#if defined(__cplusplus) && __cplusplus >= 201703L
#define FLAK_MUST_CHECK [[nodiscard]]
#elif defined(__GNUC__) || defined(__clang__)
#define FLAK_MUST_CHECK __attribute__((warn_unused_result))
#elif defined(_MSVC_LANG) && _MSVC_LANG >= 201703L
#define FLAK_MUST_CHECK [[nodiscard]]
#elif defined(_Check_return_)
#define FLAK_MUST_CHECK _Check_return_
#else
#define FLAK_MUST_CHECK
#endif

/** Bytes that flak has made for you. They outlast whatever gave them, and may go to any thread. */
typedef struct FlakBytes { const uint8_t *items; size_t count; } FlakBytes;

/** How a call went. After any but `Ok`, `flak_last_error` says why. */
typedef uint32_t FlakStatus;
enum {
    /** It was done. */
    FLAK_OK = 0,
    /** A pointer that is needed is null. */
    FLAK_NULL = 1,
    /** A handle names nothing, or an object has been destroyed. */
    FLAK_STALE = 2,
    /** A value makes no sense or is past a limit, or a file of definitions has a fault. */
    FLAK_INVALID = 3,
    /** The world holds as many of something as it can. */
    FLAK_FULL = 4,
    /** Bytes are not the snapshot or the replay that they were given as. */
    FLAK_UNREADABLE = 5,
    /** The array is too short. It has the first items, and the count says how many there are. */
    FLAK_NO_ROOM = 6,
    /** Another thread, or a call that has not returned, is using the object. */
    FLAK_BUSY = 7,
    /** The program was built with the header of another version than this library. */
    FLAK_NEWER_HEADER = 8,
    /** flak has a bug. The object can still be read and destroyed, but not changed. */
    FLAK_PANIC = 9,
};

/** Its name in snake case. */
static inline const char *flak_status_name(FlakStatus value) {
    static const char *const names[] = {
        "ok", "null", "stale", "invalid", "full", "unreadable", "no_room", "busy", "newer_header", "panic",
    };
    return value < 10 ? names[value] : "unknown";
}

/** A point or a vector. */
typedef struct FlakVec3 {
    /** Along X. */
    double x;
    /** Along Y, which is up. */
    double y;
    /** Along Z. */
    double z;
} FlakVec3;

/** Two numbers. */
typedef struct FlakVec2 {
    /** The first. */
    double x;
    /** The second. */
    double y;
} FlakVec2;

/** The least and the most of something. */
typedef struct FlakInterval {
    /** The least. */
    double low;
    /** The most. */
    double high;
} FlakInterval;

/** A width and a height. */
typedef struct FlakPixels {
    /** In pixels. */
    uint32_t width;
    /** In pixels. */
    uint32_t height;
} FlakPixels;

/** A quaternion. With none, `w` is 1. */
typedef struct FlakRotation {
    /** The axis's X, times the sine of half the angle. */
    double x;
    /** The same for Y. */
    double y;
    /** The same for Z. */
    double z;
    /** The cosine of half the angle. */
    double w;
} FlakRotation;

/** A position and a rotation. */
typedef struct FlakPose {
    /** Where its origin is. */
    FlakVec3 position;
    /** How it is turned about that origin. */
    FlakRotation rotation;
} FlakPose;

/**
 * An engine's axes and unit of length. "In" is toward flak, which has Y up, right-handed axes and metres. X is the
 * same in both, and up stays up.
 */
typedef struct FlakAxes {
    /** How many of the engine's units make a metre. By default 1. */
    double units_per_metre;
    /** Z is up. Otherwise Y is. */
    bool z_up;
    /** The axes are left-handed. */
    bool left_handed;
} FlakAxes;

/**
 * Bodies, the projectiles among them, and a clock. Each tick, step your own physics, move the bodies, fire, step,
 * and read the events and the requests. Any number of threads may read a world at once, while none changes it.
 */
typedef struct FlakWorld FlakWorld;

/** The air at sea level. It cools by 6.5 K a kilometre up to 11 km, and follows the standard atmosphere above that. */
typedef struct FlakAir {
    /** In kelvin. */
    double temperature;
    /** In Pa. */
    double pressure;
    /** There is no air. */
    bool vacuum;
} FlakAir;

/** What projectiles fly through. The default is a still day at sea level on Earth. */
typedef struct FlakSurroundings {
    /** In m/s². */
    FlakVec3 gravity;
    /** The air at `sea_level`. */
    FlakAir air;
    /** In m/s. */
    FlakVec3 wind;
    /** The Y at which `air` holds. By default 0. */
    double sea_level;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakSurroundings;

/** A set of vector instructions. Each gives the same bits, so this only matters for speed and for testing. */
typedef uint32_t FlakLanes;
enum {
    /** One projectile at a time. */
    FLAK_LANES_SCALAR = 0,
    /** Two at a time, on any x86-64. */
    FLAK_LANES_SSE2 = 1,
    /** Two at a time, on x86-64-v2. */
    FLAK_LANES_SSE42 = 2,
    /** Four at a time, on x86-64-v3. */
    FLAK_LANES_AVX2 = 3,
    /** Eight at a time, on Ice Lake, Zen 4 and later. */
    FLAK_LANES_AVX512 = 4,
    /** Two at a time, on aarch64. */
    FLAK_LANES_NEON = 5,
    /** Two at a time, in WebAssembly that is built with the target feature `simd128`. */
    FLAK_LANES_SIMD128 = 6,
};

/** A `Task` in a world. It goes stale when the task is removed, or has run for the last time. */
typedef struct FlakTaskId { uint64_t bits; } FlakTaskId;

/**
 * Work of the host's that can wait. It comes back as a `Request.TaskDue` at the end of a tick in its window, chosen
 * so that no tick carries much more than another.
 */
typedef struct FlakScheduledTask {
    /** The least and the most seconds until it runs, or between its runs. */
    FlakInterval window;
    /** It runs again and again. Its first run may then come at any time before the window's end. */
    bool repeats;
    /** Its cost, in the unit of `step_with_load`. By default 1, which is what an umbrella's scan costs. */
    double cost;
    /** The host's own number, returned in the request. */
    uint64_t user;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakScheduledTask;

/** A kind of ammunition in a world. */
typedef struct FlakAmmoId { uint64_t bits; } FlakAmmoId;

typedef struct FlakMaybeDouble { double value; bool set; } FlakMaybeDouble;

/** How the air slows a projectile. */
typedef uint32_t FlakDragKind;
enum {
    /** Not at all. */
    FLAK_DRAG_NONE = 0,
    /** As the standard flat-based bullet, with this ballistic coefficient in lb/in². */
    FLAK_DRAG_G1 = 1,
    /** As the standard boat-tailed bullet, with this ballistic coefficient in lb/in². */
    FLAK_DRAG_G7 = 2,
    /** With this drag coefficient at every speed, on its own mass and diameter. */
    FLAK_DRAG_CONSTANT = 3,
    /**
     * With rows of `[mach, drag coefficient]` in rising Mach, on its own mass and diameter. The table is linear
     * between rows and level past its ends.
     */
    FLAK_DRAG_TABLE = 4,
};

typedef struct FlakVec2List { const FlakVec2 *items; size_t count; } FlakVec2List;

/** How the air slows a projectile. */
typedef struct FlakDrag {
    /** Which law. */
    FlakDragKind kind;
    /** The ballistic coefficient, or the constant drag coefficient. */
    double coefficient;
    /** The rows of a table: `x` is the Mach number, and `y` the drag coefficient. */
    FlakVec2List table;
} FlakDrag;

/** How a shot gets to where it is going. */
typedef uint32_t FlakTravelKind;
enum {
    /** It flies, under gravity and drag. */
    FLAK_TRAVEL_BALLISTIC = 0,
    /**
     * Hitscan. It pierces and ricochets as any projectile does, but in straight lines and all at the time it is
     * fired.
     */
    FLAK_TRAVEL_INSTANT = 1,
    /** A steady ray that does this much damage a second to the first part in its way. */
    FLAK_TRAVEL_BEAM = 2,
};

/** How a shot gets to where it is going. */
typedef struct FlakTravel {
    /** Which way. */
    FlakTravelKind kind;
    /** A beam's damage a second. */
    double power;
} FlakTravel;

/** How a grenade bounces. */
typedef struct FlakBounce {
    /** The share of its speed into a surface that it gets back, from 0 to 1. By default 0.4. */
    double restitution;
    /** Coulomb's coefficient of friction. By default 0.5. */
    double friction;
} FlakBounce;

typedef struct FlakMaybeBounce { FlakBounce value; bool set; } FlakMaybeBounce;

/** What sets a `Fuze` off. Its variants may gain fields, so the fuze's constructors make them. */
typedef uint32_t FlakTriggerKind;
enum {
    /** Entering a part. A ricochet is not enough, but a grenade's bounce is. */
    FLAK_TRIGGER_CONTACT = 0,
    /** A timer. */
    FLAK_TRIGGER_TIMED = 1,
    /** Crossing a height, up or down. */
    FLAK_TRIGGER_BAROMETRIC = 2,
    /** Coming near any body that triggers fuzes: friend, foe or wreck. */
    FLAK_TRIGGER_PROXIMITY = 3,
};

/** What sets a `Fuze` off. Its variants may gain fields, so the fuze's constructors make them. */
typedef struct FlakTrigger {
    /** Which, and so which of the other fields count. */
    FlakTriggerKind kind;
    /** Seconds from contact until it bursts. */
    double delay;
    /** Seconds from firing, for a timer. */
    double after;
    /** Metres over sea level. */
    double altitude;
    /** It bursts this far from a body's nearest surface, in metres. */
    double detonate_at;
    /** Within this distance it also bursts when its distance to a body stops falling. */
    double arm_at;
} FlakTrigger;

typedef struct FlakMaybeInterval { FlakInterval value; bool set; } FlakMaybeInterval;

/** What makes a shell burst. Bursts are solved inside the tick, on the path as flown. */
typedef struct FlakFuze {
    /** What sets it off. */
    FlakTrigger trigger;
    /** The seconds from firing between which it is live. By default it always is. */
    FlakMaybeInterval window;
    /** It bursts this many seconds from firing if nothing has set it off, whatever its window. */
    FlakMaybeDouble self_destruct;
    /** It is also a contact fuze, with this delay in seconds. */
    FlakMaybeDouble or_contact;
    /** It is also a timed fuze, of this many seconds. */
    FlakMaybeDouble or_timed;
    /** It is also a barometric fuze, at this altitude in metres. */
    FlakMaybeDouble or_barometric;
    /** Neither touching nor nearing the body that fired it, or a friend of that, sets it off. */
    bool ignore_friends;
} FlakFuze;

typedef struct FlakMaybeFuze { FlakFuze value; bool set; } FlakMaybeFuze;

/**
 * The steel balls that a burst throws, each in its own random direction. Each hits as a bullet does. Only those
 * that could hit something are made, and their hits are distributed as if all had been.
 */
typedef struct FlakFragments {
    /** How many. */
    uint32_t count;
    /** The mass of each, in kg. */
    double mass;
    /** Their speed, in m/s. */
    double speed;
    /** The share of the shell's velocity that is added to theirs, from 0 to 1. By default 0. */
    double inherit;
    /** How the air slows them. By default it does not. */
    FlakDrag drag;
    /** How far they fly, in metres. By default 150. */
    double range;
} FlakFragments;

typedef struct FlakMaybeFragments { FlakFragments value; bool set; } FlakMaybeFragments;

/**
 * The pressure wave of a burst. At a distance d from a body's nearest surface it has (1 − d/radius)² of its
 * strength. The body takes the share of that to which it is exposed, divided among its parts by how much of each
 * is.
 */
typedef struct FlakBlast {
    /** How far it reaches, in metres. */
    double radius;
    /** The impulse on a body that it touches, in N·s. */
    double impulse;
    /** The damage to a body that it touches, however many parts that has. */
    double damage;
    /**
     * The radius of the bowl that it digs in a heightfield, and of the hole that it opens in a material that has
     * holes.
     */
    FlakMaybeDouble crater;
} FlakBlast;

typedef struct FlakMaybeBlast { FlakBlast value; bool set; } FlakMaybeBlast;

/** The shot in a cartridge. The `Ammo` then describes one pellet. */
typedef struct FlakPellets {
    /** How many. */
    uint32_t count;
    /** The mean angle between a pellet and the middle of the pattern, in radians. */
    double spread;
} FlakPellets;

typedef struct FlakMaybePellets { FlakPellets value; bool set; } FlakMaybePellets;

/** How a bullet opens. It does so on entering the first part that it meets fast enough, and stays open. */
typedef struct FlakExpansion {
    /** Its diameter from then on, in metres. */
    double to;
    /** It opens only if it meets the part faster than this, in m/s. */
    double above;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakExpansion;

typedef struct FlakMaybeExpansion { FlakExpansion value; bool set; } FlakMaybeExpansion;

/** How the damage of a hit falls with the distance from the muzzle, in a straight line. */
typedef struct FlakFalloff {
    /** It does full damage up to this many metres. By default 0. */
    double start;
    /** From there it falls evenly, until this many metres. */
    double end;
    /** The share of its damage that it does there and beyond, from 0 to 1. By default 0. */
    double keep;
} FlakFalloff;

typedef struct FlakMaybeFalloff { FlakFalloff value; bool set; } FlakMaybeFalloff;

/**
 * Damage that goes on after a hit: fire, acid or poison. Another hit by the same ammunition starts it afresh, and
 * other ammunition adds to it.
 */
typedef struct FlakBurn {
    /** Damage a second, to the part that was hit. */
    double damage;
    /** For how many seconds. */
    double duration;
} FlakBurn;

typedef struct FlakMaybeBurn { FlakBurn value; bool set; } FlakMaybeBurn;

/** A rocket motor. It pushes a projectile along its own path. */
typedef struct FlakMotor {
    /** In m/s². */
    double acceleration;
    /** The seconds for which it burns. */
    double duration;
    /** Seconds from firing until it lights. By default 0. */
    double delay;
} FlakMotor;

typedef struct FlakMaybeMotor { FlakMotor value; bool set; } FlakMaybeMotor;

/**
 * How a projectile steers. It goes for its shot's `target`, or else for the best hostile body that it sees in its
 * cone, and leads that. Turning costs it no speed.
 */
typedef struct FlakHoming {
    /** The fastest that its course turns, in rad/s. By default a quarter turn a second. */
    double turn_rate;
    /** It sees targets and decoys within this angle of its course, in radians. By default 30°. */
    double cone;
    /** And within this many metres. By default 2,000. */
    double range;
} FlakHoming;

typedef struct FlakMaybeHoming { FlakHoming value; bool set; } FlakMaybeHoming;

/**
 * Other ammunition that a burst throws along the shell's path: bomblets, canister, or a shaped charge's jet. Each
 * is a whole projectile, with its own fuze, homing and payload.
 */
typedef struct FlakPayload {
    /** What it throws, as that is defined at the moment of the burst. It cannot be a beam. */
    FlakAmmoId ammo;
    /** How many. By default 1. */
    uint32_t count;
    /** The half-angle of the cone that they fill, about the shell's path, in radians. By default 0. */
    double cone;
    /** Their speed, in m/s. By default, that of their own ammunition. */
    FlakMaybeDouble speed;
    /** The share of the shell's velocity that is added to theirs, from 0 to 1. By default 0. */
    double inherit;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakPayload;

typedef struct FlakMaybePayload { FlakPayload value; bool set; } FlakMaybePayload;

/**
 * A kind of projectile: a bullet, an arrow, a grenade, a bolt of plasma, a laser. The default is a 9 mm slug of 8 g
 * at 360 m/s.
 */
typedef struct FlakAmmo {
    /** Mass, in kg. */
    double mass;
    /** Diameter, in metres. It sets drag, penetration and wounds. What is hit depends on `radius` instead. */
    double diameter;
    /** Speed at the muzzle, in m/s. */
    double speed;
    /** Length, in metres. By default, that of a cylinder of its mass, diameter and density. */
    FlakMaybeDouble length;
    /** Density, in kg/m³. By default 7,850, which is steel. */
    double density;
    /** The drag coefficient of its nose in a Poncelet material. By default 1. */
    double nose;
    /** Damage for each N·s of momentum that it loses to a part. By default 1. */
    double damage;
    /** Seconds until it expires, or that a beam stays on. By default 30. */
    double lifetime;
    /** How far an instant shot or a beam reaches, in metres. By default 10,000. */
    double range;
    /** How the air slows it. By default it does not. */
    FlakDrag drag;
    /** It hits as a ball of this radius, in metres, as an arcade bolt does. By default 0, a point. */
    double radius;
    /** It hits only bodies whose `layers` share a bit with this. By default all. */
    uint32_t mask;
    /** Whether it takes time to arrive. */
    FlakTravel travel;
    /** It bounces until it lies still, as a grenade does. It sinks in a liquid, and goes on through what it breaks. */
    FlakMaybeBounce bounce;
    /** It stays where it stops and moves with that part until it expires, as an arrow does. */
    bool sticks;
    /** How many seconds of its path to keep as a `Trail`. By default 0, no trail. */
    double trail;
    /** What makes it burst. By default nothing does. */
    FlakMaybeFuze fuze;
    /** What it throws when it bursts. */
    FlakMaybeFragments fragments;
    /** Its pressure wave when it bursts. */
    FlakMaybeBlast blast;
    /** A `Weapon` fires several of it as one round. A `Shot` is always one projectile. */
    FlakMaybePellets pellets;
    /** It opens as it goes into a part, as a hollow point does. */
    FlakMaybeExpansion expands;
    /**
     * The pressure that flattens it, in Pa. In a stronger Poncelet material its cross-section is multiplied by the
     * strength over this, up to four times. By default nothing flattens it.
     */
    FlakMaybeDouble hardness;
    /**
     * The mass of powder in its cartridge, in kg. The gas adds to a `Weapon`'s recoil. By default, in a weapon with
     * `cases`, it is a gram for each kJ at the muzzle, and in any other there is none.
     */
    FlakMaybeDouble powder;
    /** The kind of its damage: any word that a part or a material `takes`. By default `"kinetic"`. */
    const char *kind;
    /**
     * A flat damage for each body that it hits, in place of that by momentum. It counts by the most tender part
     * that it meets there, and armour and shields on the way each take it too.
     */
    FlakMaybeDouble hit_damage;
    /** How the damage of its hits falls with distance. By default it does not. */
    FlakMaybeFalloff falloff;
    /** It sets alight what it hits, and so do its fragments and its blast. */
    FlakMaybeBurn burn;
    /** The world's gravity on it is multiplied by this. By default 1. */
    double gravity;
    /** It speeds up in flight. */
    FlakMaybeMotor motor;
    /** It steers itself. */
    FlakMaybeHoming homing;
    /** Other ammunition that it throws when it bursts. */
    FlakMaybePayload payload;
    /** The damage that shoots it down. With this it can be hit, as a ball of its `radius`. */
    FlakMaybeDouble integrity;
    /** With this it is a decoy, as a body of that `signature` is. */
    FlakMaybeDouble signature;
    /** The layers that it is on, if it can be hit. By default 1. */
    uint32_t layers;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakAmmo;

/** A material in a world. */
typedef struct FlakMaterialId { uint64_t bits; } FlakMaterialId;

/** How a material slows a projectile. Its variants may gain fields, so `Material`'s constructors make them. */
typedef uint32_t FlakResponseKind;
enum {
    /** It stops at the surface. */
    FLAK_RESPONSE_ABSORB = 0,
    /** Foliage, cloth, a chain-link fence: thickness does not matter. */
    FLAK_RESPONSE_THIN = 1,
    /** It goes its length × its density ÷ this density deep, whatever its speed. */
    FLAK_RESPONSE_NEWTON = 2,
    /** It is slowed by the material's strength and inertia, so speed matters. */
    FLAK_RESPONSE_PONCELET = 3,
};

/** How a material slows a projectile. Its variants may gain fields, so `Material`'s constructors make them. */
typedef struct FlakResponse {
    /** Which, and so which of the other fields count. */
    FlakResponseKind kind;
    /** The probability that it passes. Otherwise it stops at the surface. */
    double chance;
    /** The share of its speed that it keeps. */
    double keep;
    /** The material's density, in kg/m³. */
    double density;
    /** The pressure with which the material resists, in Pa. */
    double strength;
} FlakResponse;

/**
 * When a projectile from open air glances off. At the angle θ between its path and the surface, it does with the
 * probability p = 1 / (1 + exp((θ − `half_angle`) / `drop_off`)). A projectile that could go through the part is
 * less likely to, and one that could go twice as deep never does.
 */
typedef struct FlakRicochet {
    /** The angle at which half bounce, in radians. By default 10°. */
    double half_angle;
    /** How gradually the odds change about that angle, in radians. By default 2°. At 0 they change at once. */
    double drop_off;
    /** The bounce is turned at random, with σ = `scatter`·(1 − p) on each axis, in radians. By default 0. */
    double scatter;
    /** It keeps `keep`·cos θ of its speed. By default 0.9. */
    double keep;
} FlakRicochet;

typedef struct FlakMaybeRicochet { FlakRicochet value; bool set; } FlakMaybeRicochet;

/**
 * Fragments that a projectile knocks out of the far side of a part. They have its mask, together never carry more
 * energy than it lost there, and throw no spall of their own. The default is eight of half a gram.
 */
typedef struct FlakSpall {
    /**
     * How many, behind a part that all but stops the projectile. A thinner part throws the share of this that the
     * projectile lost of its energy.
     */
    uint32_t count;
    /** The mass of each, in kg. It is a ball of the material's density, or of steel if the material has none. */
    double mass;
    /** The half-angle of their cone about the projectile's path, in radians. By default 25°. */
    double cone;
    /** Their speed, as a share of the projectile's on leaving. By default 0.6. */
    double speed;
    /** Seconds until they expire. By default 0.25. */
    double lifetime;
} FlakSpall;

typedef struct FlakMaybeSpall { FlakSpall value; bool set; } FlakMaybeSpall;

/** How much of one kind of damage a part or a material takes. */
typedef struct FlakTakes {
    /** The `kind` of damage. */
    const char *kind;
    /** What damage of that kind is multiplied by. */
    double factor;
} FlakTakes;

typedef struct FlakTakesList { const FlakTakes *items; size_t count; } FlakTakesList;

/**
 * How a material reflects. What it reflects does it no damage, unless it is a shield or falls off: such a part is
 * charged as if it had stopped the shot, and lets through one that it cannot pay for.
 */
typedef struct FlakReflection {
    /** It reflects only ammunition of this `kind`. By default it reflects all. */
    const char *kind;
    /** The share of a shot's speed, or of a beam's damage, that is left. By default 1. */
    double keep;
    /** It sends them back the way that they came, and not as a mirror would. */
    bool back;
} FlakReflection;

typedef struct FlakMaybeReflection { FlakReflection value; bool set; } FlakMaybeReflection;

/** What a part does to a projectile that meets it. The default stops everything at the surface. */
typedef struct FlakMaterial {
    /** What happens to a projectile that does not bounce off. */
    FlakResponse response;
    /** When projectiles glance off. Without it they never do. */
    FlakMaybeRicochet ricochet;
    /** The fragments thrown behind an exit. */
    FlakMaybeSpall spall;
    /**
     * For Poncelet, it multiplies a projectile's `nose`. By default 1. Gel parts round a bullet and has less, and
     * sand packs ahead of one and has more.
     */
    double drag;
    /**
     * Nothing bounces on it, a denser projectile that outlasts its stop sinks in it, and it gives no shelter from
     * blast. Its response must have a density.
     */
    bool liquid;
    /** A round that goes right through leaves a hole of this many times its diameter. By default it leaves none. */
    FlakMaybeDouble hole;
    /** Each part of it resists in proportion to the integrity that it has left. */
    bool wears;
    /** How much it takes of each kind of damage. It takes all of a kind that is not listed. */
    FlakTakesList takes;
    /** It turns back shots and beams, which then belong to its body. */
    FlakMaybeReflection reflects;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakMaterial;

/** The shape of a part. It never changes, and parts share it. It may be destroyed as soon as they have been added. */
typedef struct FlakShape FlakShape;

/** How to read an engine's vertices or heights. */
typedef struct FlakMeshOptions {
    /** The engine's axes and unit. */
    FlakAxes axes;
    /** What each coordinate is multiplied by, along the engine's axes. By default 1. A mesh may be mirrored. */
    FlakVec3 scale;
    /** Triangles go clockwise when seen from outside, as in Unity and Godot. */
    bool clockwise;
    /** Each face of a mesh is a plate this many metres thick. By default the mesh is solid. */
    FlakMaybeDouble skin;
} FlakMeshOptions;

/** Which shape. */
typedef uint32_t FlakShapeKind;
enum {
    /** It has a `radius`. */
    FLAK_SHAPE_SPHERE = 0,
    /** It has a `size`. */
    FLAK_SHAPE_CUBOID = 1,
    /** It has a `radius` and a `height`. */
    FLAK_SHAPE_CAPSULE = 2,
    /** It has a `radius` and a `height`. */
    FLAK_SHAPE_CYLINDER = 3,
    /** It has `vertices` and `indices`. */
    FLAK_SHAPE_HULL = 4,
    /** It has a `normal`. */
    FLAK_SHAPE_PLANE = 5,
    /** It has `columns`, `heights`, and a `size` along X and Z. */
    FLAK_SHAPE_HEIGHTFIELD = 6,
    /** It has `vertices` and `indices`, and may have a `skin`. */
    FLAK_SHAPE_MESH = 7,
};

typedef struct FlakVec3List { const FlakVec3 *items; size_t count; } FlakVec3List;

typedef struct FlakUint32List { const uint32_t *items; size_t count; } FlakUint32List;

typedef struct FlakDoubleList { const double *items; size_t count; } FlakDoubleList;

/** A shape read back, for drawing it or giving it to an engine. */
typedef struct FlakGeometry {
    /** Which, and so which of the other fields count. */
    FlakShapeKind kind;
    /** In metres. */
    double radius;
    /** From tip to tip, along Y. */
    double height;
    /** The full sizes. */
    FlakVec3 size;
    /** Which way a plane faces. */
    FlakVec3 normal;
    /** The corners. */
    FlakVec3List vertices;
    /** Three for each triangle, anticlockwise from outside. */
    FlakUint32List indices;
    /** How many heights make a row. */
    uint32_t columns;
    /** Row by row. */
    FlakDoubleList heights;
    /** The thickness of a hollow mesh's faces. */
    FlakMaybeDouble skin;
} FlakGeometry;

/** A body. It goes stale when the body is removed, even if another takes its slot. */
typedef struct FlakBodyId { uint64_t bits; } FlakBodyId;

/** One part of a body. */
typedef struct FlakPartId {
    /** The body that it belongs to. */
    FlakBodyId body;
    /** Its place among the body's parts, in the order that they were added. */
    uint32_t index;
} FlakPartId;

/** What a part does for its body. */
typedef uint32_t FlakRoleKind;
enum {
    /** It limits every other role. */
    FLAK_ROLE_POWER = 0,
    /** A gun. */
    FLAK_ROLE_WEAPON = 1,
    /** An engine. */
    FLAK_ROLE_PROPULSION = 2,
    /** A thruster that turns the body. */
    FLAK_ROLE_STEERING = 3,
    /** Eyes or radar. */
    FLAK_ROLE_SENSOR = 4,
    /** Plating. What it takes does not drain health. */
    FLAK_ROLE_ARMOUR = 5,
    /** A role of the game's own. */
    FLAK_ROLE_CUSTOM = 6,
};

/** What a part does for its body. */
typedef struct FlakRole {
    /** Which. */
    FlakRoleKind kind;
    /** The game's own number, for `Custom`. */
    uint32_t custom;
} FlakRole;

typedef struct FlakRoleList { const FlakRole *items; size_t count; } FlakRoleList;

typedef struct FlakMaybeBool { bool value; bool set; } FlakMaybeBool;

/**
 * A ball round a body's origin that acts on the projectiles in it, until that body is out of action. Instant shots,
 * beams and bodies feel nothing of it.
 */
typedef struct FlakForceField {
    /** In metres. */
    double radius;
    /**
     * The acceleration toward its centre at the distance `at`, in m/s². It goes by the inverse square of the
     * distance. A negative one repels. By default 0.
     */
    double pull;
    /** The distance at which `pull` holds, in metres. By default, `radius`. */
    FlakMaybeDouble at;
    /** A wind that is added to any other, in m/s along the world's axes. It acts through a projectile's drag. */
    FlakVec3 wind;
    /**
     * A medium of this density, in kg/m³, takes the place of the air and moves with the body. Ammunition with no
     * `drag` has a drag coefficient of 0.5 in it.
     */
    FlakMaybeDouble density;
    /** The seconds that pass for a projectile in each second, from 0.001 to 1. By default 1. */
    double time;
} FlakForceField;

typedef struct FlakMaybeForceField { FlakForceField value; bool set; } FlakMaybeForceField;

/** Something that can be hit: a wall, a soldier, a ship. Its parts are given beside it. */
typedef struct FlakBody {
    /** Where it starts. */
    FlakPose pose;
    /** The velocity at which it coasts, in m/s, until the host moves it. */
    FlakVec3 velocity;
    /** Its spin about its origin, in rad/s about the world's axes, until the host moves it. */
    FlakVec3 spin;
    /** Whose side it is on. Projectiles hit friend and foe alike. */
    uint32_t team;
    /** The layers it is on, matched against `Ammo.mask`. By default 1. */
    uint32_t layers;
    /**
     * A pool that damage to its parts drains, other than to armour and shields. At 0 it is out of action. By
     * default it has none.
     */
    FlakMaybeDouble health;
    /** It is out of action when its last part of one of these roles is destroyed. By default, power. */
    FlakRoleList vital;
    /** The size of its blast when it goes out of action. By default 1, a fighter's reactor. */
    double size;
    /** Whether proximity fuzes sense it. By default they sense every part but planes and heightfields. */
    FlakMaybeBool triggers_fuzes;
    /** The host's own number, returned in events. */
    uint64_t user;
    /** Each projectile that passes within this many metres of it, and misses, gives one event. */
    FlakMaybeDouble near_miss;
    /** What it does to the projectiles round it. */
    FlakMaybeForceField field;
    /**
     * How strongly it draws homing shots. With more than 1 it is a decoy: it takes a homing shot or a missile off a
     * target of less, when its signature over the square of its distance is the greater. By default 1.
     */
    double signature;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakBody;

typedef struct FlakMaybeRole { FlakRole value; bool set; } FlakMaybeRole;

/** Which shots a one-way part lets through. */
typedef uint32_t FlakOneWayKind;
enum {
    /** Those on their way out of it, as a bubble does. */
    FLAK_ONE_WAY_OUTWARD = 0,
    /** Those going this way in the part's frame, as a barrier does. */
    FLAK_ONE_WAY_ALONG = 1,
};

/** Which shots a one-way part lets through. */
typedef struct FlakOneWay {
    /** Which. */
    FlakOneWayKind kind;
    /** The way, for `Along`. */
    FlakVec3 direction;
} FlakOneWay;

typedef struct FlakMaybeOneWay { FlakOneWay value; bool set; } FlakMaybeOneWay;

/** How a shield comes back. */
typedef struct FlakRecharge {
    /** Integrity regained a second. */
    double rate;
    /** Seconds after the last damage before it starts. */
    double delay;
} FlakRecharge;

typedef struct FlakMaybeRecharge { FlakRecharge value; bool set; } FlakMaybeRecharge;

typedef struct FlakMaybeUint32 { uint32_t value; bool set; } FlakMaybeUint32;

/** What a part stops. Smoke is `Blocks.NOTHING.sight(true)`, and a window `Blocks.ALL.sight(false)`. */
typedef struct FlakBlocks {
    /** Projectiles, beams, and rays other than lines of sight. */
    bool shots;
    /** Lines of sight, and so the eyes of turrets. */
    bool sight;
    /** Blast. A part that does not stop it is not hurt by it. */
    bool blast;
    /** Proximity fuzes sense it. */
    bool fuzes;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakBlocks;

/** One shape of one material in a `Body`. */
typedef struct FlakPart {
    /** Its shape. */
    FlakShape *shape;
    /** What it is made of. */
    FlakMaterialId material;
    /** Where it sits in its body's frame. */
    FlakPose pose;
    /** What it does for its body. */
    FlakMaybeRole role;
    /** The damage that destroys it. By default nothing does. */
    FlakMaybeDouble integrity;
    /** Damage to it is multiplied by this. By default 1; a head might have 4. */
    double damage;
    /** For a thruster, the force on the body at full power, in newtons in the part's frame. */
    FlakVec3 thrust;
    /**
     * It no longer blocks shots while it is destroyed. So it takes only what it has left, and the projectile, beam
     * or blast that destroys it goes on with the rest.
     */
    bool falls_off;
    /** A part that is switched off blocks nothing. By default it is on. */
    bool enabled;
    /** Which shots pass through it untouched. */
    FlakMaybeOneWay one_way;
    /**
     * Its integrity comes back by itself, which makes it a shield. It takes only what it has left, all at its
     * surface, and is down while that is 0.
     */
    FlakMaybeRecharge recharge;
    /**
     * When it is destroyed it falls off, and bursts at the start of the next step with this ammunition's fragments
     * and blast.
     */
    FlakAmmoId burst;
    /** The host's own number, returned in events. */
    uint64_t user;
    /**
     * The share of its damage that drains its body's health, from 0 to 1. By default 0 for armour and for a shield,
     * and 1 for any other part.
     */
    FlakMaybeDouble drains;
    /**
     * The part of the same body that it rides on. Its `pose` is then in that part's frame. It moves with that part,
     * turns with it if it is a turret, and falls off with it.
     */
    FlakMaybeUint32 parent;
    /** What it stops. By default everything. */
    FlakBlocks blocks;
    /** It resists projectiles in proportion to the integrity that it has left. */
    bool wears;
    /** How much it takes of each kind of damage. For a kind that is not listed, its material says. */
    FlakTakesList takes;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakPart;

typedef struct FlakMaybeVec3 { FlakVec3 value; bool set; } FlakMaybeVec3;

/** Where the host's engine has put a body, or a limb of a ragdoll, by the end of the tick. */
typedef struct FlakMove {
    /** Which. */
    FlakBodyId body;
    /** Its pose at the end of the tick. */
    FlakPose pose;
    /** Its velocity, which its shots inherit. By default, that of its sweep from the last pose. */
    FlakMaybeVec3 velocity;
    /** Its spin. It tells which way round it turned, and how often, when that is more than half a turn in a tick. */
    FlakMaybeVec3 spin;
    /** Which limb. Only `move_limbs` reads it. */
    uint32_t limb;
    /** It did not come from its last pose. It arrives with `velocity` and `spin`, or is there all tick. */
    bool teleport;
    /** It touches the ground. */
    bool grounded;
    /** The host's engine has put it to sleep. */
    bool resting;
} FlakMove;

/** Where a part is in its body's frame at the end of the tick. */
typedef struct FlakPartPose {
    /** Which. */
    FlakPartId part;
    /** Where. */
    FlakPose pose;
} FlakPartPose;

/**
 * A projectile or a beam. Shots count up from 1 in the order they are fired, unless they have a `key`. A fragment's
 * id is drawn from its parent's, so it is the same at any tick rate. Its bits are under 2⁵³, which JSON and
 * JavaScript hold exactly.
 */
typedef struct FlakProjectileId { uint64_t bits; } FlakProjectileId;

/** Which projectile, and where it came from. */
typedef struct FlakOrigin {
    /** The projectile. */
    FlakProjectileId id;
    /** For a fragment or a payload, the projectile that threw it. */
    FlakProjectileId parent;
    /** Its ammunition. A shell's fragments have the shell's, and each material's spall is a kind of its own. */
    FlakAmmoId ammo;
    /** The body that fired it or its parent, or that last reflected it. */
    FlakBodyId source;
    /** The host's `Shot.user`. */
    uint64_t user;
} FlakOrigin;

typedef struct FlakMaybeOrigin { FlakOrigin value; bool set; } FlakMaybeOrigin;

/** A body as it is now: at the end of the last step, or where it has since been teleported. */
typedef struct FlakBodyView {
    /** Its handle. */
    FlakBodyId id;
    /** Its pose in the world. */
    FlakPose pose;
    /** Its velocity in the last step. */
    FlakVec3 velocity;
    /** Its spin in the last step. */
    FlakVec3 spin;
    /** How many parts it has had. The handle of one that has been removed is stale. */
    uint32_t parts;
    /** Whose side it is on. */
    uint32_t team;
    /** The layers it is on. */
    uint32_t layers;
    /** What is left of its health pool, if it has one. */
    FlakMaybeDouble health;
    /** It is a wreck. */
    bool out_of_action;
    /** The host's last `Move.grounded`. */
    bool grounded;
    /** The host's last `Move.resting`. */
    bool resting;
    /** The host's own number. */
    uint64_t user;
    /** What it does to the projectiles round it. */
    FlakMaybeForceField field;
    /** The projectile that it stands for, if it is a hitbox. */
    FlakMaybeOrigin projectile;
} FlakBodyView;

/** A part as it is now. */
typedef struct FlakPartView {
    /** What it is made of. */
    FlakMaterialId material;
    /** Its pose in the world. */
    FlakPose pose;
    /** What it does for its body. */
    FlakMaybeRole role;
    /** The integrity that it has left, if it can be destroyed. */
    FlakMaybeDouble integrity;
    /** That as a share of its full integrity, or 1. It works in proportion to this, and is destroyed at 0. */
    double condition;
    /** It stops shots: it is switched on, and has not fallen off. */
    bool blocks;
    /** It lets shots through one way. */
    bool one_way;
    /** The host's own number. */
    uint64_t user;
} FlakPartView;

/** A blade's sweep through one step, for `melee`. */
typedef struct FlakMelee {
    /** Who swings it. It is not hit, and is the killer. */
    FlakBodyId source;
    /** Where the blade's hilt was. */
    FlakVec3 hilt_from;
    /** Where its tip was. */
    FlakVec3 tip_from;
    /** Where its hilt is now. */
    FlakVec3 hilt;
    /** Where its tip is now. */
    FlakVec3 tip;
    /** Half its thickness, in metres. By default 0.05. */
    double radius;
    /** The damage to each body that it hits. By default 0. */
    double damage;
    /** The impulse on each, in N·s along the sweep. By default 0. */
    double impulse;
    /** It hits only bodies on these layers. By default all. */
    uint32_t mask;
    /** It goes on with its source's last sweep, and spares the bodies that that swing has hit already. */
    bool continues;
    /** The kind of its damage. By default `"kinetic"`. */
    const char *kind;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakMelee;

/** Damage from the host, for `harm`: a fall, a trap, a spell. */
typedef struct FlakHarm {
    /** The part that it falls on. */
    FlakPartId part;
    /** How much, before the part's `damage` and `takes`. */
    double amount;
    /** Its kind. By default `"kinetic"`. */
    const char *kind;
    /** Who deals it, and is the killer. The rule for friendly fire goes by its team. */
    FlakBodyId source;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakHarm;

/** A hole in a part: all that is within `radius` of the line between two points in the part's frame. */
typedef struct FlakHole {
    /** Where its axis starts, a little outside the face that the round went in by. */
    FlakVec3 from;
    /** Where its axis ends. For a crater it is the same point. */
    FlakVec3 to;
    /** In metres. */
    double radius;
} FlakHole;

typedef struct FlakMaybeUint64 { uint64_t value; bool set; } FlakMaybeUint64;

/** A projectile to `fire`. */
typedef struct FlakShot {
    /** What is fired. */
    FlakAmmoId ammo;
    /** From where, in world space. */
    FlakVec3 from;
    /** Which way. It need not be a unit vector. */
    FlakVec3 direction;
    /** Seconds from the start of the next step until it leaves. It may be longer than that step. By default 0. */
    double delay;
    /** Its speed in m/s, in place of the ammunition's. */
    FlakMaybeDouble speed;
    /** The mean angle by which it strays from `direction`, in radians. By default 0. */
    double spread;
    /**
     * The body that fires it. A projectile inherits that body's velocity at `from`, and cannot hit it before a
     * ricochet or a redirection. A beam moves with it.
     */
    FlakBodyId source;
    /** Its lifetime in seconds, in place of the ammunition's. */
    FlakMaybeDouble lifetime;
    /** The seconds of trail to keep, in place of the ammunition's. */
    FlakMaybeDouble trail;
    /** Seconds from firing until a timed fuze bursts, in place of the ammunition's. */
    FlakMaybeDouble after;
    /** The altitude of a barometric fuze, in place of the ammunition's. */
    FlakMaybeDouble altitude;
    /** The window of its fuze, in place of the ammunition's. */
    FlakMaybeInterval window;
    /**
     * Its random key, in place of its number among the world's shots. In worlds of one seed, shots of one key have
     * the same id, spread, ricochets, fragments and event ids. It is refused while another of that key is in the
     * world.
     */
    FlakMaybeUint64 key;
    /**
     * Until it comes to rest, it and its fragments meet bodies and parts where they were this many seconds earlier:
     * where its shooter saw them. It needs a history. By default 0.
     */
    double rewind;
    /**
     * It was fired this many seconds ago. The next step flies it from then on, among the bodies as they moved, and
     * reports all that at its start. The history must reach back by this and `rewind` together. By default 0.
     */
    double catch_up;
    /** It flies, bounces and bursts, but neither it nor its fragments do damage or push anything. */
    bool for_show;
    /** The host's own number, returned in its events. */
    uint64_t user;
    /** All its damage is multiplied by this, and so is that of what it throws. By default 1. */
    double scale;
    /** The body that a homing shot goes for, in its cone or not. */
    FlakBodyId target;
    /** A point that a homing shot flies to instead, in world space. */
    FlakMaybeVec3 steer_to;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakShot;

/** A live projectile, for drawing. */
typedef struct FlakProjectile {
    /** Its handle. */
    FlakProjectileId id;
    /** Its ammunition. */
    FlakAmmoId ammo;
    /** Where it was when the last step began, or where it was fired in that step. It is good to about a micrometre. */
    FlakVec3 last_position;
    /** Where it is. */
    FlakVec3 position;
    /** Its velocity. */
    FlakVec3 velocity;
    /** If it is stuck or lying still, the part that holds it. Otherwise its `body` is 0. */
    FlakPartId lodged;
    /** The unit vector along which it came to that part. */
    FlakVec3 heading;
    /** For a fragment or a payload, the projectile that threw it. */
    FlakProjectileId parent;
    /** The body that fired it. */
    FlakBodyId source;
    /** The host's `Shot.user`. */
    uint64_t user;
    /** The body that it homes on. */
    FlakBodyId target;
} FlakProjectile;

/** The body or the part that something is about. For a whole body, `part.index` and `part_user` are 0. */
typedef struct FlakTarget {
    /** The part, and its body. */
    FlakPartId part;
    /** The host's `Body.user`. */
    uint64_t body_user;
    /** The host's `Part.user`. */
    uint64_t part_user;
} FlakTarget;

typedef struct FlakMaybeTarget { FlakTarget value; bool set; } FlakMaybeTarget;

/** A beam that is on, for drawing. One that is reflected is a `Beam` for each straight stretch. */
typedef struct FlakBeam {
    /** Which beam, and where it came from. */
    FlakOrigin origin;
    /** Where it starts. */
    FlakVec3 from;
    /** Where it ends. */
    FlakVec3 to;
    /** The part that it falls on, if any. */
    FlakMaybeTarget target;
} FlakBeam;

/** A point on the recent path of a projectile whose ammunition or shot asked for a trail. */
typedef struct FlakTrailPoint {
    /** Whose trail. */
    FlakProjectileId projectile;
    /** That projectile's ammunition. */
    FlakAmmoId ammo;
    /** When the projectile was there. */
    double time;
    /** Where, in world space. */
    FlakVec3 position;
} FlakTrailPoint;

/** What it takes to draw one projectile: seven floats with no padding, ready for an instance buffer. */
typedef struct FlakTracer {
    /** Where it is along X, from the origin that you gave. */
    float x;
    /** The same along Y. */
    float y;
    /** The same along Z. */
    float z;
    /** How far it moved along X in the last step. */
    float moved_x;
    /** The same along Y. */
    float moved_y;
    /** The same along Z. */
    float moved_z;
    /** The number of its ammunition. */
    float ammo;
} FlakTracer;

/** What an event is, and which of its fields then count besides `time`, `id`, `position` and `projectile`. */
typedef uint32_t FlakEventKind;
enum {
    /** A shot starts, with `velocity`. If it left a weapon, it is also among the gun events. */
    FLAK_EVENT_FIRE = 0,
    /** It meets the part `target` and does not bounce, with `normal`, `velocity` and `wound`. */
    FLAK_EVENT_ENTER = 1,
    /** It leaves the part `target`, with `normal`, `velocity` and `wound`. */
    FLAK_EVENT_EXIT = 2,
    /** It bounces off the part `target`, with `normal`, `velocity`, `velocity_out` and `wound`. */
    FLAK_EVENT_RICOCHET = 3,
    /** It comes to rest in or on the part `target`. */
    FLAK_EVENT_STOP = 4,
    /** Its lifetime ends, or an instant shot reaches its range. */
    FLAK_EVENT_EXPIRE = 5,
    /** A proximity fuze is within its `arm_at` of the body `target`, and closing. */
    FLAK_EVENT_ARM = 6,
    /** It bursts, with `cause` and `velocity`. `target` is the body that set it off, if any. */
    FLAK_EVENT_DETONATE = 7,
    /** The part `target` is hurt, with `amount`, `momentum` and `energy`. */
    FLAK_EVENT_DAMAGE = 8,
    /** The part `target` has no integrity left. `other` is its killer. */
    FLAK_EVENT_DESTROY = 9,
    /** The body `target` becomes a wreck. `amount` is the size of its blast, and `other` its killer. */
    FLAK_EVENT_OUT_OF_ACTION = 10,
    /** An umbrella's round bursts into a cloud, with `velocity`, `radius` and `seconds`. */
    FLAK_EVENT_CLOUD = 11,
    /** A cloud's bomblets go off, with `count` and `radius`. */
    FLAK_EVENT_BOMBLETS = 12,
    /** The missile `target` is launched by `other` at `quarry`, with `velocity`. */
    FLAK_EVENT_LAUNCH = 13,
    /** A shooter starts to cock or load a gun. The gun events have the details of this and the next five. */
    FLAK_EVENT_BEGIN = 14,
    /** A gun has been cocked. */
    FLAK_EVENT_COCK = 15,
    /** A case or a live round leaves a chamber. */
    FLAK_EVENT_EJECT = 16,
    /** The trigger of an empty or uncocked gun is pulled. */
    FLAK_EVENT_DRY_FIRE = 17,
    /** Rounds have gone from the reserve into a gun. */
    FLAK_EVENT_RELOAD = 18,
    /** A magazine is taken out. */
    FLAK_EVENT_UNLOAD = 19,
    /** The felled tree `target` has become `count` logs, and is gone. */
    FLAK_EVENT_SPLIT = 20,
    /** The item `target` has no more physics. */
    FLAK_EVENT_FREEZE = 21,
    /** The item `target` has physics again. */
    FLAK_EVENT_WAKE = 22,
    /** The item `target` is picked up by `other`. */
    FLAK_EVENT_PICK_UP = 23,
    /** The item `target` is dropped. */
    FLAK_EVENT_DROP = 24,
    /** The item `target` had to freeze with no ground below it, and is gone. */
    FLAK_EVENT_LOST = 25,
    /** The unit `target` becomes a ragdoll. */
    FLAK_EVENT_RAGDOLL = 26,
    /** The unit `target` stands again, with `face_up`. */
    FLAK_EVENT_GET_UP = 27,
    /** The defeated unit `target` is frozen where it lies. */
    FLAK_EVENT_DEAD = 28,
    /** A shot asked to go back by `amount` seconds, which is past the history, and goes back by `seconds`. */
    FLAK_EVENT_CLAMPED = 29,
    /**
     * A hole opens in the part `target`: all within `radius` of the line between `from` and `to`, in the part's
     * frame.
     */
    FLAK_EVENT_HOLE = 30,
    /** A crater of this `radius` is dug in the heightfield `target`. */
    FLAK_EVENT_CRATER = 31,
    /** A projectile passes the body `target` at `amount` metres, with `velocity`. */
    FLAK_EVENT_NEAR_MISS = 32,
    /** The part `target`, with all that rides on it, has become the body `other`. */
    FLAK_EVENT_DETACH = 33,
    /** The part `target` is set alight, and takes `amount` a second for `seconds`. */
    FLAK_EVENT_IGNITE = 34,
    /** It is shot down by `other`. */
    FLAK_EVENT_SHOT_DOWN = 35,
    /** A gun overheats, and cannot fire for `seconds`. It is also among the gun events. */
    FLAK_EVENT_OVERHEAT = 36,
};

/** Its name in snake case. */
static inline const char *flak_event_kind_name(FlakEventKind value) {
    static const char *const names[] = {
        "fire", "enter", "exit", "ricochet", "stop", "expire", "arm", "detonate", "damage", "destroy", "out_of_action",
        "cloud", "bomblets", "launch", "begin", "cock", "eject", "dry_fire", "reload", "unload", "split", "freeze",
        "wake", "pick_up", "drop", "lost", "ragdoll", "get_up", "dead", "clamped", "hole", "crater", "near_miss",
        "detach", "ignite", "shot_down", "overheat",
    };
    return value < 37 ? names[value] : "unknown";
}

/** Why something burst. */
typedef uint32_t FlakCause;
enum {
    /** A contact fuze entered a part. */
    FLAK_CAUSE_CONTACT = 0,
    /** A timed fuze ran out. */
    FLAK_CAUSE_TIMED = 1,
    /** A barometric fuze crossed its altitude. */
    FLAK_CAUSE_BAROMETRIC = 2,
    /** A proximity fuze came to its `detonate_at`. */
    FLAK_CAUSE_PROXIMITY = 3,
    /** A proximity fuze came as near as it would. */
    FLAK_CAUSE_CLOSEST = 4,
    /** A fuze reached its `self_destruct` time. */
    FLAK_CAUSE_SELF_DESTRUCT = 5,
    /** A part with a `burst` was destroyed. */
    FLAK_CAUSE_DESTROYED = 6,
    /** The host set it off. */
    FLAK_CAUSE_HOST = 7,
};

/** The identity of an event. It is the same each time a tick is run again, so that a rollback plays no sound twice. */
typedef struct FlakEventId {
    /** Whose event it is. */
    uint64_t owner;
    /** Which of theirs. */
    uint64_t sequence;
} FlakEventId;

/** Something that happened in the last step. The fields that its kind does not have are 0. */
typedef struct FlakEvent {
    /** What happened. */
    FlakEventKind kind;
    /** Why it burst. */
    FlakCause cause;
    /** When, in seconds on the world's clock. It falls anywhere inside the step. */
    double time;
    /** The same each time a tick is run again, so that a rollback need play no sound twice. */
    FlakEventId id;
    /** Where, in world space. */
    FlakVec3 position;
    /** The projectile or beam that caused it. Its `id` is 0 when the host or a gun did. */
    FlakOrigin projectile;
    /** What it is about. */
    FlakTarget target;
    /** The surface's unit normal, toward the open side. */
    FlakVec3 normal;
    /** The velocity on arrival, or on leaving for an exit or a shot. */
    FlakVec3 velocity;
    /** The velocity after a ricochet. */
    FlakVec3 velocity_out;
    /** The momentum that the projectile lost to the part, in N·s. */
    FlakVec3 momentum;
    /** The damage. */
    double amount;
    /** The kinetic energy that the projectile lost to the part, in joules. */
    double energy;
    /** The hole's diameter, in metres. */
    double wound;
    /** In metres. */
    double radius;
    /** How long it lasts. */
    double seconds;
    /** The body that launched, picked up or killed `target`, or that it has become. */
    FlakBodyId other;
    /** What a missile chases. */
    FlakBodyId quarry;
    /** How many. */
    uint32_t count;
    /** The unit lay on its back. */
    bool face_up;
    /** Where a hole's axis starts. */
    FlakVec3 from;
    /** Where it ends. */
    FlakVec3 to;
} FlakEvent;

/** What a request asks, and which of its fields then count. */
typedef uint32_t FlakRequestKind;
enum {
    /** Push the part `target` with `impulse` at `position`. */
    FLAK_REQUEST_IMPULSE = 0,
    /** Push and turn the hosted body `target` with `force` and `torque`, all through the next step. */
    FLAK_REQUEST_STEER = 1,
    /** The pilot of `target` lets go of a missile at `other`. Make it with `launch_missile`. */
    FLAK_REQUEST_LAUNCH = 2,
    /**
     * Make a dynamic body for the log `target`, which was part of `other`, in the shape of its one part and with
     * `mass` and `damping`. A `Wake` or a `Freeze` for it follows.
     */
    FLAK_REQUEST_SPAWN = 3,
    /** Make the item `target` dynamic and colliding, at `pose` with `velocity` and `spin`. */
    FLAK_REQUEST_WAKE = 4,
    /** Make the item `target` fixed at `pose`. Items and limbs collide with it, and units do if it `blocks`. */
    FLAK_REQUEST_FREEZE = 5,
    /** Put `target` at `pose`, colliding with nothing and not simulated: a carried item, or a unit that is down. */
    FLAK_REQUEST_FOLLOW = 6,
    /**
     * Give the unit `target` a dynamic body and a joint for each of its limbs, with `damping`, and report them with
     * `move_limbs`. Limbs collide with all but limbs. If it has them already, set their poses and velocities again.
     */
    FLAK_REQUEST_RAGDOLL = 7,
    /** Remove the limbs and joints of the unit `target`, if it has any. It is dead, unless a `Stand` follows. */
    FLAK_REQUEST_END_RAGDOLL = 8,
    /** Put the capsule of the unit `target` at `pose`, at rest and colliding again. */
    FLAK_REQUEST_STAND = 9,
    /** Remove `target`, which flak has removed: a tree that has split, or an item that is lost. */
    FLAK_REQUEST_REMOVE = 10,
    /** Do `task` now. It has the host's `user`. */
    FLAK_REQUEST_TASK_DUE = 11,
    /**
     * A patch of the heightfield `target` has changed: `columns` by `rows` samples from `column` and `row`. Read
     * them with `terrain_heights`.
     */
    FLAK_REQUEST_RESHAPE = 12,
};

/** Its name in snake case. */
static inline const char *flak_request_kind_name(FlakRequestKind value) {
    static const char *const names[] = {
        "impulse", "steer", "launch", "spawn", "wake", "freeze", "follow", "ragdoll", "end_ragdoll", "stand", "remove",
        "task_due", "reshape",
    };
    return value < 13 ? names[value] : "unknown";
}

/** Something for the host's own engine to do in its next step. Vectors are in world space. */
typedef struct FlakRequest {
    /** What. */
    FlakRequestKind kind;
    /** Units' capsules collide with the frozen item. */
    bool blocks;
    /** To what. */
    FlakTarget target;
    /** Where to push. */
    FlakVec3 position;
    /** In N·s. */
    FlakVec3 impulse;
    /** Through the body's origin, in newtons. */
    FlakVec3 force;
    /** In N·m. */
    FlakVec3 torque;
    /** Where to put it. */
    FlakPose pose;
    /** The velocity of its origin. */
    FlakVec3 velocity;
    /** In rad/s. */
    FlakVec3 spin;
    /** In kg. */
    double mass;
    /** The share of its spin that it loses in a second. */
    double damping;
    /** A second body. */
    FlakBodyId other;
    /** Which task. */
    FlakTaskId task;
    /** The task's own number. */
    uint64_t user;
    /** A patch's first column. */
    uint32_t column;
    /** Its first row. */
    uint32_t row;
    /** How many columns it has. */
    uint32_t columns;
    /** How many rows. */
    uint32_t rows;
} FlakRequest;

/** A straight line to ask about. It meets what a projectile would, and changes nothing. */
typedef struct FlakRay {
    /** Where it starts. */
    FlakVec3 from;
    /** Which way it goes. It need not be a unit vector. */
    FlakVec3 direction;
    /** How far it goes, in metres. It may be infinite. */
    double range;
    /** It sweeps a ball of this radius. By default 0. */
    double radius;
    /** It meets only bodies on these layers. By default all. */
    uint32_t mask;
    /** It passes through this body. */
    FlakBodyId ignore;
    /** It is a line of sight: it meets the parts that block sight, and not those that block shots. */
    bool sight;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakRay;

/** Where a `Ray` meets a surface. One that starts inside a solid meets it at distance 0. */
typedef struct FlakRayHit {
    /** Whose surface. */
    FlakTarget target;
    /** How far along the ray, in metres. */
    double distance;
    /** That point of the ray, in world space. */
    FlakVec3 position;
    /** The surface's unit normal, toward the open side. */
    FlakVec3 normal;
} FlakRayHit;

/** One passage of a ray through a part. */
typedef struct FlakRayCrossing {
    /** Which part. */
    FlakTarget target;
    /** How far along the ray it goes in, in metres. */
    double entry_distance;
    /** That point, in world space. */
    FlakVec3 entry_position;
    /** The surface's unit normal there, toward the open side. */
    FlakVec3 entry_normal;
    /** How far along the ray it comes out, which may be past the ray's range. */
    double exit_distance;
    /** That point, in world space. */
    FlakVec3 exit_position;
    /** The surface's unit normal there, toward the open side. */
    FlakVec3 exit_normal;
} FlakRayCrossing;

/** Which of the paths to a target. */
typedef uint32_t FlakTrajectoryKind;
enum {
    /** At full speed, the one that gets there first. */
    FLAK_TRAJECTORY_LOW = 0,
    /** At full speed, the later one: a mortar's. Without gravity there is usually none. */
    FLAK_TRAJECTORY_HIGH = 1,
    /** The throw that needs the least speed. */
    FLAK_TRAJECTORY_THROW = 2,
    /** The throw that takes this many seconds, such as the time on a grenade's fuze. */
    FLAK_TRAJECTORY_THROW_IN = 3,
};

/** Which of the paths to a target. */
typedef struct FlakTrajectory {
    /** Which. */
    FlakTrajectoryKind kind;
    /** How long a `ThrowIn` takes. */
    double seconds;
} FlakTrajectory;

/** A question for `intercept`: which way must this be fired to meet that? */
typedef struct FlakIntercept {
    /** What is fired. It must arrive within its lifetime. */
    FlakAmmoId ammo;
    /** From where, in world space. */
    FlakVec3 from;
    /** The shooter's own velocity, which the shot inherits. */
    FlakVec3 velocity;
    /** Where the target is when the shot leaves. */
    FlakVec3 target;
    /** Its velocity then. */
    FlakVec3 target_velocity;
    /** Its acceleration, taken as steady. Gravity is not added to it. */
    FlakVec3 target_acceleration;
    /** The shot's speed in m/s, in place of the ammunition's. For a throw, the most that it may be. */
    FlakMaybeDouble speed;
    /** Which of the ways there. */
    FlakTrajectory trajectory;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakIntercept;

/** How to meet a target. */
typedef struct FlakSolution {
    /** The unit vector to fire along. */
    FlakVec3 direction;
    /** The speed to fire at, before what is inherited. It differs from the one asked with only for a throw. */
    double speed;
    /** The time of flight, in seconds. It is 0 for an instant shot or a beam. */
    double time;
    /** Where they meet. */
    FlakVec3 position;
} FlakSolution;

/** A kind of weapon in a world. */
typedef struct FlakWeaponId { uint64_t bits; } FlakWeaponId;

/** A kind of attachment in a world. */
typedef struct FlakAttachmentId { uint64_t bits; } FlakAttachmentId;

/** The name of a muzzle flash or a sound, small enough for an event. `cue` spells it out. */
typedef struct FlakCueId { uint64_t bits; } FlakCueId;

/** What readies a weapon for its next shot. */
typedef uint32_t FlakGunAction;
enum {
    /** A pull fires one loaded chamber. `Input.Cock` ejects the case and loads the next round. */
    FLAK_GUN_ACTION_MANUAL = 0,
    /** A pull fires once, and the shot loads the next round. */
    FLAK_GUN_ACTION_SEMI = 1,
    /** It fires until the trigger is let go. */
    FLAK_GUN_ACTION_AUTOMATIC = 2,
};

/** What one pull of the trigger fires. */
typedef uint32_t FlakFireModeKind;
enum {
    /** One round. */
    FLAK_FIRE_MODE_SINGLE = 0,
    /** This many. Once begun, a burst goes on when the trigger is let go. */
    FLAK_FIRE_MODE_BURST = 1,
    /** Rounds until the trigger is let go. */
    FLAK_FIRE_MODE_AUTOMATIC = 2,
};

/** What one pull of the trigger fires. */
typedef struct FlakFireMode {
    /** Which. */
    FlakFireModeKind kind;
    /** How many make a burst. */
    uint32_t rounds;
} FlakFireMode;

typedef struct FlakFireModeList { const FlakFireMode *items; size_t count; } FlakFireModeList;

/**
 * A contact point: a hand, a stock, a foregrip or a bipod. The gains and the randomness of those that are held add
 * up. A gain that is left out grows with the mass of the whole weapon and with the grip's weight, since a heavier
 * gun is held harder.
 */
typedef struct FlakGrip {
    /** Where it is. */
    FlakVec3 at;
    /** Its share in the pivot, which is the weighted mean of the contact points. By default 1. */
    double weight;
    /** The proportional gain, in N·m/rad. By default 8 for each kg. */
    FlakMaybeDouble kp;
    /**
     * The integral gain, in N·m/(rad·s). By default 16 for each kg if the weapon has an automatic mode, and
     * otherwise 0, since after a single shot it only pulls the gun under the aim.
     */
    FlakMaybeDouble ki;
    /** The derivative gain, in N·m·s/rad. By default 1 for each kg. */
    FlakMaybeDouble kd;
    /**
     * The standard deviation, in metres, of a random lever on which each shot kicks in pitch and in yaw. A negative
     * one steadies the gun. By default 0.
     */
    double randomness;
    /** It is held to begin with. By default true. */
    bool held;
} FlakGrip;

typedef struct FlakGripList { const FlakGrip *items; size_t count; } FlakGripList;

/** What a weapon is aimed through. The `Aim` is then the line of sight, and the bore lies under it. */
typedef struct FlakSight {
    /** Metres over the bore. */
    double height;
    /**
     * The range in metres at which a level shot in still air crosses the line of sight. By default the bore is
     * parallel to that.
     */
    FlakMaybeDouble zero;
    /** Its magnification, for the host's camera. By default 1. */
    double zoom;
} FlakSight;

typedef struct FlakMaybeSight { FlakSight value; bool set; } FlakMaybeSight;

/** A place on a weapon or an attachment that takes one attachment. */
typedef struct FlakMount {
    /** Its kind, such as `"rail"`. An attachment that `fits` the same word can go on it. */
    const char *kind;
    /** Where it is. */
    FlakVec3 at;
} FlakMount;

typedef struct FlakMountList { const FlakMount *items; size_t count; } FlakMountList;

typedef struct FlakAttachmentIdList { const FlakAttachmentId *items; size_t count; } FlakAttachmentIdList;

/** How a gun heats up. One whose heat reaches 1 does not fire again until that is down to `resume`. */
typedef struct FlakHeat {
    /** What each shot adds, from 0 to 1. */
    double per_shot;
    /** What it loses in a second, firing or not. */
    double cooling;
    /** The heat at which it fires again, from 0 to 1. By default 0. */
    double resume;
} FlakHeat;

typedef struct FlakMaybeHeat { FlakHeat value; bool set; } FlakMaybeHeat;

/**
 * A gun that charges while its trigger is held, and fires when that is let go. Its damage and speed rise evenly
 * with the charge. A turret always waits for a full one.
 */
typedef struct FlakCharging {
    /** Seconds to a full charge. */
    double time;
    /** What a full charge multiplies the shot's damage by, as `Shot.scale` does. By default 1. */
    double damage;
    /** What it multiplies the shot's speed by. By default 1. */
    double speed;
    /** With less than this share of a full charge, letting go fires nothing. By default 0. */
    double least;
} FlakCharging;

typedef struct FlakMaybeCharging { FlakCharging value; bool set; } FlakMaybeCharging;

/**
 * A kind of gun or bow. A `Shooter` holds one. Places are in the weapon's own frame, in metres from the breech: +X
 * is along the bore, +Y is up and +Z is to the right.
 */
typedef struct FlakWeapon {
    /** What it starts loaded with, and what its sights are zeroed for. */
    FlakAmmoId ammo;
    /** What readies it. */
    FlakGunAction action;
    /** The most rounds a second. No input beats it. */
    double rate;
    /** What its selector offers. It starts on the first. By default, the one that goes with its action. */
    FlakFireModeList modes;
    /** How many rounds its magazine holds. With 0, rounds are loaded straight into the chambers. By default 30. */
    uint32_t magazine;
    /** How many chambers it has. By default 1. */
    uint32_t chambers;
    /** It must be cocked at the start and after running dry. With a magazine, its chambers start empty. */
    bool needs_cocking;
    /** Seconds to cock it. By default 0. */
    double cock_time;
    /** Seconds to reload it, unless it has a tube. By default 0. */
    double reload_time;
    /** Seconds to load one round. By default 0. */
    double load_time;
    /** A reload goes round by round, and a pull cuts it short. */
    bool tube;
    /** A fired round leaves a case to eject. By default true. A bow's does not. */
    bool cases;
    /** The mean angle between a shot and the bore, in radians. By default 0. */
    double accuracy;
    /**
     * The momentum that it gives a round, in N·s, so that a heavier one leaves slower. By default the ammunition's
     * speed holds.
     */
    FlakMaybeDouble impulse;
    /** Its mass, in kg. By default 3. */
    double mass;
    /** Its length, in metres. Its mass is spread evenly along that. By default 0.6. */
    double length;
    /** Its centre of mass. By default 5 cm ahead of the breech and 2 cm under it. */
    FlakVec3 centre;
    /** Metres from the breech to the muzzle. By default 0.3. */
    double barrel;
    /** The firing hand. By default 5 cm behind the breech and 8 cm under it, with a randomness of 2 cm. */
    FlakGrip hand;
    /** The other contact points that are part of it, such as a fixed stock. */
    FlakGripList grips;
    /** The share of a shot's momentum, with its powder's, that kicks it. By default 1. With 0 it does not move. */
    double recoil;
    /**
     * The share of each shot's climb that the shooter foresees and takes out before the next, from 0 to 1. By
     * default 0.
     */
    double compensation;
    /** Its own sight. With none, it is aimed along its bore. */
    FlakMaybeSight sight;
    /** Where attachments can go. */
    FlakMountList mounts;
    /** The attachments that it comes with. */
    FlakAttachmentIdList attachments;
    /** The host's name for its muzzle flash. */
    const char *flash;
    /** The host's name for its sound. */
    const char *sound;
    /** How loud it is, in the host's own measure. By default 1. */
    double loudness;
    /** How it heats up. By default it does not. */
    FlakMaybeHeat heat;
    /** It charges while the trigger is held, and fires when that is let go. */
    FlakMaybeCharging charge;
    /** Seconds for which the trigger must be held before it fires. It runs down again as fast. By default 0. */
    double spin_up;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakWeapon;

typedef struct FlakMaybeGrip { FlakGrip value; bool set; } FlakMaybeGrip;

/** A part that goes on a `Mount`. Its places are measured from that mount, along the weapon's axes. */
typedef struct FlakAttachment {
    /** What errors call it. */
    const char *name;
    /** The kind of mount that it goes on. */
    const char *fits;
    /** The mounts that it offers in turn. One that has any is an adapter. */
    FlakMountList mounts;
    /** Its mass, in kg. By default 0. */
    double mass;
    /** Its centre of mass. */
    FlakVec3 at;
    /** It multiplies the weapon's accuracy, so less than 1 is tighter. By default 1. */
    double accuracy;
    /** It multiplies the round's momentum, and so its speed. By default 1. */
    double impulse;
    /** It multiplies the kick alone, as a muzzle brake does. By default 1. */
    double recoil;
    /** It multiplies the weapon's loudness. By default 1. */
    double loudness;
    /** How many metres it adds to the barrel. By default 0. */
    double barrel;
    /** How many rounds the magazine holds with it. */
    FlakMaybeUint32 magazine;
    /** A muzzle flash in place of the weapon's. */
    const char *flash;
    /** A sound in place of the weapon's. */
    const char *sound;
    /** A sight in place of the weapon's, and of those that were fitted before it. */
    FlakMaybeSight sight;
    /** A contact point. */
    FlakMaybeGrip grip;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakAttachment;

/** A shooter. It goes stale when the shooter is removed, even if another takes its slot. */
typedef struct FlakShooterId { uint64_t bits; } FlakShooterId;

/** Where a gun is and what it is pointed at: the line of sight, from the point of it that is over the breech. */
typedef struct FlakAim {
    /** Where the line starts. In a first-person game, the eye. */
    FlakVec3 from;
    /** Which way it goes. It need not be a unit vector. */
    FlakVec3 direction;
    /** Which way the top of the gun faces, as nearly as it can. By default +Y. */
    FlakVec3 up;
} FlakAim;

/** One `Weapon` in someone's hands, with its own rounds, attachments and recoil. */
typedef struct FlakShooter {
    /** What it holds. */
    FlakWeaponId weapon;
    /** Where it starts. */
    FlakAim aim;
    /** Attachments besides those that the weapon comes with, in any order. */
    FlakAttachmentIdList attachments;
    /**
     * The body that holds it, which is the `source` of its shots. When that is out of action or gone, the trigger
     * is let go.
     */
    FlakBodyId source;
    /** Its aim is in the frame of `source` and moves with that, also inside a tick. Otherwise it is in world space. */
    bool rides;
    /** How many rounds it has to spare, besides those in the gun. By default there is no end of them. */
    FlakMaybeUint32 reserve;
    /**
     * With the world's seed, this decides how each of its rounds strays and kicks. Give a client's copy of a
     * shooter the key of the server's. By default each has its own.
     */
    FlakMaybeUint64 key;
    /** The host's own number, returned in its events and those of its shots. */
    uint64_t user;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakShooter;

/**
 * Something that a shooter's hands do, for `operate`. Cocking and loading take their turns: each starts when the
 * one before it ends, and the gun does not fire meanwhile.
 */
typedef uint32_t FlakInputKind;
enum {
    /** Pulls the trigger. If the gun is not ready, it fires when it is, unless the trigger has been let go by then. */
    FLAK_INPUT_PULL = 0,
    /** Lets the trigger go. */
    FLAK_INPUT_RELEASE = 1,
    /**
     * Works the action: ejects the spent cases and fills the chambers from the magazine. A gun that was ready loses
     * a live round.
     */
    FLAK_INPUT_COCK = 2,
    /** Fills the magazine from the reserve, with the kind of round that was last loaded. */
    FLAK_INPUT_RELOAD = 3,
    /** Takes the magazine out, at once. Its rounds go back to the reserve, and the chambers keep theirs. */
    FLAK_INPUT_REMOVE_MAGAZINE = 4,
    /** Puts in a magazine from the reserve, at once, in place of any that is there. */
    FLAK_INPUT_INSERT_MAGAZINE = 5,
    /** Loads one round from the reserve, of this kind or else the last, to be the next out of the magazine. */
    FLAK_INPUT_LOAD_ROUND = 6,
    /** Stops the cocking or loading that is under way, and all that waits behind it. */
    FLAK_INPUT_CANCEL = 7,
    /** Turns the selector to one of the weapon's modes, and lets the trigger go. */
    FLAK_INPUT_MODE = 8,
    /** Sets how many rounds of a kind the shooter has to spare. */
    FLAK_INPUT_SET_RESERVE = 9,
};

/**
 * Something that a shooter's hands do, for `operate`. Cocking and loading take their turns: each starts when the
 * one before it ends, and the gun does not fire meanwhile.
 */
typedef struct FlakInput {
    /** Which, and so which of the other fields count. */
    FlakInputKind kind;
    /** The kind of round, for `InsertMagazine`, `LoadRound` and `SetReserve`. 0 is the kind that was last loaded. */
    FlakAmmoId ammo;
    /** How many an inserted magazine holds. By default as many as fit. */
    FlakMaybeUint32 rounds;
    /** How many there are to spare, for `SetReserve`. */
    uint32_t reserve;
    /** For `Mode`. */
    FlakFireMode mode;
} FlakInput;

/** A change to how a gun is built or held, for `refit`. */
typedef uint32_t FlakRefitKind;
enum {
    /** Puts an attachment on the first free mount that it fits. */
    FLAK_REFIT_ATTACH = 0,
    /** Puts an attachment on one mount. */
    FLAK_REFIT_ATTACH_AT = 1,
    /** Takes off the attachment of this kind that was fitted last, with all that it carries. */
    FLAK_REFIT_DETACH = 2,
    /** Takes off what is on the mount at this place among `mounts`, with all that it carries. */
    FLAK_REFIT_CLEAR = 3,
    /** Takes hold of a contact point, or lets it go. */
    FLAK_REFIT_GRIP = 4,
    /** Zeroes the gun at this many metres, whatever its sights say. None goes back to theirs. */
    FLAK_REFIT_ZERO = 5,
    /** Sets the shooter's `compensation`. None goes back to the weapon's. */
    FLAK_REFIT_COMPENSATION = 6,
};

/** A change to how a gun is built or held, for `refit`. */
typedef struct FlakRefit {
    /** Which, and so which of the other fields count. */
    FlakRefitKind kind;
    /** For `Attach`, `AttachAt` and `Detach`. */
    FlakAttachmentId attachment;
    /** The mount's place among the gun's `mounts`, for `AttachAt` and `Clear`. */
    uint32_t mount;
    /** The contact point's place among the gun's `grips`, for `Grip`. */
    uint32_t grip;
    /** Whether it is held. */
    bool held;
    /** The range for `Zero`, or the share for `Compensation`. */
    FlakMaybeDouble figure;
} FlakRefit;

typedef struct FlakMaybeInputKind { FlakInputKind value; bool set; } FlakMaybeInputKind;

/** A weapon's figures with its attachments on and its grips as they are held. Places are in the weapon's frame. */
typedef struct FlakAssembly {
    /** Its mass, in kg. */
    double mass;
    /** The point that it turns about. */
    FlakVec3 pivot;
    /** Its moment of inertia about that in pitch and in yaw, in kg·m². */
    double inertia;
    /** The sum of the proportional gains. */
    double kp;
    /** The sum of the integral gains, but no more than Kp·Kd/(2·inertia), which is half of what would be unstable. */
    double ki;
    /** That sum before it was capped. */
    double ki_asked;
    /** The sum of the derivative gains. */
    double kd;
    /** The sum of the randomness, in metres, or 0 if that is negative. */
    double randomness;
    /** The share of a shot's momentum that kicks it. */
    double recoil;
    /** The share of the climb that is foreseen. */
    double compensation;
    /** The mean angle between a shot and the bore, in radians. */
    double accuracy;
    /** The speed of the weapon's own ammunition when it was put together, in m/s. */
    double speed;
    /** How many rounds its magazine holds. */
    uint32_t magazine;
    /** Metres from the breech to the muzzle. */
    double barrel;
    /** The sight in use, with the zero in use. */
    FlakMaybeSight sight;
    /** How far the bore points above the line of sight to make that zero, in radians. */
    double elevation;
    /** Its muzzle flash. */
    FlakCueId flash;
    /** Its sound. */
    FlakCueId sound;
    /** How loud it is. */
    double loudness;
} FlakAssembly;

/** A shooter as it is now. */
typedef struct FlakShooterView {
    /** Its handle. */
    FlakShooterId id;
    /** What it holds. */
    FlakWeaponId weapon;
    /** The line of sight, along this pose's +X, in world space. */
    FlakPose aim;
    /** How far above the aim recoil has thrown the gun, in radians. */
    double pitch;
    /** How far to the left of it, in radians. */
    double yaw;
    /** The weapon's frame in world space, with the sight's height, the zero and the recoil: where to draw it. */
    FlakPose pose;
    /** Where its muzzle is, in world space. */
    FlakVec3 muzzle;
    /** The selector. */
    FlakFireMode mode;
    /** The trigger asks for a shot that has yet to leave. */
    bool firing;
    /** It is cocked and has a round in a chamber. */
    bool loaded;
    /** The cocking or loading that is under way. */
    FlakMaybeInputKind busy;
    /** When that ends, on the world's clock. */
    double busy_until;
    /** The kind of the round that it fires next. */
    FlakAmmoId ammo;
    /** The rounds in its magazine. None while that is out. */
    FlakMaybeUint32 magazine;
    /** The live rounds in its chambers. */
    uint32_t chambered;
    /** The empty cases in its chambers. */
    uint32_t spent;
    /** The spare rounds of the kind that was last loaded. None if there is no end of them. */
    FlakMaybeUint64 reserve;
    /** How many rounds it has fired. */
    uint64_t fired;
    /** How many it has ejected unfired. */
    uint64_t ejected;
    /** What the weapon and its attachments add up to. */
    FlakAssembly assembly;
    /** Its `Shooter.source`. */
    FlakBodyId source;
    /** Its `Shooter.key`. */
    uint64_t key;
    /** Its `Shooter.user`. */
    uint64_t user;
    /** Its heat. */
    double heat;
    /** It has overheated, and waits to cool. */
    bool overheated;
    /** The share of a full charge that it has. */
    double charge;
    /** The share of its full spin that it has. */
    double spin;
} FlakShooterView;

/** A mount of a gun as it is built now. */
typedef struct FlakMountView {
    /** Its kind. */
    const char *kind;
    /** Where it is, in the weapon's frame. */
    FlakVec3 at;
    /** The attachment that offers it. None for one of the weapon's own. */
    FlakAttachmentId owner;
    /** What is on it. */
    FlakAttachmentId attachment;
} FlakMountView;

/** A contact point of a gun as it is built now, other than the firing hand. */
typedef struct FlakGripView {
    /** The attachment that offers it. None for one of the weapon's own. */
    FlakAttachmentId owner;
    /** Its definition, with its place in the weapon's frame and whether it is held now. */
    FlakGrip grip;
} FlakGripView;

/** A shot from a weapon, or a gun being cocked, loaded or fired dry. The fields that its kind does not have are 0. */
typedef struct FlakGunEvent {
    /** `Fire`, `Begin`, `Cock`, `Eject`, `DryFire`, `Reload` or `Unload`. */
    FlakEventKind kind;
    /** When, on the world's clock. */
    double time;
    /** That of the same event among all the others. */
    FlakEventId id;
    /** The breech, in world space. */
    FlakVec3 position;
    /** Who has the gun, or 0 if a turret does. */
    FlakShooterId shooter;
    /** The turret that has it, or else its `body` is 0. */
    FlakPartId turret;
    /** Its kind. */
    FlakWeaponId weapon;
    /** The host's own number for the shooter or the turret. */
    uint64_t user;
    /** The kind of round that is fired, ejected or loaded, or that an input which has begun names. */
    FlakAmmoId ammo;
    /** How many are loaded or unloaded. */
    uint32_t rounds;
    /** The ejected round was not fired. */
    bool live;
    /** What has begun. */
    FlakInputKind input;
    /** How long that takes, or how long an overheated gun must wait. */
    double seconds;
    /** What is fired. */
    FlakProjectileId projectile;
    /** Which pellet of its cartridge it is, from 0. Only the first has a flash, a sound and a kick. */
    uint32_t pellet;
    /** Where to draw the flash and start a tracer, in world space. */
    FlakVec3 muzzle;
    /** The muzzle flash. */
    FlakCueId flash;
    /** The sound. */
    FlakCueId sound;
    /** How loud it is. */
    double loudness;
    /** The momentum that kicks the gun, in N·s. */
    double kick;
    /** How far above the aim the earlier shots had thrown the gun, in radians. */
    double pitch;
    /** How far to the left of it, in radians. */
    double yaw;
} FlakGunEvent;

/** What shots, fragments, spall and blast do to the team that they come from, and to its allies. */
typedef uint32_t FlakFriendlyFire;
enum {
    /** The same as to anyone. */
    FLAK_FRIENDLY_FIRE_HURT = 0,
    /** They hit and push, but do no damage. */
    FLAK_FRIENDLY_FIRE_BLOCK = 1,
    /** They go through as if nothing were there. */
    FLAK_FRIENDLY_FIRE_PASS = 2,
};

/** Orders for a turret, an umbrella or a pilot. With the default ones, it chooses its own targets and fires at will. */
typedef struct FlakOrders {
    /** The body to attack, whatever its team. When that is out of action or gone, it chooses for itself again. */
    FlakBodyId target;
    /** It chooses only among bodies whose `layers` share a bit with this. By default all. */
    uint32_t mask;
    /** Manual aim: a direction in world space to fire along, or for a pilot to fly along, in place of any target. */
    FlakMaybeVec3 aim;
    /** It follows its target but does not fire. A pilot launches no missiles. */
    bool hold_fire;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakOrders;

/** A gun that aims itself. It turns about the origin of its part, whose +X is straight ahead and whose +Y is up. */
typedef struct FlakTurret {
    /**
     * The weapon that it fires, which its crew cocks and reloads. It takes the place of `ammo`, `rate` and
     * `spread`. With none, those make a plain gun that never runs dry and does not kick.
     */
    FlakWeaponId weapon;
    /** How many rounds it has to spare for that weapon. By default there is no end of them. */
    FlakMaybeUint32 reserve;
    /** What it fires. */
    FlakAmmoId ammo;
    /** Rounds a second. */
    double rate;
    /** The mean angle by which a round strays, in radians. By default 0. */
    double spread;
    /** It fires when the round will meet its target's surface within this many metres. By default 2,000. */
    double range;
    /** How fast it turns on each axis, in rad/s. By default a quarter turn a second. */
    double slew;
    /**
     * The least and the most that it turns about +Y from straight ahead, in radians. Positive is to port, which is
     * toward −Z. By default it goes all round.
     */
    FlakInterval traverse;
    /** The least and the most that it points up, in radians. By default from straight down to straight up. */
    FlakInterval elevation;
    /** Metres from the part's origin to the muzzle. By default 0. */
    double barrel;
    /** It fires when it points within this angle of the solution, in radians. By default 0.002. */
    double tolerance;
    /**
     * Above 0, it also holds fire for a friend within this many metres of where a round could stray or go on to,
     * and for a friend or its own body that the burst would reach. By default 0.
     */
    double clearance;
    /**
     * A proximity fuze is live from this many seconds before it nears the target until as many after. By default
     * 0.25.
     */
    double fuze_margin;
    /** It fires on the high path, as a mortar does. */
    bool high_arc;
    /** The host's own number, returned in the events of its rounds. */
    uint64_t user;
    /**
     * The standard error of the range for which it sets a timed or barometric fuze, as a share of that range. By
     * default 0.02.
     */
    double range_error;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakTurret;

/** What a turret is doing, or why it is not firing. */
typedef uint32_t FlakTurretStatus;
enum {
    /** It has no target: no enemy is within one and a half times its range. */
    FLAK_TURRET_STATUS_IDLE = 0,
    /** Its part is destroyed or switched off, or its body has no power or is out of action. */
    FLAK_TURRET_STATUS_SILENCED = 1,
    /** No round can meet its target. */
    FLAK_TURRET_STATUS_NO_SOLUTION = 2,
    /** The solution lies outside its arcs. */
    FLAK_TURRET_STATUS_OUT_OF_ARC = 3,
    /** The round would meet its target's surface beyond the turret's range. */
    FLAK_TURRET_STATUS_OUT_OF_RANGE = 4,
    /** It is turning onto the solution. */
    FLAK_TURRET_STATUS_SLEWING = 5,
    /** It has orders to hold fire. */
    FLAK_TURRET_STATUS_HOLDING = 6,
    /** Its own body, a friend, a wreck, scenery or the ground is in the way. */
    FLAK_TURRET_STATUS_BLOCKED = 7,
    /** It fires as fast as it can. */
    FLAK_TURRET_STATUS_FIRING = 8,
    /** It is on its target, and its weapon is being cocked or reloaded. */
    FLAK_TURRET_STATUS_RELOADING = 9,
    /** It is on its target, and has no rounds left. */
    FLAK_TURRET_STATUS_EMPTY = 10,
    /** The rounds that are in flight will put its target out of action. */
    FLAK_TURRET_STATUS_WAITING = 11,
    /** A round would expire or destroy itself before it met its target. */
    FLAK_TURRET_STATUS_LIFETIME_TOO_SHORT = 12,
    /** Its line is clear, but a friend or its own body is within its `clearance`. */
    FLAK_TURRET_STATUS_NO_CLEARANCE = 13,
    /** It is on its target, and its weapon is cooling down. */
    FLAK_TURRET_STATUS_OVERHEATED = 14,
    /** It is on its target, and its weapon is spinning up or charging. */
    FLAK_TURRET_STATUS_CHARGING = 15,
};

typedef struct FlakMaybePartId { FlakPartId value; bool set; } FlakMaybePartId;

/** A turret as it is now. */
typedef struct FlakTurretView {
    /** Its part, which is its handle. */
    FlakPartId part;
    /** Where its muzzle is, in world space. */
    FlakVec3 muzzle;
    /** The unit vector along its bore, in world space. */
    FlakVec3 aim;
    /** Its angle about its part's +Y, in radians, for posing a model. */
    double traverse;
    /** Its angle upward, in radians. */
    double elevation;
    /** The body that it follows. */
    FlakBodyId target;
    /** What it is doing. */
    FlakTurretStatus status;
    /** How many rounds it has fired. */
    uint64_t fired;
    /** The live rounds in its weapon. None if it names none, and so never runs dry. */
    FlakMaybeUint64 rounds;
    /** Its weapon's heat. */
    double heat;
    /**
     * While it is blocked, the part that it holds its fire for: never foliage or a pane that it would fire through.
     * None until it has looked along the line to a new target, or if the round would just miss.
     */
    FlakMaybePartId obstacle;
} FlakTurretView;

/** An umbrella in a world. It goes stale when the umbrella or its body is removed. */
typedef struct FlakUmbrellaId { uint64_t bits; } FlakUmbrellaId;

/** A ball that hurts each hostile body for the time that any part of the body is inside it, and not behind cover. */
typedef struct FlakCloud {
    /** In metres. By default 15. */
    double radius;
    /** In seconds. By default 0.8. */
    double lifetime;
    /** The least and the most damage a second. Each cloud draws its own between them. By default both are 40. */
    FlakInterval damage;
    /** The share of its round's velocity that it drifts with. By default 0.05. */
    double inherit;
} FlakCloud;

/** Small bursts for a game to draw. They are one event, and do nothing. */
typedef struct FlakBomblets {
    /** Seconds after the cloud. By default 0.15. */
    double delay;
    /** How many. By default 8. */
    uint32_t count;
    /** How far from the cloud's centre, in metres. By default, the cloud's radius. */
    FlakMaybeDouble radius;
} FlakBomblets;

/** How an umbrella looks for threats. */
typedef struct FlakScan {
    /** It fires while a threat's surface is within this many metres of its body's origin. By default 1,500. */
    double radius;
    /** The least and the most seconds between scans. By default 0.25 and 0.33. */
    FlakInterval every;
} FlakScan;

/**
 * Point defence that needs no aiming. While a hostile body is near, it throws rounds that burst into clouds where
 * that body will cross its perimeter. The rounds fly straight and burst early at cover: only the clouds do harm.
 */
typedef struct FlakUmbrella {
    /** Metres from its body's origin at which its rounds burst. By default 120. */
    double perimeter;
    /** Rounds a second, while there is a threat. By default 20. */
    double rate;
    /** Their speed in m/s, on top of the body's. By default 400. */
    double speed;
    /** How far a round may burst from its mark, as a share of the cloud's radius. By default 0.3. */
    double scatter;
    /** What each round bursts into. */
    FlakCloud cloud;
    /** The show that follows. */
    FlakBomblets bomblets;
    /** How it looks for threats. */
    FlakScan scan;
    /**
     * The places in `Body.parts` of the parts that it fires from, in turn. It slows as they are damaged and stops
     * with the last. With none, it fires from the body's origin.
     */
    FlakUint32List parts;
    /** The host's own number, returned in the events of its rounds. */
    uint64_t user;
    /** The kind of its clouds' damage. By default `"kinetic"`. */
    const char *kind;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakUmbrella;

/** An umbrella as it is now. */
typedef struct FlakUmbrellaView {
    /** Its handle. */
    FlakUmbrellaId id;
    /** The body that it guards. */
    FlakBodyId body;
    /** The ammunition in the events of its rounds. All of a world's umbrellas share one kind. */
    FlakAmmoId ammo;
    /** How many rounds it has fired. */
    uint64_t fired;
    /** How many times it has scanned, counting once when it was added. */
    uint64_t scans;
} FlakUmbrellaView;

/** A cloud, for drawing. */
typedef struct FlakCloudView {
    /** The round that it was, and whose. */
    FlakOrigin origin;
    /** Where its centre is. */
    FlakVec3 position;
    /** Its drift. */
    FlakVec3 velocity;
    /** Its radius, in metres. */
    double radius;
    /** Seconds since it burst. */
    double age;
    /** The age at which it goes. */
    double lifetime;
    /** Its damage a second. */
    double damage;
} FlakCloudView;

/** The mass of a body that steers itself, and who moves it. */
typedef struct FlakHelm {
    /** In kg. */
    double mass;
    /** Its moment of inertia about any axis, in kg·m². By default, that of a solid ball as long as the body. */
    FlakMaybeDouble inertia;
    /**
     * The host's engine moves the body, and each step gives a `Request.Steer` for it. By default flak moves it,
     * with no gravity or drag.
     */
    bool hosted;
} FlakHelm;

/**
 * What makes a body a missile, whose nose is its +X. It is hit as any body is, and flak removes it in the step
 * after it bursts, runs into something, is shot down or runs out of time.
 */
typedef struct FlakMissile {
    /** The speed that its motor brings it to, in m/s. */
    double speed;
    /** How fast it gains that speed, in m/s². By default 300. */
    double acceleration;
    /** The fastest that its course turns, in rad/s. By default 1. */
    double turn_rate;
    /** Its course turns this many times as fast as its line of sight does. By default 4. */
    double navigation;
    /** Seconds until it is spent. By default 30. */
    double lifetime;
    /** The ammunition whose fuze, fragments and blast it carries at its origin, for as long as it flies. */
    FlakAmmoId warhead;
    /** What it chases. With none, or once that is out of action, it takes the nearest hostile body. */
    FlakBodyId target;
    /** The body that launched it, which gets the credit for its warhead and does not set that off. */
    FlakBodyId source;
    /** Its mass and who moves it. By default flak does, and its mass then changes nothing. */
    FlakHelm helm;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakMissile;

/** A missile as it is now. */
typedef struct FlakMissileView {
    /** Its body, which is its handle. */
    FlakBodyId body;
    /** Its warhead, in events. */
    FlakProjectileId warhead;
    /** Where it was when the last step began. */
    FlakVec3 last_position;
    /** Where it is. */
    FlakVec3 position;
    /** Its velocity. */
    FlakVec3 velocity;
    /** What it chases. */
    FlakBodyId target;
    /** The body that launched it. */
    FlakBodyId source;
} FlakMissileView;

/** When a pilot launches missiles. Each launch is a `Request.Launch`. */
typedef struct FlakRack {
    /** How many it starts with. */
    uint32_t count;
    /** It launches on a run, with its nose on the target, within this many metres. By default 2,000. */
    double range;
    /** The least seconds between launches. By default 2. */
    double interval;
} FlakRack;

typedef struct FlakMaybeRack { FlakRack value; bool set; } FlakMaybeRack;

/**
 * Flies a body, whose nose is its +X, in attack runs: in at its target, aside when it is close, out, and in again.
 * It keeps clear of the ground and of bodies that are much larger than its own. It has only the `thrust` that its
 * parts still give, and turns by those that steer. Its guns are turrets with narrow arcs, which fire as they bear.
 */
typedef struct FlakPilot {
    /** The body's mass, and who moves it. */
    FlakHelm helm;
    /**
     * The speed of its runs in m/s, as its target sees it. Against another pilot that attacks, it is as the world
     * does.
     */
    double speed;
    /** The fastest that it turns with all its thrusters whole, in rad/s. By default 1. */
    double turn_rate;
    /** It turns aside this many metres from its target's surface. By default 300. */
    double break_off;
    /** It turns in again this many metres from that surface. By default 1,000. */
    double turn_back;
    /** How hard it jinks from side to side, from 0 to 1. By default 0, not at all. */
    double evade;
    /** The missiles that it carries. */
    FlakMaybeRack missiles;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakPilot;

/** A pilot as it is now. */
typedef struct FlakPilotView {
    /** The body that it flies, which is its handle. */
    FlakBodyId body;
    /** The body that it attacks. */
    FlakBodyId target;
    /** It is on its way out from a run. */
    bool breaking;
    /** How many runs it has broken off. */
    uint64_t runs;
    /** How many missiles it has left. */
    uint32_t missiles;
} FlakPilotView;

/** What holds for all of a world's loose items and units. */
typedef struct FlakDebris {
    /** The most items that are awake. Past it the calmest and oldest are laid down and frozen. By default 256. */
    uint32_t budget;
    /**
     * The layers of the bodies that items lie on and units stand on: those that the host's engine collides with. By
     * default all.
     */
    uint32_t solid;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakDebris;

/**
 * Something that lies about: a log, a crate, a dropped helmet. It has physics for a while, and is then frozen.
 * Frozen, it costs a step nothing and can still be hit. A hit, a blast or losing what it lies on wakes it.
 */
typedef struct FlakItem {
    /** Seconds of physics after it appears, is dropped or wakes. By default 10. */
    double awake;
    /**
     * If it is still falling then, it goes on until it is at rest, or at most until so many seconds in all. It is
     * then put on the ground below it, or lost. By default 30.
     */
    double limit;
    /** It freezes early when it has lain still for so many seconds. By default 0.5. */
    double rest;
    /** It blocks units while it is frozen. By default they walk through it. */
    bool blocks;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakItem;

/** How something long falls, and splits when it meets the ground. See `fell`. */
typedef struct FlakFelling {
    /** Which way it falls. With zero it is not pushed. */
    FlakVec3 toward;
    /** Its spin as it tips past its foot, in rad/s. By default 0.4. */
    double push;
    /** The part that splits, along its longest side. By default the first. The others go with the tree. */
    uint32_t trunk;
    /** It yields ⌊height / `log_length`⌋ logs, and at least one. By default 1.5 m. */
    double log_length;
    /** The upward speed that each log gains, in m/s. By default 2. */
    double pop;
    /** The logs' density, in kg/m³. By default that of the trunk's material, or 600 if that has none. */
    FlakMaybeDouble density;
    /** The share of its spin that a log loses in a second, so that it does not roll for ever. By default 4. */
    double damping;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakFelling;

/** What an item is doing. */
typedef uint32_t FlakItemStatus;
enum {
    /** The host's engine simulates it. */
    FLAK_ITEM_STATUS_AWAKE = 0,
    /** It lies still, and costs nothing. */
    FLAK_ITEM_STATUS_FROZEN = 1,
    /** It follows its carrier. */
    FLAK_ITEM_STATUS_CARRIED = 2,
    /** It is a felled tree that has yet to split. */
    FLAK_ITEM_STATUS_FALLING = 3,
};

/** An item as it is now. */
typedef struct FlakItemView {
    /** Its body. */
    FlakBodyId body;
    /** Its pose in the world. */
    FlakPose pose;
    /** What it is doing. */
    FlakItemStatus status;
    /** Since when, on the world's clock. */
    double since;
    /** Who carries it. */
    FlakBodyId carrier;
} FlakItemView;

/**
 * The limbs and joints of a `Unit`. It never changes, and a clone shares it. It stands on y = 0 with its face
 * toward +Z, as a glTF model does.
 */
typedef struct FlakSkeleton FlakSkeleton;

/** One bone of a skinned model, at rest. See `Skeleton.from_bones`. */
typedef struct FlakBone {
    /** Its name. */
    const char *name;
    /** The bone above it, which comes earlier. */
    FlakMaybeUint32 parent;
    /** Its pose in the model's frame, not in its parent's. */
    FlakPose pose;
    /**
     * The vertices that follow it more than any other bone, in the model's frame. Its capsule is fitted to them. If
     * no bone has any, capsules are made from the bones' lengths.
     */
    FlakVec3List skin;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakBone;

/** A joint: two frames whose origins stay together. Its limits are the same to either side. */
typedef struct FlakJoint {
    /** The limb that it hangs from, which comes earlier. */
    uint32_t parent;
    /** One frame, in the parent's. */
    FlakPose in_parent;
    /** The other, in the limb's own. */
    FlakPose in_limb;
    /** The widest angle between the two X axes. At 0 the joint is a hinge. */
    double swing;
    /** How far one frame turns from the other about X, to either side. */
    double twist;
} FlakJoint;

typedef struct FlakMaybeJoint { FlakJoint value; bool set; } FlakMaybeJoint;

/** One rigid body of a ragdoll. */
typedef struct FlakLimb {
    /** Its name, which is its bone's. */
    const char *name;
    /** The place of its bone among those that the skeleton was made from. */
    uint32_t source;
    /** The radius of its capsule, which lies about its origin along Y. */
    double radius;
    /** The capsule's height, from tip to tip. */
    double height;
    /** Its pose at rest, in the skeleton's frame. */
    FlakPose pose;
    /** Its bone's pose in the limb's frame. */
    FlakPose bone;
    /** Its mass in kg, centred on its origin. */
    double mass;
    /** Its moment of inertia about every axis, in kg·m². It is more than the capsule's own, to keep joints calm. */
    double inertia;
    /** What holds it to its parent. The pelvis has none. */
    FlakMaybeJoint joint;
} FlakLimb;

/**
 * A person or a creature: one capsule to the host's engine while it stands, and a ragdoll when it is knocked down.
 * Its body's origin is the middle of the capsule, with Y up and its face toward +Z. The defaults fit a person, and
 * a skeleton's `unit` gives those that fit it.
 */
typedef struct FlakUnit {
    /** The capsule's radius. By default a sixth of the skeleton's height. */
    double radius;
    /** The capsule's height, from tip to tip. By default the skeleton's. */
    double height;
    /** Hits and blasts that give it this much momentum in one step knock it down. By default 100 N·s. */
    double threshold;
    /** No impulse throws it faster, in m/s. By default 30. */
    double fastest;
    /** The share of its spin that a limb loses in a second, in place of friction in the joints. By default 3. */
    double damping;
    /** Seconds from its defeat until it is dead. By default 5. */
    double limp;
    /** It gets up when it has lain still for so many seconds. By default 0.5. */
    double rest;
    /** After so many seconds down it gets up though it has not settled, as on a deck that moves. By default 10. */
    double longest;
    /** How far from where it lies it looks for room to stand, in metres. By default 1.5. */
    double reach;
    /** Seconds in which its limbs blend from where they lay into its animation. By default 0.6. */
    double blend;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakUnit;

/** What a unit is doing. */
typedef uint32_t FlakUnitStatus;
enum {
    /** Its capsule collides, and its limbs follow its animation. */
    FLAK_UNIT_STATUS_STANDING = 0,
    /** Its limbs collide, and its capsule follows its pelvis. */
    FLAK_UNIT_STATUS_RAGDOLL = 1,
    /** Its capsule collides, and its limbs blend from where they lay into its animation. */
    FLAK_UNIT_STATUS_GETTING_UP = 2,
    /** Nothing of it collides or moves. */
    FLAK_UNIT_STATUS_DEAD = 3,
};

/** A unit as it is now. */
typedef struct FlakUnitView {
    /** Its body. */
    FlakBodyId body;
    /** Its capsule's pose in the world. */
    FlakPose pose;
    /** What it is doing. */
    FlakUnitStatus status;
    /** Since when, on the world's clock. */
    double since;
    /** How much of its limbs' pose is its animation's: 1 while it stands, 0 while it is down. */
    double animated;
} FlakUnitView;

/** A limb as it is now, in world space. */
typedef struct FlakLimbView {
    /** Its part. */
    FlakPartId part;
    /** The pose of its shape, and of its rigid body in a ragdoll. */
    FlakPose pose;
    /** The pose of its bone, for drawing a skin. */
    FlakPose bone;
    /** Its velocity in a ragdoll. */
    FlakVec3 velocity;
    /** Its spin in a ragdoll. */
    FlakVec3 spin;
} FlakLimbView;

/** A world as it was at one moment. It shares shapes, definitions and unchanged parts with the world. */
typedef struct FlakSnapshot FlakSnapshot;

/**
 * A world's state at one moment, every call that its host made from then on, and the events of every step. It is
 * all that a bug report needs: `flak replay` plays the file and shows it. A clone shares it.
 */
typedef struct FlakReplay FlakReplay;

/** Where two runs first differ. */
typedef struct FlakDivergence {
    /** In which step of the replay, from 1. It is 0 if they start differently. */
    uint64_t tick;
    /** The world's time then. */
    double time;
    /**
     * In what, in words, which may change from version to version: one line for each of a call, an event and the
     * state.
     */
    const char *what;
} FlakDivergence;

/** How the shots of a shooter that two machines share are fired. See `set_netplay`. */
typedef struct FlakNetplay {
    /** The `rewind` of each. */
    double rewind;
    /** Each is only `for_show`. */
    bool for_show;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakNetplay;

/**
 * One shooter's gun at one moment: its rounds, action, attachments, recoil and aim, and the inputs that wait for
 * it. See `restore_weapon`.
 */
typedef struct FlakSavedWeapon FlakSavedWeapon;

/** Materials, ammunition, weapons and attachments by name. */
typedef struct FlakDefinitions FlakDefinitions;

/** What a file's definitions are called in one world. */
typedef struct FlakHandles FlakHandles;

/** A scenario file, read and checked: definitions, bodies with their meshes, and what is fired at them. */
typedef struct FlakScenario FlakScenario;

typedef struct FlakByteList { const uint8_t *items; size_t count; } FlakByteList;

/** A file that the game has read itself, such as from its own archive. */
typedef struct FlakMemoryFile {
    /** What errors and other files call it, with `/` between folders. */
    const char *path;
    /** What is in it. */
    FlakByteList bytes;
} FlakMemoryFile;

/** The effects of one view. Have it `notice` each step, `update` it for each frame, and draw and play what it gives. */
typedef struct FlakFeel FlakFeel;

/**
 * A perspective camera. It looks along its own −Z, with +Y up. **Screen points** are in screen heights from the
 * centre, with X to the right and Y up. The top edge is at Y = 0.5, and the right edge at X = `aspect / 2`.
 */
typedef struct FlakView {
    /** Where the game puts the camera, before `Frame.rotation` is applied. */
    FlakPose pose;
    /** The vertical field of view, in radians. */
    double fov;
    /** The width and height, in pixels. */
    FlakPixels pixels;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakView;

/** What an explosion means to the player. */
typedef uint32_t FlakStakes;
enum {
    /** Nothing special. */
    FLAK_STAKES_ORDINARY = 0,
    /** The player's own ship: slow motion. */
    FLAK_STAKES_PLAYER = 1,
    /** The level's last enemy: slow motion, and the camera turns onto it. */
    FLAK_STAKES_LAST_ENEMY = 2,
};

/** Something that blows up. `Feel.notice` makes one of each body that goes out of action. */
typedef struct FlakExplosion {
    /** When, in seconds of game time. */
    double time;
    /** Where, in world space. */
    FlakVec3 position;
    /** 1 is a fighter's reactor. Lengths grow as its cube root, and one of size 0 has only its `stakes`. */
    double size;
    /** What it means to the player. */
    FlakStakes stakes;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakExplosion;

/** Where a `Flash` falls. */
typedef uint32_t FlakPlaceKind;
enum {
    /** All of the screen. */
    FLAK_PLACE_EVERYWHERE = 0,
    /** A sphere in the world. */
    FLAK_PLACE_WORLD = 1,
    /** A patch of the screen. */
    FLAK_PLACE_SCREEN = 2,
};

/** Where a flash falls. By default, everywhere. */
typedef struct FlakPlace {
    /** Which. */
    FlakPlaceKind kind;
    /** Its centre, in the world. On the screen, X and Y are in screen heights from the middle, with Y up. */
    FlakVec3 position;
    /** Its radius, in metres or screen heights. */
    double radius;
} FlakPlace;

/**
 * An effect that asks the flash limiter for its strength: one that brightens or moves part of the image, and lets
 * it go again, once. A light that flickers is a new flash each time.
 */
typedef struct FlakFlash {
    /** All that it will ever touch. For a lamp, that is all that it lights. */
    FlakPlace place;
    /** The most relative luminance that it adds to a pixel as displayed, from 0 to 1. By default 1. */
    double brightness;
    /** The furthest that it moves the image, in screen heights. By default 0. */
    double shift;
    /** How long it lasts, in seconds of game time. By default 0.25. */
    double duration;
    /** The share of its place that it ever lights: small for sparks. By default 1. */
    double fill;
    /** Whether it is a saturated red. That flashes however dim it is, so it is shrunk or dropped, but never dimmed. */
    bool red;
    /** Whether it may use the room that is kept for explosions. By default it may not. */
    bool major;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakFlash;

/** What the limiter allows a `Flash`. */
typedef struct FlakGrant {
    /** Multiply its brightness and its shift by this, from 0 to 1. */
    double strength;
    /** Multiply its radius by this, from 0 to 1. It is 1 for what moves the image or fills the screen. */
    double scale;
} FlakGrant;

/** A turn of the camera in its own frame, in radians. */
typedef struct FlakKick {
    /** About its X: positive looks up. */
    double pitch;
    /** About its Y: positive looks left. */
    double yaw;
    /** About its Z: positive leans left. */
    double roll;
} FlakKick;

/** The camera's turn onto the last enemy. */
typedef struct FlakLastKill {
    /** The blast, in world space. */
    FlakVec3 target;
    /** How far the camera has turned onto it, from 0 to 1. `Frame.rotation` includes this. */
    double blend;
    /** Whether the hold is over. The camera stays until `Feel.release_camera`. */
    bool done;
} FlakLastKill;

typedef struct FlakMaybeLastKill { FlakLastKill value; bool set; } FlakMaybeLastKill;

/** What to show and play on one frame, besides the `cues`, `waves` and `glows`. */
typedef struct FlakFeelFrame {
    /** The camera to draw from: the one that you gave, turned by `rotation`. */
    FlakPose pose;
    /**
     * The kick and the last kill's turn, in the camera's own frame. Multiply the camera's rotation by it, on the
     * right.
     */
    FlakRotation rotation;
    /** The kick alone. */
    FlakKick kick;
    /** The turn onto the last enemy, once it has died. */
    FlakMaybeLastKill last_kill;
    /** How hard to shake a controller, from 0 to 1. */
    double haptic;
    /** How fast the game runs now. Step it by `Feel.game_dt`, which is exact at any frame rate. */
    double time_scale;
    /** The gain for the ambient beds, and for sounds that start now. Never apply it to blasts or warnings. */
    double duck;
} FlakFeelFrame;

/** A blast's sound, and the moment for its smoke and wreckage. The limiter never drops one. */
typedef struct FlakBlastCue {
    /** When it went off, in seconds of game time. */
    double time;
    /** Where, in world space. */
    FlakVec3 position;
    /** Its `size`. */
    double size;
    /** Whether it is one of the smaller blasts that follow an explosion. */
    bool trailing;
} FlakBlastCue;

/**
 * A band of the view that is pushed outward: a shell's edge, or the ring that it becomes when it passes the camera.
 * `warp` says how to draw both.
 */
typedef struct FlakWave {
    /** The unit vector to the blast, in the frame of `Frame.view`. */
    FlakVec3 direction;
    /** The angle from `direction` to the middle of the band, in radians. */
    double angle;
    /** The angle from the middle of the band to either edge. */
    double width;
    /** How far the middle of the band is pushed, in screen heights. */
    double push;
    /** How far away the shell's edge is, in metres, or 0 for a ring. What is nearer is not behind the wave. */
    double distance;
    /** The blast, in world space. */
    FlakVec3 position;
    /** The shell's radius, in metres. */
    double radius;
    /** The shell's thickness, in metres. */
    double thickness;
    /** Whether it has passed the camera, and is now a ring across the screen. */
    bool ring;
} FlakWave;

/** What a `Glow` is. */
typedef uint32_t FlakGlowKind;
enum {
    /** The first flash of an explosion or of a trailing blast. */
    FLAK_GLOW_FLASH = 0,
    /** An explosion's sparks, on a ring of the glow's radius. They are `SPARSE`. */
    FLAK_GLOW_SPARKS = 1,
    /** The fire that comes up as a flash fades. */
    FLAK_GLOW_FIRE = 2,
    /** A shot's flash. */
    FLAK_GLOW_MUZZLE = 3,
    /** The burst of a shell, a warhead or an umbrella's round. */
    FLAK_GLOW_BURST = 4,
    /** A cloud's bomblets, anywhere within the glow's radius. They are `SPARSE`. */
    FLAK_GLOW_BOMBLETS = 5,
};

/** A colour in linear RGB. */
typedef struct FlakColour {
    /** From 0 to 1. */
    double red;
    /** From 0 to 1. */
    double green;
    /** From 0 to 1. */
    double blue;
} FlakColour;

/**
 * A light to draw on this frame, as the limiter has left it. Draw anything that stays inside its sphere, adds no
 * more than its `brightness`, and does not flicker.
 */
typedef struct FlakGlow {
    /** What it is. */
    FlakGlowKind kind;
    /** Random bits that stay the same all its life, for turning a sprite or placing sparks. */
    uint64_t seed;
    /** Its centre, in world space. */
    FlakVec3 position;
    /** Its radius, in metres. */
    double radius;
    /** The most relative luminance that it may add to a pixel, as displayed: after exposure, bloom and tone mapping. */
    double brightness;
    /** Its colour in linear RGB, each from 0 to 1. */
    FlakColour colour;
    /** How much of its life has gone, from 0 to 1. */
    double progress;
    /** The projectile that it came from, if any. */
    FlakMaybeOrigin projectile;
    /** For a weapon's shot, the name of its `flash`. */
    FlakCueId flash;
} FlakGlow;

/** A figure for each of the trailing blasts. */
typedef struct FlakThree {
    /** For the first. */
    double first;
    /** For the second. */
    double second;
    /** For the third. */
    double third;
} FlakThree;

/** A shell of radius `radius · (t / duration)^exponent`, and the ring that it becomes when it passes the camera. */
typedef struct FlakWaveSettings {
    /** Whether the screen is warped. */
    bool enabled;
    /** The shell's radius at its end. */
    double radius;
    /** When it has faded to nothing. */
    double duration;
    /** The power of time in its growth, from 0.1 to 1. */
    double exponent;
    /** Its least thickness. It is three tenths of its radius where that is more. */
    double thickness;
    /** How long the ring takes to cross the screen. */
    double ring_duration;
    /** The furthest that one wave moves the image, in screen heights, up to 0.1. */
    double push;
} FlakWaveSettings;

/** The view turns away from a blast at a distance `d` by `angle · max(0, 1 − d / range)²`. */
typedef struct FlakKickSettings {
    /** Whether the camera is kicked. `Frame.haptic` is given either way. */
    bool enabled;
    /** The kick at no distance, and the most that kicks together turn the line of sight. */
    double angle;
    /** The most that kicks together roll the view. */
    double roll;
    /** How far away it is felt. */
    double range;
    /** How long it takes to ease back. */
    double duration;
} FlakKickSettings;

/** Other sounds drop under a near blast, and come back steadily. */
typedef struct FlakDuckSettings {
    /** Whether they do. */
    bool enabled;
    /** How near the blast must be. */
    double range;
    /** The gain that they drop to. */
    double gain;
    /** How long they take to come back. */
    double duration;
} FlakDuckSettings;

/** Smaller blasts, spread round the first as seen on screen. */
typedef struct FlakTrailingSettings {
    /** How many, up to 3. */
    uint32_t count;
    /** How long after the first each comes. */
    FlakThree delays;
    /** The lengths of each, as a share of the first's. */
    FlakThree scales;
    /** The least and the most distance from the first. */
    FlakInterval distance;
} FlakTrailingSettings;

/** A stop, and then slow motion. Its times are real time. */
typedef struct FlakSlowMotionSettings {
    /** Whether the time scale ever changes. */
    bool enabled;
    /** How long the game stands still. */
    double stop;
    /** How long it then runs slowly. */
    double duration;
    /** How fast it runs then, up to 1. */
    double speed;
} FlakSlowMotionSettings;

/** The camera turns onto the last enemy's blast, and holds. */
typedef struct FlakLastKillSettings {
    /** Whether the camera turns. `LastKill.done` comes at the same time either way. */
    bool enabled;
    /** How long the turn takes. */
    double turn;
    /** How long it holds before it is done. */
    double hold;
} FlakLastKillSettings;

/** One kind of `Glow`. */
typedef struct FlakLightSettings {
    /** Whether it is shown. */
    bool enabled;
    /** Its radius. */
    double radius;
    /** The most relative luminance that it adds to a pixel, up to 1. */
    double brightness;
    /** How long it lasts. */
    double duration;
    /** Its colour in linear RGB, each from 0 to 1. */
    FlakColour colour;
} FlakLightSettings;

/** The flash limiter. */
typedef struct FlakLimiterSettings {
    /** Switch it off only to see what it prevents. */
    bool enabled;
    /**
     * The width of the finest bold stripes or squares that can fill a large part of the view, in screen heights.
     * Waves and kicks make those flash. A game with no such scenery may raise it, up to 1000, and keep more of
     * them.
     */
    double pattern;
} FlakLimiterSettings;

/** What belongs in a game's options menu. */
typedef struct FlakComfort {
    /**
     * Goes further than the limiter: no waves or kicks, no light above 0.3, one large flash in a second, and half
     * the area for small ones. It works even when the limiter is off.
     */
    bool reduce_flashes;
    /** The strength of kicks, from 0 to 1. */
    double kick;
    /** The strength of waves, from 0 to 1. */
    double distortion;
} FlakComfort;

/**
 * Every effect's figures. Start from a preset, and change its fields. Lengths are metres for an explosion of size
 * 1, and grow as the cube root of its size. Angles are radians. Times are seconds of game time, except in slow
 * motion.
 */
typedef struct FlakFeelSettings {
    /** The shockwave's shell, and its ring across the screen. */
    FlakWaveSettings wave;
    /** The camera's kick. */
    FlakKickSettings kick;
    /** The lowering of other sounds. */
    FlakDuckSettings duck;
    /** The smaller blasts that follow. */
    FlakTrailingSettings trailing;
    /** The stop and the slow motion of an explosion with `Stakes`. */
    FlakSlowMotionSettings slow_motion;
    /** The camera's turn onto the last enemy. */
    FlakLastKillSettings last_kill;
    /** An explosion's first flash. */
    FlakLightSettings flash;
    /** Its ring of sparks, with the radius at which they end. */
    FlakLightSettings sparks;
    /** Its fire, which comes up as the flash fades. */
    FlakLightSettings fire;
    /** The flash of each shot. */
    FlakLightSettings muzzle;
    /** The burst of a shell, a warhead or an umbrella's round. */
    FlakLightSettings burst;
    /** A cloud's bomblets, which take their radius from the event. */
    FlakLightSettings bomblets;
    /** The flash limiter. */
    FlakLimiterSettings limiter;
    /** The player's own choices. */
    FlakComfort comfort;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakFeelSettings;

/** The check of one clip against the limits on flashes. A pass does not show that it is safe. */
typedef struct FlakAudit FlakAudit;

/** The limits to check against. Each allows three flashes a second, and counts luminance and red apart. */
typedef uint32_t FlakStandard;
enum {
    /**
     * WCAG 2.2, success criterion 2.3.1. The field is 341 × 256 pixels of a 1920 × 1080 screen to which the frame
     * is fitted. The screen is turned for a frame that is taller than it is wide.
     */
    FLAK_STANDARD_WCAG = 0,
    /** ITU-R BT.1702, on a BT.1886 display of 200 cd/m². The field is the whole frame. */
    FLAK_STANDARD_BROADCAST = 1,
    /**
     * Jordan and Vanderheiden's 2024 proposal. The field is 416 × 416 at 1080p and scales with the frame's shorter
     * side. A change slower than 66 ms is no transition.
     */
    FLAK_STANDARD_TRACE24 = 2,
};

typedef struct FlakMaybePixels { FlakPixels value; bool set; } FlakMaybePixels;

/** What an audit checks against. */
typedef struct FlakAuditOptions {
    /** The limits. */
    FlakStandard standard;
    /** Width and height in pixels of 10° of view, in place of the standard's own field. */
    FlakMaybePixels field;
    /** A pixel's width over its height, from 0.01 to 100. By default 1. */
    double pixel_aspect;
    /** Set with the defaults, so that a struct of zeros is refused. Leave it as it is. */
    uint64_t seal;
} FlakAuditOptions;

/** The order of the bytes of a packed pixel. Alpha is ignored, as a screen ignores it. */
typedef uint32_t FlakChannels;
enum {
    /** Red, green, blue. */
    FLAK_CHANNELS_RGB = 0,
    /** Red, green, blue, alpha. */
    FLAK_CHANNELS_RGBA = 1,
    /** Blue, green, red, alpha. */
    FLAK_CHANNELS_BGRA = 2,
    /**
     * A little-endian word of 32 bits: from the lowest, 10 each of red, green and blue, and 2 of alpha. HDR10 swap
     * chains have this.
     */
    FLAK_CHANNELS_RGB10A2 = 3,
    /** Red, green, blue and alpha, each a little-endian integer of 16 bits. */
    FLAK_CHANNELS_RGBA16 = 4,
};

/** How a frame's values stand for light. */
typedef uint32_t FlakTransfer;
enum {
    /** The sRGB curve, by which WCAG defines relative luminance. Use it for BT.709 captures of a game too. */
    FLAK_TRANSFER_SRGB = 0,
    /** A power of 2.2. */
    FLAK_TRANSFER_GAMMA22 = 1,
    /** A power of 2.8. */
    FLAK_TRANSFER_GAMMA28 = 2,
    /** Values in proportion to light. */
    FLAK_TRANSFER_LINEAR = 3,
    /** Video on a television, by ITU-R BT.1886 with a true black: a power of 2.4. */
    FLAK_TRANSFER_BT1886 = 4,
    /** HDR by ITU-R BT.2100's perceptual quantiser, as in HDR10. It reaches 10,000 cd/m². */
    FLAK_TRANSFER_PQ = 5,
    /** HDR by ITU-R BT.2100's hybrid log-gamma, on a display of 1,000 cd/m². */
    FLAK_TRANSFER_HLG = 6,
};

/** The red, green and blue of a frame's values. Each has the white of D65. */
typedef uint32_t FlakPrimaries;
enum {
    /** Those of sRGB and ITU-R BT.709. */
    FLAK_PRIMARIES_SRGB = 0,
    /** Those of Display P3. */
    FLAK_PRIMARIES_P3 = 1,
    /** Those of ITU-R BT.2020 and BT.2100. */
    FLAK_PRIMARIES_BT2020 = 2,
};

typedef struct FlakMaybePrimaries { FlakPrimaries value; bool set; } FlakMaybePrimaries;

/** How the bytes of a frame are laid out. The top row is first. */
typedef struct FlakPicture {
    /** It must be that of the audit. */
    FlakPixels size;
    /** By default RGB. */
    FlakChannels channels;
    /** By default sRGB. */
    FlakTransfer transfer;
    /** The bytes from one row to the next. By default there is no gap. */
    FlakMaybeUint32 stride;
    /** By default BT.2020's in HDR, and else sRGB's. */
    FlakMaybePrimaries primaries;
} FlakPicture;

/** How much flashing of one kind there was in a second. Fine, balanced patterns are left out. */
typedef struct FlakFlashing {
    /** The most flashes of any pixel. A lone transition is half a flash. */
    double flashes;
    /** The share of the frame that flashed more than three times. */
    double frame_share;
    /** The share that flashed more than three times, of the field in which most did. Over 0.25 is a failure. */
    double field_share;
} FlakFlashing;

/** The flashing in the second that ends with one frame. */
typedef struct FlakReading {
    /** Flashes of luminance. */
    FlakFlashing luminance;
    /** Flashes of saturated red. */
    FlakFlashing red;
} FlakReading;

/** What flashes. The two kinds are counted apart. */
typedef uint32_t FlakFlashKind;
enum {
    /** Changes of relative luminance. */
    FLAK_FLASH_LUMINANCE = 0,
    /** Changes to or from a saturated red. */
    FLAK_FLASH_RED = 1,
};

/** A rectangle of pixels, measured from the frame's top left corner. */
typedef struct FlakPixelRect {
    /** Its leftmost column. */
    uint32_t x;
    /** Its top row. */
    uint32_t y;
    /** Its width. */
    uint32_t width;
    /** Its height. */
    uint32_t height;
} FlakPixelRect;

/** One place on the screen, and a stretch of time in which it breaks the limits. */
typedef struct FlakFailure {
    /** What flashed. */
    FlakFlashKind kind;
    /** The time in seconds of the first transition that led to it. */
    double start;
    /** The time in seconds of its last transition. */
    double end;
    /** The time in seconds at which it first filled the most of a field. */
    double worst_time;
    /** The bounds of all that flashed there while it failed. */
    FlakPixelRect place;
    /** The most flashes in a second that over a quarter of the field made. The limit is 3. */
    double flashes;
    /**
     * The greatest share of a field over it that flashed more than three times, neighbours included. The limit is
     * 0.25.
     */
    double field_share;
    /** The greatest share of the frame that flashed more than three times in this place. */
    double frame_share;
} FlakFailure;

/** What a warning is about. */
typedef uint32_t FlakConcern;
enum {
    /** Flashes of luminance stayed near the limit for over 5 s. */
    FLAK_CONCERN_SUSTAINED_LUMINANCE = 0,
    /** Flashes of red did. */
    FLAK_CONCERN_SUSTAINED_RED = 1,
    /** More than five pairs of bold, regular stripes filled over a quarter of the frame for 0.5 s or more. */
    FLAK_CONCERN_STRIPES = 2,
};

/** A stretch of time that deserves a look, but breaks no limit. */
typedef struct FlakWarning {
    /** What it is about. */
    FlakConcern concern;
    /** When it began, in seconds. */
    double start;
    /** When it ended, in seconds. */
    double end;
} FlakWarning;

typedef struct FlakFailureList { const FlakFailure *items; size_t count; } FlakFailureList;

typedef struct FlakWarningList { const FlakWarning *items; size_t count; } FlakWarningList;

/** All that was found in the frames so far. It has failed if there are `failures`. */
typedef struct FlakVerdict {
    /** The failures, by start time. */
    FlakFailureList failures;
    /** The warnings, by start time. */
    FlakWarningList warnings;
    /** The greatest figures of any second, which say how near a pass came. */
    FlakReading peak;
    /** The field's width and height in pixels. */
    FlakPixels field;
    /** How many frames were checked. */
    uint64_t frames;
} FlakVerdict;

/** A vector from its components. */
static inline FlakVec3 flak_vec3(double x, double y, double z) {
    FlakVec3 result = {x, y, z};
    return result;
}

/** One part of a body. */
static inline FlakPartId flak_part_id(FlakBodyId body, uint32_t index) {
    FlakPartId result = {body, index};
    return result;
}

/** Why this thread's last call that failed did so. It is never null, and lasts until the next that fails. */
const char *flak_last_error(void);

/** Frees them, and leaves `bytes` empty. Null and empty bytes are no error. */
FlakStatus flak_bytes_free(FlakBytes *bytes);

/** One of a step's jobs. */
typedef void FlakJob(void *work, uint32_t index);

/** Calls job(work, i) once for each i below `jobs`, in any order and on any threads, and returns when all are done. */
typedef void FlakExecutor(void *context, uint32_t jobs, FlakJob *job, void *work);

/** Steps on the host's own thread pool, which can usefully run so many jobs at once. Results are the same with any. */
FLAK_MUST_CHECK FlakStatus flak_world_set_executor(
    FlakWorld *world, uint32_t threads, FlakExecutor *run, void *context);

FlakStatus flak_rotation_default_raw(FlakRotation *result, size_t result_size);
/** The defaults. */
static inline FlakRotation flak_rotation_default(void) {
    FlakRotation result;
    flak_rotation_default_raw(&result, sizeof(FlakRotation));
    return result;
}

FlakStatus flak_pose_default_raw(FlakPose *result, size_t result_size);
/** The defaults. */
static inline FlakPose flak_pose_default(void) {
    FlakPose result;
    flak_pose_default_raw(&result, sizeof(FlakPose));
    return result;
}

FlakStatus flak_axes_default_raw(FlakAxes *result, size_t result_size);
/** The defaults. */
static inline FlakAxes flak_axes_default(void) {
    FlakAxes result;
    flak_axes_default_raw(&result, sizeof(FlakAxes));
    return result;
}

FlakStatus flak_surroundings_default_raw(FlakSurroundings *result, size_t result_size);
/** The defaults. */
static inline FlakSurroundings flak_surroundings_default(void) {
    FlakSurroundings result;
    flak_surroundings_default_raw(&result, sizeof(FlakSurroundings));
    return result;
}

FlakStatus flak_scheduled_task_default_raw(FlakScheduledTask *result, size_t result_size);
/** The defaults. */
static inline FlakScheduledTask flak_scheduled_task_default(void) {
    FlakScheduledTask result;
    flak_scheduled_task_default_raw(&result, sizeof(FlakScheduledTask));
    return result;
}

FlakStatus flak_ammo_default_raw(FlakAmmo *result, size_t result_size);
/** The defaults. */
static inline FlakAmmo flak_ammo_default(void) {
    FlakAmmo result;
    flak_ammo_default_raw(&result, sizeof(FlakAmmo));
    return result;
}

FlakStatus flak_expansion_default_raw(FlakExpansion *result, size_t result_size);
/** The defaults. */
static inline FlakExpansion flak_expansion_default(void) {
    FlakExpansion result;
    flak_expansion_default_raw(&result, sizeof(FlakExpansion));
    return result;
}

FlakStatus flak_bounce_default_raw(FlakBounce *result, size_t result_size);
/** The defaults. */
static inline FlakBounce flak_bounce_default(void) {
    FlakBounce result;
    flak_bounce_default_raw(&result, sizeof(FlakBounce));
    return result;
}

FlakStatus flak_pellets_default_raw(FlakPellets *result, size_t result_size);
/** The defaults. */
static inline FlakPellets flak_pellets_default(void) {
    FlakPellets result;
    flak_pellets_default_raw(&result, sizeof(FlakPellets));
    return result;
}

FlakStatus flak_fuze_default_raw(FlakFuze *result, size_t result_size);
/** The defaults. */
static inline FlakFuze flak_fuze_default(void) {
    FlakFuze result;
    flak_fuze_default_raw(&result, sizeof(FlakFuze));
    return result;
}

FlakStatus flak_fragments_default_raw(FlakFragments *result, size_t result_size);
/** The defaults. */
static inline FlakFragments flak_fragments_default(void) {
    FlakFragments result;
    flak_fragments_default_raw(&result, sizeof(FlakFragments));
    return result;
}

FlakStatus flak_blast_default_raw(FlakBlast *result, size_t result_size);
/** The defaults. */
static inline FlakBlast flak_blast_default(void) {
    FlakBlast result;
    flak_blast_default_raw(&result, sizeof(FlakBlast));
    return result;
}

FlakStatus flak_payload_default_raw(FlakPayload *result, size_t result_size);
/** The defaults. */
static inline FlakPayload flak_payload_default(void) {
    FlakPayload result;
    flak_payload_default_raw(&result, sizeof(FlakPayload));
    return result;
}

FlakStatus flak_falloff_default_raw(FlakFalloff *result, size_t result_size);
/** The defaults. */
static inline FlakFalloff flak_falloff_default(void) {
    FlakFalloff result;
    flak_falloff_default_raw(&result, sizeof(FlakFalloff));
    return result;
}

FlakStatus flak_burn_default_raw(FlakBurn *result, size_t result_size);
/** The defaults. */
static inline FlakBurn flak_burn_default(void) {
    FlakBurn result;
    flak_burn_default_raw(&result, sizeof(FlakBurn));
    return result;
}

FlakStatus flak_motor_default_raw(FlakMotor *result, size_t result_size);
/** The defaults. */
static inline FlakMotor flak_motor_default(void) {
    FlakMotor result;
    flak_motor_default_raw(&result, sizeof(FlakMotor));
    return result;
}

FlakStatus flak_homing_default_raw(FlakHoming *result, size_t result_size);
/** The defaults. */
static inline FlakHoming flak_homing_default(void) {
    FlakHoming result;
    flak_homing_default_raw(&result, sizeof(FlakHoming));
    return result;
}

FlakStatus flak_material_default_raw(FlakMaterial *result, size_t result_size);
/** The defaults. */
static inline FlakMaterial flak_material_default(void) {
    FlakMaterial result;
    flak_material_default_raw(&result, sizeof(FlakMaterial));
    return result;
}

FlakStatus flak_ricochet_default_raw(FlakRicochet *result, size_t result_size);
/** The defaults. */
static inline FlakRicochet flak_ricochet_default(void) {
    FlakRicochet result;
    flak_ricochet_default_raw(&result, sizeof(FlakRicochet));
    return result;
}

FlakStatus flak_spall_default_raw(FlakSpall *result, size_t result_size);
/** The defaults. */
static inline FlakSpall flak_spall_default(void) {
    FlakSpall result;
    flak_spall_default_raw(&result, sizeof(FlakSpall));
    return result;
}

FlakStatus flak_takes_default_raw(FlakTakes *result, size_t result_size);
/** The defaults. */
static inline FlakTakes flak_takes_default(void) {
    FlakTakes result;
    flak_takes_default_raw(&result, sizeof(FlakTakes));
    return result;
}

FlakStatus flak_reflection_default_raw(FlakReflection *result, size_t result_size);
/** The defaults. */
static inline FlakReflection flak_reflection_default(void) {
    FlakReflection result;
    flak_reflection_default_raw(&result, sizeof(FlakReflection));
    return result;
}

FlakStatus flak_mesh_options_default_raw(FlakMeshOptions *result, size_t result_size);
/** The defaults. */
static inline FlakMeshOptions flak_mesh_options_default(void) {
    FlakMeshOptions result;
    flak_mesh_options_default_raw(&result, sizeof(FlakMeshOptions));
    return result;
}

FlakStatus flak_body_default_raw(FlakBody *result, size_t result_size);
/** The defaults. */
static inline FlakBody flak_body_default(void) {
    FlakBody result;
    flak_body_default_raw(&result, sizeof(FlakBody));
    return result;
}

FlakStatus flak_part_default_raw(FlakPart *result, size_t result_size);
/** The defaults. */
static inline FlakPart flak_part_default(void) {
    FlakPart result;
    flak_part_default_raw(&result, sizeof(FlakPart));
    return result;
}

FlakStatus flak_force_field_default_raw(FlakForceField *result, size_t result_size);
/** The defaults. */
static inline FlakForceField flak_force_field_default(void) {
    FlakForceField result;
    flak_force_field_default_raw(&result, sizeof(FlakForceField));
    return result;
}

FlakStatus flak_recharge_default_raw(FlakRecharge *result, size_t result_size);
/** The defaults. */
static inline FlakRecharge flak_recharge_default(void) {
    FlakRecharge result;
    flak_recharge_default_raw(&result, sizeof(FlakRecharge));
    return result;
}

FlakStatus flak_move_default_raw(FlakMove *result, size_t result_size);
/** The defaults. */
static inline FlakMove flak_move_default(void) {
    FlakMove result;
    flak_move_default_raw(&result, sizeof(FlakMove));
    return result;
}

FlakStatus flak_part_pose_default_raw(FlakPartPose *result, size_t result_size);
/** The defaults. */
static inline FlakPartPose flak_part_pose_default(void) {
    FlakPartPose result;
    flak_part_pose_default_raw(&result, sizeof(FlakPartPose));
    return result;
}

FlakStatus flak_melee_default_raw(FlakMelee *result, size_t result_size);
/** The defaults. */
static inline FlakMelee flak_melee_default(void) {
    FlakMelee result;
    flak_melee_default_raw(&result, sizeof(FlakMelee));
    return result;
}

FlakStatus flak_harm_default_raw(FlakHarm *result, size_t result_size);
/** The defaults. */
static inline FlakHarm flak_harm_default(void) {
    FlakHarm result;
    flak_harm_default_raw(&result, sizeof(FlakHarm));
    return result;
}

FlakStatus flak_blocks_default_raw(FlakBlocks *result, size_t result_size);
/** The defaults. */
static inline FlakBlocks flak_blocks_default(void) {
    FlakBlocks result;
    flak_blocks_default_raw(&result, sizeof(FlakBlocks));
    return result;
}

FlakStatus flak_shot_default_raw(FlakShot *result, size_t result_size);
/** The defaults. */
static inline FlakShot flak_shot_default(void) {
    FlakShot result;
    flak_shot_default_raw(&result, sizeof(FlakShot));
    return result;
}

FlakStatus flak_ray_default_raw(FlakRay *result, size_t result_size);
/** The defaults. */
static inline FlakRay flak_ray_default(void) {
    FlakRay result;
    flak_ray_default_raw(&result, sizeof(FlakRay));
    return result;
}

FlakStatus flak_intercept_default_raw(FlakIntercept *result, size_t result_size);
/** The defaults. */
static inline FlakIntercept flak_intercept_default(void) {
    FlakIntercept result;
    flak_intercept_default_raw(&result, sizeof(FlakIntercept));
    return result;
}

FlakStatus flak_weapon_default_raw(FlakWeapon *result, size_t result_size);
/** The defaults. */
static inline FlakWeapon flak_weapon_default(void) {
    FlakWeapon result;
    flak_weapon_default_raw(&result, sizeof(FlakWeapon));
    return result;
}

FlakStatus flak_attachment_default_raw(FlakAttachment *result, size_t result_size);
/** The defaults. */
static inline FlakAttachment flak_attachment_default(void) {
    FlakAttachment result;
    flak_attachment_default_raw(&result, sizeof(FlakAttachment));
    return result;
}

FlakStatus flak_mount_default_raw(FlakMount *result, size_t result_size);
/** The defaults. */
static inline FlakMount flak_mount_default(void) {
    FlakMount result;
    flak_mount_default_raw(&result, sizeof(FlakMount));
    return result;
}

FlakStatus flak_grip_default_raw(FlakGrip *result, size_t result_size);
/** The defaults. */
static inline FlakGrip flak_grip_default(void) {
    FlakGrip result;
    flak_grip_default_raw(&result, sizeof(FlakGrip));
    return result;
}

FlakStatus flak_sight_default_raw(FlakSight *result, size_t result_size);
/** The defaults. */
static inline FlakSight flak_sight_default(void) {
    FlakSight result;
    flak_sight_default_raw(&result, sizeof(FlakSight));
    return result;
}

FlakStatus flak_heat_default_raw(FlakHeat *result, size_t result_size);
/** The defaults. */
static inline FlakHeat flak_heat_default(void) {
    FlakHeat result;
    flak_heat_default_raw(&result, sizeof(FlakHeat));
    return result;
}

FlakStatus flak_charging_default_raw(FlakCharging *result, size_t result_size);
/** The defaults. */
static inline FlakCharging flak_charging_default(void) {
    FlakCharging result;
    flak_charging_default_raw(&result, sizeof(FlakCharging));
    return result;
}

FlakStatus flak_aim_default_raw(FlakAim *result, size_t result_size);
/** The defaults. */
static inline FlakAim flak_aim_default(void) {
    FlakAim result;
    flak_aim_default_raw(&result, sizeof(FlakAim));
    return result;
}

FlakStatus flak_shooter_default_raw(FlakShooter *result, size_t result_size);
/** The defaults. */
static inline FlakShooter flak_shooter_default(void) {
    FlakShooter result;
    flak_shooter_default_raw(&result, sizeof(FlakShooter));
    return result;
}

FlakStatus flak_orders_default_raw(FlakOrders *result, size_t result_size);
/** The defaults. */
static inline FlakOrders flak_orders_default(void) {
    FlakOrders result;
    flak_orders_default_raw(&result, sizeof(FlakOrders));
    return result;
}

FlakStatus flak_turret_default_raw(FlakTurret *result, size_t result_size);
/** The defaults. */
static inline FlakTurret flak_turret_default(void) {
    FlakTurret result;
    flak_turret_default_raw(&result, sizeof(FlakTurret));
    return result;
}

FlakStatus flak_umbrella_default_raw(FlakUmbrella *result, size_t result_size);
/** The defaults. */
static inline FlakUmbrella flak_umbrella_default(void) {
    FlakUmbrella result;
    flak_umbrella_default_raw(&result, sizeof(FlakUmbrella));
    return result;
}

FlakStatus flak_cloud_default_raw(FlakCloud *result, size_t result_size);
/** The defaults. */
static inline FlakCloud flak_cloud_default(void) {
    FlakCloud result;
    flak_cloud_default_raw(&result, sizeof(FlakCloud));
    return result;
}

FlakStatus flak_bomblets_default_raw(FlakBomblets *result, size_t result_size);
/** The defaults. */
static inline FlakBomblets flak_bomblets_default(void) {
    FlakBomblets result;
    flak_bomblets_default_raw(&result, sizeof(FlakBomblets));
    return result;
}

FlakStatus flak_scan_default_raw(FlakScan *result, size_t result_size);
/** The defaults. */
static inline FlakScan flak_scan_default(void) {
    FlakScan result;
    flak_scan_default_raw(&result, sizeof(FlakScan));
    return result;
}

FlakStatus flak_helm_default_raw(FlakHelm *result, size_t result_size);
/** The defaults. */
static inline FlakHelm flak_helm_default(void) {
    FlakHelm result;
    flak_helm_default_raw(&result, sizeof(FlakHelm));
    return result;
}

FlakStatus flak_missile_default_raw(FlakMissile *result, size_t result_size);
/** The defaults. */
static inline FlakMissile flak_missile_default(void) {
    FlakMissile result;
    flak_missile_default_raw(&result, sizeof(FlakMissile));
    return result;
}

FlakStatus flak_pilot_default_raw(FlakPilot *result, size_t result_size);
/** The defaults. */
static inline FlakPilot flak_pilot_default(void) {
    FlakPilot result;
    flak_pilot_default_raw(&result, sizeof(FlakPilot));
    return result;
}

FlakStatus flak_rack_default_raw(FlakRack *result, size_t result_size);
/** The defaults. */
static inline FlakRack flak_rack_default(void) {
    FlakRack result;
    flak_rack_default_raw(&result, sizeof(FlakRack));
    return result;
}

FlakStatus flak_debris_default_raw(FlakDebris *result, size_t result_size);
/** The defaults. */
static inline FlakDebris flak_debris_default(void) {
    FlakDebris result;
    flak_debris_default_raw(&result, sizeof(FlakDebris));
    return result;
}

FlakStatus flak_item_default_raw(FlakItem *result, size_t result_size);
/** The defaults. */
static inline FlakItem flak_item_default(void) {
    FlakItem result;
    flak_item_default_raw(&result, sizeof(FlakItem));
    return result;
}

FlakStatus flak_felling_default_raw(FlakFelling *result, size_t result_size);
/** The defaults. */
static inline FlakFelling flak_felling_default(void) {
    FlakFelling result;
    flak_felling_default_raw(&result, sizeof(FlakFelling));
    return result;
}

FlakStatus flak_bone_default_raw(FlakBone *result, size_t result_size);
/** The defaults. */
static inline FlakBone flak_bone_default(void) {
    FlakBone result;
    flak_bone_default_raw(&result, sizeof(FlakBone));
    return result;
}

FlakStatus flak_unit_default_raw(FlakUnit *result, size_t result_size);
/** The defaults. */
static inline FlakUnit flak_unit_default(void) {
    FlakUnit result;
    flak_unit_default_raw(&result, sizeof(FlakUnit));
    return result;
}

FlakStatus flak_netplay_default_raw(FlakNetplay *result, size_t result_size);
/** The defaults. */
static inline FlakNetplay flak_netplay_default(void) {
    FlakNetplay result;
    flak_netplay_default_raw(&result, sizeof(FlakNetplay));
    return result;
}

FlakStatus flak_view_default_raw(FlakView *result, size_t result_size);
/** The defaults. */
static inline FlakView flak_view_default(void) {
    FlakView result;
    flak_view_default_raw(&result, sizeof(FlakView));
    return result;
}

FlakStatus flak_explosion_default_raw(FlakExplosion *result, size_t result_size);
/** The defaults. */
static inline FlakExplosion flak_explosion_default(void) {
    FlakExplosion result;
    flak_explosion_default_raw(&result, sizeof(FlakExplosion));
    return result;
}

FlakStatus flak_flash_default_raw(FlakFlash *result, size_t result_size);
/** The defaults. */
static inline FlakFlash flak_flash_default(void) {
    FlakFlash result;
    flak_flash_default_raw(&result, sizeof(FlakFlash));
    return result;
}

FlakStatus flak_feel_settings_default_raw(FlakFeelSettings *result, size_t result_size);
/** The defaults. */
static inline FlakFeelSettings flak_feel_settings_default(void) {
    FlakFeelSettings result;
    flak_feel_settings_default_raw(&result, sizeof(FlakFeelSettings));
    return result;
}

FlakStatus flak_wave_settings_default_raw(FlakWaveSettings *result, size_t result_size);
/** The defaults. */
static inline FlakWaveSettings flak_wave_settings_default(void) {
    FlakWaveSettings result;
    flak_wave_settings_default_raw(&result, sizeof(FlakWaveSettings));
    return result;
}

FlakStatus flak_kick_settings_default_raw(FlakKickSettings *result, size_t result_size);
/** The defaults. */
static inline FlakKickSettings flak_kick_settings_default(void) {
    FlakKickSettings result;
    flak_kick_settings_default_raw(&result, sizeof(FlakKickSettings));
    return result;
}

FlakStatus flak_duck_settings_default_raw(FlakDuckSettings *result, size_t result_size);
/** The defaults. */
static inline FlakDuckSettings flak_duck_settings_default(void) {
    FlakDuckSettings result;
    flak_duck_settings_default_raw(&result, sizeof(FlakDuckSettings));
    return result;
}

FlakStatus flak_trailing_settings_default_raw(FlakTrailingSettings *result, size_t result_size);
/** The defaults. */
static inline FlakTrailingSettings flak_trailing_settings_default(void) {
    FlakTrailingSettings result;
    flak_trailing_settings_default_raw(&result, sizeof(FlakTrailingSettings));
    return result;
}

FlakStatus flak_slow_motion_settings_default_raw(FlakSlowMotionSettings *result, size_t result_size);
/** The defaults. */
static inline FlakSlowMotionSettings flak_slow_motion_settings_default(void) {
    FlakSlowMotionSettings result;
    flak_slow_motion_settings_default_raw(&result, sizeof(FlakSlowMotionSettings));
    return result;
}

FlakStatus flak_last_kill_settings_default_raw(FlakLastKillSettings *result, size_t result_size);
/** The defaults. */
static inline FlakLastKillSettings flak_last_kill_settings_default(void) {
    FlakLastKillSettings result;
    flak_last_kill_settings_default_raw(&result, sizeof(FlakLastKillSettings));
    return result;
}

FlakStatus flak_light_settings_default_raw(FlakLightSettings *result, size_t result_size);
/** The defaults. */
static inline FlakLightSettings flak_light_settings_default(void) {
    FlakLightSettings result;
    flak_light_settings_default_raw(&result, sizeof(FlakLightSettings));
    return result;
}

FlakStatus flak_limiter_settings_default_raw(FlakLimiterSettings *result, size_t result_size);
/** The defaults. */
static inline FlakLimiterSettings flak_limiter_settings_default(void) {
    FlakLimiterSettings result;
    flak_limiter_settings_default_raw(&result, sizeof(FlakLimiterSettings));
    return result;
}

FlakStatus flak_comfort_default_raw(FlakComfort *result, size_t result_size);
/** The defaults. */
static inline FlakComfort flak_comfort_default(void) {
    FlakComfort result;
    flak_comfort_default_raw(&result, sizeof(FlakComfort));
    return result;
}

FlakStatus flak_audit_options_default_raw(FlakAuditOptions *result, size_t result_size);
/** The defaults. */
static inline FlakAuditOptions flak_audit_options_default(void) {
    FlakAuditOptions result;
    flak_audit_options_default_raw(&result, sizeof(FlakAuditOptions));
    return result;
}

FlakStatus flak_picture_default_raw(FlakPicture *result, size_t result_size);
/** The defaults. */
static inline FlakPicture flak_picture_default(void) {
    FlakPicture result;
    flak_picture_default_raw(&result, sizeof(FlakPicture));
    return result;
}

/** Frees it. Null is no error. */
FlakStatus flak_world_destroy(FlakWorld *world);

/** Frees it. Null is no error. */
FlakStatus flak_shape_destroy(FlakShape *shape);

/** Frees it. Null is no error. */
FlakStatus flak_skeleton_destroy(FlakSkeleton *skeleton);

/** Frees it. Null is no error. */
FlakStatus flak_snapshot_destroy(FlakSnapshot *snapshot);

/** Frees it. Null is no error. */
FlakStatus flak_replay_destroy(FlakReplay *replay);

/** Frees it. Null is no error. */
FlakStatus flak_saved_weapon_destroy(FlakSavedWeapon *saved_weapon);

/** Frees it. Null is no error. */
FlakStatus flak_definitions_destroy(FlakDefinitions *definitions);

/** Frees it. Null is no error. */
FlakStatus flak_handles_destroy(FlakHandles *handles);

/** Frees it. Null is no error. */
FlakStatus flak_scenario_destroy(FlakScenario *scenario);

/** Frees it. Null is no error. */
FlakStatus flak_feel_destroy(FlakFeel *feel);

/** Frees it. Null is no error. */
FlakStatus flak_audit_destroy(FlakAudit *audit);

FlakStatus flak_version_raw(const char **result);
/** The library's version, such as "0.1.0". */
static inline const char *flak_version(void) {
    const char *result;
    flak_version_raw(&result);
    return result;
}

/**
 * The size of a struct, given as "Shot", or the offset of a field, given as "Shot.from". It is for bindings that
 * cannot read the header.
 */
FLAK_MUST_CHECK FlakStatus flak_layout(const char *name, uint32_t *result);

/** A photosensitivity warning, for a game to show at every launch. */
FLAK_MUST_CHECK FlakStatus flak_flash_warning(const char **result);

FlakStatus flak_rotation_about_raw(FlakVec3 turn, FlakRotation *result);
/** A turn about a vector, by its length in radians. It has the same bits on every machine. */
static inline FlakRotation flak_rotation_about(FlakVec3 turn) {
    FlakRotation result;
    flak_rotation_about_raw(turn, &result);
    return result;
}

FlakStatus flak_pose_at_raw(FlakVec3 position, FlakPose *result);
/** At a position, not turned. */
static inline FlakPose flak_pose_at(FlakVec3 position) {
    FlakPose result;
    flak_pose_at_raw(position, &result);
    return result;
}

FlakStatus flak_pose_place_raw(FlakPose pose, FlakPose inner, FlakPose *result);
/** A pose in this one's frame, as seen from outside. */
static inline FlakPose flak_pose_place(FlakPose pose, FlakPose inner) {
    FlakPose result;
    flak_pose_place_raw(pose, inner, &result);
    return result;
}

FlakStatus flak_pose_inverse_raw(FlakPose pose, FlakPose *result);
/** The pose that undoes it. */
static inline FlakPose flak_pose_inverse(FlakPose pose) {
    FlakPose result;
    flak_pose_inverse_raw(pose, &result);
    return result;
}

FlakStatus flak_axes_unity_raw(FlakAxes *result);
/** Unity's: Y up, left-handed, metres. Godot's are the default. */
static inline FlakAxes flak_axes_unity(void) {
    FlakAxes result;
    flak_axes_unity_raw(&result);
    return result;
}

FlakStatus flak_axes_unreal_raw(FlakAxes *result);
/** Unreal's: Z up, left-handed, centimetres. */
static inline FlakAxes flak_axes_unreal(void) {
    FlakAxes result;
    flak_axes_unreal_raw(&result);
    return result;
}

FlakStatus flak_axes_vector_in_raw(FlakAxes axes, FlakVec3 vector, FlakVec3 *result);
/** A position, a velocity, an impulse or a force. */
static inline FlakVec3 flak_axes_vector_in(FlakAxes axes, FlakVec3 vector) {
    FlakVec3 result;
    flak_axes_vector_in_raw(axes, vector, &result);
    return result;
}

FlakStatus flak_axes_vector_out_raw(FlakAxes axes, FlakVec3 vector, FlakVec3 *result);
/** A position, a velocity, an impulse or a force. */
static inline FlakVec3 flak_axes_vector_out(FlakAxes axes, FlakVec3 vector) {
    FlakVec3 result;
    flak_axes_vector_out_raw(axes, vector, &result);
    return result;
}

FlakStatus flak_axes_direction_in_raw(FlakAxes axes, FlakVec3 direction, FlakVec3 *result);
/** A direction or a normal, which keeps its length. */
static inline FlakVec3 flak_axes_direction_in(FlakAxes axes, FlakVec3 direction) {
    FlakVec3 result;
    flak_axes_direction_in_raw(axes, direction, &result);
    return result;
}

FlakStatus flak_axes_direction_out_raw(FlakAxes axes, FlakVec3 direction, FlakVec3 *result);
/** A direction or a normal, which keeps its length. */
static inline FlakVec3 flak_axes_direction_out(FlakAxes axes, FlakVec3 direction) {
    FlakVec3 result;
    flak_axes_direction_out_raw(axes, direction, &result);
    return result;
}

FlakStatus flak_axes_size_in_raw(FlakAxes axes, FlakVec3 size, FlakVec3 *result);
/** The sizes of a box. */
static inline FlakVec3 flak_axes_size_in(FlakAxes axes, FlakVec3 size) {
    FlakVec3 result;
    flak_axes_size_in_raw(axes, size, &result);
    return result;
}

FlakStatus flak_axes_size_out_raw(FlakAxes axes, FlakVec3 size, FlakVec3 *result);
/** The sizes of a box. */
static inline FlakVec3 flak_axes_size_out(FlakAxes axes, FlakVec3 size) {
    FlakVec3 result;
    flak_axes_size_out_raw(axes, size, &result);
    return result;
}

FlakStatus flak_axes_spin_in_raw(FlakAxes axes, FlakVec3 spin, FlakVec3 *result);
/** A spin, in radians a second. */
static inline FlakVec3 flak_axes_spin_in(FlakAxes axes, FlakVec3 spin) {
    FlakVec3 result;
    flak_axes_spin_in_raw(axes, spin, &result);
    return result;
}

FlakStatus flak_axes_spin_out_raw(FlakAxes axes, FlakVec3 spin, FlakVec3 *result);
/** A spin, in radians a second. */
static inline FlakVec3 flak_axes_spin_out(FlakAxes axes, FlakVec3 spin) {
    FlakVec3 result;
    flak_axes_spin_out_raw(axes, spin, &result);
    return result;
}

FlakStatus flak_axes_torque_out_raw(FlakAxes axes, FlakVec3 torque, FlakVec3 *result);
/** A torque, which has the unit of length twice. */
static inline FlakVec3 flak_axes_torque_out(FlakAxes axes, FlakVec3 torque) {
    FlakVec3 result;
    flak_axes_torque_out_raw(axes, torque, &result);
    return result;
}

FlakStatus flak_axes_pose_in_raw(FlakAxes axes, FlakPose pose, FlakPose *result);
/** A pose, in the world or in a body. */
static inline FlakPose flak_axes_pose_in(FlakAxes axes, FlakPose pose) {
    FlakPose result;
    flak_axes_pose_in_raw(axes, pose, &result);
    return result;
}

FlakStatus flak_axes_pose_out_raw(FlakAxes axes, FlakPose pose, FlakPose *result);
/** A pose, in the world or in a body. */
static inline FlakPose flak_axes_pose_out(FlakAxes axes, FlakPose pose) {
    FlakPose result;
    flak_axes_pose_out_raw(axes, pose, &result);
    return result;
}

FLAK_MUST_CHECK FlakStatus flak_axes_moves_in_raw(
    FlakAxes axes, FlakMove *moves, size_t moves_length, size_t moves_size);
/** A frame's moves, in place. */
FLAK_MUST_CHECK static inline FlakStatus flak_axes_moves_in(FlakAxes axes, FlakMove *moves, size_t moves_length) {
    return flak_axes_moves_in_raw(axes, moves, moves_length, sizeof(FlakMove));
}

FlakStatus flak_surroundings_space_raw(FlakSurroundings *result, size_t result_size);
/** No gravity and no air. */
static inline FlakSurroundings flak_surroundings_space(void) {
    FlakSurroundings result;
    flak_surroundings_space_raw(&result, sizeof(FlakSurroundings));
    return result;
}

FlakStatus flak_task_id_number_raw(FlakTaskId task_id, uint64_t *result);
/** Its number without its kind, as Rust's `to_bits` gives it. None is 0. */
static inline uint64_t flak_task_id_number(FlakTaskId task_id) {
    uint64_t result;
    flak_task_id_number_raw(task_id, &result);
    return result;
}

FlakStatus flak_task_id_from_number_raw(uint64_t number, FlakTaskId *result);
/** The handle that has this number. */
static inline FlakTaskId flak_task_id_from_number(uint64_t number) {
    FlakTaskId result;
    flak_task_id_from_number_raw(number, &result);
    return result;
}

/**
 * An empty world at time 0, with Earth's gravity and air, on the caller's thread. `seed` decides every random
 * outcome.
 */
FLAK_MUST_CHECK FlakStatus flak_world_create(uint64_t seed, FlakWorld **result);

/**
 * Runs the world for `dt` seconds, which may be 0 and may differ from step to step. Projectiles fly against the
 * parts as they were when the step began, each in its own motion. Damage is then applied in order of time. A
 * shield, or a part that falls off, lets shots by from the moment that it breaks.
 */
FLAK_MUST_CHECK FlakStatus flak_world_step(FlakWorld *world, double dt);

/**
 * As `step`, with the host's own load in this tick, in the unit of `Task.cost`. When that is above its usual, the
 * tasks that can wait are put off. A lockstep game must give the same load on every machine.
 */
FLAK_MUST_CHECK FlakStatus flak_world_step_with_load(FlakWorld *world, double dt, double load);

/** Seconds since the world began: the end of the last step. */
FLAK_MUST_CHECK FlakStatus flak_world_time(const FlakWorld *world, double *result);

/**
 * A hash of all that decides what happens next. Two machines that run one version of flak and have made the same
 * calls have the same hash. It is for finding a desync, and is not cryptographic.
 */
FLAK_MUST_CHECK FlakStatus flak_world_state_hash(const FlakWorld *world, uint64_t *result);

/** The sum, over every step so far, of the projectiles that moved in it: a measure of the work done. */
FLAK_MUST_CHECK FlakStatus flak_world_projectile_ticks(const FlakWorld *world, uint64_t *result);

FLAK_MUST_CHECK FlakStatus flak_world_environment_raw(
    const FlakWorld *world, FlakSurroundings *result, size_t result_size);
/** Gravity, air and wind. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_environment(const FlakWorld *world, FlakSurroundings *result) {
    return flak_world_environment_raw(world, result, sizeof(FlakSurroundings));
}

FLAK_MUST_CHECK FlakStatus flak_world_set_environment_raw(
    FlakWorld *world, const FlakSurroundings *environment, size_t environment_size);
/** Sets gravity, air and wind, from the next step. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_set_environment(
    FlakWorld *world, const FlakSurroundings *environment) {
    return flak_world_set_environment_raw(world, environment, sizeof(FlakSurroundings));
}

/**
 * Follows a host that moves its origin to `origin`: everything in the world, and sea level, moves by minus that.
 * flak itself has no need of this, since it holds a millimetre across a solar system.
 */
FLAK_MUST_CHECK FlakStatus flak_world_shift_origin(FlakWorld *world, FlakVec3 origin);

/** The vector instructions in use. */
FLAK_MUST_CHECK FlakStatus flak_world_lanes(const FlakWorld *world, FlakLanes *result);

/** Chooses the vector instructions. The processor must have them. */
FLAK_MUST_CHECK FlakStatus flak_world_set_lanes(FlakWorld *world, FlakLanes lanes);

/** Steps on at most this many threads, counting the caller's. 0 means one for each core. */
FLAK_MUST_CHECK FlakStatus flak_world_set_threads(FlakWorld *world, uint32_t threads);

FLAK_MUST_CHECK FlakStatus flak_world_add_task_raw(
    FlakWorld *world, const FlakScheduledTask *task, size_t task_size, FlakTaskId *result);
/** Adds a task of the host's, which comes back as a `Request.TaskDue`. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_task(
    FlakWorld *world, const FlakScheduledTask *task, FlakTaskId *result) {
    return flak_world_add_task_raw(world, task, sizeof(FlakScheduledTask), result);
}

/** Removes a task of the host's. */
FLAK_MUST_CHECK FlakStatus flak_world_remove_task(FlakWorld *world, FlakTaskId task);

FlakStatus flak_ammo_id_number_raw(FlakAmmoId ammo_id, uint64_t *result);
/** Its number without its kind, as Rust's `to_bits` gives it. None is 0. */
static inline uint64_t flak_ammo_id_number(FlakAmmoId ammo_id) {
    uint64_t result;
    flak_ammo_id_number_raw(ammo_id, &result);
    return result;
}

FlakStatus flak_ammo_id_from_number_raw(uint64_t number, FlakAmmoId *result);
/** The handle that has this number. */
static inline FlakAmmoId flak_ammo_id_from_number(uint64_t number) {
    FlakAmmoId result;
    flak_ammo_id_from_number_raw(number, &result);
    return result;
}

FlakStatus flak_ammo_new_raw(double mass, double diameter, double speed, FlakAmmo *result, size_t result_size);
/** A steel projectile with no drag, of `mass` kg and `diameter` metres, that leaves at `speed` m/s. */
static inline FlakAmmo flak_ammo_new(double mass, double diameter, double speed) {
    FlakAmmo result;
    flak_ammo_new_raw(mass, diameter, speed, &result, sizeof(FlakAmmo));
    return result;
}

FLAK_MUST_CHECK FlakStatus flak_world_add_ammo_raw(
    FlakWorld *world, const FlakAmmo *ammo, size_t ammo_size, FlakAmmoId *result);
/** Defines a kind of ammunition. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_ammo(
    FlakWorld *world, const FlakAmmo *ammo, FlakAmmoId *result) {
    return flak_world_add_ammo_raw(world, ammo, sizeof(FlakAmmo), result);
}

FLAK_MUST_CHECK FlakStatus flak_world_update_ammo_raw(
    FlakWorld *world, FlakAmmoId id, const FlakAmmo *ammo, size_t ammo_size);
/** Changes a kind of ammunition for later shots. Those already fired keep the old definition. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_update_ammo(FlakWorld *world, FlakAmmoId id, const FlakAmmo *ammo) {
    return flak_world_update_ammo_raw(world, id, ammo, sizeof(FlakAmmo));
}

FLAK_MUST_CHECK FlakStatus flak_world_ammo_raw(
    const FlakWorld *world, FlakAmmoId id, FlakAmmo *result, size_t result_size);
/** The latest definition of a kind of ammunition. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_ammo(const FlakWorld *world, FlakAmmoId id, FlakAmmo *result) {
    return flak_world_ammo_raw(world, id, result, sizeof(FlakAmmo));
}

FlakStatus flak_material_id_number_raw(FlakMaterialId material_id, uint64_t *result);
/** Its number without its kind, as Rust's `to_bits` gives it. None is 0. */
static inline uint64_t flak_material_id_number(FlakMaterialId material_id) {
    uint64_t result;
    flak_material_id_number_raw(material_id, &result);
    return result;
}

FlakStatus flak_material_id_from_number_raw(uint64_t number, FlakMaterialId *result);
/** The handle that has this number. */
static inline FlakMaterialId flak_material_id_from_number(uint64_t number) {
    FlakMaterialId result;
    flak_material_id_from_number_raw(number, &result);
    return result;
}

FlakStatus flak_material_thin_raw(double chance, double keep, FlakMaterial *result, size_t result_size);
/** Foliage or cloth, which a projectile passes with this chance, keeping this share of its speed. */
static inline FlakMaterial flak_material_thin(double chance, double keep) {
    FlakMaterial result;
    flak_material_thin_raw(chance, keep, &result, sizeof(FlakMaterial));
    return result;
}

FlakStatus flak_material_newton_raw(double density, FlakMaterial *result, size_t result_size);
/** A solid of this density in kg/m³, into which a projectile goes as deep at any speed. */
static inline FlakMaterial flak_material_newton(double density) {
    FlakMaterial result;
    flak_material_newton_raw(density, &result, sizeof(FlakMaterial));
    return result;
}

FlakStatus flak_material_poncelet_raw(double density, double strength, FlakMaterial *result, size_t result_size);
/** A solid of this density in kg/m³ and strength in Pa, into which a faster projectile goes deeper. */
static inline FlakMaterial flak_material_poncelet(double density, double strength) {
    FlakMaterial result;
    flak_material_poncelet_raw(density, strength, &result, sizeof(FlakMaterial));
    return result;
}

FLAK_MUST_CHECK FlakStatus flak_world_add_material_raw(
    FlakWorld *world, const FlakMaterial *material, size_t material_size, FlakMaterialId *result);
/** Defines a material. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_material(
    FlakWorld *world, const FlakMaterial *material, FlakMaterialId *result) {
    return flak_world_add_material_raw(world, material, sizeof(FlakMaterial), result);
}

FLAK_MUST_CHECK FlakStatus flak_world_update_material_raw(
    FlakWorld *world, FlakMaterialId id, const FlakMaterial *material, size_t material_size);
/** Changes a material, for every part made of it. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_update_material(
    FlakWorld *world, FlakMaterialId id, const FlakMaterial *material) {
    return flak_world_update_material_raw(world, id, material, sizeof(FlakMaterial));
}

FLAK_MUST_CHECK FlakStatus flak_world_material_raw(
    const FlakWorld *world, FlakMaterialId id, FlakMaterial *result, size_t result_size);
/** A material's definition. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_material(
    const FlakWorld *world, FlakMaterialId id, FlakMaterial *result) {
    return flak_world_material_raw(world, id, result, sizeof(FlakMaterial));
}

/** A ball about the origin. */
FLAK_MUST_CHECK FlakStatus flak_shape_sphere(double radius, FlakShape **result);

/** A box about the origin, with these full sizes along X, Y and Z. */
FLAK_MUST_CHECK FlakStatus flak_shape_cuboid(FlakVec3 size, FlakShape **result);

/** A capsule about the origin, along Y. `height` is from tip to tip; under twice the radius, it is a ball. */
FLAK_MUST_CHECK FlakStatus flak_shape_capsule(double radius, double height, FlakShape **result);

/** A cylinder about the origin, along Y. */
FLAK_MUST_CHECK FlakStatus flak_shape_cylinder(double radius, double height, FlakShape **result);

/** A plane through the origin that faces along `normal`, with all behind it solid. */
FLAK_MUST_CHECK FlakStatus flak_shape_plane(FlakVec3 normal, FlakShape **result);

FLAK_MUST_CHECK FlakStatus flak_shape_hull_raw(
    const float *vertices, size_t vertices_length, const FlakMeshOptions *options, size_t options_size,
    FlakShape **result);
/** The convex hull of points, three numbers each, that do not all lie in one plane. */
FLAK_MUST_CHECK static inline FlakStatus flak_shape_hull(
    const float *vertices, size_t vertices_length, const FlakMeshOptions *options, FlakShape **result) {
    return flak_shape_hull_raw(vertices, vertices_length, options, sizeof(FlakMeshOptions), result);
}

FLAK_MUST_CHECK FlakStatus flak_shape_hull_of_doubles_raw(
    const double *vertices, size_t vertices_length, const FlakMeshOptions *options, size_t options_size,
    FlakShape **result);
/** `hull`, from doubles. */
FLAK_MUST_CHECK static inline FlakStatus flak_shape_hull_of_doubles(
    const double *vertices, size_t vertices_length, const FlakMeshOptions *options, FlakShape **result) {
    return flak_shape_hull_of_doubles_raw(vertices, vertices_length, options, sizeof(FlakMeshOptions), result);
}

FLAK_MUST_CHECK FlakStatus flak_shape_mesh_raw(
    const float *vertices, size_t vertices_length, const uint32_t *indices, size_t indices_length,
    const FlakMeshOptions *options, size_t options_size, FlakShape **result);
/**
 * A mesh, from three numbers for each vertex and three for each triangle. It need not be closed: it is solid from a
 * front face to the back face that matches it along a path, and a face with no match is a plate 2 cm thick.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_shape_mesh(
    const float *vertices, size_t vertices_length, const uint32_t *indices, size_t indices_length,
    const FlakMeshOptions *options, FlakShape **result) {
    return flak_shape_mesh_raw(
        vertices, vertices_length, indices, indices_length, options, sizeof(FlakMeshOptions), result);
}

FLAK_MUST_CHECK FlakStatus flak_shape_mesh_of_doubles_raw(
    const double *vertices, size_t vertices_length, const uint32_t *indices, size_t indices_length,
    const FlakMeshOptions *options, size_t options_size, FlakShape **result);
/** `mesh`, from doubles. */
FLAK_MUST_CHECK static inline FlakStatus flak_shape_mesh_of_doubles(
    const double *vertices, size_t vertices_length, const uint32_t *indices, size_t indices_length,
    const FlakMeshOptions *options, FlakShape **result) {
    return flak_shape_mesh_of_doubles_raw(
        vertices, vertices_length, indices, indices_length, options, sizeof(FlakMeshOptions), result);
}

FLAK_MUST_CHECK FlakStatus flak_shape_heightfield_raw(
    uint32_t columns, const float *heights, size_t heights_length, FlakVec2 size, const FlakMeshOptions *options,
    size_t options_size, FlakShape **result);
/**
 * Terrain, centred on the origin, of this `size` along the engine's two level axes. `heights` holds rows of
 * `columns` samples. A row runs along +X, and the rows follow each other along the engine's other level axis.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_shape_heightfield(
    uint32_t columns, const float *heights, size_t heights_length, FlakVec2 size, const FlakMeshOptions *options,
    FlakShape **result) {
    return flak_shape_heightfield_raw(columns, heights, heights_length, size, options, sizeof(FlakMeshOptions), result);
}

FLAK_MUST_CHECK FlakStatus flak_shape_heightfield_of_doubles_raw(
    uint32_t columns, const double *heights, size_t heights_length, FlakVec2 size, const FlakMeshOptions *options,
    size_t options_size, FlakShape **result);
/** `heightfield`, from doubles. */
FLAK_MUST_CHECK static inline FlakStatus flak_shape_heightfield_of_doubles(
    uint32_t columns, const double *heights, size_t heights_length, FlakVec2 size, const FlakMeshOptions *options,
    FlakShape **result) {
    return flak_shape_heightfield_of_doubles_raw(
        columns, heights, heights_length, size, options, sizeof(FlakMeshOptions), result);
}

FLAK_MUST_CHECK FlakStatus flak_shape_geometry_raw(const FlakShape *shape, FlakGeometry *result, size_t result_size);
/** What it is, for drawing. */
FLAK_MUST_CHECK static inline FlakStatus flak_shape_geometry(const FlakShape *shape, FlakGeometry *result) {
    return flak_shape_geometry_raw(shape, result, sizeof(FlakGeometry));
}

/** Whether it is a mesh with a hole or a loose edge. */
FLAK_MUST_CHECK FlakStatus flak_shape_is_open(const FlakShape *shape, bool *result);

/**
 * Whether it is a closed mesh whose fronts face inward, or both ways. That is a hollow room, whose walls are
 * plates.
 */
FLAK_MUST_CHECK FlakStatus flak_shape_is_wound_inward(const FlakShape *shape, bool *result);

FlakStatus flak_body_id_number_raw(FlakBodyId body_id, uint64_t *result);
/** Its number without its kind, as Rust's `to_bits` gives it. None is 0. */
static inline uint64_t flak_body_id_number(FlakBodyId body_id) {
    uint64_t result;
    flak_body_id_number_raw(body_id, &result);
    return result;
}

FlakStatus flak_body_id_from_number_raw(uint64_t number, FlakBodyId *result);
/** The handle that has this number. */
static inline FlakBodyId flak_body_id_from_number(uint64_t number) {
    FlakBodyId result;
    flak_body_id_from_number_raw(number, &result);
    return result;
}

FlakStatus flak_move_new_raw(FlakBodyId body, FlakPose pose, FlakMove *result, size_t result_size);
/** A sweep to `pose`. */
static inline FlakMove flak_move_new(FlakBodyId body, FlakPose pose) {
    FlakMove result;
    flak_move_new_raw(body, pose, &result, sizeof(FlakMove));
    return result;
}

FlakStatus flak_part_new_raw(FlakShape *shape, FlakMaterialId material, FlakPart *result, size_t result_size);
/** A part at its body's origin that has no role and cannot be destroyed. */
static inline FlakPart flak_part_new(FlakShape *shape, FlakMaterialId material) {
    FlakPart result;
    flak_part_new_raw(shape, material, &result, sizeof(FlakPart));
    return result;
}

FLAK_MUST_CHECK FlakStatus flak_world_add_body_raw(
    FlakWorld *world, const FlakBody *body, size_t body_size, const FlakPart *parts, size_t parts_length,
    size_t parts_size, FlakBodyId *result);
/** Adds a body. It can be hit from the next step, and found by rays at once. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_body(
    FlakWorld *world, const FlakBody *body, const FlakPart *parts, size_t parts_length, FlakBodyId *result) {
    return flak_world_add_body_raw(world, body, sizeof(FlakBody), parts, parts_length, sizeof(FlakPart), result);
}

/** Adds a body of one part, with the host's own number. */
FLAK_MUST_CHECK FlakStatus flak_world_add_solid(
    FlakWorld *world, FlakShape *shape, FlakMaterialId material, FlakPose pose, uint64_t user, FlakBodyId *result);

/** Removes a body. Projectiles that are in it or stuck to it fly on. */
FLAK_MUST_CHECK FlakStatus flak_world_remove_body(FlakWorld *world, FlakBodyId body);

FLAK_MUST_CHECK FlakStatus flak_world_move_bodies_raw(
    FlakWorld *world, const FlakMove *moves, size_t moves_length, size_t moves_size);
/**
 * Says where bodies are at the end of the next step. Each sweeps there at constant velocity and spin, and then
 * stays until it is moved again. A move that is refused does not stop the others.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_move_bodies(
    FlakWorld *world, const FlakMove *moves, size_t moves_length) {
    return flak_world_move_bodies_raw(world, moves, moves_length, sizeof(FlakMove));
}

FLAK_MUST_CHECK FlakStatus flak_world_pose_parts_raw(
    FlakWorld *world, const FlakPartPose *poses, size_t poses_length, size_t poses_size);
/**
 * Says where parts are at the end of the next step: animated limbs, turrets, doors. Each sweeps there, as a body
 * does. A pose that is refused does not stop the others.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_pose_parts(
    FlakWorld *world, const FlakPartPose *poses, size_t poses_length) {
    return flak_world_pose_parts_raw(world, poses, poses_length, sizeof(FlakPartPose));
}

/**
 * Puts a body somewhere else now, without passing what lies between. If it coasts, it goes on from there. An
 * earlier `move_body` for the next step is dropped.
 */
FLAK_MUST_CHECK FlakStatus flak_world_teleport(FlakWorld *world, FlakBodyId body, FlakPose to);

/** Lets a body coast at this velocity and spin, until the host next moves it. */
FLAK_MUST_CHECK FlakStatus flak_world_set_velocity(FlakWorld *world, FlakBodyId body, FlakVec3 velocity, FlakVec3 spin);

/** Changes the layers that a body is on. */
FLAK_MUST_CHECK FlakStatus flak_world_set_layers(FlakWorld *world, FlakBodyId body, uint32_t layers);

/** Switches a part on or off. One that is off blocks nothing. */
FLAK_MUST_CHECK FlakStatus flak_world_set_part_enabled(FlakWorld *world, FlakPartId part, bool enabled);

FLAK_MUST_CHECK FlakStatus flak_world_body_raw(
    const FlakWorld *world, FlakBodyId body, FlakBodyView *result, size_t result_size);
/** A body as it is now. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_body(
    const FlakWorld *world, FlakBodyId body, FlakBodyView *result) {
    return flak_world_body_raw(world, body, result, sizeof(FlakBodyView));
}

FLAK_MUST_CHECK FlakStatus flak_world_bodies_raw(
    const FlakWorld *world, FlakBodyView *bodies, size_t bodies_length, size_t *count, size_t bodies_size);
/** Every body. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_bodies(
    const FlakWorld *world, FlakBodyView *bodies, size_t bodies_length, size_t *count) {
    return flak_world_bodies_raw(world, bodies, bodies_length, count, sizeof(FlakBodyView));
}

FLAK_MUST_CHECK FlakStatus flak_world_part_raw(
    const FlakWorld *world, FlakPartId part, FlakPartView *result, size_t result_size);
/** A part as it is now. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_part(
    const FlakWorld *world, FlakPartId part, FlakPartView *result) {
    return flak_world_part_raw(world, part, result, sizeof(FlakPartView));
}

FLAK_MUST_CHECK FlakStatus flak_world_body_definition_raw(
    const FlakWorld *world, FlakBodyId body, FlakBody *result, size_t result_size);
/**
 * A body's definition, with the pose, motion and health that it has now. A player who joins late can build entities
 * from these.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_body_definition(
    const FlakWorld *world, FlakBodyId body, FlakBody *result) {
    return flak_world_body_definition_raw(world, body, result, sizeof(FlakBody));
}

FLAK_MUST_CHECK FlakStatus flak_world_part_definition_raw(
    const FlakWorld *world, FlakPartId part, FlakPart *result, size_t result_size);
/** A part's definition, with its full integrity. You destroy its shape. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_part_definition(
    const FlakWorld *world, FlakPartId part, FlakPart *result) {
    return flak_world_part_definition_raw(world, part, result, sizeof(FlakPart));
}

/** A part's shape, which you destroy. */
FLAK_MUST_CHECK FlakStatus flak_world_part_shape(const FlakWorld *world, FlakPartId part, FlakShape **result);

FlakStatus flak_role_new_raw(FlakRoleKind kind, FlakRole *result, size_t result_size);
/** One of flak's own roles. */
static inline FlakRole flak_role_new(FlakRoleKind kind) {
    FlakRole result;
    flak_role_new_raw(kind, &result, sizeof(FlakRole));
    return result;
}

/**
 * How well a body can still do something, from 0 to 1: the mean condition of its parts of that role, but no more
 * than that of its power parts. None if it has no such part, except that its power is then full.
 */
FLAK_MUST_CHECK FlakStatus flak_world_ability(
    const FlakWorld *world, FlakBodyId body, FlakRole role, double *result, bool *found);

/**
 * How well a body can still turn anticlockwise about an axis of its own frame, from 0 to 1. It is worked out from
 * where each steering part sits and points, and limited by power. None if none turns it so.
 */
FLAK_MUST_CHECK FlakStatus flak_world_turn_ability(
    const FlakWorld *world, FlakBodyId body, FlakVec3 axis, double *result, bool *found);

/**
 * Takes `amount` from a part's integrity, and the share that it `drains` from its body's health. No other part
 * takes what is left over.
 */
FLAK_MUST_CHECK FlakStatus flak_world_damage_part(FlakWorld *world, FlakPartId part, double amount);

FLAK_MUST_CHECK FlakStatus flak_world_harm_raw(
    FlakWorld *world, const FlakHarm *harm, size_t harm_size, double *result);
/**
 * Deals damage as a hit would: by its kind, the part's `damage`, and the rule for friendly fire. Its source is the
 * killer. Returns the amount after all that.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_harm(FlakWorld *world, const FlakHarm *harm, double *result) {
    return flak_world_harm_raw(world, harm, sizeof(FlakHarm), result);
}

/** The damage a second of the fires on a body, or 0. */
FLAK_MUST_CHECK FlakStatus flak_world_burning(const FlakWorld *world, FlakBodyId body, double *result);

/** Puts out the fires on a body. */
FLAK_MUST_CHECK FlakStatus flak_world_extinguish(FlakWorld *world, FlakBodyId body);

/** Gives a part back up to `amount` of its integrity. A wreck stays one until it is revived. */
FLAK_MUST_CHECK FlakStatus flak_world_repair_part(FlakWorld *world, FlakPartId part, double amount);

/** Sets a part's integrity, up to its full value. At 0 it is destroyed. The part must have an integrity. */
FLAK_MUST_CHECK FlakStatus flak_world_set_integrity(FlakWorld *world, FlakPartId part, double integrity);

/** Sets a body's health pool, or gives it one. At 0 it is out of action. */
FLAK_MUST_CHECK FlakStatus flak_world_set_health(FlakWorld *world, FlakBodyId body, double health);

/** Puts a body out of action, if it is not already. */
FLAK_MUST_CHECK FlakStatus flak_world_defeat(FlakWorld *world, FlakBodyId body);

/**
 * Puts a wreck back in action, with every part whole. Its health is the most that it has had, unless you have set
 * that since it fell. Shots that rewind to before now pass through it. A body that is in action stays as it is.
 */
FLAK_MUST_CHECK FlakStatus flak_world_revive(FlakWorld *world, FlakBodyId body);

/** Has ammunition burst at a point as the next step begins, with its fragments, blast and crater. It needs no fuze. */
FLAK_MUST_CHECK FlakStatus flak_world_explode(
    FlakWorld *world, FlakVec3 at, FlakAmmoId ammo, FlakBodyId source, FlakProjectileId *result);

FLAK_MUST_CHECK FlakStatus flak_world_melee_raw(
    FlakWorld *world, const FlakMelee *melee, size_t melee_size, FlakRayHit *hits, size_t hits_length, size_t hits_size,
    uint32_t *result);
/**
 * Sweeps a blade through the bodies as they are now, and hurts each that it meets once. Read the hits as `Damage`
 * events after the next step, or here: `hits` gets as many as it has room for, and the result is how many there
 * were.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_melee(
    FlakWorld *world, const FlakMelee *melee, FlakRayHit *hits, size_t hits_length, uint32_t *result) {
    return flak_world_melee_raw(world, melee, sizeof(FlakMelee), hits, hits_length, sizeof(FlakRayHit), result);
}

FLAK_MUST_CHECK FlakStatus flak_world_update_body_raw(
    FlakWorld *world, FlakBodyId id, const FlakBody *body, size_t body_size);
/**
 * Gives a body the team, layers, health, vital roles, size, `triggers_fuzes`, `near_miss` and user number of this
 * definition. Its parts, pose and motion stay as they are. Start from `body_definition`.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_update_body(FlakWorld *world, FlakBodyId id, const FlakBody *body) {
    return flak_world_update_body_raw(world, id, body, sizeof(FlakBody));
}

/** Has a body change sides. Its turrets, umbrellas and pilot choose their targets afresh, and so do all others. */
FLAK_MUST_CHECK FlakStatus flak_world_set_team(FlakWorld *world, FlakBodyId body, uint32_t team);

FLAK_MUST_CHECK FlakStatus flak_world_add_part_raw(
    FlakWorld *world, FlakBodyId body, const FlakPart *part, size_t part_size, FlakPartId *result);
/** Gives a body another part, such as a helmet. It can be hit at once. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_part(
    FlakWorld *world, FlakBodyId body, const FlakPart *part, FlakPartId *result) {
    return flak_world_add_part_raw(world, body, part, sizeof(FlakPart), result);
}

FLAK_MUST_CHECK FlakStatus flak_world_update_part_raw(
    FlakWorld *world, FlakPartId id, const FlakPart *part, size_t part_size);
/**
 * Gives a part another definition, at once. It keeps its handle, its turret and its riders, the share of its
 * integrity that it has left, and its holes if the shape is the same.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_update_part(FlakWorld *world, FlakPartId id, const FlakPart *part) {
    return flak_world_update_part_raw(world, id, part, sizeof(FlakPart));
}

/**
 * Removes a part and all that rides on it, with their turrets. Their handles go stale, and the other parts keep
 * theirs.
 */
FLAK_MUST_CHECK FlakStatus flak_world_remove_part(FlakWorld *world, FlakPartId part);

/**
 * Makes a body of a part and all that rides on it, with their damage and their holes. It is scenery, with the old
 * body's layers and user number, and coasts on from where the part was. Its origin is the part's. The old body has
 * lost those parts, as if they were destroyed, and their turrets are gone.
 */
FLAK_MUST_CHECK FlakStatus flak_world_detach_part(FlakWorld *world, FlakPartId part, FlakBodyId *result);

FLAK_MUST_CHECK FlakStatus flak_world_holes_raw(
    const FlakWorld *world, FlakPartId part, FlakHole *holes, size_t holes_length, size_t *count, size_t holes_size);
/** A part's holes, in its own frame. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_holes(
    const FlakWorld *world, FlakPartId part, FlakHole *holes, size_t holes_length, size_t *count) {
    return flak_world_holes_raw(world, part, holes, holes_length, count, sizeof(FlakHole));
}

/**
 * Sets a patch of a heightfield's samples: rows of `columns` heights, from the sample at `column` and `row`. Rows
 * and heights are flak's own, along +Z and in metres.
 */
FLAK_MUST_CHECK FlakStatus flak_world_edit_terrain(
    FlakWorld *world, FlakPartId part, uint32_t column, uint32_t row, uint32_t columns, const double *heights,
    size_t heights_length);

/** The heights of such a patch, row by row, as after a `Reshape` request. */
FLAK_MUST_CHECK FlakStatus flak_world_terrain_heights(
    const FlakWorld *world, FlakPartId part, uint32_t column, uint32_t row, uint32_t columns, uint32_t rows,
    double *heights, size_t heights_length, size_t *count);

FlakStatus flak_projectile_id_number_raw(FlakProjectileId projectile_id, uint64_t *result);
/** Its number without its kind, as Rust's `to_bits` gives it. None is 0. */
static inline uint64_t flak_projectile_id_number(FlakProjectileId projectile_id) {
    uint64_t result;
    flak_projectile_id_number_raw(projectile_id, &result);
    return result;
}

FlakStatus flak_projectile_id_from_number_raw(uint64_t number, FlakProjectileId *result);
/** The handle that has this number. */
static inline FlakProjectileId flak_projectile_id_from_number(uint64_t number) {
    FlakProjectileId result;
    flak_projectile_id_from_number_raw(number, &result);
    return result;
}

FlakStatus flak_shot_new_raw(FlakAmmoId ammo, FlakVec3 from, FlakVec3 direction, FlakShot *result, size_t result_size);
/** A shot from a point along a direction. */
static inline FlakShot flak_shot_new(FlakAmmoId ammo, FlakVec3 from, FlakVec3 direction) {
    FlakShot result;
    flak_shot_new_raw(ammo, from, direction, &result, sizeof(FlakShot));
    return result;
}

FlakStatus flak_shot_toward_raw(FlakAmmoId ammo, FlakVec3 from, FlakVec3 toward, FlakShot *result, size_t result_size);
/** A shot from one point toward another, with no allowance for drop. */
static inline FlakShot flak_shot_toward(FlakAmmoId ammo, FlakVec3 from, FlakVec3 toward) {
    FlakShot result;
    flak_shot_toward_raw(ammo, from, toward, &result, sizeof(FlakShot));
    return result;
}

FLAK_MUST_CHECK FlakStatus flak_world_fire_raw(
    FlakWorld *world, const FlakShot *shot, size_t shot_size, FlakProjectileId *result);
/** Fires a shot. It leaves in the next step, or in a later one if its delay is longer. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_fire(
    FlakWorld *world, const FlakShot *shot, FlakProjectileId *result) {
    return flak_world_fire_raw(world, shot, sizeof(FlakShot), result);
}

FLAK_MUST_CHECK FlakStatus flak_world_fire_all_raw(
    FlakWorld *world, const FlakShot *shots, size_t shots_length, size_t shots_size, FlakProjectileId *ids,
    size_t ids_length);
/**
 * Fires shots in order. `ids` takes as many of their handles as it has room for, and may be empty. A shot that is
 * refused has the handle 0, and does not stop the others.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_fire_all(
    FlakWorld *world, const FlakShot *shots, size_t shots_length, FlakProjectileId *ids, size_t ids_length) {
    return flak_world_fire_all_raw(world, shots, shots_length, sizeof(FlakShot), ids, ids_length);
}

FLAK_MUST_CHECK FlakStatus flak_world_projectiles_raw(
    const FlakWorld *world, FlakProjectile *projectiles, size_t projectiles_length, size_t *count,
    size_t projectiles_size);
/**
 * Every projectile that is in the air, in a solid, stuck or lying still. The order is the same on every machine,
 * but changes from step to step.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_projectiles(
    const FlakWorld *world, FlakProjectile *projectiles, size_t projectiles_length, size_t *count) {
    return flak_world_projectiles_raw(world, projectiles, projectiles_length, count, sizeof(FlakProjectile));
}

FLAK_MUST_CHECK FlakStatus flak_world_tracers_raw(
    const FlakWorld *world, FlakVec3 origin, FlakTracer *tracers, size_t tracers_length, size_t *count,
    size_t tracers_size);
/**
 * The same projectiles as `projectiles`, in the same order, at a fraction of the cost. Positions are measured from
 * `origin`: give a point near the camera, so that `f32` is precise enough.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_tracers(
    const FlakWorld *world, FlakVec3 origin, FlakTracer *tracers, size_t tracers_length, size_t *count) {
    return flak_world_tracers_raw(world, origin, tracers, tracers_length, count, sizeof(FlakTracer));
}

/** How many projectiles were live at the end of the last step. */
FLAK_MUST_CHECK FlakStatus flak_world_projectile_count(const FlakWorld *world, uint32_t *result);

FLAK_MUST_CHECK FlakStatus flak_world_beams_raw(
    const FlakWorld *world, FlakBeam *beams, size_t beams_length, size_t *count, size_t beams_size);
/** Every beam that is on. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_beams(
    const FlakWorld *world, FlakBeam *beams, size_t beams_length, size_t *count) {
    return flak_world_beams_raw(world, beams, beams_length, count, sizeof(FlakBeam));
}

FLAK_MUST_CHECK FlakStatus flak_world_trails_raw(
    const FlakWorld *world, FlakTrailPoint *points, size_t points_length, size_t *count, size_t points_size);
/** The points of every trail, in order of projectile and then of time. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_trails(
    const FlakWorld *world, FlakTrailPoint *points, size_t points_length, size_t *count) {
    return flak_world_trails_raw(world, points, points_length, count, sizeof(FlakTrailPoint));
}

/**
 * Takes a projectile out of the world, puts out a beam, or calls off a shot that has yet to leave. There is no
 * event.
 */
FLAK_MUST_CHECK FlakStatus flak_world_remove_projectile(FlakWorld *world, FlakProjectileId id);

/**
 * Gives a projectile a new velocity: a parried bolt, or a grenade kicked back. One that is passing through a solid
 * is refused. From then on it can hit the body that fired it, unless it has yet to get clear of that body.
 */
FLAK_MUST_CHECK FlakStatus flak_world_redirect_projectile(FlakWorld *world, FlakProjectileId id, FlakVec3 velocity);

/**
 * Has a homing projectile fly to a point in the world, as a wire or a laser would. Call it again as the point
 * moves. No decoy draws it off.
 */
FLAK_MUST_CHECK FlakStatus flak_world_steer_projectile(FlakWorld *world, FlakProjectileId id, FlakVec3 point);

/** Gives a homing projectile another target. With none, it looks for one in its cone. */
FLAK_MUST_CHECK FlakStatus flak_world_retarget_projectile(FlakWorld *world, FlakProjectileId id, FlakBodyId target);

/**
 * The body that stands for a projectile with an `integrity` or a `signature`, from the step after the one in which
 * it is fired. Give it to a turret or a homing shot as a target. Flak moves it and removes it, and `bodies` leaves
 * it out.
 */
FLAK_MUST_CHECK FlakStatus flak_world_hitbox(const FlakWorld *world, FlakProjectileId id, FlakBodyId *result);

/** Points a beam from somewhere else, or another way. One with a source goes on moving with it from there. */
FLAK_MUST_CHECK FlakStatus flak_world_aim_beam(
    FlakWorld *world, FlakProjectileId id, FlakVec3 from, FlakVec3 direction);

/**
 * Gives a body a warhead: the fuze, fragments and blast of `ammo`, at its origin. The fuze counts from now, and
 * takes no notice of its carrier. Its events name `source` as the body that fired it. When it bursts, the carrier
 * is put out of action and leaves every layer, so that nothing hits it any more. A carrier that is removed or out
 * of action first loses its warhead, and one whose warhead outlives the ammunition's `lifetime` has it expire.
 */
FLAK_MUST_CHECK FlakStatus flak_world_arm_warhead(
    FlakWorld *world, FlakBodyId carrier, FlakAmmoId ammo, FlakBodyId source, FlakProjectileId *result);

FLAK_MUST_CHECK FlakStatus flak_world_events_raw(
    const FlakWorld *world, FlakEvent *events, size_t events_length, size_t *count, size_t events_size);
/** What happened in the last step, sorted by time and then by id. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_events(
    const FlakWorld *world, FlakEvent *events, size_t events_length, size_t *count) {
    return flak_world_events_raw(world, events, events_length, count, sizeof(FlakEvent));
}

FLAK_MUST_CHECK FlakStatus flak_world_events_of_raw(
    const FlakWorld *world, const FlakEventKind *kinds, size_t kinds_length, size_t kinds_size, FlakEvent *events,
    size_t events_length, size_t *count, size_t events_size);
/** The events of these kinds alone, which is quicker than copying all and skipping most. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_events_of(
    const FlakWorld *world, const FlakEventKind *kinds, size_t kinds_length, FlakEvent *events, size_t events_length,
    size_t *count) {
    return flak_world_events_of_raw(
        world, kinds, kinds_length, sizeof(FlakEventKind), events, events_length, count, sizeof(FlakEvent));
}

FLAK_MUST_CHECK FlakStatus flak_world_requests_raw(
    const FlakWorld *world, FlakRequest *requests, size_t requests_length, size_t *count, size_t requests_size);
/** What the last step asks of the host's own engine, in order of time. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_requests(
    const FlakWorld *world, FlakRequest *requests, size_t requests_length, size_t *count) {
    return flak_world_requests_raw(world, requests, requests_length, count, sizeof(FlakRequest));
}

FlakStatus flak_ray_new_raw(FlakVec3 from, FlakVec3 direction, double range, FlakRay *result, size_t result_size);
/** A ray from a point along a direction. */
static inline FlakRay flak_ray_new(FlakVec3 from, FlakVec3 direction, double range) {
    FlakRay result;
    flak_ray_new_raw(from, direction, range, &result, sizeof(FlakRay));
    return result;
}

FlakStatus flak_ray_between_raw(FlakVec3 from, FlakVec3 to, FlakRay *result, size_t result_size);
/** A ray from one point to another: a line of sight. */
static inline FlakRay flak_ray_between(FlakVec3 from, FlakVec3 to) {
    FlakRay result;
    flak_ray_between_raw(from, to, &result, sizeof(FlakRay));
    return result;
}

FLAK_MUST_CHECK FlakStatus flak_world_cast_ray_raw(
    const FlakWorld *world, const FlakRay *ray, size_t ray_size, FlakRayHit *result, size_t result_size, bool *found);
/** The first surface that a ray meets. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_cast_ray(
    const FlakWorld *world, const FlakRay *ray, FlakRayHit *result, bool *found) {
    return flak_world_cast_ray_raw(world, ray, sizeof(FlakRay), result, sizeof(FlakRayHit), found);
}

FLAK_MUST_CHECK FlakStatus flak_world_cast_ray_ignoring_raw(
    const FlakWorld *world, const FlakRay *ray, size_t ray_size, const FlakBodyId *bodies, size_t bodies_length,
    const uint32_t *teams, size_t teams_length, FlakRayHit *result, size_t result_size, bool *found);
/** The same for a ray that also passes through these bodies, and through every body of these teams. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_cast_ray_ignoring(
    const FlakWorld *world, const FlakRay *ray, const FlakBodyId *bodies, size_t bodies_length, const uint32_t *teams,
    size_t teams_length, FlakRayHit *result, bool *found) {
    return flak_world_cast_ray_ignoring_raw(
        world, ray, sizeof(FlakRay), bodies, bodies_length, teams, teams_length, result, sizeof(FlakRayHit), found);
}

FLAK_MUST_CHECK FlakStatus flak_world_cast_rays_raw(
    const FlakWorld *world, const FlakRay *rays, size_t rays_length, size_t rays_size, FlakRayHit *hits,
    size_t hits_length, size_t *count, size_t hits_size);
/**
 * Casts many rays, on all of the world's threads, and gives one answer for each. That of a ray that meets nothing
 * has no body and an infinite `distance`.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_cast_rays(
    const FlakWorld *world, const FlakRay *rays, size_t rays_length, FlakRayHit *hits, size_t hits_length,
    size_t *count) {
    return flak_world_cast_rays_raw(
        world, rays, rays_length, sizeof(FlakRay), hits, hits_length, count, sizeof(FlakRayHit));
}

FLAK_MUST_CHECK FlakStatus flak_world_overlap_sphere_raw(
    const FlakWorld *world, FlakVec3 centre, double radius, uint32_t mask, FlakTarget *parts, size_t parts_length,
    size_t *count, size_t parts_size);
/** The parts that overlap a ball, of the bodies on the layers in `mask`. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_overlap_sphere(
    const FlakWorld *world, FlakVec3 centre, double radius, uint32_t mask, FlakTarget *parts, size_t parts_length,
    size_t *count) {
    return flak_world_overlap_sphere_raw(world, centre, radius, mask, parts, parts_length, count, sizeof(FlakTarget));
}

FLAK_MUST_CHECK FlakStatus flak_world_overlap_box_raw(
    const FlakWorld *world, FlakPose pose, FlakVec3 size, uint32_t mask, FlakTarget *parts, size_t parts_length,
    size_t *count, size_t parts_size);
/** The same for a box of this full size. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_overlap_box(
    const FlakWorld *world, FlakPose pose, FlakVec3 size, uint32_t mask, FlakTarget *parts, size_t parts_length,
    size_t *count) {
    return flak_world_overlap_box_raw(world, pose, size, mask, parts, parts_length, count, sizeof(FlakTarget));
}

FLAK_MUST_CHECK FlakStatus flak_world_overlap_cone_raw(
    const FlakWorld *world, const FlakRay *ray, size_t ray_size, double half_angle, FlakTarget *parts,
    size_t parts_length, size_t *count, size_t parts_size);
/** The same for all that is within a ray's range, and within `half_angle` radians of it. The ray gives the mask. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_overlap_cone(
    const FlakWorld *world, const FlakRay *ray, double half_angle, FlakTarget *parts, size_t parts_length,
    size_t *count) {
    return flak_world_overlap_cone_raw(
        world, ray, sizeof(FlakRay), half_angle, parts, parts_length, count, sizeof(FlakTarget));
}

FLAK_MUST_CHECK FlakStatus flak_world_ray_crossings_raw(
    const FlakWorld *world, const FlakRay *ray, size_t ray_size, FlakRayCrossing *crossings, size_t crossings_length,
    size_t *count, size_t crossings_size);
/** Every passage of a ray through a part, nearest first. A mesh may be crossed many times. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_ray_crossings(
    const FlakWorld *world, const FlakRay *ray, FlakRayCrossing *crossings, size_t crossings_length, size_t *count) {
    return flak_world_ray_crossings_raw(
        world, ray, sizeof(FlakRay), crossings, crossings_length, count, sizeof(FlakRayCrossing));
}

FLAK_MUST_CHECK FlakStatus flak_world_intercept_raw(
    const FlakWorld *world, const FlakIntercept *asked, size_t asked_size, FlakSolution *result, size_t result_size,
    bool *found);
/** Which way to fire to meet a target, through this world's gravity, air and wind. None if there is no way. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_intercept(
    const FlakWorld *world, const FlakIntercept *asked, FlakSolution *result, bool *found) {
    return flak_world_intercept_raw(world, asked, sizeof(FlakIntercept), result, sizeof(FlakSolution), found);
}

FlakStatus flak_weapon_id_number_raw(FlakWeaponId weapon_id, uint64_t *result);
/** Its number without its kind, as Rust's `to_bits` gives it. None is 0. */
static inline uint64_t flak_weapon_id_number(FlakWeaponId weapon_id) {
    uint64_t result;
    flak_weapon_id_number_raw(weapon_id, &result);
    return result;
}

FlakStatus flak_weapon_id_from_number_raw(uint64_t number, FlakWeaponId *result);
/** The handle that has this number. */
static inline FlakWeaponId flak_weapon_id_from_number(uint64_t number) {
    FlakWeaponId result;
    flak_weapon_id_from_number_raw(number, &result);
    return result;
}

FlakStatus flak_attachment_id_number_raw(FlakAttachmentId attachment_id, uint64_t *result);
/** Its number without its kind, as Rust's `to_bits` gives it. None is 0. */
static inline uint64_t flak_attachment_id_number(FlakAttachmentId attachment_id) {
    uint64_t result;
    flak_attachment_id_number_raw(attachment_id, &result);
    return result;
}

FlakStatus flak_attachment_id_from_number_raw(uint64_t number, FlakAttachmentId *result);
/** The handle that has this number. */
static inline FlakAttachmentId flak_attachment_id_from_number(uint64_t number) {
    FlakAttachmentId result;
    flak_attachment_id_from_number_raw(number, &result);
    return result;
}

FlakStatus flak_cue_id_number_raw(FlakCueId cue_id, uint64_t *result);
/** Its number without its kind, as Rust's `to_bits` gives it. None is 0. */
static inline uint64_t flak_cue_id_number(FlakCueId cue_id) {
    uint64_t result;
    flak_cue_id_number_raw(cue_id, &result);
    return result;
}

FlakStatus flak_cue_id_from_number_raw(uint64_t number, FlakCueId *result);
/** The handle that has this number. */
static inline FlakCueId flak_cue_id_from_number(uint64_t number) {
    FlakCueId result;
    flak_cue_id_from_number_raw(number, &result);
    return result;
}

FlakStatus flak_weapon_new_raw(
    FlakAmmoId ammo, FlakGunAction action, double rate, FlakWeapon *result, size_t result_size);
/** A weapon of 3 kg that holds 30 rounds and one more in its chamber, and fires at most `rate` of them a second. */
static inline FlakWeapon flak_weapon_new(FlakAmmoId ammo, FlakGunAction action, double rate) {
    FlakWeapon result;
    flak_weapon_new_raw(ammo, action, rate, &result, sizeof(FlakWeapon));
    return result;
}

FLAK_MUST_CHECK FlakStatus flak_world_add_weapon_raw(
    FlakWorld *world, const FlakWeapon *weapon, size_t weapon_size, FlakWeaponId *result);
/** Defines a kind of weapon. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_weapon(
    FlakWorld *world, const FlakWeapon *weapon, FlakWeaponId *result) {
    return flak_world_add_weapon_raw(world, weapon, sizeof(FlakWeapon), result);
}

FLAK_MUST_CHECK FlakStatus flak_world_update_weapon_raw(
    FlakWorld *world, FlakWeaponId id, const FlakWeapon *weapon, size_t weapon_size);
/**
 * Changes a kind of weapon, in the hands of all who hold it. Attachments that no longer fit come off, and rounds
 * that no longer fit go back to the reserve.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_update_weapon(
    FlakWorld *world, FlakWeaponId id, const FlakWeapon *weapon) {
    return flak_world_update_weapon_raw(world, id, weapon, sizeof(FlakWeapon));
}

FLAK_MUST_CHECK FlakStatus flak_world_weapon_raw(
    const FlakWorld *world, FlakWeaponId id, FlakWeapon *result, size_t result_size);
/** A weapon's definition. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_weapon(
    const FlakWorld *world, FlakWeaponId id, FlakWeapon *result) {
    return flak_world_weapon_raw(world, id, result, sizeof(FlakWeapon));
}

FLAK_MUST_CHECK FlakStatus flak_world_add_attachment_raw(
    FlakWorld *world, const FlakAttachment *attachment, size_t attachment_size, FlakAttachmentId *result);
/** Defines a kind of attachment. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_attachment(
    FlakWorld *world, const FlakAttachment *attachment, FlakAttachmentId *result) {
    return flak_world_add_attachment_raw(world, attachment, sizeof(FlakAttachment), result);
}

FLAK_MUST_CHECK FlakStatus flak_world_update_attachment_raw(
    FlakWorld *world, FlakAttachmentId id, const FlakAttachment *attachment, size_t attachment_size);
/** Changes a kind of attachment on every gun, as `update_weapon` does. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_update_attachment(
    FlakWorld *world, FlakAttachmentId id, const FlakAttachment *attachment) {
    return flak_world_update_attachment_raw(world, id, attachment, sizeof(FlakAttachment));
}

FLAK_MUST_CHECK FlakStatus flak_world_attachment_raw(
    const FlakWorld *world, FlakAttachmentId id, FlakAttachment *result, size_t result_size);
/** An attachment's definition. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_attachment(
    const FlakWorld *world, FlakAttachmentId id, FlakAttachment *result) {
    return flak_world_attachment_raw(world, id, result, sizeof(FlakAttachment));
}

/** The name of a muzzle flash or a sound. */
FLAK_MUST_CHECK FlakStatus flak_world_cue(const FlakWorld *world, FlakCueId id, const char **result);

FlakStatus flak_shooter_id_number_raw(FlakShooterId shooter_id, uint64_t *result);
/** Its number without its kind, as Rust's `to_bits` gives it. None is 0. */
static inline uint64_t flak_shooter_id_number(FlakShooterId shooter_id) {
    uint64_t result;
    flak_shooter_id_number_raw(shooter_id, &result);
    return result;
}

FlakStatus flak_shooter_id_from_number_raw(uint64_t number, FlakShooterId *result);
/** The handle that has this number. */
static inline FlakShooterId flak_shooter_id_from_number(uint64_t number) {
    FlakShooterId result;
    flak_shooter_id_from_number_raw(number, &result);
    return result;
}

FlakStatus flak_aim_new_raw(FlakVec3 from, FlakVec3 direction, FlakAim *result, size_t result_size);
/** From a point along a direction. */
static inline FlakAim flak_aim_new(FlakVec3 from, FlakVec3 direction) {
    FlakAim result;
    flak_aim_new_raw(from, direction, &result, sizeof(FlakAim));
    return result;
}

FlakStatus flak_input_new_raw(FlakInputKind kind, FlakInput *result, size_t result_size);
/** An input that needs no other field, or takes its default. */
static inline FlakInput flak_input_new(FlakInputKind kind) {
    FlakInput result;
    flak_input_new_raw(kind, &result, sizeof(FlakInput));
    return result;
}

FLAK_MUST_CHECK FlakStatus flak_world_add_shooter_raw(
    FlakWorld *world, const FlakShooter *shooter, size_t shooter_size, FlakShooterId *result);
/** Puts a weapon in someone's hands. While it has no input, it costs a step nothing. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_shooter(
    FlakWorld *world, const FlakShooter *shooter, FlakShooterId *result) {
    return flak_world_add_shooter_raw(world, shooter, sizeof(FlakShooter), result);
}

/** Removes a shooter, with the inputs that wait for it. Its shots fly on. */
FLAK_MUST_CHECK FlakStatus flak_world_remove_shooter(FlakWorld *world, FlakShooterId shooter);

FLAK_MUST_CHECK FlakStatus flak_world_operate_raw(
    FlakWorld *world, FlakShooterId shooter, const FlakInput *input, size_t input_size, double delay);
/**
 * Gives a shooter an input, `delay` seconds from the start of the next step. That may be longer than the step.
 * Inputs at one time are taken in the order given.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_operate(
    FlakWorld *world, FlakShooterId shooter, const FlakInput *input, double delay) {
    return flak_world_operate_raw(world, shooter, input, sizeof(FlakInput), delay);
}

FLAK_MUST_CHECK FlakStatus flak_world_aim_raw(
    FlakWorld *world, FlakShooterId shooter, const FlakAim *aim, size_t aim_size, double delay);
/**
 * Points a shooter's gun, from `delay` seconds into the next step, or at once if that is 0. Recoil is an offset
 * from this.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_aim(
    FlakWorld *world, FlakShooterId shooter, const FlakAim *aim, double delay) {
    return flak_world_aim_raw(world, shooter, aim, sizeof(FlakAim), delay);
}

FLAK_MUST_CHECK FlakStatus flak_world_refit_raw(
    FlakWorld *world, FlakShooterId shooter, const FlakRefit *refit, size_t refit_size);
/** Changes how a shooter's gun is built or held, at once, also in the middle of a burst. Its sight is zeroed afresh. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_refit(
    FlakWorld *world, FlakShooterId shooter, const FlakRefit *refit) {
    return flak_world_refit_raw(world, shooter, refit, sizeof(FlakRefit));
}

FLAK_MUST_CHECK FlakStatus flak_world_shooter_raw(
    const FlakWorld *world, FlakShooterId shooter, FlakShooterView *result, size_t result_size);
/** A shooter as it is now. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_shooter(
    const FlakWorld *world, FlakShooterId shooter, FlakShooterView *result) {
    return flak_world_shooter_raw(world, shooter, result, sizeof(FlakShooterView));
}

FLAK_MUST_CHECK FlakStatus flak_world_shooters_raw(
    const FlakWorld *world, FlakShooterView *shooters, size_t shooters_length, size_t *count, size_t shooters_size);
/** Every shooter. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_shooters(
    const FlakWorld *world, FlakShooterView *shooters, size_t shooters_length, size_t *count) {
    return flak_world_shooters_raw(world, shooters, shooters_length, count, sizeof(FlakShooterView));
}

FLAK_MUST_CHECK FlakStatus flak_world_mounts_raw(
    const FlakWorld *world, FlakShooterId shooter, FlakMountView *mounts, size_t mounts_length, size_t *count,
    size_t mounts_size);
/** The mounts of a shooter's gun and what is on them: the weapon's own, and then those of each attachment. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_mounts(
    const FlakWorld *world, FlakShooterId shooter, FlakMountView *mounts, size_t mounts_length, size_t *count) {
    return flak_world_mounts_raw(world, shooter, mounts, mounts_length, count, sizeof(FlakMountView));
}

FLAK_MUST_CHECK FlakStatus flak_world_grips_raw(
    const FlakWorld *world, FlakShooterId shooter, FlakGripView *grips, size_t grips_length, size_t *count,
    size_t grips_size);
/** The contact points of a shooter's gun, in the same order. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_grips(
    const FlakWorld *world, FlakShooterId shooter, FlakGripView *grips, size_t grips_length, size_t *count) {
    return flak_world_grips_raw(world, shooter, grips, grips_length, count, sizeof(FlakGripView));
}

FLAK_MUST_CHECK FlakStatus flak_world_gun_events_raw(
    const FlakWorld *world, FlakGunEvent *events, size_t events_length, size_t *count, size_t events_size);
/** What guns did in the last step, in order: what to animate, and which flashes and sounds to play. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_gun_events(
    const FlakWorld *world, FlakGunEvent *events, size_t events_length, size_t *count) {
    return flak_world_gun_events_raw(world, events, events_length, count, sizeof(FlakGunEvent));
}

FlakStatus flak_umbrella_id_number_raw(FlakUmbrellaId umbrella_id, uint64_t *result);
/** Its number without its kind, as Rust's `to_bits` gives it. None is 0. */
static inline uint64_t flak_umbrella_id_number(FlakUmbrellaId umbrella_id) {
    uint64_t result;
    flak_umbrella_id_number_raw(umbrella_id, &result);
    return result;
}

FlakStatus flak_umbrella_id_from_number_raw(uint64_t number, FlakUmbrellaId *result);
/** The handle that has this number. */
static inline FlakUmbrellaId flak_umbrella_id_from_number(uint64_t number) {
    FlakUmbrellaId result;
    flak_umbrella_id_from_number_raw(number, &result);
    return result;
}

/**
 * Whether turrets, umbrellas, pilots and missiles of `team` attack the `other`. By default they attack every team
 * but their own and team 0, which is scenery.
 */
FLAK_MUST_CHECK FlakStatus flak_world_is_hostile(const FlakWorld *world, uint32_t team, uint32_t other, bool *result);

/**
 * Sets two teams at war or at peace with each other. A team may be at war with itself, for a free-for-all. One that
 * is at war with team 0 attacks scenery.
 */
FLAK_MUST_CHECK FlakStatus flak_world_set_hostile(FlakWorld *world, uint32_t team, uint32_t other, bool hostile);

/** Sets a team at peace with every other, whatever else is said, such as bystanders. */
FLAK_MUST_CHECK FlakStatus flak_world_set_neutral(FlakWorld *world, uint32_t team, bool neutral);

FLAK_MUST_CHECK FlakStatus flak_world_friendly_fire_raw(
    const FlakWorld *world, FlakFriendlyFire *result, size_t result_size);
/** What shots do to their own side. A shot's side is its source's team at the time that it is fired. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_friendly_fire(const FlakWorld *world, FlakFriendlyFire *result) {
    return flak_world_friendly_fire_raw(world, result, sizeof(FlakFriendlyFire));
}

/** Sets that, from the next step. */
FLAK_MUST_CHECK FlakStatus flak_world_set_friendly_fire(FlakWorld *world, FlakFriendlyFire rule);

FLAK_MUST_CHECK FlakStatus flak_world_add_turret_raw(
    FlakWorld *world, FlakPartId part, const FlakTurret *turret, size_t turret_size);
/** Makes a part a turret, in place of any that it was. The part is the turret's handle. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_turret(
    FlakWorld *world, FlakPartId part, const FlakTurret *turret) {
    return flak_world_add_turret_raw(world, part, turret, sizeof(FlakTurret));
}

/** Makes a turret a plain part again. */
FLAK_MUST_CHECK FlakStatus flak_world_remove_turret(FlakWorld *world, FlakPartId part);

FLAK_MUST_CHECK FlakStatus flak_world_order_turret_raw(
    FlakWorld *world, FlakPartId part, const FlakOrders *orders, size_t orders_size);
/** Gives a turret orders, which stand until the next. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_order_turret(
    FlakWorld *world, FlakPartId part, const FlakOrders *orders) {
    return flak_world_order_turret_raw(world, part, orders, sizeof(FlakOrders));
}

FLAK_MUST_CHECK FlakStatus flak_world_turret_orders_raw(
    const FlakWorld *world, FlakPartId part, FlakOrders *result, size_t result_size);
/** A turret's orders. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_turret_orders(
    const FlakWorld *world, FlakPartId part, FlakOrders *result) {
    return flak_world_turret_orders_raw(world, part, result, sizeof(FlakOrders));
}

FLAK_MUST_CHECK FlakStatus flak_world_turret_raw(
    const FlakWorld *world, FlakPartId part, FlakTurretView *result, size_t result_size);
/** A turret as it is now. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_turret(
    const FlakWorld *world, FlakPartId part, FlakTurretView *result) {
    return flak_world_turret_raw(world, part, result, sizeof(FlakTurretView));
}

FLAK_MUST_CHECK FlakStatus flak_world_turrets_raw(
    const FlakWorld *world, FlakTurretView *turrets, size_t turrets_length, size_t *count, size_t turrets_size);
/** Every turret, in order of part. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_turrets(
    const FlakWorld *world, FlakTurretView *turrets, size_t turrets_length, size_t *count) {
    return flak_world_turrets_raw(world, turrets, turrets_length, count, sizeof(FlakTurretView));
}

FLAK_MUST_CHECK FlakStatus flak_world_add_umbrella_raw(
    FlakWorld *world, FlakBodyId body, const FlakUmbrella *umbrella, size_t umbrella_size, FlakUmbrellaId *result);
/** Gives a body an umbrella. It may have several. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_umbrella(
    FlakWorld *world, FlakBodyId body, const FlakUmbrella *umbrella, FlakUmbrellaId *result) {
    return flak_world_add_umbrella_raw(world, body, umbrella, sizeof(FlakUmbrella), result);
}

/** Removes an umbrella, with its rounds and clouds. There are no events. */
FLAK_MUST_CHECK FlakStatus flak_world_remove_umbrella(FlakWorld *world, FlakUmbrellaId umbrella);

FLAK_MUST_CHECK FlakStatus flak_world_order_umbrella_raw(
    FlakWorld *world, FlakUmbrellaId umbrella, const FlakOrders *orders, size_t orders_size);
/**
 * Gives an umbrella orders, which stand until the next. They steer its rounds: its clouds hurt all that is hostile
 * and nothing else.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_order_umbrella(
    FlakWorld *world, FlakUmbrellaId umbrella, const FlakOrders *orders) {
    return flak_world_order_umbrella_raw(world, umbrella, orders, sizeof(FlakOrders));
}

FLAK_MUST_CHECK FlakStatus flak_world_umbrella_orders_raw(
    const FlakWorld *world, FlakUmbrellaId umbrella, FlakOrders *result, size_t result_size);
/** An umbrella's orders. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_umbrella_orders(
    const FlakWorld *world, FlakUmbrellaId umbrella, FlakOrders *result) {
    return flak_world_umbrella_orders_raw(world, umbrella, result, sizeof(FlakOrders));
}

FLAK_MUST_CHECK FlakStatus flak_world_umbrella_raw(
    const FlakWorld *world, FlakUmbrellaId umbrella, FlakUmbrellaView *result, size_t result_size);
/** An umbrella as it is now. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_umbrella(
    const FlakWorld *world, FlakUmbrellaId umbrella, FlakUmbrellaView *result) {
    return flak_world_umbrella_raw(world, umbrella, result, sizeof(FlakUmbrellaView));
}

FLAK_MUST_CHECK FlakStatus flak_world_umbrellas_raw(
    const FlakWorld *world, FlakUmbrellaView *umbrellas, size_t umbrellas_length, size_t *count, size_t umbrellas_size);
/** Every umbrella, in the order in which they were added. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_umbrellas(
    const FlakWorld *world, FlakUmbrellaView *umbrellas, size_t umbrellas_length, size_t *count) {
    return flak_world_umbrellas_raw(world, umbrellas, umbrellas_length, count, sizeof(FlakUmbrellaView));
}

FLAK_MUST_CHECK FlakStatus flak_world_umbrella_rounds_raw(
    const FlakWorld *world, FlakProjectile *rounds, size_t rounds_length, size_t *count, size_t rounds_size);
/** The rounds of umbrellas that have yet to burst. They are not among `projectiles`. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_umbrella_rounds(
    const FlakWorld *world, FlakProjectile *rounds, size_t rounds_length, size_t *count) {
    return flak_world_umbrella_rounds_raw(world, rounds, rounds_length, count, sizeof(FlakProjectile));
}

FLAK_MUST_CHECK FlakStatus flak_world_clouds_raw(
    const FlakWorld *world, FlakCloudView *clouds, size_t clouds_length, size_t *count, size_t clouds_size);
/** Every cloud. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_clouds(
    const FlakWorld *world, FlakCloudView *clouds, size_t clouds_length, size_t *count) {
    return flak_world_clouds_raw(world, clouds, clouds_length, count, sizeof(FlakCloudView));
}

FLAK_MUST_CHECK FlakStatus flak_world_launch_missile_raw(
    FlakWorld *world, const FlakMissile *missile, size_t missile_size, const FlakBody *body, size_t body_size,
    const FlakPart *parts, size_t parts_length, size_t parts_size, FlakBodyId *result);
/**
 * Adds a body as a missile, with the pose, velocity and team that it has been given. If it has no health and no
 * vital part, it is shot down by as much damage as its frailest part can take.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_launch_missile(
    FlakWorld *world, const FlakMissile *missile, const FlakBody *body, const FlakPart *parts, size_t parts_length,
    FlakBodyId *result) {
    return flak_world_launch_missile_raw(
        world, missile, sizeof(FlakMissile), body, sizeof(FlakBody), parts, parts_length, sizeof(FlakPart), result);
}

/** Gives a missile another target, such as a decoy, or none, so that it flies straight on. */
FLAK_MUST_CHECK FlakStatus flak_world_retarget_missile(FlakWorld *world, FlakBodyId missile, FlakBodyId target);

FLAK_MUST_CHECK FlakStatus flak_world_missiles_raw(
    const FlakWorld *world, FlakMissileView *missiles, size_t missiles_length, size_t *count, size_t missiles_size);
/** Every missile that is still flying, in order of body. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_missiles(
    const FlakWorld *world, FlakMissileView *missiles, size_t missiles_length, size_t *count) {
    return flak_world_missiles_raw(world, missiles, missiles_length, count, sizeof(FlakMissileView));
}

FLAK_MUST_CHECK FlakStatus flak_world_add_pilot_raw(
    FlakWorld *world, FlakBodyId body, const FlakPilot *pilot, size_t pilot_size);
/** Gives a body a pilot, in place of any that it had. The body is the pilot's handle. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_pilot(
    FlakWorld *world, FlakBodyId body, const FlakPilot *pilot) {
    return flak_world_add_pilot_raw(world, body, pilot, sizeof(FlakPilot));
}

/** Takes a body's pilot away. It coasts on. */
FLAK_MUST_CHECK FlakStatus flak_world_remove_pilot(FlakWorld *world, FlakBodyId body);

FLAK_MUST_CHECK FlakStatus flak_world_order_pilot_raw(
    FlakWorld *world, FlakBodyId body, const FlakOrders *orders, size_t orders_size);
/** Gives a pilot orders, which stand until the next. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_order_pilot(
    FlakWorld *world, FlakBodyId body, const FlakOrders *orders) {
    return flak_world_order_pilot_raw(world, body, orders, sizeof(FlakOrders));
}

FLAK_MUST_CHECK FlakStatus flak_world_pilot_orders_raw(
    const FlakWorld *world, FlakBodyId body, FlakOrders *result, size_t result_size);
/** A pilot's orders. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_pilot_orders(
    const FlakWorld *world, FlakBodyId body, FlakOrders *result) {
    return flak_world_pilot_orders_raw(world, body, result, sizeof(FlakOrders));
}

FLAK_MUST_CHECK FlakStatus flak_world_pilot_raw(
    const FlakWorld *world, FlakBodyId body, FlakPilotView *result, size_t result_size);
/** A pilot as it is now. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_pilot(
    const FlakWorld *world, FlakBodyId body, FlakPilotView *result) {
    return flak_world_pilot_raw(world, body, result, sizeof(FlakPilotView));
}

FLAK_MUST_CHECK FlakStatus flak_world_debris_raw(const FlakWorld *world, FlakDebris *result, size_t result_size);
/** The budget of items that are awake, and what counts as solid ground. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_debris(const FlakWorld *world, FlakDebris *result) {
    return flak_world_debris_raw(world, result, sizeof(FlakDebris));
}

FLAK_MUST_CHECK FlakStatus flak_world_set_debris_raw(FlakWorld *world, const FlakDebris *debris, size_t debris_size);
/** Sets the budget of items that are awake, and what counts as solid ground, from the next step. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_set_debris(FlakWorld *world, const FlakDebris *debris) {
    return flak_world_set_debris_raw(world, debris, sizeof(FlakDebris));
}

FLAK_MUST_CHECK FlakStatus flak_world_add_item_raw(
    FlakWorld *world, FlakBodyId body, const FlakItem *item, size_t item_size);
/**
 * Makes a body that the host's engine simulates a loose item, which is awake from now. Called for an item, it wakes
 * it with this definition.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_item(FlakWorld *world, FlakBodyId body, const FlakItem *item) {
    return flak_world_add_item_raw(world, body, item, sizeof(FlakItem));
}

FLAK_MUST_CHECK FlakStatus flak_world_fell_raw(
    FlakWorld *world, FlakBodyId body, const FlakFelling *felling, size_t felling_size, const FlakItem *logs,
    size_t logs_size);
/**
 * Topples a body, which splits into logs when its trunk meets the ground. The host's engine may hold it as fixed: a
 * `Wake` request sets it falling. The logs are items like `logs`, laid along the trunk, with its material, layers,
 * team and user number. A tree that is caught on something splits when such an item would freeze.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_fell(
    FlakWorld *world, FlakBodyId body, const FlakFelling *felling, const FlakItem *logs) {
    return flak_world_fell_raw(world, body, felling, sizeof(FlakFelling), logs, sizeof(FlakItem));
}

/**
 * Has an item follow a carrier, `at` a pose in the carrier's frame. It collides with nothing, cannot be hit and
 * never wakes. Call it again to move it in the hand. If the carrier is removed, the item is dropped.
 */
FLAK_MUST_CHECK FlakStatus flak_world_pick_up(FlakWorld *world, FlakBodyId item, FlakBodyId carrier, FlakPose at);

/** Lets go of a carried item, with its carrier's velocity plus `toss`. Its time of physics starts afresh. */
FLAK_MUST_CHECK FlakStatus flak_world_drop_item(FlakWorld *world, FlakBodyId item, FlakVec3 toss);

FLAK_MUST_CHECK FlakStatus flak_world_item_raw(
    const FlakWorld *world, FlakBodyId body, FlakItemView *result, size_t result_size);
/** An item as it is now. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_item(
    const FlakWorld *world, FlakBodyId body, FlakItemView *result) {
    return flak_world_item_raw(world, body, result, sizeof(FlakItemView));
}

FLAK_MUST_CHECK FlakStatus flak_world_items_raw(
    const FlakWorld *world, FlakItemView *items, size_t items_length, size_t *count, size_t items_size);
/** Every item. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_items(
    const FlakWorld *world, FlakItemView *items, size_t items_length, size_t *count) {
    return flak_world_items_raw(world, items, items_length, count, sizeof(FlakItemView));
}

/**
 * A person with their arms at their sides, in eleven limbs: `pelvis`, `chest`, `head`, and then `upper_arm`,
 * `forearm`, `thigh` and `shin` with `left_` and with `right_` before them. No bone is turned at rest.
 */
FLAK_MUST_CHECK FlakStatus flak_skeleton_humanoid(double height, double mass, FlakSkeleton **result);

FLAK_MUST_CHECK FlakStatus flak_skeleton_from_bones_raw(
    const FlakBone *bones, size_t bones_length, size_t bones_size, double mass, FlakSkeleton **result);
/**
 * A skeleton for a skinned model. Helper bones are left out: IK targets, controls, sockets, and any that move no
 * skin. Bones whose names give two arms, two legs and a head make a person of eleven limbs, with a person's joints.
 * Anything else gets a limb for each of its larger bones, and a ball joint for each limb.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_skeleton_from_bones(
    const FlakBone *bones, size_t bones_length, double mass, FlakSkeleton **result) {
    return flak_skeleton_from_bones_raw(bones, bones_length, sizeof(FlakBone), mass, result);
}

FLAK_MUST_CHECK FlakStatus flak_skeleton_limbs_raw(
    const FlakSkeleton *skeleton, FlakLimb *limbs, size_t limbs_length, size_t *count, size_t limbs_size);
/** Its limbs. The first is the pelvis, and each comes after its parent. */
FLAK_MUST_CHECK static inline FlakStatus flak_skeleton_limbs(
    const FlakSkeleton *skeleton, FlakLimb *limbs, size_t limbs_length, size_t *count) {
    return flak_skeleton_limbs_raw(skeleton, limbs, limbs_length, count, sizeof(FlakLimb));
}

/** Its height at rest, in metres. */
FLAK_MUST_CHECK FlakStatus flak_skeleton_height(const FlakSkeleton *skeleton, double *result);

/** The mass of all its limbs, in kg. */
FLAK_MUST_CHECK FlakStatus flak_skeleton_mass(const FlakSkeleton *skeleton, double *result);

FLAK_MUST_CHECK FlakStatus flak_skeleton_unit_raw(const FlakSkeleton *skeleton, FlakUnit *result, size_t result_size);
/** A unit with a capsule to fit it. */
FLAK_MUST_CHECK static inline FlakStatus flak_skeleton_unit(const FlakSkeleton *skeleton, FlakUnit *result) {
    return flak_skeleton_unit_raw(skeleton, result, sizeof(FlakUnit));
}

FLAK_MUST_CHECK FlakStatus flak_skeleton_part_raw(
    const FlakSkeleton *skeleton, const FlakUnit *unit, size_t unit_size, uint32_t limb, FlakMaterialId material,
    FlakPart *result, size_t result_size);
/** The part for one limb of a unit, to change before its body is added. You destroy its shape. */
FLAK_MUST_CHECK static inline FlakStatus flak_skeleton_part(
    const FlakSkeleton *skeleton, const FlakUnit *unit, uint32_t limb, FlakMaterialId material, FlakPart *result) {
    return flak_skeleton_part_raw(skeleton, unit, sizeof(FlakUnit), limb, material, result, sizeof(FlakPart));
}

FLAK_MUST_CHECK FlakStatus flak_world_add_unit_raw(
    FlakWorld *world, FlakBodyId body, FlakSkeleton *skeleton, const FlakUnit *unit, size_t unit_size);
/**
 * Makes a body a unit, which stands. Its first parts must be the skeleton's `part` for each limb. When it is out of
 * action it goes limp, and is then dead. Revived, it gets up.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_add_unit(
    FlakWorld *world, FlakBodyId body, FlakSkeleton *skeleton, const FlakUnit *unit) {
    return flak_world_add_unit_raw(world, body, skeleton, unit, sizeof(FlakUnit));
}

FLAK_MUST_CHECK FlakStatus flak_world_spawn_unit_raw(
    FlakWorld *world, const FlakBody *body, size_t body_size, FlakSkeleton *skeleton, const FlakUnit *unit,
    size_t unit_size, FlakMaterialId material, FlakBodyId *result);
/** Adds a body with a part of this material for each limb, and makes it a unit. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_spawn_unit(
    FlakWorld *world, const FlakBody *body, FlakSkeleton *skeleton, const FlakUnit *unit, FlakMaterialId material,
    FlakBodyId *result) {
    return flak_world_spawn_unit_raw(world, body, sizeof(FlakBody), skeleton, unit, sizeof(FlakUnit), material, result);
}

/**
 * Gives a unit's animation at the end of the next step: the pose of each limb's bone, in the skeleton's frame. It
 * may be called at any time. A ragdoll takes no notice, and a unit that gets up blends into it.
 */
FLAK_MUST_CHECK FlakStatus flak_world_animate(
    FlakWorld *world, FlakBodyId unit, const FlakPose *bones, size_t bones_length);

/**
 * Makes a unit a ragdoll in the next step, with an impulse in N·s on one limb, at a position in the world. A
 * ragdoll is struck again, and a dead unit is not.
 */
FLAK_MUST_CHECK FlakStatus flak_world_knock_back(
    FlakWorld *world, FlakPartId limb, FlakVec3 position, FlakVec3 impulse);

FLAK_MUST_CHECK FlakStatus flak_world_move_limbs_raw(
    FlakWorld *world, const FlakMove *moves, size_t moves_length, size_t moves_size);
/**
 * Says where the host's engine has ragdolls' limbs at the end of the next step, in the world, with their velocities
 * and spins. A move that is refused does not stop the others.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_move_limbs(
    FlakWorld *world, const FlakMove *moves, size_t moves_length) {
    return flak_world_move_limbs_raw(world, moves, moves_length, sizeof(FlakMove));
}

FLAK_MUST_CHECK FlakStatus flak_world_unit_raw(
    const FlakWorld *world, FlakBodyId body, FlakUnitView *result, size_t result_size);
/** A unit as it is now. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_unit(
    const FlakWorld *world, FlakBodyId body, FlakUnitView *result) {
    return flak_world_unit_raw(world, body, result, sizeof(FlakUnitView));
}

FLAK_MUST_CHECK FlakStatus flak_world_unit_definition_raw(
    const FlakWorld *world, FlakBodyId unit, FlakUnit *result, size_t result_size);
/** A unit's definition. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_unit_definition(
    const FlakWorld *world, FlakBodyId unit, FlakUnit *result) {
    return flak_world_unit_definition_raw(world, unit, result, sizeof(FlakUnit));
}

/** A unit's skeleton, which you destroy. */
FLAK_MUST_CHECK FlakStatus flak_world_unit_skeleton(const FlakWorld *world, FlakBodyId unit, FlakSkeleton **result);

FLAK_MUST_CHECK FlakStatus flak_world_limbs_raw(
    const FlakWorld *world, FlakBodyId unit, FlakLimbView *limbs, size_t limbs_length, size_t *count,
    size_t limbs_size);
/** A unit's limbs as they are now: what to draw, and what a `Request.Ragdoll` asks for. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_limbs(
    const FlakWorld *world, FlakBodyId unit, FlakLimbView *limbs, size_t limbs_length, size_t *count) {
    return flak_world_limbs_raw(world, unit, limbs, limbs_length, count, sizeof(FlakLimbView));
}

/**
 * Reads `to_bytes` of this version of flak or an earlier one. Any other bytes are refused with `Error.Unreadable`.
 * No world changes until you `restore`.
 */
FLAK_MUST_CHECK FlakStatus flak_snapshot_from_bytes(const uint8_t *bytes, size_t bytes_length, FlakSnapshot **result);

/** Reads bytes that may leave out shapes of `level`. The new snapshot shares them with it. */
FLAK_MUST_CHECK FlakStatus flak_snapshot_from_bytes_sharing(
    const uint8_t *bytes, size_t bytes_length, FlakSnapshot *level, FlakSnapshot **result);

/**
 * The snapshot as bytes, for a saved game or a player who joins late. Every later version of flak reads them. Each
 * shape is in them once, however many parts have it.
 */
FLAK_MUST_CHECK FlakStatus flak_snapshot_to_bytes(const FlakSnapshot *snapshot, FlakBytes *result);

/**
 * The same without the meshes and heightfields that `level` has: a snapshot that the reader can also take, once it
 * has loaded the level. Read them with `from_bytes_sharing`.
 */
FLAK_MUST_CHECK FlakStatus flak_snapshot_to_bytes_sharing(
    const FlakSnapshot *snapshot, FlakSnapshot *level, FlakBytes *result);

/** The world's `state_hash` when it was taken. */
FLAK_MUST_CHECK FlakStatus flak_snapshot_state_hash(const FlakSnapshot *snapshot, uint64_t *result);

/** The seed of its world. */
FLAK_MUST_CHECK FlakStatus flak_snapshot_seed(const FlakSnapshot *snapshot, uint64_t *result);

/** The world's time when it was taken. */
FLAK_MUST_CHECK FlakStatus flak_snapshot_time(const FlakSnapshot *snapshot, double *result);

/**
 * The first thing in which two snapshots differ, in words, or None if their hashes are the same. When two peers'
 * hashes disagree, have one send its snapshot of that tick, and log this.
 */
FLAK_MUST_CHECK FlakStatus flak_snapshot_difference(
    const FlakSnapshot *snapshot, FlakSnapshot *other, const char **result, bool *found);

/** Reads a replay of this version of flak or an earlier one. Any other bytes are refused with `Error.Unreadable`. */
FLAK_MUST_CHECK FlakStatus flak_replay_from_bytes(const uint8_t *bytes, size_t bytes_length, FlakReplay **result);

/** How many steps it holds. */
FLAK_MUST_CHECK FlakStatus flak_replay_ticks(const FlakReplay *replay, uint64_t *result);

/** The world's time after the last step. */
FLAK_MUST_CHECK FlakStatus flak_replay_end_time(const FlakReplay *replay, double *result);

FLAK_MUST_CHECK FlakStatus flak_replay_compare_raw(
    const FlakReplay *replay, FlakReplay *other, FlakDivergence *result, size_t result_size, bool *found);
/**
 * The first tick at which two recordings differ in their events or their state, or at which one has ended. If one
 * began earlier, it is taken up where the other begins. Recordings from two versions of flak are compared by their
 * events alone.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_replay_compare(
    const FlakReplay *replay, FlakReplay *other, FlakDivergence *result, bool *found) {
    return flak_replay_compare_raw(replay, other, result, sizeof(FlakDivergence), found);
}

/** A new world in which to play it, with `play_tick`. It can be read as any other, but not changed. */
FLAK_MUST_CHECK FlakStatus flak_replay_play(const FlakReplay *replay, FlakWorld **result);

/** Saves the world in memory. */
FLAK_MUST_CHECK FlakStatus flak_world_snapshot(const FlakWorld *world, FlakSnapshot **result);

/**
 * Puts the world back as it was, with no events or requests. Handles mean what they meant then, and the same calls
 * will give out the same handles again. Threads and lanes stay as they are.
 */
FLAK_MUST_CHECK FlakStatus flak_world_restore(FlakWorld *world, FlakSnapshot *snapshot);

/**
 * Starts to record, from the world as it is now, and drops any earlier recording. See `Replay`. It holds each call
 * that changes the world, and the events of each step, and grows until it is stopped. A rollback cuts it back, so
 * it holds each tick as that was last played.
 */
FLAK_MUST_CHECK FlakStatus flak_world_start_recording(FlakWorld *world);

/** The recording so far, as the bytes of a file. It goes on. After a panic in a call, it ends with that call. */
FLAK_MUST_CHECK FlakStatus flak_world_recording(const FlakWorld *world, FlakBytes *result);

/** Ends the recording, and gives it as the bytes of a file. */
FLAK_MUST_CHECK FlakStatus flak_world_stop_recording(FlakWorld *world, FlakBytes *result);

/** How many bytes the recording holds, besides its shapes, or None if there is no recording. */
FLAK_MUST_CHECK FlakStatus flak_world_recording_size(const FlakWorld *world, uint64_t *result, bool *found);

/** Gives the recording, if there is one, a name to show for a body. */
FLAK_MUST_CHECK FlakStatus flak_world_label_body(FlakWorld *world, FlakBodyId body, const char *name);

/** The same for a part. */
FLAK_MUST_CHECK FlakStatus flak_world_label_part(FlakWorld *world, FlakPartId part, const char *name);

/** The same for ammunition. */
FLAK_MUST_CHECK FlakStatus flak_world_label_ammo(FlakWorld *world, FlakAmmoId ammo, const char *name);

/** The same for a material. */
FLAK_MUST_CHECK FlakStatus flak_world_label_material(FlakWorld *world, FlakMaterialId material, const char *name);

/** The same for a shooter. */
FLAK_MUST_CHECK FlakStatus flak_world_label_shooter(FlakWorld *world, FlakShooterId shooter, const char *name);

/** The same for a weapon. */
FLAK_MUST_CHECK FlakStatus flak_world_label_weapon(FlakWorld *world, FlakWeaponId weapon, const char *name);

/** Plays the next tick of the scenario or the replay that made this world. It gives false if there is none left. */
FLAK_MUST_CHECK FlakStatus flak_world_play_tick(FlakWorld *world, bool *result);

FLAK_MUST_CHECK FlakStatus flak_world_divergence_raw(
    const FlakWorld *world, FlakDivergence *result, size_t result_size, bool *found);
/** The first way in which a world that plays a replay has not done what was recorded. */
FLAK_MUST_CHECK static inline FlakStatus flak_world_divergence(
    const FlakWorld *world, FlakDivergence *result, bool *found) {
    return flak_world_divergence_raw(world, result, sizeof(FlakDivergence), found);
}

/** Reads the bytes of one, from this version of flak or an earlier one. */
FLAK_MUST_CHECK FlakStatus flak_saved_weapon_from_bytes(
    const uint8_t *bytes, size_t bytes_length, FlakSavedWeapon **result);

/** As bytes, which every later version of flak reads. */
FLAK_MUST_CHECK FlakStatus flak_saved_weapon_to_bytes(const FlakSavedWeapon *saved_weapon, FlakBytes *result);

/** The world's time when it was saved. */
FLAK_MUST_CHECK FlakStatus flak_saved_weapon_time(const FlakSavedWeapon *saved_weapon, double *result);

/**
 * Keeps how every body and part has moved for this many seconds, so that shots can `rewind` and `catch_up` by as
 * much. By default 0, which costs nothing. A body that stands still takes no room.
 */
FLAK_MUST_CHECK FlakStatus flak_world_keep_history(FlakWorld *world, double seconds);

/** How many seconds a shot that is fired now can go back: what is kept, once that has passed. */
FLAK_MUST_CHECK FlakStatus flak_world_history(const FlakWorld *world, double *result);

FLAK_MUST_CHECK FlakStatus flak_world_set_netplay_raw(
    FlakWorld *world, FlakShooterId shooter, const FlakNetplay *netplay, size_t netplay_size);
/**
 * Makes a shooter one that a client and a server share. Call it again whenever the latency changes. Each of its
 * shots gets a `key` from the shooter's and its count of rounds, so it has the same id, spread and ricochets on
 * both. `operate` and `aim` take a negative delay for an input that came late, and what it then fires catches up.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_world_set_netplay(
    FlakWorld *world, FlakShooterId shooter, const FlakNetplay *netplay) {
    return flak_world_set_netplay_raw(world, shooter, netplay, sizeof(FlakNetplay));
}

/** Saves one shooter's gun. */
FLAK_MUST_CHECK FlakStatus flak_world_save_weapon(
    const FlakWorld *world, FlakShooterId shooter, FlakSavedWeapon **result);

/**
 * Puts one shooter's gun back as it was saved, in this world or one with the same definitions and clock. Nothing
 * else changes, and the shooter keeps its handle, source, user number and `Netplay`. Give it again the inputs and
 * aims since then, with negative delays. The next step takes it from then to now with no shots and no events, since
 * it has had those. A trigger that was held over `limits.HISTORY` ago is let go.
 */
FLAK_MUST_CHECK FlakStatus flak_world_restore_weapon(FlakWorld *world, FlakShooterId shooter, FlakSavedWeapon *saved);

/** Reads the definitions of a file and its includes. Bodies and shots are skipped, with their meshes. */
FLAK_MUST_CHECK FlakStatus flak_definitions_load(const char *path, FlakDefinitions **result);

FLAK_MUST_CHECK FlakStatus flak_definitions_from_files_raw(
    const FlakMemoryFile *files, size_t files_length, size_t files_size, FlakDefinitions **result);
/** Reads the definitions of the first file. The others are for it to include. */
FLAK_MUST_CHECK static inline FlakStatus flak_definitions_from_files(
    const FlakMemoryFile *files, size_t files_length, FlakDefinitions **result) {
    return flak_definitions_from_files_raw(files, files_length, sizeof(FlakMemoryFile), result);
}

/** Reads the definitions in a string of TOML, which can include nothing. */
FLAK_MUST_CHECK FlakStatus flak_definitions_parse(const char *toml, FlakDefinitions **result);

/** The built-in definitions, which every file can name. */
FLAK_MUST_CHECK FlakStatus flak_definitions_catalogue(FlakDefinitions **result);

FLAK_MUST_CHECK FlakStatus flak_definitions_material_raw(
    const FlakDefinitions *definitions, const char *name, FlakMaterial *result, size_t result_size);
/** The material of this name. */
FLAK_MUST_CHECK static inline FlakStatus flak_definitions_material(
    const FlakDefinitions *definitions, const char *name, FlakMaterial *result) {
    return flak_definitions_material_raw(definitions, name, result, sizeof(FlakMaterial));
}

FLAK_MUST_CHECK FlakStatus flak_definitions_ammo_raw(
    const FlakDefinitions *definitions, const char *name, FlakAmmo *result, size_t result_size);
/** The ammunition of this name. A payload in it names ammunition of no world: see `bound_ammo`. */
FLAK_MUST_CHECK static inline FlakStatus flak_definitions_ammo(
    const FlakDefinitions *definitions, const char *name, FlakAmmo *result) {
    return flak_definitions_ammo_raw(definitions, name, result, sizeof(FlakAmmo));
}

FLAK_MUST_CHECK FlakStatus flak_definitions_attachment_raw(
    const FlakDefinitions *definitions, const char *name, FlakAttachment *result, size_t result_size);
/** The attachment of this name. */
FLAK_MUST_CHECK static inline FlakStatus flak_definitions_attachment(
    const FlakDefinitions *definitions, const char *name, FlakAttachment *result) {
    return flak_definitions_attachment_raw(definitions, name, result, sizeof(FlakAttachment));
}

FLAK_MUST_CHECK FlakStatus flak_definitions_weapon_raw(
    const FlakDefinitions *definitions, const char *name, FlakHandles *handles, FlakWeapon *result, size_t result_size);
/**
 * The weapon of this name, with the ammunition and attachments of the world that `handles` are from. With
 * `update_weapon` and the like, a game can take in a file again while it runs.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_definitions_weapon(
    const FlakDefinitions *definitions, const char *name, FlakHandles *handles, FlakWeapon *result) {
    return flak_definitions_weapon_raw(definitions, name, handles, result, sizeof(FlakWeapon));
}

/** The names of the materials, in order. */
FLAK_MUST_CHECK FlakStatus flak_definitions_material_names(
    const FlakDefinitions *definitions, const char **names, size_t names_length, size_t *count);

/** The names of the kinds of ammunition, in order. */
FLAK_MUST_CHECK FlakStatus flak_definitions_ammo_names(
    const FlakDefinitions *definitions, const char **names, size_t names_length, size_t *count);

/** The names of the weapons, in order. */
FLAK_MUST_CHECK FlakStatus flak_definitions_weapon_names(
    const FlakDefinitions *definitions, const char **names, size_t names_length, size_t *count);

/** The names of the attachments, in order. */
FLAK_MUST_CHECK FlakStatus flak_definitions_attachment_names(
    const FlakDefinitions *definitions, const char **names, size_t names_length, size_t *count);

/** The bit of a layer that the file names, for `Body.layers`. */
FLAK_MUST_CHECK FlakStatus flak_definitions_layer(
    const FlakDefinitions *definitions, const char *name, uint32_t *result, bool *found);

/** What the file calls a team, if it gave a name and not a number. */
FLAK_MUST_CHECK FlakStatus flak_definitions_team_name(
    const FlakDefinitions *definitions, uint32_t team, const char **result, bool *found);

/** What the file calls a role. */
FLAK_MUST_CHECK FlakStatus flak_definitions_role_name(
    const FlakDefinitions *definitions, FlakRole role, const char **result, bool *found);

/** Adds them all to a world. */
FLAK_MUST_CHECK FlakStatus flak_definitions_add_to(
    const FlakDefinitions *definitions, FlakWorld *world, FlakHandles **result);

/** The material of this name. */
FLAK_MUST_CHECK FlakStatus flak_handles_material(const FlakHandles *handles, const char *name, FlakMaterialId *result);

/** The ammunition of this name. */
FLAK_MUST_CHECK FlakStatus flak_handles_ammo(const FlakHandles *handles, const char *name, FlakAmmoId *result);

/** The weapon of this name. */
FLAK_MUST_CHECK FlakStatus flak_handles_weapon(const FlakHandles *handles, const char *name, FlakWeaponId *result);

/** The attachment of this name. */
FLAK_MUST_CHECK FlakStatus flak_handles_attachment(
    const FlakHandles *handles, const char *name, FlakAttachmentId *result);

/** Reads a file, with its includes and meshes. */
FLAK_MUST_CHECK FlakStatus flak_scenario_load(const char *path, FlakScenario **result);

FLAK_MUST_CHECK FlakStatus flak_scenario_from_files_raw(
    const FlakMemoryFile *files, size_t files_length, size_t files_size, FlakScenario **result);
/** Reads the first file. The others are its includes and meshes. */
FLAK_MUST_CHECK static inline FlakStatus flak_scenario_from_files(
    const FlakMemoryFile *files, size_t files_length, FlakScenario **result) {
    return flak_scenario_from_files_raw(files, files_length, sizeof(FlakMemoryFile), result);
}

/** One of the scenarios that are compiled in. */
FLAK_MUST_CHECK FlakStatus flak_scenario_built_in(const char *name, FlakScenario **result);

/** Its own definitions, and those that it uses from the catalogue. */
FLAK_MUST_CHECK FlakStatus flak_scenario_definitions(const FlakScenario *scenario, FlakDefinitions **result);

/** What is allowed but probably not meant, such as a shot that is due after the end. */
FLAK_MUST_CHECK FlakStatus flak_scenario_warnings(
    const FlakScenario *scenario, const char **warnings, size_t warnings_length, size_t *count);

/** The names of its bodies, in the order of the file. */
FLAK_MUST_CHECK FlakStatus flak_scenario_body_names(
    const FlakScenario *scenario, const char **names, size_t names_length, size_t *count);

FLAK_MUST_CHECK FlakStatus flak_scenario_body_raw(
    const FlakScenario *scenario, const char *name, FlakBody *result, size_t result_size);
/** One of its bodies, to change and give to its `add_body`. */
FLAK_MUST_CHECK static inline FlakStatus flak_scenario_body(
    const FlakScenario *scenario, const char *name, FlakBody *result) {
    return flak_scenario_body_raw(scenario, name, result, sizeof(FlakBody));
}

FLAK_MUST_CHECK FlakStatus flak_scenario_add_body_raw(
    const FlakScenario *scenario, const char *name, FlakHandles *handles, FlakWorld *world, const FlakBody *body,
    size_t body_size, FlakBodyId *result);
/**
 * Adds the parts, turrets, umbrellas and pilot of one of its bodies to a world, as `body`. This is how a game takes
 * a model from TOML or glTF. `handles` are those of its definitions in that world.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_scenario_add_body(
    const FlakScenario *scenario, const char *name, FlakHandles *handles, FlakWorld *world, const FlakBody *body,
    FlakBodyId *result) {
    return flak_scenario_add_body_raw(scenario, name, handles, world, body, sizeof(FlakBody), result);
}

/** A new world that plays it, with `play_tick`. One that needs a rigid-body engine is refused. */
FLAK_MUST_CHECK FlakStatus flak_scenario_play(const FlakScenario *scenario, FlakWorld **result);

/** What the scenario that this world plays calls a body. */
FLAK_MUST_CHECK FlakStatus flak_world_body_name(
    const FlakWorld *world, FlakBodyId body, const char **result, bool *found);

/** The same for a part. */
FLAK_MUST_CHECK FlakStatus flak_world_part_name(
    const FlakWorld *world, FlakPartId part, const char **result, bool *found);

/** The same for ammunition. */
FLAK_MUST_CHECK FlakStatus flak_world_ammo_name(
    const FlakWorld *world, FlakAmmoId ammo, const char **result, bool *found);

FLAK_MUST_CHECK FlakStatus flak_feel_create_raw(
    const FlakFeelSettings *settings, size_t settings_size, FlakFeel **result);
/** A view in which nothing has happened yet. */
FLAK_MUST_CHECK static inline FlakStatus flak_feel_create(const FlakFeelSettings *settings, FlakFeel **result) {
    return flak_feel_create_raw(settings, sizeof(FlakFeelSettings), result);
}

FLAK_MUST_CHECK FlakStatus flak_feel_settings_raw(const FlakFeel *feel, FlakFeelSettings *result, size_t result_size);
/** The settings in force. */
FLAK_MUST_CHECK static inline FlakStatus flak_feel_settings(const FlakFeel *feel, FlakFeelSettings *result) {
    return flak_feel_settings_raw(feel, result, sizeof(FlakFeelSettings));
}

FLAK_MUST_CHECK FlakStatus flak_feel_set_settings_raw(
    FlakFeel *feel, const FlakFeelSettings *settings, size_t settings_size);
/** Changes the settings. Lights that are already burning keep theirs. */
FLAK_MUST_CHECK static inline FlakStatus flak_feel_set_settings(FlakFeel *feel, const FlakFeelSettings *settings) {
    return flak_feel_set_settings_raw(feel, settings, sizeof(FlakFeelSettings));
}

/** Names the player's own ship, whose death has `Stakes.Player`. */
FLAK_MUST_CHECK FlakStatus flak_feel_set_player(FlakFeel *feel, FlakBodyId body);

/** Names the level's last enemy, whose death has `Stakes.LastEnemy`. Call it before that event is noticed. */
FLAK_MUST_CHECK FlakStatus flak_feel_set_last_enemy(FlakFeel *feel, FlakBodyId body);

/**
 * Takes a step's events. Deaths become explosions, and shots, bursts and bomblets become glows, each when the
 * view's clock reaches it. An event that comes again after a rollback of up to 2 s is not felt twice.
 */
FLAK_MUST_CHECK FlakStatus flak_feel_notice(FlakFeel *feel, FlakWorld *world);

FLAK_MUST_CHECK FlakStatus flak_feel_explode_raw(FlakFeel *feel, const FlakExplosion *explosion, size_t explosion_size);
/** Sets off an explosion of your own, when the view's clock reaches its time. */
FLAK_MUST_CHECK static inline FlakStatus flak_feel_explode(FlakFeel *feel, const FlakExplosion *explosion) {
    return flak_feel_explode_raw(feel, explosion, sizeof(FlakExplosion));
}

FLAK_MUST_CHECK FlakStatus flak_feel_ask_raw(
    FlakFeel *feel, const FlakFlash *flash, size_t flash_size, FlakGrant *result, size_t result_size);
/**
 * Asks the limiter how strong an effect of your own may be. It starts now, in the view of the last frame. Ask once,
 * and keep to the answer all its life.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_feel_ask(FlakFeel *feel, const FlakFlash *flash, FlakGrant *result) {
    return flak_feel_ask_raw(feel, flash, sizeof(FlakFlash), result, sizeof(FlakGrant));
}

/** How much game time passes in the next `real_dt` seconds. Step the world by this. */
FLAK_MUST_CHECK FlakStatus flak_feel_game_dt(const FlakFeel *feel, double real_dt, double *result);

FLAK_MUST_CHECK FlakStatus flak_feel_update_raw(
    FlakFeel *feel, const FlakView *view, size_t view_size, double real_dt, double now, FlakFeelFrame *result,
    size_t result_size);
/**
 * Moves on by `real_dt` seconds of real time, to the game time `now` that is about to be drawn. `now` is on the
 * world's clock, and may lie between ticks. If it goes back, effects wait for it. After a seek or on a new level,
 * call `clear`.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_feel_update(
    FlakFeel *feel, const FlakView *view, double real_dt, double now, FlakFeelFrame *result) {
    return flak_feel_update_raw(feel, view, sizeof(FlakView), real_dt, now, result, sizeof(FlakFeelFrame));
}

FLAK_MUST_CHECK FlakStatus flak_feel_cues_raw(
    const FlakFeel *feel, FlakBlastCue *cues, size_t cues_length, size_t *count, size_t cues_size);
/** The blasts whose sounds start on this frame. */
FLAK_MUST_CHECK static inline FlakStatus flak_feel_cues(
    const FlakFeel *feel, FlakBlastCue *cues, size_t cues_length, size_t *count) {
    return flak_feel_cues_raw(feel, cues, cues_length, count, sizeof(FlakBlastCue));
}

FLAK_MUST_CHECK FlakStatus flak_feel_waves_raw(
    const FlakFeel *feel, FlakWave *waves, size_t waves_length, size_t *count, size_t waves_size);
/** The waves in sight, strongest first. A shader may take only the first few. */
FLAK_MUST_CHECK static inline FlakStatus flak_feel_waves(
    const FlakFeel *feel, FlakWave *waves, size_t waves_length, size_t *count) {
    return flak_feel_waves_raw(feel, waves, waves_length, count, sizeof(FlakWave));
}

FLAK_MUST_CHECK FlakStatus flak_feel_glows_raw(
    const FlakFeel *feel, FlakGlow *glows, size_t glows_length, size_t *count, size_t glows_size);
/** The lights to draw, oldest first. */
FLAK_MUST_CHECK static inline FlakStatus flak_feel_glows(
    const FlakFeel *feel, FlakGlow *glows, size_t glows_length, size_t *count) {
    return flak_feel_glows_raw(feel, glows, glows_length, count, sizeof(FlakGlow));
}

/**
 * The point of the unwarped image that this frame's waves show at `point`, to check a shader against. Both are in
 * screen heights from the middle, with Y up.
 */
FLAK_MUST_CHECK FlakStatus flak_feel_warp(const FlakFeel *feel, FlakVec2 point, FlakVec2 *result);

/** Gives the camera back after the last kill. */
FLAK_MUST_CHECK FlakStatus flak_feel_release_camera(FlakFeel *feel);

/** Ends every effect, and forgets the clock, the player and the last enemy. The limiter remembers its last second. */
FLAK_MUST_CHECK FlakStatus flak_feel_clear(FlakFeel *feel);

/** Follows `shift_origin`: `origin` is the point that becomes zero. */
FLAK_MUST_CHECK FlakStatus flak_feel_shift_origin(FlakFeel *feel, FlakVec3 origin);

FlakStatus flak_feel_settings_preset_raw(bool vr, bool multiplayer, FlakFeelSettings *result, size_t result_size);
/**
 * The defaults, less what does not suit. With `vr`, it never turns the camera or warps the screen. With
 * `multiplayer`, it never changes the time scale.
 */
static inline FlakFeelSettings flak_feel_settings_preset(bool vr, bool multiplayer) {
    FlakFeelSettings result;
    flak_feel_settings_preset_raw(vr, multiplayer, &result, sizeof(FlakFeelSettings));
    return result;
}

FLAK_MUST_CHECK FlakStatus flak_audit_create_raw(
    uint32_t width, uint32_t height, const FlakAuditOptions *options, size_t options_size, FlakAudit **result);
/**
 * Begins a clip whose frames are `width` by `height` pixels. It uses the widest vector lanes that the processor
 * has, or narrower ones if the `FLAK_SIMD` environment variable names them. The results are the same with any lanes
 * and any number of threads.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_audit_create(
    uint32_t width, uint32_t height, const FlakAuditOptions *options, FlakAudit **result) {
    return flak_audit_create_raw(width, height, options, sizeof(FlakAuditOptions), result);
}

FLAK_MUST_CHECK FlakStatus flak_audit_push_raw(
    FlakAudit *audit, double time, const FlakPicture *picture, size_t picture_size, const uint8_t *pixels,
    size_t pixels_length, FlakReading *result, size_t result_size);
/**
 * Takes the next frame, which appears at `time` seconds, and returns the flashing in the second that it ends. Times
 * may begin anywhere and need not be evenly spaced, but may not go back.
 */
FLAK_MUST_CHECK static inline FlakStatus flak_audit_push(
    FlakAudit *audit, double time, const FlakPicture *picture, const uint8_t *pixels, size_t pixels_length,
    FlakReading *result) {
    return flak_audit_push_raw(
        audit, time, picture, sizeof(FlakPicture), pixels, pixels_length, result, sizeof(FlakReading));
}

/**
 * Whether a pixel flashed more than three times in the second that ends with the last frame. One in a fine,
 * balanced pattern or outside the frame did not.
 */
FLAK_MUST_CHECK FlakStatus flak_audit_offends(
    const FlakAudit *audit, FlakFlashKind kind, uint32_t x, uint32_t y, bool *result);

FLAK_MUST_CHECK FlakStatus flak_audit_verdict_raw(const FlakAudit *audit, FlakVerdict *result, size_t result_size);
/** All that was found in the frames so far. More frames may follow. */
FLAK_MUST_CHECK static inline FlakStatus flak_audit_verdict(const FlakAudit *audit, FlakVerdict *result) {
    return flak_audit_verdict_raw(audit, result, sizeof(FlakVerdict));
}

#ifdef __cplusplus
}

#define FLAK_COMPARE(Handle) \
    inline bool operator==(Handle a, Handle b) { return a.bits == b.bits; } \
    inline bool operator!=(Handle a, Handle b) { return a.bits != b.bits; } \
    inline bool operator<(Handle a, Handle b) { return a.bits < b.bits; }
extern "C++" {
FLAK_COMPARE(FlakTaskId)
FLAK_COMPARE(FlakAmmoId)
FLAK_COMPARE(FlakMaterialId)
FLAK_COMPARE(FlakBodyId)
FLAK_COMPARE(FlakProjectileId)
FLAK_COMPARE(FlakWeaponId)
FLAK_COMPARE(FlakAttachmentId)
FLAK_COMPARE(FlakCueId)
FLAK_COMPARE(FlakShooterId)
FLAK_COMPARE(FlakUmbrellaId)
}
#undef FLAK_COMPARE
#endif

#endif
