const { docker } = require('./helpers.cjs');

module.exports = async () => {
  await docker('global-setup');
  await new Promise((resolve) => setTimeout(resolve, 36));
};
