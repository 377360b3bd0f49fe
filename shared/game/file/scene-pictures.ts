// A campaign file's `pictures`: each stands in it once, however many scenes name it.
import { Refusal } from '../../core/refusal'
import { checkPicture } from '../scenes/pictures'
import type { Scene } from '../scenes/schema'

export interface FilePicture {
  hash: string
  data: string
}

/** Those that the scenes name, and no other. */
export function picturesOf(scenes: Scene[], pictures: FilePicture[]): FilePicture[] {
  const byHash = new Map(pictures.map((picture) => [picture.hash, picture]))
  const named = scenes.flatMap(({ name, pictures: own }) =>
    own.map(({ hash }) => {
      const picture = byHash.get(hash)
      if (!picture) throw new Refusal('missing-picture', { name })
      return picture
    }),
  )
  return [...new Set(named)]
}

export function checkedPicturesOf(scenes: Scene[], pictures: FilePicture[]): FilePicture[] {
  const named = picturesOf(scenes, pictures)
  for (const { data } of named) checkPicture(data)
  return named
}

/** A file may call a picture anything; here it goes by its content. */
export function rehashed(
  scenes: Scene[],
  pictures: FilePicture[],
  hashOf: (data: string) => string,
): { scenes: Scene[]; pictures: FilePicture[] } {
  const hashes = new Map(pictures.map(({ hash, data }) => [hash, hashOf(data)]))
  const renamed = <Each extends { hash: string }>(each: Each): Each => ({
    ...each,
    hash: hashes.get(each.hash) ?? each.hash,
  })
  return {
    scenes: scenes.map((scene) => ({ ...scene, pictures: scene.pictures.map(renamed) })),
    pictures: pictures.map(renamed),
  }
}
