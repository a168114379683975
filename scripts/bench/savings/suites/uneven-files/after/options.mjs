export const RUN_OPTIONS = ['--init'];
