// The colours of pictures. All but the wall's are light, so a screenshot still reads as the same walls.
export type Rgb = [red: number, green: number, blue: number];

/** By cell value: the wall, an open cell, and ever deeper mud. */
export const cellColours: Rgb[] = [
  [38, 36, 48],
  [255, 255, 255],
  ...Array.from({ length: 8 }, (_, i): Rgb => [243 - 6 * i, 230 - 9 * i, 207 - 12 * i]),
];

export const pathColour: Rgb = [110, 185, 255];
export const startColour: Rgb = [110, 215, 150];
export const goalColour: Rgb = [255, 196, 46];
export const borderColour: Rgb = [168, 166, 178];
