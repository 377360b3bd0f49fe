import encodeQR from 'qr'

/** What the largest code holds at the lowest error correction. A link is ASCII. */
export const MAX_QR_LENGTH = 2953
/** The quiet zone of the standard, in modules. */
const BORDER = 4
/** The web builder's scanner misplaces this version's alignment marks, and reads the next one. */
const UNREAD_VERSION = 23

function modulesOf(text: string): boolean[][] {
  const encode = (version?: number): boolean[][] => encodeQR(text, 'raw', { ecc: 'low', border: BORDER, version })
  const rows = encode()
  return rows.length === 17 + 4 * UNREAD_VERSION + 2 * BORDER ? encode(UNREAD_VERSION + 1) : rows
}

/** The side in modules, and an SVG path of the dark ones. Nothing for a text that is too long. */
export function qrCodeOf(text: string): { side: number; path: string } | undefined {
  if (text.length > MAX_QR_LENGTH) return undefined
  const rows = modulesOf(text)
  const runs = rows.flatMap((row, y) =>
    Array.from(
      row.map(Number).join('').matchAll(/1+/g),
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  )
  return { side: rows.length, path: runs.join('') }
}
