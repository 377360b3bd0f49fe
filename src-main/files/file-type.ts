// A file's type, by its first bytes.
import { keysOf } from '@shared/core/keys'

const HEAD_BYTES = 4096

/** The bytes are read one to a letter, so UTF-8's byte-order mark is three of them. */
const SIGNATURES = {
  // Before JSON, which starts with a brace too.
  rtf: /^(\xEF\xBB\xBF)?\s*\{\\rtf/,
  // A shortcut, a chat line or a Markdown link starts with a bracket too, and its share link has a "#".
  json: /^(\xEF\xBB\xBF)?\s*(\{|\[(\s*[{[]|(?!.*(#|%23)))|$)/s,
  zip: /^PK\p{Cc}/u,
  pdf: /^\s*%PDF-/,
  utf16: /^(\xFF\xFE|\xFE\xFF)/,
  picture: /^(\x89PNG|\xFF\xD8\xFF|GIF8|RIFF....WEBP|BM....\0|II\*\0|MM\0\*)/s,
  heic: /^....ftyp(hei[cxms]|hev[cxms]|m[is]f1)/s,
  avif: /^....ftypavi[fs]/s,
  video: /^....ftyp/s,
  archive: /^(7z\xBC\xAF|Rar!\p{Cc}|\p{Cc}\x8B|\xFD7zXZ|BZh\d1AY|.{257}ustar)/su,
  svg: /^(\xEF\xBB\xBF)?\s*(<[?!][^>]*>\s*)*<svg\b/,
  fods: /^(\xEF\xBB\xBF)?\s*(<[?!][^>]*>\s*)*<office:document\b/,
  office: /^\xD0\xCF/,
  database: /^SQLite format/,
  binary: /\0/,
}

type FileType = keyof typeof SIGNATURES | 'text'

export function fileTypeOf(bytes: Uint8Array): FileType {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString('latin1')
  return keysOf(SIGNATURES).find((type) => SIGNATURES[type].test(head)) ?? 'text'
}
