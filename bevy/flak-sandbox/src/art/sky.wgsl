// The sky, by day or in orbit.

#import bevy_pbr::mesh_view_bindings::view
#import sandbox::noise::{clouds, hash}

// The way to the sun, and 1 in orbit.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> sun: vec4<f32>;

struct Corner {
    @builtin(position) clip: vec4<f32>,
    @location(0) way: vec3<f32>,
}

@vertex
fn vertex(@location(0) position: vec3<f32>) -> Corner {
    let clip = view.clip_from_view * vec4((view.view_from_world * vec4(position, 0.0)).xyz, 1.0);
    return Corner(vec4(clip.xy, 1e-9 * clip.w, clip.w), position);
}

fn stars(way: vec3<f32>, cells: f32, pixel: f32) -> vec3<f32> {
    let cell = floor(way * cells);
    let random = hash(cell);
    let star = (cell + 0.3 + 0.4 * random) / cells;
    let gap = distance(way, normalize(star)) / max(0.7 * pixel, 0.0005);
    let own = hash(cell + 71.0);
    let whole = step(abs(length(star) - 1.0) * cells, 0.2);
    return mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.8, 0.6), own.y) * exp(-gap * gap) * pow(own.x, 12.0) * whole * min(0.0016 / pixel, 1.0);
}

fn orbit(way: vec3<f32>, pixel: f32) -> vec3<f32> {
    let toward_sun = max(dot(way, sun.xyz), 0.0);
    let glare = vec3(1.0, 0.85, 0.65) * (smoothstep(0.9995, 0.9998, toward_sun) + 0.00022 / (1.0003 - toward_sun));

    // A planet 1 away, of radius 0.62.
    let centre = normalize(vec3(0.3, -0.62, -0.72));
    let along = dot(way, centre);
    let miss = select(1.0, sqrt(max(1.0 - along * along, 0.0)), along > 0.0) / 0.62;
    let normal = normalize(way * (along - 0.62 * sqrt(max(1.0 - miss * miss, 0.0))) - centre);
    let day = smoothstep(-0.15, 0.7, dot(normal, sun.xyz));
    let air = vec3(0.1, 0.3, 0.75) * (0.04 + day);
    let solid = saturate((1.0 - miss) * 0.62 / pixel);
    var planet = vec3(0.0);
    if solid > 0.0 {
        let map = (normal.xz + normal.y * vec2(0.3, -0.7)) * 5.0;
        let land = clouds(map * 1.3 + 20.0);
        let ground = mix(vec3(0.004, 0.02, 0.06), mix(vec3(0.02, 0.04, 0.022), vec3(0.1, 0.075, 0.04), saturate(6.0 * land - 3.3)), smoothstep(0.53, 0.545, land));
        let cloud = smoothstep(0.48, 0.8, clouds(map * vec2(2.2, 4.5) + 4.0 * land));
        planet = mix(ground, vec3(0.2, 0.22, 0.27), cloud) * (0.02 + day) + air * (0.02 + 0.5 * pow(miss, 28.0));
        if solid >= 1.0 { return planet; }
    }
    // A stereographic map from the planet, which hides the one point where it fails.
    let across = normalize(cross(centre, vec3(0.0, 1.0, 0.0)));
    let map = 2.0 * vec2(dot(way, across), dot(way, cross(across, centre))) / (1.001 - along);
    let wisps = clouds(map + 9.0);
    let band = exp(-7.0 * pow(abs(dot(way, vec3(0.42, 0.84, 0.34)) + 0.7 * (wisps - 0.5)), 2.0));
    let dust = clouds(map * 2.3 + 3.0 * wisps);
    let nebula = mix(vec3(0.008, 0.03, 0.06), vec3(0.06, 0.016, 0.05), smoothstep(0.35, 0.7, wisps)) * band * dust * dust * 1.5;
    let space = vec3(0.0012, 0.0018, 0.004) + nebula + stars(way, 45.0, pixel) + stars(way, 110.0, pixel) * (0.06 + 0.2 * band);
    return mix(space + glare + air * 0.52 * exp(-55.0 * max(miss - 1.0, 0.0)), planet, solid);
}

fn daylight(way: vec3<f32>) -> vec3<f32> {
    let up = max(way.y, 0.0);
    let toward_sun = max(dot(way, sun.xyz), 0.0);
    var colour = mix(vec3(0.56, 0.66, 0.76), vec3(0.1, 0.26, 0.62), 1.0 - exp(-3.5 * up));
    colour += vec3(1.0, 0.8, 0.5) * (0.2 * pow(toward_sun, 12.0) + smoothstep(0.9992, 0.9997, toward_sun));
    let thick = clouds(way.xz / (up + 0.18) * 1.7 + 40.0);
    let cloud = mix(vec3(0.92, 0.9, 0.87), vec3(0.6, 0.64, 0.72), smoothstep(0.6, 0.85, thick));
    return mix(colour, cloud, smoothstep(0.52, 0.68, thick) * smoothstep(0.0, 0.14, up));
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
    let way = normalize(in.way);
    var colour: vec3<f32>;
    if sun.w > 0.5 {
        colour = orbit(way, 2.0 / (view.clip_from_view[1][1] * view.viewport.w));
    } else {
        colour = daylight(way);
    }
    // Dither, against banding in the dark.
    return vec4(colour + (hash(in.clip.xyy).x - 0.5) * 0.008 * sqrt(colour.g + 0.001), 1.0);
}
