import { LONGEST_PICTURE_SIDE } from '@shared/game/scenes/pictures'
import { ask } from '../app/bridge'
import { t } from '../locales/index'
import { scaledDown } from '../ui/pictures'
import { editScene } from './editing'

/** WebP is as small as JPEG, and keeps a map's transparent background. */
export async function addPicture(sceneId: string, picture: Blob): Promise<void> {
  const canvas = await scaledDown(picture, LONGEST_PICTURE_SIDE)
  const hash = await ask('pictures.add', { dataUrl: canvas.toDataURL('image/webp', 0.85) })
  await editScene(sceneId, t('scenes.addPicture'), ({ pictures }) => pictures.push({ hash, caption: '' }))
}

export async function chooseScenePicture(sceneId: string): Promise<void> {
  const bytes = await ask('files.choosePortrait')
  if (bytes) await addPicture(sceneId, new Blob([bytes]))
}
