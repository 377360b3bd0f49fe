import { randomUUID } from 'node:crypto'
import { Refusal } from '@shared/core/refusal'
import type { Language } from '@shared/core/text'
import { conversionFrom } from '@shared/editions'
import { writeCharacterFile } from '@shared/game/file/character-file'
import { noHouseRules } from '@shared/game/rulebook'
import { describeChangeWithOffers, describeKeyValue, describeKpFreed } from '@shared/wording/conversion'
import { describeProblem } from '@shared/wording/problems'
import { isSameFile } from '../files/same-file'
import { writeWhole } from '../files/write'
import { textTable, type CommandOutput } from './output'
import { readParty } from './party'

export async function convertCommand(
  file: string,
  { to, out }: { to: string; out: string },
  language: Language,
): Promise<CommandOutput> {
  const { rules, houseRules, members } = await readParty([file], { oneEach: true })
  const conversion = conversionFrom(rules.edition)
  if (conversion?.to.id !== to) throw new Refusal('no-conversion', { file, edition: rules.edition.id, to })
  if (isSameFile(file, out)) throw new Refusal('overwrites-input', { file: out })
  const { convertCharacter } = await conversion.load()
  const converted = convertCharacter(members[0].character, { id: randomUUID(), language, houseRules })
  const { character, kpFreed, values, problems } = converted
  // The copy is the same owner's, so it keeps the KM's notes.
  writeWhole(out, writeCharacterFile(conversion.to, character, noHouseRules(conversion.to), true))
  const changes = converted.changes.map((change) => ({
    code: change.code,
    message: describeChangeWithOffers(change, language),
  }))
  return {
    json: { out, changes, kpFreed, values },
    lines: [
      `${character.name} → ${out}`,
      '',
      ...textTable([
        ['', converted.from, to],
        ...values.map((value) => [describeKeyValue(value, language), value.before, value.after]),
      ]),
      '',
      describeKpFreed(kpFreed, language),
      ...changes.map(({ message }) => `* ${message}`),
      ...problems.map((problem) => `! ${describeProblem(conversion.to.catalog, problem, language)}`),
    ],
  }
}
