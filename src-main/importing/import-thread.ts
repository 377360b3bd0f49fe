// The main thread's end of import-worker.ts.
import { on } from 'node:events'
import type { Worker } from 'node:worker_threads'
import { Refusal } from '@shared/core/refusal'
import type { Jobs, WorkerMessage } from './import-jobs'
import type { ReportStage } from './waiting-files'

/** Holds the waiting files for as long as it runs. It is given one job at a time. */
export class ImportThread {
  private constructor(private readonly worker: Worker) {}

  static async start(): Promise<ImportThread> {
    const { default: startWorker } = await import('./import-worker?nodeWorker')
    const worker = startWorker({})
    worker.unref()
    return new ImportThread(worker)
  }

  async run<Job extends keyof Jobs>(
    job: Job,
    args: Parameters<Jobs[Job]>,
    report: ReportStage = () => undefined,
    moved: ArrayBuffer[] = [],
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    if (!this.isRunning) throw new Refusal('not-found')
    this.worker.postMessage({ job, args }, moved)
    for await (const [message] of on(this.worker, 'message', { close: ['exit'] }) as AsyncIterable<[WorkerMessage]>) {
      if ('value' in message) return message.value as Awaited<ReturnType<Jobs[Job]>>
      if ('stage' in message) report(message.stage, message.done)
      else if (message.failure.code !== 'unexpected') throw new Refusal(message.failure.code, message.failure.params)
      else throw Object.assign(new Error(String(message.failure.params.detail)), { stack: message.stack })
    }
    throw new Error('The import was stopped')
  }

  /** Running out of memory ends it. */
  get isRunning(): boolean {
    return this.worker.threadId >= 0
  }

  stop(): void {
    void this.worker.terminate()
  }
}
