import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '@shared/api'

const bridge: Bridge = {
  invoke: (channel, request) => ipcRenderer.invoke('request', channel, request),
  listen(listener) {
    ipcRenderer.on('signal', (_event, signal) => listener(signal))
  },
}

contextBridge.exposeInMainWorld('szilank', bridge)
