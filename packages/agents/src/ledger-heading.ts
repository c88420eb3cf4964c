export const LEDGER_HEADING = "[pith's ledger of this session]";
