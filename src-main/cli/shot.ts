import { say } from '@shared/core/phrase'
import type { Language } from '@shared/core/text'
import { evaluateShot } from '@shared/game/ranged/shot'
import { deriveSheet } from '@shared/game/sheet'
import { BLIND_SHOOTER, describeShotObstacle, describeSureFailure } from '@shared/wording/obstacles'
import { describeDie } from '@shared/wording/terms'
import { weaponNamed, withStatuses } from './names'
import { breakdownRows, textTable, verdict, type CommandOutput } from './output'
import { readParty, refuseForeignOptions } from './party'

interface ShotOptions {
  weapon: string
  distance: number
  multiplier: number
  aim?: number
  snap?: boolean
  unfamiliar?: boolean
  zeroing?: number
  modifier?: number
  advantage?: number
  status: string[]
}

export async function shotCommand(file: string, options: ShotOptions, language: Language): Promise<CommandOutput> {
  const { rules, members } = await readParty([file], { oneEach: true })
  const sheet = deriveSheet(rules, withStatuses(rules, members[0].character, options.status))
  const { distance, multiplier, aim, snap, unfamiliar, zeroing, modifier } = options
  const { shots, checks } = rules.edition
  refuseForeignOptions(rules, {
    '--unfamiliar': [unfamiliar === true, shots.unfamiliar !== undefined],
    '--zeroing': [zeroing !== undefined, shots.unfamiliar !== undefined],
    '--advantage': [options.advantage !== undefined, checks.hasAdvantage],
  })
  const values = weaponNamed(sheet, options.weapon)
  const shot = {
    distance,
    conditions: multiplier,
    aimRounds: aim,
    snap,
    unfamiliar,
    zeroing,
    modifier,
    advantage: options.advantage,
  }
  const { obstacle, isBlind, faces, advantage, ce, cella, ve, hit, chance } = evaluateShot(sheet, values, shot)
  const reason =
    obstacle === 'effect'
      ? describeSureFailure(ce.terms, language)
      : obstacle && describeShotObstacle(obstacle, values.range?.total, language)
  const warning = isBlind ? say(BLIND_SHOOTER, language) : undefined
  return {
    json: {
      possible: !obstacle,
      reason,
      warning,
      ce: ce.total,
      ve: ve.total,
      advantage,
      needs: hit.needs,
      chance,
      terms: ce.terms,
      cella: cella.total,
      cellaTerms: cella.terms,
    },
    lines: [
      `${sheet.character.name}: ${values.weapon.name}`,
      ...textTable([
        ...breakdownRows('CÉ', ce, language),
        ...breakdownRows('Cella', cella, language),
        ...breakdownRows('VÉ', ve, language),
      ]),
      reason ?? verdict(hit.needs, describeDie(faces, advantage), chance, language),
      ...(warning ? [warning] : []),
    ],
  }
}
