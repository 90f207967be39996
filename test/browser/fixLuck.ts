/** Runs in the page before its own script, so that a match with no seed is the same in every run. */
export function fixLuck() {
  // Park and Miller's generator. It is written out because nothing imported reaches the page.
  const MODULUS = 2 ** 31 - 1;
  let state = 1972;
  Math.random = () => (state = (state * 48271) % MODULUS) / MODULUS;
}
