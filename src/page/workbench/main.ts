// The part that the arcade loads when its Workbench tab is first opened.
import { Workbench } from './workbench';

window.makeWorkbench = (seed) => new Workbench({ seed });
