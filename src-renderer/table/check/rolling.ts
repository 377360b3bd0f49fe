import type { TypedFaces } from '@shared/game/table/dice'
import { seatCheckSchema } from '@shared/live-table/commands/schema'
import { isSeat } from '../../app/bridge'
import { ifKm, runCommand } from '../../app/run-command'
import { useCheck } from '../check'

export function rollAttempt(typed?: TypedFaces): void {
  const check = useCheck()
  const { attempt, setup, team, opponent, opponentBase, isSecret } = check
  if (!attempt) return
  const { rollId } = runCommand(attempt.roller.id, {
    kind: 'check',
    setup: isSeat ? seatCheckSchema.parse(setup) : setup,
    typed,
    ...ifKm({ opponent: opponent?.id ?? opponentBase, team: team.map(({ id }) => id), secret: isSecret }),
  })
  check.noteRolled(attempt.roller.id, rollId)
}
