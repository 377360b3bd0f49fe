import { checkPicture } from '@shared/game/scenes/pictures'
import { readPicture, storePicture } from '../storage/pictures'
import { listScenes } from '../storage/scenes'
import { searchTexts } from '../storage/search'
import type { HandlersOf } from './context'

export const sceneHandlers: HandlersOf<'scenes' | 'pictures' | 'texts'> = {
  'scenes.list': ({ db }, { campaignId }) => listScenes(db, campaignId),
  'pictures.add'({ db }, { dataUrl }) {
    checkPicture(dataUrl)
    return storePicture(db, dataUrl)
  },
  'pictures.read': ({ db }, { hash }) => readPicture(db, hash),
  'texts.search': ({ db }, request) => searchTexts(db, request),
}
