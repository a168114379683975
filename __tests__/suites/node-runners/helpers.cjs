const { execFile } = require('node:child_process');
const { promisify } = require('node:util');

/** A harmless call that shows in the profile under its label. */
exports.listing = (label) => ['ps', '--quiet', '--filter', `label=${label}`];

exports.docker = (label) => promisify(execFile)('docker', exports.listing(label));

exports.pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves for both once two have called it. */
exports.meetingPoint = () => {
  const waiting = [];
  return () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) === 2) for (const release of waiting) release();
    });
};
