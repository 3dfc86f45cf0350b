// The refraction shell, and the ring that it becomes on passing the camera: `flak_feel::warp`, for each pixel.

#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

struct Waves {
    // The camera's part of the image: its corner and its size, as shares of the whole.
    viewport: vec4<f32>,
    // The focal length, the aspect, the border, and how many waves there are.
    lens: vec4<f32>,
    directions: array<vec4<f32>, 16>,
    // Angle, width and push.
    bands: array<vec4<f32>, 16>,
}

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;
@group(0) @binding(2) var<uniform> waves: Waves;

// Bilinear by hand, since the pass is given a sampler that is not.
fn smooth_sample(uv: vec2<f32>) -> vec4<f32> {
    let size = vec2<f32>(textureDimensions(image));
    let at = clamp(uv * size - 0.5, vec2(0.0), size - 1.0);
    let low = vec2<i32>(at);
    let high = min(low + 1, vec2<i32>(size) - 1);
    let share = fract(at);
    let top = mix(textureLoad(image, low, 0), textureLoad(image, vec2(high.x, low.y), 0), share.x);
    let bottom = mix(textureLoad(image, vec2(low.x, high.y), 0), textureLoad(image, high, 0), share.x);
    return mix(top, bottom, share.y);
}

@fragment
fn fragment(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let focal = waves.lens.x;
    let extent = vec2(waves.lens.y, 1.0);
    let to_screen = vec2(1.0, -1.0) * extent / waves.viewport.zw;
    let point = (in.uv - waves.viewport.xy - 0.5 * waves.viewport.zw) * to_screen;
    let ray = vec3(point, -focal);
    var push = vec2(0.0);
    for (var i = 0; i < i32(waves.lens.w); i++) {
        let to = waves.directions[i].xyz;
        let band = waves.bands[i];
        let s = (atan2(length(cross(ray, to)), dot(ray, to)) - band.x) / band.y;
        if abs(s) < 1.0 {
            let outward = -point * to.z - focal * to.xy;
            push += outward * band.z * (1.0 - s * s) * (1.0 - s * s) / max(length(outward), 1e-9);
        }
    }
    push *= saturate((0.5 * extent - abs(point)) / waves.lens.z);
    if all(push == vec2(0.0)) {
        return textureLoad(image, vec2<i32>(in.position.xy), 0);
    }
    return smooth_sample(in.uv - push / to_screen);
}
