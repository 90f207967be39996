/**
 * Runs in the page before its own script. It notes the text and circles that each frame draws and,
 * if `byHand`, takes over the display's clock, so that a test decides when frames pass.
 */
export function watchFrames(byHand: boolean) {
  let drawn = { texts: [], circles: [] };
  const context = CanvasRenderingContext2D.prototype;
  const { fillText, ellipse } = context;
  context.fillText = function (text, ...rest) {
    drawn.texts.push(text);
    return fillText.call(this, text, ...rest);
  };
  context.ellipse = function (x, y, radius, ...rest) {
    drawn.circles.push({ x, y, radius });
    return ellipse.call(this, x, y, radius, ...rest);
  };

  const requestFrame = window.requestAnimationFrame.bind(window);
  if (!byHand) {
    const endFrame = () => {
      if (drawn.texts.length + drawn.circles.length > 0) window.lastFrame = drawn;
      drawn = { texts: [], circles: [] };
      requestFrame(endFrame);
    };
    requestFrame(endFrame);
    return;
  }

  const waiting = new Map();
  let lastId = 0;
  let now = 1000;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.playFrames = (count, untilText, frameMs = 1000 / 60) => {
    for (let frame = 0; frame < count; frame++) {
      now += frameMs;
      drawn = { texts: [], circles: [] };
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
      if (untilText && new RegExp(untilText).test(drawn.texts.join('\n'))) break;
    }
    return drawn;
  };
}
