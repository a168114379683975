const { docker } = require('./helpers.cjs');

module.exports = () => docker('global-teardown');
