module.exports = {
  workers: 2,
  globalSetup: './global-setup.cjs',
  globalTeardown: './global-teardown.cjs',
  projects: [{ name: 'api' }],
  use: { launchOptions: { executablePath: process.env.CHROMIUM, args: JSON.parse(process.env.CHROMIUM_FLAGS) } },
  webServer: {
    command: 'docker compose up',
    wait: { stdout: /listening/ },
    gracefulShutdown: { signal: 'SIGTERM', timeout: 20_000 },
  },
};
