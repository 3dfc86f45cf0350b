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

#define FLAK_VERSION "@VERSION@"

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

@TYPES@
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

@FUNCTIONS@
#ifdef __cplusplus
}

#define FLAK_COMPARE(Handle) \
    inline bool operator==(Handle a, Handle b) { return a.bits == b.bits; } \
    inline bool operator!=(Handle a, Handle b) { return a.bits != b.bits; } \
    inline bool operator<(Handle a, Handle b) { return a.bits < b.bits; }
extern "C++" {
@OPERATORS@
}
#undef FLAK_COMPARE
#endif

#endif
