/* flak as a C program meets it. Its argument is the file of golden hashes. */

#include <fenv.h>
#include <flak.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures;

static void check(bool holds, const char *claim, int line) {
    if (!holds) {
        failures++;
        fprintf(stderr, "checks.c:%d: %s (last error: %s)\n", line, claim, flak_last_error());
    }
}

#define CHECK(claim) check(claim, #claim, __LINE__)
#define OK(call) CHECK((call) == FLAK_OK)
#define REFUSED(call, status, words) CHECK((call) == (status) && strstr(flak_last_error(), words))

#if defined(__aarch64__)
static const uint64_t FLUSH_TO_ZERO = 1 << 24;
static uint64_t get_mode(void) { return __builtin_aarch64_get_fpcr(); }
static void set_mode(uint64_t mode) { __builtin_aarch64_set_fpcr((unsigned)mode); }
#else
#include <xmmintrin.h>
static const uint64_t FLUSH_TO_ZERO = 0x8040;
static uint64_t get_mode(void) { return _mm_getcsr() & 0xffc0; }
static void set_mode(uint64_t mode) { _mm_setcsr((unsigned)mode); }
#endif

static void header_has_the_librarys_layouts(void) {
    uint32_t bytes;
#define LAYOUT(name, own) check(flak_layout(name, &bytes) == FLAK_OK && bytes == (own), name, __LINE__)
#include "layouts.inc"
    CHECK(strcmp(flak_version(), FLAK_VERSION) == 0);
}

/* A pool whose "threads" have the mode that the test has set, and work backwards. */
static void run_backwards(void *mode, uint32_t jobs, FlakJob *job, void *work) {
    uint64_t own = get_mode();
    set_mode(*(uint64_t *)mode);
    while (jobs > 0) {
        job(work, --jobs);
    }
    set_mode(own);
}

static void built_in_scenarios_give_the_golden_hashes(const char *path, uint32_t threads, bool lend_pool) {
    FILE *golden = fopen(path, "r");
    char name[64];
    uint64_t expected, mode = get_mode();
    size_t expected_events, played = 0;
    for (; golden && fscanf(golden, "%63s %" SCNx64 " %zu", name, &expected, &expected_events) == 3; played++) {
        FlakScenario *scenario = NULL;
        FlakWorld *world = NULL;
        OK(flak_scenario_built_in(name, &scenario));
        OK(flak_scenario_play(scenario, &world));
        OK(lend_pool ? flak_world_set_executor(world, threads, run_backwards, &mode)
                     : flak_world_set_threads(world, threads));
        size_t events = 0, count = 0;
        for (bool more; flak_world_play_tick(world, &more) == FLAK_OK && more; events += count) {
            OK(flak_world_events(world, NULL, 0, &count));
        }
        uint64_t hash = 0;
        OK(flak_world_state_hash(world, &hash));
        check(hash == expected && events == expected_events, name, __LINE__);
        OK(flak_world_destroy(world));
        OK(flak_scenario_destroy(scenario));
    }
    CHECK(played > 0 && fclose(golden) == 0 && get_mode() == mode);
}

static FlakWorld *world_with(FlakAmmoId *ball) {
    FlakWorld *world = NULL;
    FlakSurroundings space = flak_surroundings_space();
    FlakAmmo ammo = flak_ammo_new(0.01, 0.008, 500);
    OK(flak_world_create(1, &world));
    OK(flak_world_set_environment(world, &space));
    OK(flak_world_add_ammo(world, &ammo, ball));
    return world;
}

/* The hash after a bullet has drifted by a distance that only a denormal number holds. */
static uint64_t hash_of_a_drift(double speed) {
    FlakAmmoId ball;
    FlakWorld *world = world_with(&ball);
    FlakShot shot = flak_shot_new(ball, flak_vec3(0, 0, 0), flak_vec3(1, speed, 0));
    uint64_t hash = 0;
    OK(flak_world_fire(world, &shot, NULL));
    OK(flak_world_step(world, 0.01));
    OK(flak_world_state_hash(world, &hash));
    OK(flak_world_destroy(world));
    return hash;
}

