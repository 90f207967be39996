import type { Playable } from '../../runner/drawing/playable';
import type { SourceFile } from '../../runner/source/sketchSource';
import type { Grade } from '../../checks/grade';
import { judge } from './judge';
import type { OnProgress } from './oldPlaying/observe';
import { judgeStyle } from './rows/style';

/** All ten rows, for something that already runs. Its files are read for row 10 alone. */
export function gradePlayable(
  playable: Playable,
  files: SourceFile[],
  onProgress?: OnProgress,
): Grade {
  const judged = judge(playable, onProgress);
  const { row, style } = judgeStyle(files);
  return { ...judged, rows: [...judged.rows, row], style };
}
