// The archetypes that the open campaign has, and the saving of its own.
import { sameName } from '@shared/core/names'
import { LANGUAGES } from '@shared/core/text'
import type { Character } from '@shared/game/character/schema'
import type { Archetype } from '@shared/game/generator/archetype'
import { archetypeFrom } from '@shared/game/generator/from-character'
import { SEEDS } from '@shared/game/generator/seeded-random'
import { suggestedArchetypes } from '@shared/game/generator/suggestions'
import type { Rulebook } from '@shared/game/rulebook'
import { askForName } from '../app/dialogs'
import { newId } from '../app/ids'
import { notify } from '../app/notices'
import { useRules } from '../app/rules'
import { language, t } from '../locales/index'
import type { Option } from '../ui/options'

export const ownArchetypes = (): Archetype[] => useRules().houseRules.archetypes ?? []
export const allArchetypes = (): Archetype[] => [...suggestedArchetypes(language.value), ...ownArchetypes()]

export const freshSeed = (): number => Math.floor(Math.random() * SEEDS.max)

export const namedOptions = (entries: { id: string; name: string }[]): Option<string>[] =>
  entries.map(({ id, name }) => ({ value: id, label: name }))
export const raceOptions = ({ races }: Rulebook): Option<string>[] => namedOptions(races.all)

export function askToSave(character: Character): Promise<void> {
  const rules = useRules()
  const suggested = LANGUAGES.flatMap(suggestedArchetypes)
  const isSuggested = (name: string): boolean => suggested.some((each) => sameName(each.name, name))
  const namesake = (name: string): Archetype | undefined => ownArchetypes().find((own) => sameName(own.name, name))
  return askForName({
    title: t('generator.save'),
    intro: t('generator.saveIntro'),
    label: t('sheet.name'),
    confirm: t('generator.saveConfirm'),
    initial: character.name,
    replaces: (name) => !isSuggested(name) && namesake(name) !== undefined,
    objection: (name) => (isSuggested(name) ? t('generator.nameTaken') : undefined),
    onDone(name) {
      const id = namesake(name)?.id ?? newId()
      const saved = archetypeFrom({ rules: rules.rulebook, character }, { id, name })
      rules.editHouseRules((draft) => (draft.archetypes = [...ownArchetypes().filter((own) => own.id !== id), saved]))
      notify({ text: t('generator.saved', { name }) })
    },
  })
}