static void the_hosts_floating_point_mode_changes_nothing(const char *golden) {
    uint64_t standard = get_mode(), drift = hash_of_a_drift(1e-320);
    CHECK(drift != hash_of_a_drift(0));
    set_mode(standard | FLUSH_TO_ZERO);
    volatile double tiny = 1e-320;
    CHECK(tiny * 2 == 0 && hash_of_a_drift(1e-320) == drift);
    built_in_scenarios_give_the_golden_hashes(golden, 2, false);
    CHECK(fesetround(FE_UPWARD) == 0);
    built_in_scenarios_give_the_golden_hashes(golden, 3, true);
    CHECK(fesetround(FE_TONEAREST) == 0);
    set_mode(standard);
}

static void null_pointers_and_stale_handles_give_codes_and_messages(void) {
    FlakAmmoId ball;
    FlakWorld *world = world_with(&ball);
    FlakShot shot = flak_shot_default();
    FlakDefinitions *definitions;
    FlakEvent event;
    REFUSED(flak_world_step(NULL, 0.1), FLAK_NULL, "the world is null");
    REFUSED(flak_world_create(1, NULL), FLAK_NULL, "`result` is null");
    REFUSED(flak_world_fire(world, NULL, NULL), FLAK_NULL, "`shot` is null");
    REFUSED(flak_world_move_bodies(world, NULL, 1), FLAK_NULL, "`moves` is null");
    REFUSED(flak_world_events(world, &event, 1, NULL), FLAK_NULL, "`count` is null");
    REFUSED(flak_world_set_executor(world, 2, NULL, NULL), FLAK_NULL, "`run` is null");
    REFUSED(flak_definitions_parse(NULL, &definitions), FLAK_NULL, "null");
    REFUSED(flak_definitions_parse("\xff", &definitions), FLAK_INVALID, "UTF-8");
    REFUSED(flak_world_fire_all(world, &shot, (size_t)-1, NULL, 0), FLAK_INVALID, "no array has");
    REFUSED(flak_world_fire(world, &shot, NULL), FLAK_STALE, "`shot.ammo`: no such ammo");
    REFUSED(flak_world_set_lanes(world, 77), FLAK_INVALID, "77 is no FlakLanes");
    REFUSED(flak_world_step(world, -1), FLAK_INVALID, "`dt`");
    REFUSED(flak_shape_destroy((FlakShape *)world), FLAK_STALE, "no such shape");

    FlakBody body = flak_body_default();
    FlakBodyId gone;
    OK(flak_world_add_body(world, &body, NULL, 0, &gone));
    OK(flak_world_remove_body(world, gone));
    OK(flak_world_add_body(world, &body, NULL, 0, NULL));
    REFUSED(flak_world_remove_body(world, gone), FLAK_STALE, "no such body");
    OK(flak_world_destroy(world));
    REFUSED(flak_world_step(world, 0.1), FLAK_STALE, "destroyed");
    REFUSED(flak_world_destroy(world), FLAK_STALE, "destroyed");
    OK(flak_world_destroy(NULL));
}

static void a_bad_item_spares_the_rest_and_a_short_array_is_not_overrun(void) {
    FlakAmmoId ball;
    FlakWorld *world = world_with(&ball);
    FlakShot shot = flak_shot_new(ball, flak_vec3(0, 0, 0), flak_vec3(1, 0, 0)), shots[3] = {shot, shot, shot};
    FlakProjectileId ids[3];
    shots[1].direction.x = 0;
    REFUSED(flak_world_fire_all(world, shots, 3, ids, 3), FLAK_INVALID, "`shots[1]`: `direction`");
    CHECK(flak_projectile_id_number(ids[0]) == 1 && ids[1].bits == 0 && flak_projectile_id_number(ids[2]) == 2);
    OK(flak_world_step(world, 0.01));

    FlakEvent events[2];
    size_t count;
    events[1].time = 42;
    REFUSED(flak_world_events(world, events, 1, &count), FLAK_NO_ROOM, "there are 2");
    CHECK(count == 2 && events[1].time == 42 && strcmp(flak_event_kind_name(events[0].kind), "fire") == 0);
    OK(flak_world_destroy(world));
}

