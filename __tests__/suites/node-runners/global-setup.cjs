const { docker } = require('./helpers.cjs');

module.exports = async () => {
  await docker('global-setup');
  await new Promise((resolve) => setTimeout(resolve, 36));
  // vitest takes the teardown from here, and jest from its own setting.
  return require('./global-teardown.cjs');
};
