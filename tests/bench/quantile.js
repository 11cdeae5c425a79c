/** The least of `values` that `share` of them do not exceed. */
export const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1]
