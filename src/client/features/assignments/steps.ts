import { Archive, Eye, Inbox, PencilLine, Printer, Send } from '@lucide/vue'
import type { Component } from 'vue'
import type { Assignment } from '@/core/assignments/assignment'
import { assignmentPath } from '@/core/assignments/assignment-links'
import type { AssignmentStep } from '@/core/assignments/next-step'

export const STEP_ICONS: Readonly<Record<AssignmentStep, Component>> = {
  send: Send,
  print: Printer,
  collect: Inbox,
  mark: PencilLine,
  release: Eye,
  close: Archive,
}

/** Games have no questions to print, so their paper is the blank score sheet. */
export const printPathOf = (assignment: Assignment): string =>
  assignment.work.kind === 'games' ? '/print/sheet' : assignmentPath(assignment, 'print')
