// The packages that a Python project's files ask for. Elsewhere in them `docker` is a marker, a keyword or a folder.

const REQUIREMENT = /^[\w.-]+(?=\s*(?:[[(<>=!~;@]|$))/;
const LISTS_PACKAGES = /dependenc|require|\bdeps\b|\bdev-packages\b|^packages$/;
/** In these tables a key is a package. In the others it names a list of them. */
const KEYED_BY_PACKAGE = /^(?:dev-)?packages$|^tool\.(?:poetry|pixi)\b.*dependencies$/;
/** A key, and its value with the lines that continue it. */
const SETTING = /^["']?([\w.-]+)["']?[ \t]*[=:](.*(?:\n(?:[ \t\]"'].*)?(?=\n|$))*)/gm;

function namesIn(requirements: readonly string[]): string[] {
  return requirements.flatMap((requirement) => REQUIREMENT.exec(requirement.trim())?.[0] ?? []);
}

function stringsIn(code: string): string[] {
  const strings = [...code.matchAll(/(["'])(.*?)\1(\s*:)?/g)];
  return strings.flatMap(([, , text = '', isKey]) => (isKey ? [] : text));
}

function inSections(text: string, itemsOf: (value: string) => string[]): string[] {
  return text.split(/^\[+/m).flatMap((section) => {
    const [title = ''] = section.split(']', 1);
    return [...section.matchAll(SETTING)].flatMap(([, key = '', value = '']) => {
      if (KEYED_BY_PACKAGE.test(title)) return key;
      const listsPackages = LISTS_PACKAGES.test(title) || (key !== 'packages' && LISTS_PACKAGES.test(key));
      return listsPackages ? namesIn(itemsOf(value)) : [];
    });
  });
}

/** In lower case. */
export function pythonDependencies(fileName: string, content: string): string[] {
  const text = content.toLowerCase().replace(/(?:^|[ \t])#.*|\r/gm, '');
  if (/\.toml$|^Pipfile$/.test(fileName)) return inSections(text, stringsIn);
  if (/\.(?:cfg|ini)$/.test(fileName)) return inSections(text, (value) => value.split('\n'));
  if (!fileName.endsWith('.py')) return namesIn(text.split('\n'));
  return namesIn(stringsIn(text.replace(/\b(?:name|keywords|packages)\s*=\s*(?:\[[^\]]*\]|(["']).*?\1)/g, '')));
}
