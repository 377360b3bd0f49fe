// On a thread of its own, so that checking a large database never holds up an edit.
import { parentPort, workerData } from 'node:worker_threads'
import { verifyAndBackUp } from './backup-job'

parentPort?.postMessage(verifyAndBackUp(workerData))
