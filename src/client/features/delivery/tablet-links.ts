import { isForOthers } from '@/core/protocol/hosts'
import type { About } from '@/core/protocol/about'

/**
 * Where tablets open the app, best first. `app` is where this page has it from, `chosen` is the room
 * server if that is elsewhere, and `about` is what a server behind `app` says.
 */
export function tabletLinks(app: string, chosen: string, about?: About): string[] {
  if (!chosen) return about?.network?.addresses ?? [app].filter(isForOthers)
  if (!isForOthers(chosen)) return []
  const isHosted = !about && isForOthers(app) && app.startsWith('https:')
  return [
    isHosted ? `${app}#/server?${new URLSearchParams({ server: chosen }).toString()}` : chosen,
  ]
}
