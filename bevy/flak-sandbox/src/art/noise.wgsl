#define_import_path sandbox::noise

fn hash(cell: vec3<f32>) -> vec3<f32> {
    var p = fract(cell * vec3(0.1031, 0.1030, 0.0973));
    p += dot(p, p.yxz + 33.33);
    return fract((p.xxy + p.yxx) * p.zyx);
}

// Value noise from 0 to 1.
fn noise(at: vec2<f32>) -> f32 {
    let cell = floor(at);
    let t = smoothstep(vec2(0.0), vec2(1.0), at - cell);
    var corners = fract((cell.x + vec4(0.0, 1.0, 0.0, 1.0)) * 0.1031 + (cell.y + vec4(0.0, 0.0, 1.0, 1.0)) * 0.3713);
    corners *= corners + 33.33;
    corners = fract(corners * (corners + corners));
    return mix(mix(corners.x, corners.y, t.x), mix(corners.z, corners.w, t.x), t.y);
}

fn clouds(at: vec2<f32>) -> f32 {
    let turn = mat2x2(1.7, 1.2, -1.2, 1.7);
    let twice = turn * at;
    let thrice = turn * twice;
    return 0.5 * noise(at) + 0.27 * noise(twice + 5.2) + 0.15 * noise(thrice + 1.3) + 0.08 * noise(turn * thrice);
}
