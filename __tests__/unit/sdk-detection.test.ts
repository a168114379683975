import { describe, expect, it } from 'vitest';
import { usesDockerSdk } from '../../src/record/sdk-detection.js';
import { createWorkspace } from '../support/workspace.js';

function detects(file: string, text: string): boolean {
  const { root } = createWorkspace({ [file]: text });
  return usesDockerSdk(root, root);
}

describe('`record: auto`', () => {
  it.for([
    ['requirements.txt', 'pytest\ndocker\n'],
    ['requirements.txt', 'Docker==7.1.0\r\n'],
    ['requirements-dev.txt', 'docker[ssh] >= 7 # for tests'],
    ['requirements/test.in', 'testcontainers[postgres]'],
    ['requirements/build.txt', 'docker'],
    ['pyproject.toml', '[project]\nkeywords = ["a"]\ndependencies = ["httpx", "docker"]'],
    ['pyproject.toml', '[dependency-groups]\ntest = [\n  "docker>=7",\n]'],
    ['pyproject.toml', '[project]\ndependencies = ["docker (>=7.1.0,<8.0.0)"]'],
    ['pyproject.toml', '[tool.poetry.group.dev.dependencies]\ndocker = "^7"'],
    ['Pipfile', '[dev-packages]\ndocker = {version = "*"}'],
    ['setup.py', "setup(\n    keywords='tools',\n    install_requires=['docker'],\n)"],
    ['setup.cfg', '[options]\ninstall_requires =\n    docker\n'],
    ['setup.cfg', '[options.extras_require]\ntest =\n    aiodocker\n'],
    ['tox.ini', '[testenv]\ndeps = docker\n'],
    ['package.json', '{"devDependencies": {"@testcontainers/postgresql": "11"}}'],
    ['packages/api/package.json', '{"dependencies": {"dockerode": "4"}}'],
    ['go.mod', 'require github.com/testcontainers/testcontainers-go v0.30.0'],
    ['go.mod', 'require github.com/docker/docker v27.0.0+incompatible'],
    ['pom.xml', '<groupId>org.testcontainers</groupId>'],
    ['Cargo.toml', 'bollard = "0.17"'],
    ['tests/Api.csproj', '<PackageReference Include="Testcontainers" />'],
  ] as const)('finds an SDK in %s: %j', ([file, text]) => {
    expect(detects(file, text)).toBe(true);
  });

  it.for([
    ['pyproject.toml', '[tool.pytest.ini_options]\nmarkers = [\n  "slow: takes [long]",\n  "docker",\n]'],
    ['pyproject.toml', '[tool.pytest.ini_options]\nmarkers = ["docker: needs testcontainers"]'],
    ['pyproject.toml', '[tool.pytest.ini_options]\naddopts = ["-m", "docker"]'],
    ['pyproject.toml', '[tool.pytest.ini_options]\naddopts = "-m \'docker\'"'],
    ['pyproject.toml', '[project]\nkeywords = ["ci", "docker"]'],
    ['pyproject.toml', '[project]\nname = "docker"'],
    ['pyproject.toml', '[project.optional-dependencies]\ndocker = ["pyyaml"]'],
    ['pyproject.toml', '[project.urls]\ndocker = "https://example.test"'],
    ['pyproject.toml', '[tool.ruff]\nsrc = ["app", "docker"]'],
    ['setup.py', "setup(name='x', keywords=['docker'], install_requires=['pyyaml'])"],
    ['setup.py', "setup(extras_require={'docker': ['pyyaml']})"],
    ['setup.cfg', '[tool:pytest]\nmarkers =\n    docker\n'],
    ['tox.ini', '[testenv]\nallowlist_externals =\n    docker\ndeps = pytest\n'],
    ['requirements.txt', '# docker\ndockerfile-parse\ndocker-compose-check\npytest # not testcontainers'],
    ['package.json', '{"keywords": ["docker", "testcontainers"], "scripts": {"docker": "docker ps"}}'],
    ['node_modules/other/package.json', '{"dependencies": {"dockerode": "4"}}'],
    ['go.mod', 'require github.com/docker/docker v27.0.0 // indirect'],
    ['go.mod', 'require github.com/docker/docker-credential-helpers v0.8.0'],
    ['README.md', 'testcontainers'],
  ] as const)('finds none in %s: %j', ([file, text]) => {
    expect(detects(file, text)).toBe(false);
  });

  it("also looks in the repository's root", () => {
    const project = createWorkspace({ 'requirements.txt': 'docker', 'tests/empty': '' });
    expect(usesDockerSdk(project.path('tests'), project.root)).toBe(true);
  });
});
