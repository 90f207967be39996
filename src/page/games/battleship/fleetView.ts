import type { HeatMapChoice } from '../../../../sketch/fleet/heatMap';
import { layoutFor, type Layout } from '../../../../sketch/fleet/layout';
import type { FleetView } from '../../../../sketch/fleet/sketch';
import type { Stage } from '../../stage/stage';
import { prefersReducedMotion } from '../../ui/motion';

export const heatMap: HeatMapChoice = { side: 'off' };
let view: FleetView | undefined;

export function currentLayout(): Layout {
  return layoutFor({ width: innerWidth, height: innerHeight });
}

/** For a sketch that is starting. It is the view that `keepViewCurrent` looks after from now on. */
export function newView(): FleetView {
  view = { layout: currentLayout(), heatMap, prefersReducedMotion };
  return view;
}

/** Follows the mouse, and gives the canvas another shape when a phone is turned. */
export function keepViewCurrent(stage: Stage): void {
  const { screen, signal } = stage;
  screen.area.addEventListener('pointermove', (event) => {
    if (view) view.hover = event.pointerType === 'touch' ? undefined : screen.pointOf(event);
  });
  screen.area.addEventListener('pointerleave', () => {
    if (view) view.hover = undefined;
  });

  let layout = currentLayout();
  const refit = (): void => {
    if (layout !== currentLayout()) stage.restartSketch();
    layout = currentLayout();
  };
  window.addEventListener('resize', refit, { signal });
}
