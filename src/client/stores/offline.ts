import { promiseTimeout } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { isFromDisk } from '@/client/device/app-origin'
import { restartApp } from '@/client/device/reload'

/** `cached` is plain HTTP, where the browser's ordinary cache is all that there is. */
type Readiness = 'preparing' | 'ready' | 'cached' | 'file' | 'unavailable'

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>
}

const IS_ONE_FILE = import.meta.env.MODE === 'file'
const usesHttpCache = () => IS_ONE_FILE || !isSecureContext

const UPDATE_CHECK_MS = 30 * 60_000
/** A screen goes on loading its parts after it opens, and the first download would slow them. */
const FIRST_DOWNLOAD_DELAY_MS = 2000

/**
 * How far the app is kept for use offline. A new version waits until someone accepts it, and then
 * only the page that accepted it reloads: a game in another tab goes on.
 */
export const useOffline = defineStore('offline', () => {
  const readiness = ref<Readiness>('preparing')
  const hasUpdate = ref(false)
  const installPrompt = shallowRef<InstallPrompt>()
  let registration: ServiceWorkerRegistration | undefined

  /** The browser has the whole app as one file, while this page still fetches its parts. */
  const isCopyFuller = computed(() => !IS_ONE_FILE && readiness.value === 'cached')

  async function keepOneFile(): Promise<void> {
    if (isFromDisk()) return void (readiness.value = 'file')
    if (!IS_ONE_FILE) await promiseTimeout(FIRST_DOWNLOAD_DELAY_MS)
    const { keepPageCached } = await import('@/client/sync/cached-page')
    keepPageCached((state, isOtherBuild) => {
      readiness.value = state
      hasUpdate.value = isOtherBuild
    })
  }

  async function prepare(): Promise<void> {
    if (usesHttpCache()) return keepOneFile().catch(() => void (readiness.value = 'unavailable'))
    addEventListener(
      'beforeinstallprompt',
      (event) => (installPrompt.value = event as InstallPrompt),
    )
    try {
      if (import.meta.env.DEV) throw new Error('Only a build has a service worker')
      if (!navigator.serviceWorker.controller) await promiseTimeout(FIRST_DOWNLOAD_DELAY_MS)
      watchWorkers((registration = await navigator.serviceWorker.register('sw.js')))
    } catch {
      readiness.value = 'unavailable'
    }
  }

  function watchWorkers(workers: ServiceWorkerRegistration): void {
    const firstActive = workers.active
    const updateStatus = () => {
      const { active, waiting, installing } = workers
      for (const worker of [active, waiting, installing])
        worker?.addEventListener('statechange', updateStatus)
      if (active?.state === 'activated') readiness.value = 'ready'
      else readiness.value = (active ?? waiting ?? installing) ? 'preparing' : 'unavailable'
      hasUpdate.value =
        Boolean(active && waiting) || (firstActive !== null && active !== firstActive)
    }
    workers.addEventListener('updatefound', updateStatus)
    updateStatus()
    // A check fails whenever the server is out of reach, which is the usual state of a tablet.
    const check = () => void workers.update().catch(() => undefined)
    setInterval(check, UPDATE_CHECK_MS)
    addEventListener('online', check)
  }

  function acceptUpdate(): void {
    const waiting = registration?.waiting
    if (usesHttpCache()) restartApp('/')
    else if (!waiting) location.reload()
    waiting?.addEventListener('statechange', () => {
      if (waiting.state === 'activated') location.reload()
    })
    waiting?.postMessage({ type: 'SKIP_WAITING' })
  }

  async function install(): Promise<void> {
    await installPrompt.value?.prompt()
    installPrompt.value = undefined
  }

  return { readiness, isCopyFuller, hasUpdate, installPrompt, prepare, acceptUpdate, install }
})
