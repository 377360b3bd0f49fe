import type { BackupReason } from '@shared/api/backups'

const KEPT = { latest: 10, days: 14, months: 12 }
/** Each may be the only copy of a state that was replaced, however many more follow it that day. */
const IRREPLACEABLE: BackupReason[] = ['restore', 'rescue']

const groups = <Item>(items: Item[], keyOf: (item: Item) => string): Item[][] =>
  [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key))

/**
 * The backups to delete, of a list that has the latest taken first. Kept are the latest few of each reason, and the last
 * one of each recent day and month on which there were any, so a long pause costs none.
 */
export function backupsToDelete<Backup extends { takenAt: string; reason: BackupReason }>(backups: Backup[]): Backup[] {
  const ofLatest = (some: Backup[], period: string, count: number): Backup[][] =>
    groups(some, ({ takenAt }) => takenAt.slice(0, period.length)).slice(0, count)
  const lastOfEach = (period: string, count: number): Backup[] =>
    ofLatest(backups, period, count).flatMap((group) => group.slice(0, 1))
  const latest = groups(backups, ({ reason }) => reason).flatMap((group) =>
    group.some(({ reason }) => IRREPLACEABLE.includes(reason))
      ? ofLatest(group, 'YYYY-MM-DD', KEPT.days).flat()
      : group.slice(0, KEPT.latest),
  )
  const kept = new Set([...latest, ...lastOfEach('YYYY-MM-DD', KEPT.days), ...lastOfEach('YYYY-MM', KEPT.months)])
  return backups.filter((backup) => !kept.has(backup))
}
