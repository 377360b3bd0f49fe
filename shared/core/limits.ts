// What an import takes at most; docs/formats.md sets these beside the sizes of real files.
const MB = 1024 * 1024

/** Also what the attachments of a PDF may unpack to. The app writes nothing larger. */
export const MAX_FILE_BYTES = 256 * MB
/** A spreadsheet's content.xml. */
export const MAX_UNPACKED_BYTES = 8 * MB
export const MAX_ZIP_ENTRIES = 1000
/** A text that holds share links, and what one link may unpack to. */
export const MAX_LINK_BYTES = MB
/** In one backup of the web builder, or as links in one text. */
export const MAX_BUILDER_CHARACTERS = 100
/** Of a list whose field sets no limit, but for a campaign's characters, journal, encounters and rolls. */
export const MAX_ENTRIES = 100_000
/** Of JSON and of XML. */
export const MAX_DEPTH = 64
export const MAX_TABS = 100
/** How far down and across a tab may be filled. */
export const MAX_ROWS = 2000
export const MAX_COLUMNS = 256
/** The filled cells of all tabs, and their letters, with repeats counted. */
export const MAX_CELLS = 100_000
export const MAX_CELL_TEXT = 2_000_000
/** One picture of a scene, and those of all a campaign's scenes, as they are stored and written to a file. */
export const MAX_PICTURE_BYTES = 2 * MB
export const MAX_CAMPAIGN_PICTURE_BYTES = 100 * MB

export const inMegabytes = (bytes: number): number => bytes / MB
