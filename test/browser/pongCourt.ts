/** The ball is the last circle that Pong draws. */
export const ballOf = ({ circles }) => circles.at(-1);

/** Where each paddle begins, read from the canvas's pixels and rounded to its steps of 8. */
export const paddleTops = (page) =>
  page.locator('canvas.p5Canvas').evaluate((canvas) => {
    const scale = canvas.width / 800;
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
      willReadFrequently: true,
    });
    copy.drawImage(canvas, 0, 0);
    return [10, 790].map((x) => {
      const { data } = copy.getImageData(x * scale, 0, 1, canvas.height);
      const isWhite = (y) => data[4 * Math.floor(y * scale)] > 127;
      let top = 6;
      while (top < 600 && !(isWhite(top) && isWhite(top + 45) && isWhite(top + 90))) top++;
      return top > 498 ? 500 : Math.round((top - 250) / 8) * 8 + 250;
    });
  });
