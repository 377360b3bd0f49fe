// A scene in words, for the lines of a campaign's merge.
import type { ShownScene } from '@shared/api/importing'
import { fullName } from '@shared/core/names'
import type { Edition } from '@shared/game/edition'
import type { Treasure } from '@shared/game/money/schema'
import { gearIn } from '@shared/game/money/treasure'
import { t } from '../../locales/index'
import { gearLabel, moneyLabel } from '../../money/labels'
import { factsFrom, type Fact, type Facts } from '../../ui/facts'
import { joined } from '../../ui/joined'

/** Without a caption, the start of its hash tells a picture from the others. */
const pictureName = ({ caption, hash }: ShownScene['pictures'][number]): string =>
  t('importing.scenePicture', { name: caption || hash.slice(0, 6) })

/** The edition is the file's, which need not be the open campaign's. */
const treasureFact = (edition: Edition, treasure: Treasure): Fact => ({
  label: t('importing.sceneTreasure'),
  value: joined([moneyLabel(treasure.money), ...gearIn(treasure).map((gear) => gearLabel(edition, gear))]),
  exactly: JSON.stringify(treasure),
})

export const sceneFacts = (edition: Edition, scene: ShownScene): Facts =>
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
    scene.treasure && treasureFact(edition, scene.treasure),
  ])

export const sceneSummary = ({ name, text, cast, pictures }: ShownScene): string =>
  joined([text, joined(cast), joined(pictures.map(pictureName))], '\n') || name
