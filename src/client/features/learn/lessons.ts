import type { Family, VariantId } from '@/core/variants/variants'

/** One thing to try. Its words are `learn.FAMILY.NAME.title`, `.task` and `.done`. */
export interface Exercise {
  readonly name: string
  readonly variant: VariantId
  /** As in a link. Without one, the usual start. */
  readonly position?: string
  /** The learner's moves with the other side's replies between them. Without one, any move will do. */
  readonly script?: readonly string[]
  /** The app makes a move for the learner after this long, as it does in a timed game. */
  readonly moveSeconds?: number
}

/** Links name an exercise by its place, as `?step=3`, so a new one goes at the end. */
export const RULE_EXERCISES: Readonly<Record<Family, readonly [Exercise, ...Exercise[]]>> = {
  damath: [
    { name: 'slide', variant: 'counting' },
    { name: 'capture', variant: 'counting', position: 'a_41a7_10a3_52b5_67b9' },
    { name: 'operator', variant: 'counting', position: 'a_43a8_34b4_54b2_67b9', script: ['43x25'] },
    { name: 'chain', variant: 'counting', position: 'a_10a6_05a9_21b2_43b3_16b1_67b9' },
    { name: 'crown', variant: 'counting', position: 'a_36a4_74b9' },
    { name: 'double', variant: 'counting', position: 'a_10A8_54b2_07b9' },
    { name: 'tally', variant: 'counting', position: 'a_32a9_10a4_43b3' },
    { name: 'damaLeft', variant: 'counting', position: 'a_32a9_10A4_43b3' },
    {
      name: 'force',
      variant: 'counting',
      position: 'a_54a4_23a9_12a2_56b5_07b1',
      script: ['54-45', '56x34', '23x45'],
    },
    { name: 'clock', variant: 'counting', moveSeconds: 15 },
  ],
  dama: [
    { name: 'slide', variant: 'seedha' },
    { name: 'capture', variant: 'seedha', position: 'a_21a_70a_32b_54b_07b' },
    { name: 'crown', variant: 'seedha', position: 'a_36a_74b' },
    {
      name: 'backRow',
      variant: 'seedha',
      position: 'a_10a_30a_50a_70a_72a_25b_45b_67b',
      script: ['72-63'],
    },
    {
      name: 'giveOne',
      variant: 'seedha',
      position: 'a_21a_32a_43a_63a_65b_45b_07b',
      script: ['43-54', '65x43', '32x54x36'],
    },
    { name: 'backed', variant: 'seedha', position: 'a_43a_21a_70a_54b_65b', script: ['21-32'] },
    { name: 'edge', variant: 'seedha', position: 'a_61a_27b_47b', script: ['61-52'] },
    { name: 'diagonal', variant: 'udta-raja', position: 'a_70A_25b_67b' },
    { name: 'clock', variant: 'seedha', moveSeconds: 15 },
  ],
}
