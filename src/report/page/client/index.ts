// The page's script.
import { bindControls } from './controls.js';
import { readData } from './data-element.js';
import { byId } from './dom.js';
import { bindHighlights } from './highlights.js';
import { unpack } from './profile.js';
import { TestsTable } from './tests-table.js';
import { Timeline } from './timeline.js';

/** It starts as the system's, and the button overrides that. */
function bindTheme(onChange: () => void): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const toggle = byId('theme', HTMLButtonElement);
  const apply = (dark: boolean): void => {
    document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
    toggle.textContent = dark ? 'Light theme' : 'Dark theme';
    onChange();
  };
  system.addEventListener('change', () => apply(system.matches));
  toggle.addEventListener('click', () => apply(document.documentElement.style.colorScheme !== 'dark'));
  toggle.hidden = false;
  apply(system.matches);
}

async function start(): Promise<void> {
  document.getElementById('needs-script')?.remove();
  const profile = unpack(await readData());
  const timeline = profile.rows.length > 0 ? new Timeline(profile) : undefined;
  bindTheme(() => timeline?.paint());
  if (timeline) {
    bindControls(timeline);
    bindHighlights(timeline);
  }
  const tests = document.getElementById('tests');
  if (tests) new TestsTable(tests, profile.entries, timeline);
}

void start();
