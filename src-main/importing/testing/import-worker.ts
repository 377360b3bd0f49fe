// Only the build makes a worker thread's script, so under Vitest the same jobs run at the other end of a channel.
import { MessageChannel } from 'node:worker_threads'
import { serveImportJobs } from '../import-jobs'

export default function startWorker() {
  const { port1, port2 } = new MessageChannel()
  serveImportJobs(port2)
  port2.unref()
  return Object.assign(port1, { threadId: 1, terminate: () => port1.close() })
}