static void a_header_of_another_version_is_refused(void) {
    FlakWorld *world;
    FlakShot shots[2] = {flak_shot_default(), flak_shot_default()};
    OK(flak_world_create(0, &world));
    REFUSED(flak_world_fire_raw(world, shots, sizeof(FlakShot) - 8, NULL), FLAK_NEWER_HEADER, "older");
    REFUSED(flak_world_fire_raw(world, shots, sizeof(FlakShot) + 8, NULL), FLAK_NEWER_HEADER, "newer");
    OK(flak_world_destroy(world));
}

static void a_definition_that_was_read_back_can_be_given_again(void) {
    FlakAmmoId ball;
    FlakWorld *world = world_with(&ball);
    FlakWeapon gun = flak_weapon_new(ball, FLAK_GUN_ACTION_SEMI, 5);
    FlakWeaponId id;
    gun.sound = "crack";
    OK(flak_world_add_weapon(world, &gun, &id));
    for (int round = 0; round < 2; round++) {
        OK(flak_world_weapon(world, id, &gun));
        OK(flak_world_update_weapon(world, id, &gun));
    }
    CHECK(strcmp(gun.sound, "crack") == 0 && gun.flash == NULL);
    OK(flak_world_destroy(world));
}

static FlakPart wall_in(FlakWorld *world) {
    FlakMaterial stone = flak_material_default();
    FlakPart wall = flak_part_default();
    OK(flak_world_add_material(world, &stone, &wall.material));
    OK(flak_shape_sphere(1, &wall.shape));
    return wall;
}

static void a_handle_of_another_kind_is_refused_though_its_number_is_the_same(void) {
    FlakAmmoId ball;
    FlakWorld *world = world_with(&ball);
    FlakPart wall = wall_in(world);
    FlakWeapon gun = flak_weapon_new(ball, FLAK_GUN_ACTION_SEMI, 5);
    FlakShooter hands = flak_shooter_default();
    FlakBodyId floor;
    FlakShooterId shooter;
    OK(flak_world_add_solid(world, wall.shape, wall.material, flak_pose_default(), 0, &floor));
    OK(flak_world_add_weapon(world, &gun, &hands.weapon));
    OK(flak_world_add_shooter(world, &hands, &shooter));
    CHECK(flak_shooter_id_number(shooter) == flak_body_id_number(floor));
    CHECK(flak_material_id_number(wall.material) == flak_ammo_id_number(ball));

    REFUSED(flak_world_remove_body(world, (FlakBodyId){shooter.bits}), FLAK_INVALID, "is shooter, where body belongs");
    REFUSED(flak_world_remove_body(world, (FlakBodyId){flak_body_id_number(floor)}), FLAK_STALE, "no such body");
    FlakShot shot = flak_shot_new((FlakAmmoId){wall.material.bits}, flak_vec3(0, 0, 0), flak_vec3(1, 0, 0));
    REFUSED(flak_world_fire(world, &shot, NULL), FLAK_INVALID, "`shot.ammo`: the handle's kind is material");
    shot.ammo = ball;
    shot.source.bits = shooter.bits;
    REFUSED(flak_world_fire(world, &shot, NULL), FLAK_INVALID, "`shot.source`");
    OK(flak_world_remove_body(world, flak_body_id_from_number(flak_body_id_number(floor))));
    flak_shape_destroy(wall.shape);
    flak_world_destroy(world);
}

