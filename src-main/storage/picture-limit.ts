// A campaign's pictures must fit into its file, with room for the rest.
import { MAX_CAMPAIGN_PICTURE_BYTES, inMegabytes } from '@shared/core/limits'
import { Refusal } from '@shared/core/refusal'
import { pictureSize } from './pictures'
import { pictureHashes } from './scenes'
import type { Write } from './write'

/** Only what adds a picture is refused, so a campaign that is over the limit can still be worked on. */
export function checkAddedPictures({ db, changesOf }: Write): void {
  const grown = new Set<string>()
  for (const { before, after } of changesOf('scene')) {
    const had = new Set(before?.pictures.map(({ hash }) => hash))
    const added = after.pictures.filter(({ hash }) => !had.has(hash))
    if (added.some(({ hash }) => pictureSize(db, hash) === undefined))
      throw new Refusal('missing-picture', { name: after.name })
    if (added.length > 0) grown.add(after.campaignId)
  }
  for (const campaignId of grown) {
    const total = pictureHashes(db, campaignId).reduce((sum, hash) => sum + (pictureSize(db, hash) ?? 0), 0)
    if (total > MAX_CAMPAIGN_PICTURE_BYTES)
      throw new Refusal('too-many-pictures', { limit: inMegabytes(MAX_CAMPAIGN_PICTURE_BYTES) })
  }
}
