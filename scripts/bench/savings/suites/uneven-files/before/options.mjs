export const RUN_OPTIONS = [];
