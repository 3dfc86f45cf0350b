// The shaders that draw one tracer.

/** How many kinds of ammunition may have a look of their own. The others share the first. */
export const LOOKS = 64;

export const vertexShader = /* glsl */ `
#include <common>
#include <logdepthbuf_pars_vertex>
attribute vec3 head;
attribute vec3 moved;
attribute float ammo;
uniform vec4 looks[${LOOKS}];
uniform float stretch;
uniform float lag;
uniform vec2 pixels;
varying vec2 place;
varying vec3 tint;

void main() {
  vec4 look = looks[ammo < ${LOOKS}.0 ? int(ammo) : 0];
  vec3 tip = head - lag * moved;
  vec3 a = (modelViewMatrix * vec4(tip - min(stretch, max(stretch, 1.0) - lag) * moved, 1.0)).xyz;
  vec3 b = (modelViewMatrix * vec4(tip, 1.0)).xyz;
  const float near = -0.2;
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  if (look.w <= 0.0 || min(a.z, b.z) > near || a == b) return;
  vec3 cut = mix(a, b, (near - a.z) / (b.z - a.z));
  vec4 tail = projectionMatrix * vec4(a.z > near ? cut : a, 1.0);
  vec4 front = projectionMatrix * vec4(b.z > near ? cut : b, 1.0);
  vec2 along = normalize((front.xy / front.w - tail.xy / tail.w) * pixels + vec2(1e-4, 0.0));
  gl_Position = position.y > 0.0 ? front : tail;
  // One thinner than a pixel would shimmer, so it is drawn wider and fainter. One that passes close stays thin.
  float wanted = 0.25 * look.w * projectionMatrix[1][1] * pixels.y / gl_Position.w;
  float radius = clamp(wanted, 1.3, max(1.3, 0.004 * pixels.y));
  vec2 offset = (vec2(along.y, -along.x) * position.x + along * position.y) * radius;
  gl_Position.xy += 2.0 * offset / pixels * gl_Position.w;
  place = position.xy;
  tint = look.rgb * sqrt(min(wanted / radius, 1.0));
  #include <logdepthbuf_vertex>
}`;

export const fragmentShader = /* glsl */ `
#include <logdepthbuf_pars_fragment>
varying vec2 place;
varying vec3 tint;

void main() {
  #include <logdepthbuf_fragment>
  gl_FragColor = vec4(tint, (1.0 - place.x * place.x) * (0.55 + 0.45 * place.y));
  #include <colorspace_fragment>
}`;
