// Where the logical screen lies on a canvas of any shape.
export const [WIDTH, HEIGHT] = [1280, 720];

export function letterbox(across, down) {
  const scale = Math.min(across / WIDTH, down / HEIGHT);
  const [width, height] = [WIDTH, HEIGHT].map((side) => Math.max(1, Math.round(side * scale)));
  return { x: (across - width) >> 1, y: (down - height) >> 1, width, height, scale: width / WIDTH };
}
