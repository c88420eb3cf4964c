const TAX_PERCENT = 7;

/** Prices are in cents. */
export function withTax(cents) {
  return Math.floor((cents * (100 + TAX_PERCENT)) / 100);
}
