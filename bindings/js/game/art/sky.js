// The sky, with its sun and its light, and the sea that mirrors it.

import {
  BackSide,
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from 'three';

/** @import { Scene } from 'three' */
/** @import { Triple } from './solids.js' */

const vertexShader = /* glsl */ `
varying vec3 way;

void main() {
  way = position;
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
}`;

const fragmentShader = /* glsl */ `
uniform vec3 zenith, horizon, sea, sun;
uniform float time;
varying vec3 way;

float hash(vec2 at) { return fract(sin(dot(at, vec2(127.1, 311.7))) * 43758.5); }

float noise(vec2 at) {
  vec2 cell = floor(at), share = smoothstep(0.0, 1.0, fract(at));
  return mix(mix(hash(cell), hash(cell + vec2(1, 0)), share.x), mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), share.x), share.y);
}

vec3 sky(vec3 ray) {
  float toward = max(dot(ray, sun), 0.0);
  return mix(zenith, horizon, exp(-7.0 * abs(ray.y))) + vec3(0.5, 0.24, 0.06) * (0.5 * pow(toward, 14.0) + pow(toward, 200.0));
}

void main() {
  vec3 ray = normalize(way), colour;
  if (ray.y > 0.0) {
    vec2 at = ray.xz / (ray.y + 0.09) * vec2(0.7, 1.3) + 0.01 * time;
    float cloud = smoothstep(0.52, 0.85, 0.6 * noise(at) + 0.27 * noise(2.3 * at) + 0.13 * noise(5.1 * at));
    colour = sky(ray) + vec3(0.7, 0.6, 0.4) * smoothstep(0.9993, 0.9996, dot(ray, sun));
    colour = mix(colour, 0.75 * horizon + 0.35 * colour, 0.7 * cloud * smoothstep(0.0, 0.1, ray.y));
  } else {
    float far = cameraPosition.y / max(-ray.y, 1e-4);
    vec2 at = (cameraPosition.xz + ray.xz * far) * vec2(0.09, 0.16) - vec2(0.0, 0.9 * time);
    float swell = (0.6 * noise(at) + 0.4 * noise(3.1 * at + 0.5 * time) - 0.5) * exp(-far / 900.0);
    float mirror = 0.12 + 0.55 * pow(1.0 + ray.y, 14.0) + 0.2 * swell;
    colour = mix(sea, sky(normalize(vec3(ray.x, 0.02 - ray.y - 0.3 * swell, ray.z))), clamp(mirror, 0.0, 1.0));
  }
  gl_FragColor = vec4(colour, 1.0);
  #include <colorspace_fragment>
}`;

/**
 * Lights a scene, and gives the clock of its clouds and waves.
 * @param {Scene} scene
 * @param {{ zenith: number, horizon: number, sun: Triple, light: Triple, shadows: number, haze: number }} weather
 *   `shadows` is how far from the origin they fall, and `haze` how far one sees.
 */
export function addSky(scene, { zenith, horizon, sun, light, shadows, haze }) {
  const uniforms = {
    zenith: { value: new Color(zenith) },
    horizon: { value: new Color(horizon) },
    sea: { value: new Color(0x0c3148) },
    sun: { value: new Vector3(...sun).normalize() },
    time: { value: 0 },
  };
  const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, side: BackSide, depthWrite: false });
  const dome = Object.assign(new Mesh(new SphereGeometry(1, 16, 8), material), {
    frustumCulled: false,
    renderOrder: 1,
  });

  const sunlight = new DirectionalLight(0xffdcb0, 2.3);
  sunlight.position.set(...light).setLength(2 * shadows);
  sunlight.castShadow = true;
  sunlight.shadow.mapSize.setScalar(2048);
  sunlight.shadow.normalBias = shadows / 500;
  Object.assign(sunlight.shadow.camera, {
    left: -shadows,
    right: shadows,
    top: shadows,
    bottom: -shadows,
    far: 4 * shadows,
  });
  scene.add(dome, sunlight, new HemisphereLight(0xbcd0f5, 0x8a7a68, 2));
  scene.fog = new Fog(horizon, haze / 8, haze);
  return uniforms.time;
}
