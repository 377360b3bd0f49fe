// The web builder's share links in any text. They are only decoded, never fetched.
import { randomUUID } from 'node:crypto'
import { inflateSync } from 'node:zlib'
import { MAX_LINK_BYTES, inMegabytes } from '@shared/core/limits'
import { Refusal } from '@shared/core/refusal'
import { webBuilder } from '@shared/editions'
import { parseJson } from '@shared/game/file/envelope'
import type { Contents } from './read'

const limit = inMegabytes(MAX_LINK_BYTES)

function unpacked(payload: string): string {
  try {
    return inflateSync(Buffer.from(payload, 'base64url'), { maxOutputLength: MAX_LINK_BYTES }).toString()
  } catch (error) {
    throw error instanceof RangeError ? new Refusal('unpacks-too-large', { limit }) : new Refusal('broken-link')
  }
}

function parsed(text: string): unknown {
  try {
    return parseJson(text)
  } catch {
    throw new Refusal('broken-link')
  }
}

/** A chat or a mail shows a long link by its beginning, beside the whole. */
function withoutLabels(payloads: string[]): string[] {
  // The next link's first letters stick to one that ends without dots.
  const stemOf = (payload: string): string => payload.replace(/https?$/, '')
  const stems = [...new Set(payloads.map(stemOf))].sort()
  const labels = new Set(stems.filter((stem, index) => stems[index + 1]?.startsWith(stem)))
  return payloads.filter((payload) => !labels.has(stemOf(payload)))
}

export async function readLinks(bytes: Uint8Array): Promise<Contents> {
  const { edition, payloadsIn, readShareLinks, refuseTooMany } = await webBuilder()
  // A link is ASCII, so the encoding of the words around it does not matter.
  const payloads = withoutLabels(payloadsIn(new TextDecoder().decode(bytes.subarray(0, MAX_LINK_BYTES))))
  if (payloads.length === 0) throw new Refusal('other-kind', { kind: 'text' })
  if (bytes.length > MAX_LINK_BYTES) throw new Refusal('too-large', { limit })
  refuseTooMany(payloads)
  // A mail or a Markdown link often has the same address twice.
  const distinct = [...new Set(payloads.map(unpacked))]
  return { edition, characters: readShareLinks(distinct.map(parsed), randomUUID), source: 'link' }
}
