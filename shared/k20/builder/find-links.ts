// Finds share links in pasted text.

/** What mail and chat put into a long link: breaks, soft breaks, quote marks, escapes and invisible letters. */
const WRAPPING = /=\r?\n|^[> \t]+|[\s\\\p{Cf}]+/gmu
const ASCII_ESCAPE = /%[0-7][\da-f]/gi
/** After the builder's address, anything; after another, or alone, what starts as a zlib stream does. */
const PAYLOAD = /(?:github\.io\/szilankrpg\/?#|(?:#|^)(?=e[JN][\w-]{40}))([\w-]*)/g

/** The base64url of each link. Words that follow one stick to it, which is harmless: a zlib stream ends itself. */
export function payloadsIn(text: string): string[] {
  const joined = text.replace(WRAPPING, '').replace(ASCII_ESCAPE, decodeURIComponent).replace(/\s+/g, '')
  return Array.from(joined.matchAll(PAYLOAD), ([, payload = '']) => payload)
}
