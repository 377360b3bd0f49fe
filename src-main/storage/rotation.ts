import type { BackupReason } from '@shared/api/backups'

const KEPT = { latest: 10, days: 14, months: 12 }

/**
 * The backups to delete, of a list that has the newest first. Kept are the latest few of each reason, and the last one
 * of each recent day and month on which there were any, so a long pause costs none.
 */
export function surplus<Backup extends { takenAt: string; reason: BackupReason }>(backups: Backup[]): Backup[] {
  const lastOfEach = (period: string, count: number): Backup[] =>
    backups
      .filter(
        ({ takenAt }, index) => backups[index - 1]?.takenAt.slice(0, period.length) !== takenAt.slice(0, period.length),
      )
      .slice(0, count)
  const latest = backups.filter(
    (backup) => backups.filter(({ reason }) => reason === backup.reason).indexOf(backup) < KEPT.latest,
  )
  const kept = new Set([...latest, ...lastOfEach('YYYY-MM-DD', KEPT.days), ...lastOfEach('YYYY-MM', KEPT.months)])
  return backups.filter((backup) => !kept.has(backup))
}
