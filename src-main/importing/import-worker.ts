// On a thread of its own, so that reading, comparing and writing a large campaign never holds up the window.
import { parentPort } from 'node:worker_threads'
import { serveImportJobs } from './import-jobs'

if (parentPort) serveImportJobs(parentPort)
