// A scene in words, for the lines of a campaign's merge.
import type { ShownScene } from '@shared/api/importing'
import { fullName } from '@shared/core/names'
import { t } from '../../locales/index'
import { factsFrom, type Facts } from '../../ui/facts'
import { joined } from '../../ui/joined'

/** Without a caption, the start of its hash tells a picture from the others. */
const pictureName = ({ caption, hash }: ShownScene['pictures'][number]): string =>
  t('importing.scenePicture', { name: caption || hash.slice(0, 6) })

export const sceneFacts = (scene: ShownScene): Facts =>
  factsFrom([
    { label: t('sheet.name'), value: scene.name },
    { label: t('importing.sceneOrder'), value: String(scene.order) },
    { label: t('importing.text'), value: scene.text },
    { label: t('importing.shown'), value: t(scene.shown ? 'app.yes' : 'app.no') },
    { label: t('importing.sceneNotes'), value: scene.kmNotes },
    ...scene.pictures.map((picture) => ({
      label: pictureName(picture),
      value: t(picture.shown ? 'importing.shownPicture' : 'importing.hiddenPicture'),
    })),
    ...scene.cast.map((name) => ({ label: t('importing.sceneCast', { name }), value: t('importing.there') })),
    ...scene.checks.map(({ name, setup }) => ({
      label: t('importing.sceneCheck', { name }),
      value: joined([setup.skill && fullName(setup.skill), String(setup.target)]),
      exactly: JSON.stringify(setup),
    })),
    ...scene.encounters.map((name) => ({ label: t('importing.encounter', { name }), value: t('importing.there') })),
  ])

export const sceneSummary = ({ name, text, cast, pictures }: ShownScene): string =>
  joined([text, joined(cast), joined(pictures.map(pictureName))], '\n') || name
