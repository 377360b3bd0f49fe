export const PRINT_STAGES = ['layout', 'paging', 'attaching'] as const
export type Stage =
  (typeof PRINT_STAGES)[number] | 'exporting' | 'reading' | 'comparing' | 'importing' | 'undo' | 'redo'

/** How far a long job is. */
export interface Progress {
  stage: Stage
  /** Of the whole job, from 0 to 1. At 1 it is over, whatever came of it. */
  done: number
}