static void a_definition_that_began_as_zeros_is_refused(void) {
    FlakAmmoId ball;
    FlakWorld *world = world_with(&ball);
    FlakPart wall = wall_in(world), part = {.shape = wall.shape, .material = wall.material, .pose = wall.pose};
    FlakBody body = flak_body_default(), on_no_layer = {.pose = body.pose};
    REFUSED(flak_world_add_body(world, &body, &part, 1, NULL), FLAK_INVALID, "`parts[0]`: this FlakPart began as");
    REFUSED(flak_world_add_body(world, &on_no_layer, &wall, 1, NULL), FLAK_INVALID, "flak_body_default()");
    OK(flak_world_add_body(world, &body, &wall, 1, NULL));

    FlakShot shot = {.ammo = ball, .direction = {1, 0, 0}};
    FlakMaterial material = {0};
    FlakSurroundings surroundings = {0};
    FlakRay with_no_mask = {.direction = {1, 0, 0}, .range = 9};
    FlakRayHit hit;
    bool found;
    FlakMeshOptions options = {0};
    FlakShape *mesh;
    const float corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    const uint32_t indices[] = {0, 1, 2};
    REFUSED(flak_shape_mesh(corners, 9, indices, 3, &options, &mesh), FLAK_INVALID, "flak_mesh_options_default()");
    REFUSED(flak_world_fire(world, &shot, NULL), FLAK_INVALID, "began as zeros");
    REFUSED(flak_world_add_material(world, &material, NULL), FLAK_INVALID, "began as zeros");
    REFUSED(flak_world_set_environment(world, &surroundings), FLAK_INVALID, "began as zeros");
    REFUSED(flak_world_cast_ray(world, &with_no_mask, &hit, &found), FLAK_INVALID, "began as zeros");
    flak_shape_destroy(wall.shape);
    flak_world_destroy(world);
}

/* Valgrind sees any read of what has been freed. */
static void bytes_last_until_they_are_freed_and_text_as_long_as_what_gave_it(void) {
    FlakAmmoId ball;
    FlakWorld *world = world_with(&ball);
    FlakSnapshot *snapshot, *loaded;
    FlakBytes saved, recording;
    OK(flak_world_start_recording(world));
    OK(flak_world_snapshot(world, &snapshot));
    OK(flak_snapshot_to_bytes(snapshot, &saved));
    OK(flak_world_stop_recording(world, &recording));
    flak_snapshot_destroy(snapshot);

    FlakDefinitions *file;
    FlakAmmo ammo[3];
    const char *names[2];
    size_t count;
    OK(flak_definitions_parse("[ammo]\n"
                              "a = { mass = 1, diameter = 1, speed = 1, drag = { table = [[0, 0.25], [1, 0.5]] } }\n"
                              "b = { mass = 1, diameter = 1, speed = 1, drag = { table = [[0, 0.75], [1, 1]] } }",
                              &file));
    OK(flak_definitions_ammo_names(file, names, 2, &count));
    for (size_t index = 0; index < 3; index++) {
        OK(flak_definitions_ammo(file, names[index % 2], &ammo[index]));
    }
    CHECK(ammo[0].drag.table.items[0].y == 0.25 && ammo[1].drag.table.items[0].y == 0.75);
    CHECK(ammo[2].drag.table.items == ammo[0].drag.table.items);
    flak_definitions_destroy(file);
    OK(flak_world_add_ammo(world, &ammo[2], NULL));
    flak_world_destroy(world);

    CHECK(memcmp(recording.items, "flakplay", 8) == 0);
    OK(flak_snapshot_from_bytes(saved.items, saved.count, &loaded));
    flak_snapshot_destroy(loaded);
    FlakBytes copy = saved;
    OK(flak_bytes_free(&saved));
    CHECK(saved.items == NULL && saved.count == 0 && flak_bytes_free(&saved) == FLAK_OK);
    REFUSED(flak_bytes_free(&copy), FLAK_STALE, "have been freed");
    OK(flak_bytes_free(&recording));
    OK(flak_bytes_free(NULL));
}

/* With no argument it leaves out what is slow under Valgrind, which also has no floating-point modes. */
int main(int count, char **arguments) {
    header_has_the_librarys_layouts();
    null_pointers_and_stale_handles_give_codes_and_messages();
    a_bad_item_spares_the_rest_and_a_short_array_is_not_overrun();
    a_header_of_another_version_is_refused();
    a_definition_that_was_read_back_can_be_given_again();
    a_handle_of_another_kind_is_refused_though_its_number_is_the_same();
    a_definition_that_began_as_zeros_is_refused();
    bytes_last_until_they_are_freed_and_text_as_long_as_what_gave_it();
    if (count > 1) {
        built_in_scenarios_give_the_golden_hashes(arguments[1], 1, false);
        the_hosts_floating_point_mode_changes_nothing(arguments[1]);
    }
    printf("C: %d failed\n", failures);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
