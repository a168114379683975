import { GenericContainer, type StartedTestContainer, Wait } from 'testcontainers';

export function box(): GenericContainer {
  return new GenericContainer(process.env.IMAGE ?? '')
    .withLabels({ [process.env.LABEL ?? '']: '' })
    .withCommand(['sh', '-c', 'sleep 0.5; echo ready; sleep 900'])
    .withWaitStrategy(Wait.forLogMessage('ready'));
}

export async function startBox(): Promise<StartedTestContainer> {
  return await box().start();
}
