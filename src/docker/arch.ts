const DOCKER_SPELLING = new Map([
  ['x64', 'amd64'],
  ['x86_64', 'amd64'],
  ['x86-64', 'amd64'],
  ['aarch64', 'arm64'],
  ['arm64-v8', 'arm64'],
  ['x86', '386'],
  ['ia32', '386'],
  ['i386', '386'],
  ['i686', '386'],
  ['ppc64', 'ppc64le'],
]);

/** `linux/arm64` and `aarch64` become `arm64`; `linux/arm/v7` becomes `arm-v7`. */
export function dockerArch(name: string): string {
  const bare = name
    .toLowerCase()
    .replace(/^linux\//, '')
    .replaceAll('/', '-');
  return DOCKER_SPELLING.get(bare) ?? bare;
}
