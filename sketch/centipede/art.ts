/**
 * A picture is rows of pixels. `.` is clear, and the letters are a palette's inks:
 * `b` body, `l` legs, `e` eyes, `w` white. Bugs face right.
 */
export type Picture = readonly string[];
export const CLEAR = '.';

/** Splits pictures that are drawn side by side. */
function strip(drawing: string): Picture[] {
  const rows = drawing.trim().split('\n');
  const cut = rows.map((row) => row.trim().split(/ +/));
  return cut[0].map((_, index) => cut.map((row) => row[index]));
}

export const HEAD = strip(`
  .b....b.  ..b....b  ...b...b  ..b....b
  ..lllb..  ..llllb.  ..llllb.  ..llllb.
  .llleel.  .llleel.  .llleel.  .llleel.
  llllllll  llllllll  llllllll  llllllll
  llllllll  llllllll  llllllll  llllllll
  .llleel.  .llleel.  .llleel.  .llleel.
  ..llllb.  ..llllb.  ..lllb..  ..llllb.
  ...b...b  ..b....b  .b....b.  ..b....b
`);

export const BODY = strip(`
  .ll.....  ...ll...  .....ll.  ...ll...
  ..bbbb..  ..bbbb..  ..bbbb..  ..bbbb..
  .bbbwbb.  .bbbwbb.  .bbbwbb.  .bbbwbb.
  bbbbbbb.  bbbbbbb.  bbbbbbb.  bbbbbbb.
  bbbbbbb.  bbbbbbb.  bbbbbbb.  bbbbbbb.
  .bbbbbb.  .bbbbbb.  .bbbbbb.  .bbbbbb.
  ..bbbb..  ..bbbb..  ..bbbb..  ..bbbb..
  .....ll.  ...ll...  .ll.....  ...ll...
`);

/** Whole, and then with a quarter, a half and three quarters of its strength gone. */
export const MUSHROOM = strip(`
  ..eeee..  ..eeee..  ..eeee..  ..eeee..
  .eeweee.  .eeweee.  .eeweee.  .e.we.e.
  eeeeeewe  eeeeeewe  eeeeeewe  ....e...
  eweeeeee  eweeeeee  e.ee.e.e  ........
  eeeeeeee  ee.eeee.  ...e....  ........
  ...ll...  ...l....  ........  ........
  ...ll...  ........  ........  ........
  ..llll..  ........  ........  ........
`);

/** Pale, hollow-eyed and dripping, so that it is told apart by its shape too. */
export const POISONED_MUSHROOM = strip(`
  .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
  wwwwwwww  wwwwwwww  wwwwwwww  w.w..w.w
  w..ww..w  w..ww..w  w..ww..w  b......b
  w..ww..w  w..ww..w  b..ww..b  ........
  wwwwwwww  ww.wwww.  ....b...  ........
  b.wbbw.b  b..b....  ........  ........
  b..bb...  ........  ........  ........
  ...bb..b  ........  ........  ........
`);

export const [PLAYER] = strip(`
  ...w...
  ...w...
  ..www..
  .wwbww.
  .wbbbw.
  wwwbwww
  wwwwwww
  ee.e.ee
`);

export const FLEA = strip(`
  ..llll..  ..llll..
  .lleell.  .lleell.
  .llllll.  blleellb
  blleellb  bllllllb
  b.llll.b  ..llll..
  b.wllw.b  .bwllwb.
  ..bllb..  b..ll..b
  ..b..b..  ........
`);

export const SPIDER = strip(`
  ..ll........ll..  ................  ................  ................
  .l..l......l..l.  ..lll......lll..  ................  ..lll......lll..
  l....l.ee.l....l  .l...l.ee.l...l.  .lllll.ee.lllll.  .l...l.ee.l...l.
  ......eeee......  l.....eeee.....l  l.....eeee.....l  l.....eeee.....l
  ...llewbbwell...  ..lllewbbwelll..  .....ewbbwe.....  ..lllewbbwelll..
  ..l..eeeeee..l..  .l...eeeeee...l.  ...lleeeeeell...  .l...eeeeee...l.
  .l....eeee....l.  l.....eeee.....l  ..l...eeee...l..  l.....eeee.....l
  .l....w..w....l.  ......w..w......  ..l....ww....l..  ......w..w......
`);

export const SCORPION = strip(`
  ..lllw..........  .lll............
  .ll..ww.....lll.  ll.lww......llll
  ll.........ll...  ll...w.....ll..l
  ll.........l.lll  ll.........l.ll.
  lll.llllllel....  lll.llllllel....
  .llllblblllll.l.  .llllblbllllllll
  ..llllllllel.lll  ..llllllllel..ll
  ...b.b.b.b......  ....b.b.b.b.....
`);

const [C, E, N, T, I, P, D] = strip(`
  .bbbb  bbbbb  bb..b  bbbb  bb  bbbb.  bbbb.
  bb...  bb...  bbb.b  .bb.  bb  bb..b  bb..b
  bb...  bbbb.  bbbbb  .bb.  bb  bb..b  bb..b
  bb...  bb...  bb.bb  .bb.  bb  bbbb.  bb..b
  bb...  bb...  bb..b  .bb.  bb  bb...  bb..b
  .llll  lllll  ll..l  .ll.  ll  ll...  llll.
`);

export const TITLE: Picture = C.map((_, row) =>
  [C, E, N, T, I, P, E, D, E].map((letter) => letter[row]).join(CLEAR),
);
