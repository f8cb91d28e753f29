// From the battle's points, whose y runs up, to the picture's pixels and back.

export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const degrees = (from, to) => (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** The point so far from `from`, on the way to `to`. */
export function towards(from, to, length) {
  const share = length / (distance(from, to) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function around([x, y], radius, angle) {
  return [x + radius * Math.cos((angle * Math.PI) / 180), y + radius * Math.sin((angle * Math.PI) / 180)];
}

/**
 * It holds every disc, each `{at, radius}`, within the margins, and is never closer than `closest` pixels a unit.
 * The direction `angle`, in degrees, runs to the right.
 */
export function camera(discs, [width, height], { left, right, top, bottom }, angle, closest) {
  const [cos, sin] = around([0, 0], 1, angle);
  // It turns and flips, so it is its own inverse.
  const turned = ([x, y]) => [x * cos + y * sin, x * sin - y * cos];
  const ends = (axis) => discs.flatMap(({ at, radius = 0 }) => [turned(at)[axis] - radius, turned(at)[axis] + radius]);
  const least = [0, 1].map((axis) => Math.min(...ends(axis)));
  const most = [0, 1].map((axis) => Math.max(...ends(axis)));
  const room = [width - left - right, height - top - bottom].map((side) => Math.max(1, side));
  const zoom = Math.min(closest, ...room.map((side, axis) => side / (most[axis] - least[axis])));
  const origin = [left, top].map((margin, axis) => margin + (room[axis] - (least[axis] + most[axis]) * zoom) / 2);
  return {
    zoom,
    pixel: (at) => turned(at).map((each, axis) => origin[axis] + each * zoom),
    point: (pixel) => turned(pixel.map((each, axis) => (each - origin[axis]) / zoom)),
  };
}

/** As a style, so that it glides when it changes. */
export function placed([x, y], more = "") {
  return { transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) ${more}` };
}
