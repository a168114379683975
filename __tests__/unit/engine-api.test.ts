import { describe, expect, it } from 'vitest';
import { describeRequest } from '../../src/docker/engine-api.js';

function request(line: string, body?: unknown) {
  const [method = '', url = ''] = line.split(' ');
  return describeRequest({ method, url, body });
}

const ROUTES = {
  ping: ['HEAD /_ping'],
  version: ['GET /version'],
  info: ['GET /info'],
  events: ['GET /events'],
  login: ['POST /auth'],
  commit: ['POST /commit?container=web'],
  'system df': ['GET /system/df'],
  ps: ['GET /containers/json?all=1'],
  create: ['POST /containers/create?name=web'],
  inspect: ['GET /containers/web/json', 'GET /containers/json/json'],
  start: ['POST /containers/web/start'],
  stop: ['POST /containers/web/stop?t=1'],
  kill: ['POST /containers/web/kill'],
  wait: ['POST /containers/web/wait'],
  logs: ['GET /containers/web/logs'],
  attach: ['POST /containers/web/attach', 'GET /containers/web/attach/ws'],
  cp: ['PUT /containers/web/archive?path=/a', 'HEAD /containers/web/archive'],
  diff: ['GET /containers/web/changes'],
  rm: ['DELETE /containers/web?force=1', 'DELETE /containers/create', 'DELETE /containers/json'],
  'container prune': ['POST /containers/prune'],
  exec: ['POST /containers/web/exec', 'POST /exec/1f/start', 'GET /exec/1f/json', 'POST /exec/1f/resize'],
  images: ['GET /images/json'],
  pull: ['POST /images/create?fromImage=app'],
  import: ['POST /images/create?fromSrc=-'],
  'image inspect': ['GET /images/registry.test:5000/team/app:1/json', 'GET /images/load/json'],
  save: ['GET /images/get?names=app', 'GET /images/team/app/get'],
  load: ['POST /images/load'],
  push: ['POST /images/team/app/push'],
  tag: ['POST /images/app/tag?repo=other'],
  rmi: ['DELETE /images/team/app:1', 'DELETE /images/team/push', 'DELETE /images/prune'],
  'image prune': ['POST /images/prune'],
  build: ['POST /build?t=app', 'POST /session', 'POST /grpc'],
  'builder prune': ['POST /build/prune'],
  'volume ls': ['GET /volumes'],
  'volume create': ['POST /volumes/create'],
  'volume inspect': ['GET /volumes/data', 'GET /volumes/create', 'GET /volumes/prune'],
  'volume rm': ['DELETE /volumes/data', 'DELETE /volumes/prune'],
  'network ls': ['GET /networks/'],
  'network create': ['POST /networks/create'],
  'network connect': ['POST /networks/back/connect'],
  'network rm': ['DELETE /networks/back'],
  'network prune': ['POST /networks/prune'],
  request: ['GET /'],
};

describe('an Engine API request', () => {
  it.for(Object.entries(ROUTES))('is named %s, with or without a version', ([operation, lines]) => {
    for (const line of lines.flatMap((bare) => [bare, bare.replace(' ', ' /v1.41')])) {
      expect(request(line).operation, line).toBe(operation);
    }
  });

  it.for([
    ['GET /events', true],
    ['GET /events?until=5', false],
    ['GET /containers/web/logs?follow=1', true],
    ['GET /containers/web/logs?follow=True', true],
    ['GET /containers/web/logs?follow=False', false],
    ['GET /containers/web/logs', false],
    ['GET /containers/web/stats', true],
    ['GET /containers/web/stats?stream=0', false],
    ['GET /volumes/stats', false],
    ['POST /session', true],
  ] as const)('%s follows: %s', ([line, follows]) => {
    expect(request(line).follows).toBe(follows);
  });

  it('keeps the container, image, command and grace period, and no other part of the query or body', () => {
    const body = { Image: 'app:1', Cmd: ['serve'], Env: ['A=hidden'] };
    expect(request('POST /containers/create?name=web', body)).toMatchObject({
      argv: ['POST', '/containers/create', 'app:1', 'serve'],
      image: 'app:1',
      targets: ['web'],
    });
    expect(request('POST /containers/web/stop?t=3')).toMatchObject({ targets: ['web'], grace_s: 3 });
    expect(request('POST /images/create?fromImage=app&tag=sha256:ab').image).toBe('app@sha256:ab');
    expect(request('POST /build?t=app&buildargs=hidden').argv).toEqual(['POST', '/build', 'app']);
  });

  it('has equal options whatever the order of keys, the name and the host port', () => {
    const optionsOf = (body: object) => request('POST /containers/create', body).options;
    const on = (HostPort: string) => ({ HostConfig: { PortBindings: { '80/tcp': [{ HostPort }] } } });
    const first = optionsOf({ Image: 'app', Env: ['A=1'], name: 'one', ...on('1') });
    expect(optionsOf({ ...on('2'), name: 'two', Env: ['A=1'], Image: 'app' })).toBe(first);
    expect(optionsOf({ Image: 'app', Env: ['A=2'], ...on('1') })).not.toBe(first);
  });
});
