import { useI18n } from 'vue-i18n'
import { coachesOf, medallistsOf, participantsOf, type Coach, type Medal } from '@/core/meet/awards'
import type { Meet } from '@/core/meet/meet'
import { spokenOrder } from '@/core/meet/spelling'

export const CERTIFICATE_KINDS = ['winners', 'participants', 'coaches'] as const

export type CertificateKind = (typeof CERTIFICATE_KINDS)[number]

export interface Certificate {
  readonly name: string
  readonly school: string
  /** What it is for, in a few large words and then in a line. */
  readonly honour: string
  readonly reason: string
  readonly medal: Medal | null
}

export function useCertificates(): (meet: Meet, kind: CertificateKind) => Certificate[] {
  const { t, locale } = useI18n()

  function ofCoach({ name, school, players }: Coach): Certificate {
    const categories = new Intl.ListFormat(locale.value).format(
      new Set(players.map(({ category }) => category.name)),
    )
    const honour = t('meet.certificates.honour.coach')
    return {
      name,
      school,
      honour,
      reason: t('meet.certificates.reason.coaches', { categories }),
      medal: null,
    }
  }

  return (meet, kind) => {
    if (kind === 'coaches') return coachesOf(meet).map(ofCoach)
    const people = kind === 'winners' ? medallistsOf(meet) : participantsOf(meet)
    return people.map(({ entrant, category, medal: won }) => {
      const medal = kind === 'winners' ? won : null
      return {
        name: spokenOrder(entrant.name),
        school: entrant.school,
        medal,
        honour: t(`meet.certificates.honour.${medal ?? 'participant'}`),
        reason: t('meet.certificates.reason.players', { category: category.name }),
      }
    })
  }
}
