// A portrait for the open sheet: chosen, dropped or pasted.
import { onUnmounted } from 'vue'
import { ask } from '../../app/bridge'
import { useCharacters } from '../../roster/characters'
import { takePicture } from '../../share/take-picture'
import { useSheet } from '../open-sheet'
import { portraitOf } from './portrait'

export function usePortraitPicking(): { choose(): Promise<void>; drop(event: DragEvent): Promise<void> } {
  const { character } = useSheet()

  async function take(picture: Blob): Promise<void> {
    const { id } = character.value
    const portrait = await portraitOf(picture)
    // By its id, since another character may have been opened meanwhile.
    useCharacters().edit(id, (draft) => (draft.portrait = portrait))
  }

  async function choose(): Promise<void> {
    const bytes = await ask('files.choosePortrait')
    if (bytes) await take(new Blob([bytes]))
  }

  /** Any other file goes on to the window's import. */
  async function drop(event: DragEvent): Promise<void> {
    const [file] = event.dataTransfer?.files ?? []
    if (!file?.type.startsWith('image/')) return
    event.preventDefault()
    await take(file)
  }

  takePicture.value = take
  onUnmounted(() => takePicture.value === take && (takePicture.value = undefined))
  return { choose, drop }
}
