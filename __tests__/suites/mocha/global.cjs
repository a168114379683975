const { docker } = require('./helpers.cjs');

exports.mochaGlobalSetup = async () => {
  await docker('global-setup');
  await new Promise((resolve) => setTimeout(resolve, 36));
};

exports.mochaGlobalTeardown = () => docker('global-teardown');
