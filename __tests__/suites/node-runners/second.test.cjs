const { docker, meetingPoint } = require('./helpers.cjs');
const { describeConcurrent, it } = require('./runner.cjs');

describeConcurrent('together', (concurrent) => {
  const [started, done] = [meetingPoint(), meetingPoint()];
  for (const name of ['left', 'right']) {
    concurrent(name, async () => {
      await started();
      await docker(name);
      await done();
    });
  }
});

it('alone', () => docker('alone'));
