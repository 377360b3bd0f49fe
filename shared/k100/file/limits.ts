// What an import takes at most; docs/formats.md sets them beside the sizes of real files.
const MB = 1024 * 1024

export const MAX_FILE_BYTES = 64 * MB
/** A spreadsheet's content.xml, or all the attachments of a PDF. */
export const MAX_UNPACKED_BYTES = 24 * MB
export const MAX_DEPTH = 64
/** The rows and columns of a character tab that may hold something, repeats counted. */
export const MAX_ROWS = 2000
export const MAX_COLUMNS = 256
/** Filled cells and their letters on all character tabs, repeats counted. */
export const MAX_CELLS = 20_000
export const MAX_CELL_TEXT = 400_000

export const inMegabytes = (bytes: number): number => bytes / MB
