// What the service needs of the computer that it runs on. ipc/platform.ts gives it by Electron.
import type { Language } from '@shared/core/text'
import type { PrintJob, PrintProgress } from '@shared/print-job'

export interface PrintWatch {
  signal?: AbortSignal
  onProgress?(progress: PrintProgress): void
}

export interface Platform {
  language(): Language
  openCampaignId(): string | undefined
  /** The paths that the desktop or the command line has handed over since the last call. */
  takeWaitingFiles(): string[]
  chooseFiles(filter: { name: string; extensions: string[] }, several: boolean): Promise<string[]>
  /** Asks where, and only then makes the content. Null when the user cancels. */
  saveAs(
    name: string,
    extension: string,
    content: () => string | Uint8Array | Promise<Uint8Array>,
  ): Promise<string | null>
  copyText(text: string): Promise<void>
  openFolder(path: string): void
  openAddress(address: string): Promise<void>
  printPdf(job: PrintJob, watch: PrintWatch): Promise<{ bytes: Uint8Array; pages: number }>
  /** False when the user cancels. */
  sendToPrinter(job: PrintJob, watch: PrintWatch): Promise<boolean>
}
