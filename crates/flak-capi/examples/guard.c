/* A rifle fires through a pine fence at a guard who walks behind it. */

#include <flak.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const DEFINITIONS = "[material.flesh]\n response = 'newton'\n density = 1000\n"
                                       "[material.fence]\n response = 'newton'\n density = 500\n"
                                       "[ammo.ball]\n mass = '9.5 g'\n diameter = '7.8 mm'\n speed = '830 m/s'\n";

enum { FENCE = 1, GUARD = 2 }; /* The game's own numbers, which events give back. */

static void must(FlakStatus status) {
    if (status != FLAK_OK) {
        fprintf(stderr, "flak: %s\n", flak_last_error());
        exit(EXIT_FAILURE);
    }
}

static FlakPose at(double x, double y, double z) { return flak_pose_at(flak_vec3(x, y, z)); }

static FlakBodyId add_level(FlakWorld *world, const FlakHandles *names) {
    FlakMaterialId flesh, fence;
    must(flak_handles_material(names, "flesh", &flesh));
    must(flak_handles_material(names, "fence", &fence));

    FlakShape *boards, *torso, *head;
    must(flak_shape_cuboid(flak_vec3(0.03, 2, 8), &boards));
    must(flak_shape_capsule(0.25, 1.5, &torso));
    must(flak_shape_sphere(0.12, &head));
    must(flak_world_add_solid(world, boards, fence, at(20, 1, 0), FENCE, NULL));

    FlakPart parts[2] = {flak_part_new(torso, flesh), flak_part_new(head, flesh)};
    parts[0].pose = at(0, 0.75, 0);
    parts[1].pose = at(0, 1.62, 0);
    parts[1].damage = 4;
    FlakBody body = flak_body_default();
    body.pose = at(25, 0, -1);
    body.user = GUARD;
    FLAK_SET(body.health, 10);
    FlakBodyId guard;
    must(flak_world_add_body(world, &body, parts, 2, &guard));

    flak_shape_destroy(boards);
    flak_shape_destroy(torso);
    flak_shape_destroy(head);
    return guard;
}

static void open_fire(FlakWorld *world, const FlakHandles *names) {
    FlakAmmoId ball;
    must(flak_handles_ammo(names, "ball", &ball));
    FlakWeapon rifle = flak_weapon_new(ball, FLAK_GUN_ACTION_AUTOMATIC, 8);
    rifle.recoil = 0;
    FlakShooter hands = flak_shooter_default();
    must(flak_world_add_weapon(world, &rifle, &hands.weapon));
    hands.aim = flak_aim_new(flak_vec3(0, 1.62, 0), flak_vec3(1, 0, 0));
    FlakShooterId shooter;
    must(flak_world_add_shooter(world, &hands, &shooter));
    FlakInput pull = flak_input_new(FLAK_INPUT_PULL);
    must(flak_world_operate(world, shooter, &pull, 0));
}

int main(void) {
    FlakWorld *world;
    FlakDefinitions *definitions;
    FlakHandles *names;
    must(flak_world_create(7, &world));
    must(flak_definitions_parse(DEFINITIONS, &definitions));
    must(flak_definitions_add_to(definitions, world, &names));
    FlakBodyId guard = add_level(world, names);
    open_fire(world, names);

    for (int tick = 1; tick <= 60; tick++) {
        FlakMove walk = flak_move_new(guard, at(25, 0, -1 + tick / 40.0));
        must(flak_world_move_bodies(world, &walk, 1));
        must(flak_world_step(world, 1.0 / 60));

        FlakEvent events[64];
        size_t count;
        must(flak_world_events(world, events, 64, &count));
        for (const FlakEvent *event = events; event < events + count; event++) {
            if (event->target.body_user == GUARD && event->kind == FLAK_EVENT_DAMAGE) {
                printf("%.3f s: part %" PRIu32 " takes %.1f\n", event->time, event->target.part.index, event->amount);
            } else if (event->kind == FLAK_EVENT_OUT_OF_ACTION) {
                printf("%.3f s: the guard is down\n", event->time);
            }
        }
    }

    uint64_t hash;
    must(flak_world_state_hash(world, &hash));
    printf("hash %016" PRIx64 "\n", hash);
    flak_handles_destroy(names);
    flak_definitions_destroy(definitions);
    flak_world_destroy(world);
    return EXIT_SUCCESS;
}
