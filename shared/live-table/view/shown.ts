// What the KM shows: the present scene's text and pictures, and entries of the diary.
import type { DiaryEntry } from '../../game/evening/diary'
import { sceneForPlayers } from '../../game/players-view'
import type { CampaignData } from '../campaign-data'
import type { ShownByKm } from '../view-types'

export const seenEntry = ({ id, date, title, text }: DiaryEntry): ShownByKm['diary'][number] => ({
  id,
  date,
  title,
  text,
})

export function shownOf({ scene: whole, shownDiary }: CampaignData): ShownByKm {
  const scene = whole && sceneForPlayers(whole)
  return {
    scene: scene && {
      name: scene.name,
      text: scene.text,
      pictures: scene.pictures.map(({ hash, caption }) => ({ picture: hash, caption })),
    },
    diary: shownDiary.map(seenEntry),
  }
}
