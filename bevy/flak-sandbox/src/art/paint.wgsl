// Patterns on Bevy's standard material. A mesh's UVs are in metres.

#import bevy_pbr::{
    forward_io::VertexOutput,
    pbr_fragment::pbr_input_from_standard_material,
    pbr_functions::{apply_pbr_lighting, main_pass_post_lighting_processing},
}
#import sandbox::noise::{hash, noise}

// X is the `Pattern` of paint.rs.
@group(#{MATERIAL_BIND_GROUP}) @binding(100) var<uniform> pattern: vec4<f32>;

// Noise about 0 that fades before it is too fine for a pixel `blur` metres wide.
fn grain(uv: vec2<f32>, size: vec2<f32>, blur: f32) -> f32 {
    return (noise(uv / size) - 0.5) * saturate(1.5 - 1.5 * blur / min(size.x, size.y));
}

// Staggered tiles: how much of the pixel is seam, and a number from -0.5 to 0.5 for its tile.
fn tiles(uv: vec2<f32>, size: vec2<f32>, seam: f32, blur: f32) -> vec2<f32> {
    let row = floor(uv.y / size.y);
    let at = vec2(uv.x / size.x + 0.5 * row, uv.y / size.y);
    let edge = (0.5 - abs(fract(at) - 0.5)) * size;
    let sharp = saturate(1.5 - 2.0 * blur / min(size.x, size.y));
    let line = saturate((seam - min(edge.x, edge.y)) / blur + 0.5) * min(1.0, 2.0 * seam / blur);
    return vec2(line, hash(vec3(floor(at), 1.0)).x - 0.5) * sharp;
}

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) front: bool) -> @location(0) vec4<f32> {
    var pbr = pbr_input_from_standard_material(in, front);
    let uv = in.uv;
    let blur = max(0.7 * length(fwidth(uv)), 1e-5);
    var colour = pbr.material.base_color.rgb;
    switch u32(pattern.x) {
        case 1u: {
            let large = tiles(uv, vec2(5.2, 2.3), 0.05, blur);
            let small = tiles(uv, vec2(1.3, 0.575), 0.012, blur);
            colour *= (1.0 - 0.7 * large.x - 0.35 * small.x) * (1.0 + 0.45 * large.y + 0.2 * small.y + 0.3 * grain(uv, vec2(3.0, 0.8), blur));
            let port = abs(fract(uv / vec2(1.3, 2.3)) - 0.5) * vec2(1.3, 2.3);
            let lit = step(0.33, large.y) * step(abs(in.world_normal.y), 0.5) * saturate((0.22 - port.x) / blur + 0.5) * saturate((0.08 - port.y) / blur + 0.5);
            pbr.material.emissive += vec4(vec3(1.6, 1.1, 0.5) * lit * saturate(0.4 / blur), 0.0);
        }
        case 2u: {
            let plank = tiles(uv.yx, vec2(9.0, 0.16), 0.003, blur);
            colour *= (1.0 - 0.7 * plank.x) * (1.0 + 0.35 * plank.y + 0.35 * grain(uv + 9.0 * plank.y, vec2(0.012, 0.35), blur));
        }
        case 3u: {
            let brick = tiles(uv, vec2(0.225, 0.075), 0.005, blur);
            colour = mix(colour * (1.0 + 0.6 * brick.y + 0.3 * grain(uv, vec2(0.02), blur)), vec3(0.42, 0.39, 0.34), brick.x);
        }
        case 4u: {
            let dry = smoothstep(-0.25, 0.35, grain(uv, vec2(17.0), blur) + 0.6 * grain(uv, vec2(3.1), blur));
            colour *= mix(vec3(0.8, 0.95, 0.9), vec3(1.45, 1.15, 0.9), dry) * (1.0 + 0.25 * grain(uv, vec2(0.4), blur) + 0.4 * grain(uv, vec2(0.05), blur));
        }
        case 5u: {
            colour *= 1.0 + 0.2 * grain(uv, vec2(0.7), blur) + 0.2 * grain(uv, vec2(0.03), blur);
        }
        case 6u: {
            colour *= 1.0 + 0.9 * grain(uv, vec2(0.045, 0.4), blur);
        }
        case 7u: {
            let wave = (abs(fract(uv / pattern.y * 0.5 + 0.25) - 0.5) - 0.25) * 2.0 * pattern.y / fwidth(uv);
            let sides = clamp(2.0 * wave, vec2(-1.0), vec2(1.0));
            return vec4(colour * (0.5 + 0.5 * sides.x * sides.y), 1.0);
        }
        default: {}
    }
    pbr.material.base_color = vec4(colour, pbr.material.base_color.a);
    return main_pass_post_lighting_processing(pbr, apply_pbr_lighting(pbr));
}
