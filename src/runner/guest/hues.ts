// Between red, green and blue, and hue, saturation and brightness. Every part runs from 0 to 1.

export type Triple = [number, number, number];

/** A level up to 255 times this is that grey, as 0xRRGGBB. */
export const GREY = 0x010101;

/** Processing rounds to 32 bits at each step, which shows in a colour's last digit. */
export function hsbToRgb(
  hue: number,
  saturation: number,
  brightness: number,
  round: (value: number) => number,
): Triple {
  const sixths = round((hue - Math.floor(hue)) * 6);
  const within = sixths - Math.floor(sixths);
  const dimmed = (share: number): number =>
    round(brightness * round(1 - round(saturation * share)));
  const low = dimmed(1);
  const falling = dimmed(within);
  const rising = dimmed(round(1 - within));
  const sectors: Triple[] = [
    [brightness, rising, low],
    [falling, brightness, low],
    [low, brightness, rising],
    [low, falling, brightness],
    [rising, low, brightness],
    [brightness, low, falling],
  ];
  return sectors[Math.floor(sixths)] ?? sectors[0];
}

/** Takes levels from 0 to 255. */
export function rgbToHsb(
  red: number,
  green: number,
  blue: number,
  round: (value: number) => number,
): Triple {
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  if (range === 0) return [0, 0, round(most / 255)];
  const [r, g, b] = [red, green, blue].map((level) => round((most - level) / range));
  let sixths = round(4 + g) - r;
  if (red === most) sixths = b - g;
  else if (green === most) sixths = round(2 + r) - b;
  const hue = round(round(sixths) / 6);
  return [hue < 0 ? round(hue + 1) : hue, round(range / most), round(most / 255)];
}
