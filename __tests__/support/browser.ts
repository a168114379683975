import { type Browser, chromium } from 'playwright-core';
import { toolPath } from './tools.js';

/** Without these, Chromium calls its maker's servers as it starts. */
export const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: toolPath('chromium'), args: OFFLINE });
}
