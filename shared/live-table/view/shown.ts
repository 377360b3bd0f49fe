// What the KM shows: the present scene's text and pictures, and entries of the diary.
import { sceneForPlayers } from '../../game/players-view'
import type { TableFacts } from '../facts'
import type { Shown } from '../view-types'

export function shownOf({ scene: whole, shownDiary }: TableFacts): Shown {
  const scene = whole && sceneForPlayers(whole)
  return {
    scene: scene && {
      name: scene.name,
      text: scene.text,
      pictures: scene.pictures.map(({ hash, caption }) => ({ picture: hash, caption })),
    },
    diary: shownDiary.map(({ id, date, title, text }) => ({ id, date, title, text })),
  }
}
