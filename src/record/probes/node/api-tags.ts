// Tags requests to the relay with their process and line, so that it can tell workers apart.
import type { ClientRequest } from 'node:http';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import { TAG_HEADER } from '../../hook-settings.js';
import { carrySdkSites, siteOrCarried } from './sdk-sites.js';
import { harmless, type Journal } from './journal.js';
import { wrap } from './wrap.js';

export function tagApiRequests(journal: Journal): void {
  const { relay_socket } = journal.settings;
  if (!relay_socket) return;
  // Not imported above: it takes milliseconds to load, in every Node process.
  const http = createRequire(process.execPath)('node:http') as typeof import('node:http');
  wrap(http, 'request', (callThrough) => {
    const request = callThrough() as ClientRequest & { socketPath?: string };
    harmless(() => {
      if (request.socketPath !== relay_socket) return;
      journal.activityTime();
      const { caller, origin } = siteOrCarried();
      request.setHeader(TAG_HEADER, encodeURIComponent(JSON.stringify({ proc: journal.proc, caller, origin })));
    });
    return request;
  });
  syncBuiltinESMExports();
  carrySdkSites();
}
