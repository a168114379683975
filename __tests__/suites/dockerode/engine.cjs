const Docker = require('dockerode');

exports.docker = new Docker();
exports.labelled = { Labels: { [process.env.LABEL]: '' }, HostConfig: { NetworkMode: 'none' } };

exports.startBox = async (options) => {
  const Cmd = ['sleep', '900'];
  const box = await exports.docker.createContainer({ Image: process.env.IMAGE, Cmd, ...exports.labelled, ...options });
  await box.start();
  return box;
};
