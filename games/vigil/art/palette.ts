/** The colours by daylight, by their letters in the art. The night is multiplied in. */
export const COLORS = {
  k: "#15111f",
  _: "#15111f55",
  // Stone and bone
  a: "#3b3a52",
  b: "#5f6380",
  c: "#8d93a8",
  d: "#bfc5cf",
  v: "#c9bca2",
  w: "#f6f0de",
  // Grass
  h: "#53625b",
  g: "#617065",
  i: "#75856d",
  j: "#94ab76",
  // Wood, earth and skin
  m: "#452b2e",
  n: "#774b3c",
  o: "#ab784f",
  f: "#f3bb92",
  l: "#7a7a76",
  L: "#92918a",
  // Fire
  R: "#7e2339",
  r: "#c93a40",
  s: "#f47b30",
  y: "#ffca4b",
  z: "#fff4bd",
  // Moonlight
  B: "#293a79",
  u: "#4372c8",
  t: "#6fd2f0",
  e: "#d0f7f5",
  // The dead
  P: "#33204f",
  p: "#6b3b9e",
  q: "#b672de",
  H: "#3f8071",
  G: "#8fd08a",
  // Eyes, which show in the dark
  x: "#ff4d5e",
  X: "#ffe95c",
  Y: "#7dfaff",
};

export const { k: INK, w: BONE, y: GOLD, t: ICE, x: BLOOD, q: VIOLET } = COLORS;
export const DIM = "#a39fc4";
export const FIRE = [COLORS.z, COLORS.y, COLORS.s, COLORS.r];
export const PANEL = { fill: "#171329f8", stroke: "#8a6a45" };
