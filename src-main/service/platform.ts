// What the service needs of the computer that it runs on. ipc/platform.ts gives it by Electron.
import type { Language } from '@shared/core/text'
import type { Pdf, PrintJob } from '@shared/print-job'
import type { Progress } from '@shared/progress'

export interface PrintWatch {
  signal?: AbortSignal
  onProgress?(progress: Progress): void
}

export interface Platform {
  language(): Language
  openCampaignId(): string | undefined
  /** The paths that the desktop or the command line has handed over since the last call. */
  takeWaitingFiles(): string[]
  chooseFiles(filter: { name: string; extensions: string[] }, several: boolean): Promise<string[]>
  /** Null when the user cancels. */
  chooseSavePath(name: string, extension: string): Promise<string | null>
  copyText(text: string): Promise<void>
  openFolder(path: string): void
  openAddress(address: string): Promise<void>
  printPdf(job: PrintJob, watch: PrintWatch): Promise<Pdf>
  /** False when the user cancels. */
  sendToPrinter(job: PrintJob, watch: PrintWatch): Promise<boolean>
}
