import { relationOf, writeJumpOperation, type Sum } from '../sums/sum'

/** A message to read aloud, followed by its jump wherever one equation says all of that jump. */
export function spokenSum(message: string, sum: Sum, isOperatorHidden = false): string {
  const isEquation = sum.kind === 'jump' && !isOperatorHidden && relationOf(sum, false) === '='
  return isEquation ? `${message} ${writeJumpOperation(sum.jump)} = ?` : message
}
